//! One layer of a generated world, and what lies in it: caves, inclusions, lakes and lodes.

use overburden_loader::defaults::{between, float, hundredths, whole};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Between, MaterialId};

/// A layer of rock that runs across the whole world.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub struct Stratum {
    /// The name by which a mod's `change` and `remove` find it.
    #[schemars(length(min = 1, max = 64))]
    pub name: String,
    /// The solid that it is made of.
    pub rock: MaterialId,
    /// How thick it is, against the other strata. Together they fill the world below the surface.
    #[serde(default = "float::<1>")]
    #[schemars(range(min = 0.01, max = 10_000.0))]
    pub thickness: f32,
    /// By what share it thickens and thins from place to place.
    #[serde(default = "hundredths::<30>")]
    #[schemars(range(max = 1))]
    pub swell: f32,
    /// Its caverns, and the tunnels that join them.
    #[serde(default)]
    pub caves: Caves,
    /// The lenses, veins and pockets in its rock.
    #[serde(default)]
    #[schemars(length(max = 32))]
    pub inclusions: Vec<Inclusion>,
    /// Its lakes, each in a cavern of its own.
    #[serde(default)]
    #[schemars(length(max = 8))]
    pub lakes: Vec<Lake>,
    /// Its lodes, each in the floor of a cavern of its own. One that finds no room for a cavern is buried.
    #[serde(default)]
    #[schemars(length(max = 16))]
    pub lodes: Vec<Lode>,
}

/// The caves of one stratum. Sloping tunnels join the caverns, with switchbacks where the way is steep.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Caves {
    /// How many caverns there are, besides those of the lakes and the lodes.
    #[schemars(range(max = 500))]
    pub caverns: u32,
    /// How wide a cavern is.
    #[schemars(range(min = 64, max = 1_000))]
    pub width: Between,
    /// How high a cavern is.
    #[schemars(range(min = 32, max = 400))]
    pub height: Between,
    /// How high a tunnel is. It narrows to 24 at its ends, and the player is 16 high.
    #[schemars(range(min = 24, max = 80))]
    pub tunnel_height: Between,
    /// The chance that a cavern with a door to spare gets a second way in.
    #[schemars(range(max = 1))]
    pub loops: f32,
    /// The share of its `caverns` that nothing leads to.
    #[schemars(range(max = 1))]
    pub sealed: f32,
    /// How thickly stalactites hang from the caverns' roofs.
    #[schemars(range(max = 1))]
    pub stalactites: f32,
}

impl Default for Caves {
    fn default() -> Self {
        Self {
            caverns: 0,
            width: between::<100, 240>(),
            height: between::<44, 90>(),
            tunnel_height: between::<24, 40>(),
            loops: 0.6,
            sealed: 0.15,
            stalactites: 0.4,
        }
    }
}

/// Bodies of another material in a stratum's rock. One that is not solid is sealed in on all sides, and a liquid has air above it.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub struct Inclusion {
    /// What they are made of.
    pub material: MaterialId,
    /// Their shape.
    #[serde(default)]
    pub form: Form,
    /// How much of the stratum they take up, if there is room.
    #[serde(default = "hundredths::<1>")]
    #[schemars(range(max = 1))]
    pub share: f32,
    /// How long one is.
    #[serde(default = "between::<30, 70>")]
    #[schemars(range(min = 8, max = 4_000))]
    pub length: Between,
    /// How thick one is at its thickest.
    #[serde(default = "between::<10, 24>")]
    #[schemars(range(min = 2, max = 200))]
    pub thickness: Between,
    /// Where they gather.
    #[serde(default)]
    pub near: Near,
}

/// The shape of an inclusion.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Form {
    /// A rounded lump.
    #[default]
    Pocket,
    /// A bed that follows the folds, and thins out at both ends.
    Lens,
    /// A crack that cuts steeply across the beds. One that is 5 to 12 thick has branches.
    Vein,
}

/// Where in a stratum something is likeliest to lie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Near {
    /// No place more than another.
    #[default]
    Anywhere,
    /// Along a fault.
    Fault,
    /// Where a fold has lifted the strata.
    Crest,
    /// Where a fold has lowered them.
    Trough,
    /// Beside the clearing, or below it.
    Start,
}

/// Basins that are filled to a level. A cavern with a lake that does `damage` is a dead end, so no way leads through it.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub struct Lake {
    /// A liquid, or a powder.
    pub material: MaterialId,
    /// How many there are, if there is room.
    #[serde(default = "whole::<1>")]
    #[schemars(range(max = 200))]
    pub count: u32,
    /// How wide one is.
    #[serde(default = "between::<80, 200>")]
    #[schemars(range(min = 24, max = 1_000))]
    pub width: Between,
    /// How deep one is. That is at most a third of its width.
    #[serde(default = "between::<16, 40>")]
    #[schemars(range(min = 4, max = 300))]
    pub depth: Between,
}

/// Places to drill. The top of each is level, and lies on the grid that structures are built on.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub struct Lode {
    /// A solid that has `yields`.
    pub material: MaterialId,
    /// How many there are.
    #[serde(default = "whole::<1>")]
    #[schemars(range(max = 200))]
    pub count: u32,
    /// How wide one is.
    #[serde(default = "between::<40, 64>")]
    #[schemars(range(min = 16, max = 400))]
    pub width: Between,
    /// Where they lie.
    #[serde(default)]
    pub near: Near,
    /// A solid whose veins run through each lode, and so lead to it.
    pub veins: Option<MaterialId>,
}
