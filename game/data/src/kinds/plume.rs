//! What rises from a structure while it works. It is only drawn, and is no part of the grain world.

use overburden_loader::defaults::whole;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::Colour;

/// Smoke or sparks that rise from a structure while it works.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct Plume {
    /// What rises.
    pub of: PlumeKind,
    /// The cells from the structure's left edge to where it starts, when the structure faces right.
    #[schemars(range(min = -64, max = 128))]
    pub x: i32,
    /// The cells from the structure's top edge down to where it starts. Above that edge it is negative.
    #[schemars(range(min = -128, max = 64))]
    pub y: i32,
    /// Without it, smoke is grey and sparks are yellow.
    pub colour: Option<Colour>,
    /// How high it rises, in cells. Higher smoke is also thicker.
    #[serde(default = "whole::<24>")]
    #[schemars(range(min = 2, max = 64))]
    pub height: u32,
}

/// What a plume is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
pub enum PlumeKind {
    /// Puffs that swell and fade, as of smoke, steam or dust.
    Smoke,
    /// Bright specks that fly up and fall.
    Sparks,
}
