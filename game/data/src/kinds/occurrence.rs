//! Where the terrain generator puts a material.

use overburden_loader::defaults::{float, hundredths};
use schemars::JsonSchema;
use serde::Deserialize;

/// Where a new scene has a material. Depths run from 0 at the surface to 1 at the bottom.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct Occurrence {
    /// The form that it takes.
    pub shape: Deposit,
    /// The least depth.
    #[serde(default)]
    #[schemars(range(max = 1))]
    pub from: f32,
    /// The greatest depth.
    #[serde(default = "float::<1>")]
    #[schemars(range(max = 1))]
    pub to: f32,
    /// How much of that range its pockets or veins take up.
    #[serde(default = "hundredths::<2>")]
    #[schemars(range(max = 1))]
    pub share: f32,
}

/// The form that a material takes in a new scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
pub enum Deposit {
    /// Fills the range. Of two layers, the one that starts deeper wins.
    Layer,
    /// Round patches, sealed in solids unless it is one.
    Pockets,
    /// Long, thin patches.
    Veins,
    /// Lines the sides and the bottom of the world.
    Border,
}
