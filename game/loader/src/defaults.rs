//! Numbers for `#[serde(default = "...")]`, which takes only the name of a function.

use crate::Between;

pub fn whole<const N: u32>() -> u32 {
    N
}

pub fn float<const N: u32>() -> f32 {
    N as f32
}

/// `hundredths::<80>` is 0.8.
pub fn hundredths<const N: u32>() -> f32 {
    N as f32 / 100.0
}

pub fn between<const MIN: u32, const MAX: u32>() -> Between {
    Between { min: MIN, max: MAX }
}

pub fn exactly<const N: u32>() -> Between {
    Between { min: N, max: N }
}
