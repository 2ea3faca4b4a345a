//! What the grain world is made of. Air is the absence of a material.

use overburden_loader::{
    check::Review,
    defaults::{float, hundredths, whole},
    impl_entry,
    schema::{Kind, Value},
};
use overburden_sand::Materials;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{ItemSources, definition::Definition, variants::has_confined_mods};
use crate::{Colour, Data, ItemId, Look, MaterialId, MaterialOrAir, Occurrence, VeinField};

/// What a cell of the world can be.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub struct Material {
    /// The name by which other files, scenes and saves refer to it.
    pub id: MaterialId,
    /// Ids that it had before. Whatever still uses one finds this entry.
    #[serde(default)]
    pub was: Vec<MaterialId>,
    /// Shown at the cursor.
    #[schemars(length(min = 1, max = 80))]
    pub name: String,
    /// Words of your own, such as `flammable`, by which a reaction names several materials.
    #[serde(default)]
    #[schemars(length(max = 16))]
    pub tags: Vec<String>,
    /// How it is drawn.
    pub colour: Colour,
    /// The colour that stands for it in a terrain image. Without it, that is `colour`. It is never inherited.
    pub key: Option<Colour>,
    /// How much the grains of a solid or a powder differ in brightness.
    #[serde(default = "hundredths::<20>")]
    #[schemars(range(max = 1))]
    pub noise: f32,
    /// How it moves.
    pub phase: Phase,
    /// It sinks through liquids that are less dense. Every gas rises through air.
    #[serde(default = "float::<1>")]
    #[schemars(range(max = 100))]
    pub density: f32,
    /// How readily it spreads. A powder piles at 63 degrees at 0, 45 at 0.5 and 27 at 1.
    #[serde(default = "hundredths::<50>")]
    #[schemars(range(max = 1))]
    pub slide: f32,
    /// The power that it takes to dig.
    #[serde(default)]
    #[schemars(range(max = 100))]
    pub hardness: u32,
    /// What digging turns a solid into. Without it, the solid cannot be dug.
    pub dug_into: Option<MaterialId>,
    /// What its grains become when they are released over the player.
    pub pocket: Option<Pocket>,
    /// Its pattern, grass and sparkle.
    #[serde(default)]
    pub look: Look,
    /// Where it lies in a world that is generated with no recipe from worlds.ron.
    #[serde(default)]
    pub occurs: Vec<Occurrence>,
    /// Where scenes that are already made get veins of it.
    #[serde(default)]
    #[schemars(length(max = 64))]
    pub veins_at: Vec<VeinField>,
    /// What a drill draws from this solid, for ever. The drill's `power` must be at least its `hardness`.
    #[serde(default)]
    #[schemars(length(max = 8))]
    pub yields: Vec<Yield>,
    /// What its grains turn into by themselves.
    pub decays: Option<Decay>,
    /// The damage to a player who touches it.
    #[serde(default)]
    #[schemars(range(max = 100_000))]
    pub damage: u32,
    /// With this, no hand carries it and no pump draws it, so it has to flow to where it is needed.
    #[serde(default)]
    pub only_flows: bool,
}

impl_entry!(Material, MaterialId);

impl Material {
    /// The colour that stands for it in a terrain image.
    pub fn terrain_key(&self) -> Colour {
        self.key.unwrap_or(self.colour)
    }

    /// What share of a drill's grains are of this material, from 0 to 1.
    pub(crate) fn yield_of(&self, material: &MaterialId) -> f32 {
        let total = |parts: &mut dyn Iterator<Item = &Yield>| parts.map(|it| it.share).sum::<u32>();
        let own = total(&mut self.yields.iter().filter(|it| it.material == *material));
        own as f32 / total(&mut self.yields.iter()).max(1) as f32
    }

    /// Whether a sieve can be set to it.
    pub fn can_be_sifted(&self) -> bool {
        matches!(self.phase, Phase::Powder | Phase::Liquid)
    }

    /// Whether veins are laid through it, as they are through every solid that can be dug.
    pub fn hosts_veins(&self) -> bool {
        self.phase == Phase::Solid && self.dug_into.is_some()
    }
}

/// How a material moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub enum Phase {
    /// Stays where it is.
    #[default]
    Solid,
    /// Falls, and piles up.
    Powder,
    /// Falls, and levels out.
    Liquid,
    /// Rises, and spreads.
    Gas,
}

/// One part of the mix that a lode gives.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub struct Yield {
    /// A powder, a liquid or a gas.
    pub material: MaterialId,
    /// How much of the mix it is, against the other parts.
    #[serde(default = "whole::<1>")]
    #[schemars(range(min = 1, max = 1_000))]
    pub share: u32,
}

