//! What the grain world is made of. Air is the absence of a material.

use overburden_sand::Materials;
use serde::{Deserialize, Serialize};

use crate::{
    Colour, Data, Id, ItemId, Look, MaterialId, Occurrence,
    check::{Review, Supply},
    schema::{Kind, Shaped, choice, entry, record},
};

entry! {
    /// What a cell of the world can be.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Material(MaterialId) {
        /// Shown at the cursor.
        name: String [1..=80],
        /// How it is drawn, and the colour that stands for it in a terrain image.
        colour: Colour,
        /// How much the grains of a solid or a powder differ in brightness.
        noise: f32 [0..=1] = 0.2,
        /// How it moves.
        phase: Phase,
        /// It sinks through liquids that are less dense. Every gas rises through air.
        density: f32 [0..=100] = 1,
        /// How readily it spreads. A powder piles at 63 degrees at 0, 45 at 0.5 and 27 at 1.
        slide: f32 [0..=1] = 0.5,
        /// The power that it takes to dig.
        hardness: u32 [0..=100] = 0,
        /// What digging turns a solid into. Without it, the solid cannot be dug.
        dug_into: Option<MaterialId> = None,
        /// What its grains become when they are released over the player.
        pocket: Option<Pocket> = None,
        /// Its pattern, grass and sparkle.
        look: Look = (),
        /// Where the editor puts it in a new level.
        occurs: Vec<Occurrence> = [],
    }
}

choice! {
    /// How a material moves.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
}

record! {
    /// What grains become in the bag.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Pocket {
        /// The item that they make.
        item: ItemId,
        /// The grains in one item.
        grains: u32 [1..=1_000] = 20,
    }
}

pub(super) const KIND: Kind = Kind {
    noun: MaterialId::NOUN,
    stem: "materials",
    most_entries: 250,
    declared: Material::shape,
    store: |data, loaded| data.materials = loaded.entries(),
    review,
    supply,
    ..Kind::USUAL
};

fn review(data: &Data, review: &mut Review) {
    let colours: Vec<_> = data
        .materials
        .iter()
        .map(|material| review.entry(&material.id).field("colour"))
        .collect();
    review.repeats(
        colours,
        "the materials",
        "a terrain image tells materials apart by colour, so change one a little",
    );
    review_limits(data, review);
    for material in &data.materials {
        let at = review.entry(&material.id);
        if material.id == "air" {
            review
                .error(at.field("id"), "`air` is the name of an empty cell")
                .help("choose another id");
        }
        if material.occurs.iter().any(|it| it.from > it.to) {
            review
                .error(at.field("occurs"), "a range of depths here is reversed")
                .help("`from` is nearer the surface, so it is the smaller number");
        }
        let item = material
            .pocket
            .as_ref()
            .and_then(|pocket| data.item(&pocket.item));
        let item = item.filter(|item| review.entry_of("item", &item.id).is_sound());
        if let Some(item) = item.filter(|item| !item.category.is_traded()) {
            review
                .error(
                    at.field("pocket").field("item"),
                    format!(
                        "grains cannot become `{}`, which does not go in the bag",
                        item.id
                    ),
                )
                .help("name an ore or another item that stacks");
        }
    }
}

/// A cell is one byte, which has room for only so many materials of each phase.
fn review_limits(data: &Data, review: &mut Review) {
    let limits: [(&[Phase], _, _); 3] = [
        (&[Phase::Solid], Materials::MAX_SOLIDS, "solids"),
        (&[Phase::Powder], Materials::MAX_POWDERS, "powders"),
        (
            &[Phase::Liquid, Phase::Gas],
            Materials::MAX_FLUIDS,
            "liquids and gases",
        ),
    ];
    for (phases, most, words) in limits {
        let mut alike = data
            .materials
            .iter()
            .filter(|it| phases.contains(&it.phase));
        if let Some(extra) = alike.nth(most) {
            review
                .error(
                    review.entry(&extra.id).field("phase"),
                    format!(
                        "the world has room for {most} {words}, and `{}` is one more",
                        extra.id
                    ),
                )
                .help("remove one that no level uses");
        }
    }
}

fn supply(data: &Data, supply: &mut Supply) {
    for material in &data.materials {
        if let Some(pocket) = &material.pocket {
            supply.add(
                &pocket.item,
                format!("{} grains of {}", pocket.grains, material.id),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::tests::Desk;

    #[test]
    fn more_powders_than_a_cell_has_room_for_are_refused() {
        let powder = |n| {
            format!(r##"(id: "dust{n}", name: "Dust", colour: "#0101{n:02}", phase: Powder),"##)
        };
        let extra: String = (0..17).map(powder).collect();
        let desk = Desk::new();
        desk.edit("materials.ron", "// Powders", &extra);
        assert!(
            desk.errors()
                .concat()
                .contains("room for 16 powders, and `dust16` is one more")
        );
    }
}
