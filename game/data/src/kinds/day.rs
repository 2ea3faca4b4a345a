//! Day and night. They change only how the world looks.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::Colour;

/// Day and night, which change only how the world looks. A game starts in the morning.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Day {
    /// The seconds from one sunrise to the next.
    #[schemars(range(min = 10, max = 86_400))]
    pub seconds: u32,
    /// The share of that time for which the sun is down. At 0 it is always morning.
    #[schemars(range(max = 0.9))]
    pub night: f32,
    /// The light on the land at sunrise and sunset. White is full daylight.
    pub twilight: Colour,
    /// The light on the land at night.
    pub moonlight: Colour,
}

impl Default for Day {
    fn default() -> Self {
        Self {
            seconds: 720,
            night: 0.2,
            twilight: Colour([0xff, 0xcc, 0xb0]),
            moonlight: Colour([0x80, 0x8c, 0xc0]),
        }
    }
}
