//! Checks that each material of a world recipe suits its part, and that the world can start at rest.
//!
//! What a reaction or a decay spoils is only a warning, since a mod may add one and know nothing
//! of the recipe.

use overburden_loader::{check::Review, schema::Value};

use crate::{
    Data, Material, Phase,
    warning::{NO_EFFECT, RESTLESS},
};

pub(super) fn review(data: &Data, review: &mut Review) {
    for world in &data.worlds {
        let at = review.entry(&world.id);
        let strata = at.field("strata").rows();
        let names = strata.iter().map(|it| it.field("name"));
        review.repeats(names, "the strata", "give each stratum a name of its own");

        for (room, at) in world.rooms.iter().zip(at.field("rooms").rows()) {
            review.require_path(at.field("prefab"), &room.prefab, "prefab", Some("rgs"));
        }

        let mut world = WorldReview { data, review };
        world.require_solid(at.field("border"), "a border");
        let mut above = None;
        for (number, stratum) in strata.iter().enumerate() {
            let at_rock = stratum.field("rock");
            let rock = world.require_solid(at_rock, "a stratum's rock");
            world.warn_of_reaction(at_rock, rock, None);
            if above.is_some() {
                world.warn_of_reaction(at_rock, rock, above);
            }
            if number == 0 {
                world.require_safe_start(at_rock, rock);
                world.review_contents(at.field("surface"), rock);
            }
            world.review_contents(stratum, rock);
            above = rock;
        }
    }
}

struct WorldReview<'a, 'r> {
    data: &'a Data,
    review: &'a mut Review<'r>,
}

impl<'a> WorldReview<'a, '_> {
    /// The material that a value names, unless either has an error. It warns of one that decays.
    fn material(&mut self, at: &Value) -> Option<&'a Material> {
        let material = self.review.valid(&self.data.materials, &at.text().into())?;
        if material.decays.is_some() {
            let message = format!(
                "`{}` decays, so this world would not start at rest",
                material.id
            );
            let finding = self.review.warning(RESTLESS, at, message);
            finding.help("name a material that lasts");
        }
        Some(material)
    }

    fn require_solid(&mut self, at: &Value, part: &str) -> Option<&'a Material> {
        let material = self.material(at)?;
        if material.phase != Phase::Solid {
            let message = format!("`{}` is not a solid, so it cannot be {part}", material.id);
            let finding = self.review.error(at, message);
            finding.help("name a solid; what is loose goes in `lakes` or `inclusions`");
            return None;
        }
        Some(material)
    }

    fn require_safe_start(&mut self, at: &Value, rock: Option<&Material>) {
        if let Some(Material { id, .. }) = rock.filter(|it| it.damage > 0) {
            let message = format!("the player would start on `{id}`, which does damage");
            let finding = self.review.error(at, message);
            finding.help("put a stratum of something harmless above it");
        }
    }

    /// The generator parts what would react with a skin of rock, which is no cure for the rock itself.
    /// A `touched` of `None` is air.
    fn warn_of_reaction(
        &mut self,
        at: &Value,
        material: Option<&Material>,
        touched: Option<&Material>,
    ) {
        let Some(Material { id, .. }) = material else {
            return;
        };
        let (one, other) = (Some(id), touched.map(|it| &it.id));
        let reaction = self.data.reactions.iter().find(|it| {
            let pair = (Some(&it.of), it.touching.material());
            pair == (one, other) || pair == (other, one)
        });
        if let Some(reaction) = reaction {
            let other = other.map_or("air".into(), |id| format!("`{id}`"));
            let message =
                format!("`{id}` reacts with {other}, so this world would not start at rest");
            let help = format!("change the reaction `{}`, or the material", reaction.id);
            self.review.warning(RESTLESS, at, message).help(help);
        }
    }

    /// Reviews the inclusions, lakes and lodes of a stratum or of the surface.
    fn review_contents(&mut self, at: &Value, rock: Option<&Material>) {
        let named = |list, field| {
            let rows = at.field(list).rows().iter();
            rows.map(move |row| row.field(field))
        };
        let mut contents = Vec::new();
        for at in named("inclusions", "material") {
            contents.push((at, self.material(at)));
        }
        for at in named("lakes", "material") {
            let lake = self.material(at);
            if let Some(Material { id, phase, .. }) = lake
                && matches!(phase, Phase::Solid | Phase::Gas)
            {
                let message = format!("`{id}` would not lie in a basin, so it cannot be a lake");
                let finding = self.review.error(at, message);
                finding.help("name a liquid or a powder, or put it in `inclusions`");
            }
            contents.push((at, lake));
        }
        for at in named("lodes", "material") {
            let lode = self.require_solid(at, "a lode");
            if let Some(Material { id, .. }) = lode.filter(|it| it.yields.is_empty()) {
                let message = format!("`{id}` yields nothing, so no drill can work this lode");
                let finding = self.review.warning(NO_EFFECT, at, message);
                finding.help("give the material `yields`, or put it in `inclusions`");
            }
            contents.push((at, lode));
        }
        for at in named("lodes", "veins") {
            contents.push((at, self.require_solid(at, "a lode's veins")));
        }
        for (at, material) in contents.into_iter().filter(|_| rock.is_some()) {
            self.warn_of_reaction(at, material, rock);
        }
    }
}
