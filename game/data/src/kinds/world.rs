//! Recipes for generated worlds: the size, the surface, and how the rock is bent and broken.

use overburden_loader::{defaults::whole, impl_entry, schema::Kind};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{definition::Definition, world_review};
use crate::{Between, Lake, Lode, MaterialId, Stratum, WorldId};

/// How a world is made from a seed. Its counts are for its own size, and grow or shrink with a world of another size.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[schemars(rename = "World")]
pub struct WorldRecipe {
    /// The name by which `--world` and the editor choose it.
    pub id: WorldId,
    /// Ids that it had before. Whatever still uses one finds this entry.
    #[serde(default)]
    pub was: Vec<WorldId>,
    /// How wide it is.
    #[serde(default = "whole::<2048>")]
    #[schemars(range(min = 128, max = 8_192))]
    pub width: u32,
    /// How high it is, with its sky.
    #[serde(default = "whole::<1024>")]
    #[schemars(range(min = 128, max = 8_192))]
    pub height: u32,
    /// The solid that lines the sides and the bottom.
    pub border: Option<MaterialId>,
    /// The hills, the clearing at the start, and what lies in the open.
    #[serde(default)]
    pub surface: Surface,
    /// How the strata are bent and broken.
    #[serde(default)]
    pub folds: Folds,
    /// The layers of rock, from the top down.
    #[schemars(length(min = 1, max = 32))]
    pub strata: Vec<Stratum>,
}

impl_entry!(WorldRecipe, WorldId);

/// The top of a generated world. The player starts in the middle, in a level clearing.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Surface {
    /// The share of the world's height that is above the clearing.
    #[schemars(range(min = 0.05, max = 0.6))]
    pub sky: f32,
    /// About how high the hills rise above the clearing. Valleys are half as deep.
    #[schemars(range(max = 2_000))]
    pub hills: u32,
    /// About how far it is from a hill to a valley.
    #[schemars(range(min = 32, max = 4_000))]
    pub hill_width: u32,
    /// How wide the clearing is, up to half of the world. No cave, lake or deposit is in it, or just under it.
    #[schemars(range(min = 80, max = 4_000))]
    pub clearing: u32,
    /// How many ways lead down into the caves, if there is room. The first is near the clearing.
    #[schemars(range(max = 32))]
    pub mouths: u32,
    /// Lakes under the open sky.
    #[schemars(length(max = 8))]
    pub lakes: Vec<Lake>,
    /// Lodes under the open sky, if there is room.
    #[schemars(length(max = 16))]
    pub lodes: Vec<Lode>,
}

impl Default for Surface {
    fn default() -> Self {
        Self {
            sky: 0.25,
            hills: 90,
            hill_width: 260,
            clearing: 160,
            mouths: 1,
            lakes: Vec::new(),
            lodes: Vec::new(),
        }
    }
}

/// The folds and faults that run through all strata.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Folds {
    /// About how far a fold lifts or lowers the strata.
    #[schemars(range(max = 1_000))]
    pub height: u32,
    /// About how far it is from a crest to a trough.
    #[schemars(range(min = 32, max = 4_000))]
    pub width: u32,
    /// How many faults there are.
    #[schemars(range(max = 32))]
    pub faults: u32,
    /// How far the strata on one side of a fault have slipped against the other.
    #[schemars(range(max = 500))]
    pub slip: Between,
}

impl Default for Folds {
    fn default() -> Self {
        Self {
            height: 50,
            width: 320,
            faults: 2,
            slip: Between { min: 30, max: 60 },
        }
    }
}

pub(super) const KIND: Definition = Definition {
    store: |data, loaded| data.worlds = loaded.entries(),
    review: world_review::review,
    ..Definition::of(|| Kind::list::<WorldRecipe>("worlds").at_most(100).optional())
};
