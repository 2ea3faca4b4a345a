//! How a material is drawn, beyond its colour.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Colour, PicturePath};

/// How a material is drawn, beyond its colour.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Look {
    /// The relief that runs through a solid or a powder.
    pub pattern: Pattern,
    /// How much a liquid or a gas hides what is behind it.
    #[schemars(range(max = 1))]
    pub opacity: f32,
    /// The colour of what grows on it, where it forms the scene's surface.
    pub grass: Option<Colour>,
    /// The colour of its sparkle and its rim, or of the sheen on a liquid.
    pub glint: Option<Colour>,
    /// How brightly it shines in the dark. What shines also flickers, between its colour and its `glint`.
    #[schemars(range(max = 1))]
    pub glow: f32,
    /// The back wall of caves where most of the rock is of this solid. The picture repeats. Where no rock has one, it is `art/backdrop/cave.png`.
    pub wall: Option<PicturePath>,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            pattern: Pattern::default(),
            opacity: 1.0,
            grass: None,
            glint: None,
            glow: 0.0,
            wall: None,
        }
    }
}

/// The relief that runs through a mass of one material.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Pattern {
    /// Only the noise of its grains.
    #[default]
    Plain,
    /// Wavy beds and small stones.
    Soil,
    /// Cracked slabs.
    Rock,
    /// Bright lumps, which in a solid have rock between them.
    Nuggets,
    /// Small, dull lumps.
    Pebbles,
    /// Courses of bricks.
    Bricks,
    /// Tangled stems. A solid also bristles with spikes, in the colour of its `glint`.
    Brambles,
}
