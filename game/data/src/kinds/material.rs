//! What the grain world is made of. Air is the absence of a material.

use overburden_sand::Materials;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::defaults::{float, hundredths, whole};
use crate::{
    Colour, Data, Id, ItemId, Look, MaterialId, Occurrence,
    catalog::impl_entry,
    check::{ItemSources, Review},
    schema::{Kind, Shape},
};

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
    /// How it is drawn, and the colour that stands for it in a terrain image.
    pub colour: Colour,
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
    /// Where the editor puts it in a new level.
    #[serde(default)]
    pub occurs: Vec<Occurrence>,
}

impl_entry!(Material, MaterialId);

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

pub(super) const KIND: Kind = Kind {
    noun: MaterialId::NOUN,
    stem: "materials",
    most_entries: 250,
    declared: Shape::of::<Material>,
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
        let item = item.filter(|item| review.entry_of("item", &item.id).is_valid());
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
                .help("remove one that no scene uses");
        }
    }
}

fn supply(data: &Data, supply: &mut ItemSources) {
    for material in &data.materials {
        if let Some(pocket) = &material.pocket {
            supply.add(
                &pocket.item,
                format!("{} grains of {}", pocket.grains, material.id),
            );
        }
    }
}