/// How a material changes by itself.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub struct Decay {
    /// What it becomes.
    pub into: MaterialOrAir,
    /// How long a grain lasts on average.
    #[schemars(range(min = 0.02, max = 86_400.0))]
    pub seconds: f32,
}

/// What grains become in the bag.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub struct Pocket {
    /// The item that they make.
    pub item: ItemId,
    /// The grains in one item.
    #[serde(default = "whole::<20>")]
    #[schemars(range(min = 1, max = 1_000))]
    pub grains: u32,
}

impl Data {
    /// The materials that a reaction or a decay leaves, which no terrain has to start with.
    pub(crate) fn materials_made_in_play(&self) -> impl Iterator<Item = &MaterialId> {
        let decayed = self
            .materials
            .iter()
            .filter_map(|it| it.decays.as_ref()?.into.material());
        self.reactions
            .iter()
            .flat_map(|it| it.products())
            .chain(decayed)
    }
}

pub(super) const KIND: Definition = Definition {
    store: |data, loaded| data.materials = loaded.entries(),
    review,
    supply,
    ..Definition::of(|| Kind::list::<Material>("materials").at_most(250))
};

fn review(data: &Data, review: &mut Review) {
    let keys = Vec::from_iter(data.materials.iter().map(|material| {
        let at = review.entry(&material.id);
        let has_key = material.key.is_some() || at.field("key").is_broken();
        at.field(if has_key { "key" } else { "colour" })
    }));
    let help =
        "a terrain image tells materials apart by this colour, so give one a different `key`";
    review.repeats(keys, "the materials", help);
    // With `only_in`, each campaign's materials are counted apart.
    if review.analysis.is_partial || !has_confined_mods(review.analysis) {
        review_count(data, review);
    }
    for material in &data.materials {
        let at = review.entry(&material.id);
        if material.id == MaterialOrAir::AIR {
            let finding = review.error(at.field("id"), "`air` is the name of an empty cell");
            finding.help("choose another id");
        }
        review_yields(data, material, review);
        if material.occurs.iter().any(|it| it.from > it.to) {
            let finding = review.error(at.field("occurs"), "a range of depths here is reversed");
            finding.help("`from` is nearer the surface, so it is the smaller number");
        }
        if let Some(Pocket { item, .. }) = &material.pocket
            && (review.valid(&data.items, item)).is_some_and(|it| !it.is_traded())
        {
            let message = format!("grains cannot become `{item}`, which does not go in the bag");
            let finding = review.error(at.field("pocket").field("item"), message);
            finding.help("name an ore or another item that stacks");
        }
    }
}

fn review_yields(data: &Data, lode: &Material, review: &mut Review) {
    let at = review.entry(&lode.id);
    if !lode.yields.is_empty() && lode.phase != Phase::Solid {
        let message = format!("`{}` is not a solid, so no drill can stand on it", lode.id);
        review
            .error(at.field("yields"), message)
            .help("write `phase: Solid`");
    }
    for (part, at) in lode.yields.iter().zip(at.field("yields").rows()) {
        review_loose(data, &part.material, at.field("material"), review);
    }
}

/// Reports a solid where something must come out as grains.
pub(super) fn review_loose(data: &Data, id: &MaterialId, at: &Value, review: &mut Review) {
    if review.is_valid(id) && data.material(id).is_some_and(|it| it.phase == Phase::Solid) {
        let finding = review.error(
            at,
            format!("`{id}` is a solid, and cannot come out as grains"),
        );
        finding.help("name a powder, a liquid or a gas");
    }
}

fn supply(data: &Data, supply: &mut ItemSources) {
    for material in &data.materials {
        if let Some(Pocket { item, grains }) = &material.pocket {
            supply.add(item, format!("{grains} grains of {}", material.id));
        }
    }
}

pub(super) fn review_count(data: &Data, review: &mut Review) {
    // Those of a mod with `only_in` count last, so that it is the one left out if there is no room.
    let mut all = Vec::from_iter(data.materials.iter());
    all.sort_by_key(|it| review.analysis.is_confined(review.entry(&it.id).at.file));
    // A cell is one byte, which has room for only so many materials of each phase.
    let loose = [Phase::Liquid, Phase::Gas, Phase::Powder];
    for (phases, most, words) in [
        (&[Phase::Solid][..], Materials::MAX_SOLIDS, "solids"),
        (&loose, Materials::MAX_LOOSE, "powders, liquids and gases"),
        (&loose[..2], Materials::MAX_FLUIDS, "liquids and gases"),
    ] {
        let is_alike = |material: &&Material| phases.contains(&material.phase);
        if let Some(Material { id, .. }) = all.iter().copied().filter(is_alike).nth(most) {
            let message = format!("the world has room for {most} {words}, and `{id}` is one more");
            let finding = review.error(review.entry(id).field("phase"), message);
            finding.help("remove one that no scene uses");
        }
    }
}
