//! What the grain world is made of. Air is the absence of a material.

use overburden_sand::Materials;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::defaults::{float, hundredths, whole};
use crate::{
    Colour, Data, Id, ItemId, Look, MaterialId, Occurrence, VeinField,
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
    /// How it is drawn.
    pub colour: Colour,
    /// The colour that stands for it in a terrain image. Without it, that is `colour`. It is never inherited.
    #[schemars(extend("only_if_written" = true))]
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
    /// Where the editor puts it in a new scene.
    #[serde(default)]
    pub occurs: Vec<Occurrence>,
    /// Where scenes that are already made get veins of it.
    #[serde(default)]
    #[schemars(length(max = 64))]
    #[schemars(extend("only_if_written" = true))]
    pub veins_at: Vec<VeinField>,
}

impl_entry!(Material, MaterialId);

impl Material {
    /// The colour that stands for it in a terrain image.
    pub fn terrain_key(&self) -> Colour {
        self.key.unwrap_or(self.colour)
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
    let keys = Vec::from_iter(data.materials.iter().map(|material| {
        let at = review.entry(&material.id);
        let has_key = material.key.is_some() || at.field("key").is_broken();
        at.field(if has_key { "key" } else { "colour" })
    }));
    let help =
        "a terrain image tells materials apart by this colour, so give one a different `key`";
    review.repeats(keys, "the materials", help);
    // A cell is one byte, which has room for only so many materials of each phase.
    let fluids = [Phase::Liquid, Phase::Gas];
    for (phases, most, words) in [
        (&[Phase::Solid][..], Materials::MAX_SOLIDS, "solids"),
        (&[Phase::Powder], Materials::MAX_POWDERS, "powders"),
        (&fluids, Materials::MAX_FLUIDS, "liquids and gases"),
    ] {
        let is_alike = |material: &&Material| phases.contains(&material.phase);
        if let Some(Material { id, .. }) = data.materials.iter().filter(is_alike).nth(most) {
            let message = format!("the world has room for {most} {words}, and `{id}` is one more");
            let finding = review.error(review.entry(id).field("phase"), message);
            finding.help("remove one that no scene uses");
        }
    }
    for material in &data.materials {
        let at = review.entry(&material.id);
        if material.id == "air" {
            let finding = review.error(at.field("id"), "`air` is the name of an empty cell");
            finding.help("choose another id");
        }
        if material.occurs.iter().any(|it| it.from > it.to) {
            let finding = review.error(at.field("occurs"), "a range of depths here is reversed");
            finding.help("`from` is nearer the surface, so it is the smaller number");
        }
        if let Some(Pocket { item, .. }) = &material.pocket
            && (review.valid_item(item)).is_some_and(|it| !it.category.is_traded())
        {
            let message = format!("grains cannot become `{item}`, which does not go in the bag");
            let finding = review.error(at.field("pocket").field("item"), message);
            finding.help("name an ore or another item that stacks");
        }
    }
}

fn supply(data: &Data, supply: &mut ItemSources) {
    for material in &data.materials {
        if let Some(Pocket { item, grains }) = &material.pocket {
            supply.add(item, format!("{grains} grains of {}", material.id));
        }
    }
}
