//! What the grain world is made of. Air is the absence of a material.

use serde::{Deserialize, Serialize};

use crate::data::{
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
        /// The denser sinks through the lighter.
        density: f32 [0..=100] = 1,
        /// How readily a powder slides, or a liquid or gas spreads.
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
