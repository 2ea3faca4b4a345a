//! Paints the grain world into pixels, one for each cell, free of the engine.
//!
//! A [`Painter`] only reads the game, and its picture follows from the game and the window alone:
//! what it keeps between frames saves time and changes nothing. From back to front it lays the
//! backdrop, the cells, buckets' contents, structures, smoke and flying grains; darkens them; and
//! adds what shines by itself, such as stars, fire and the cursor. Actors are sprites, and not
//! painted here.

#![cfg_attr(test, allow(clippy::disallowed_methods, reason = "real files"))]

mod backdrop;
mod blast;
mod bucket;
mod cursor;
mod frame;
mod ground;
mod horizon;
mod hour;
mod light;
mod map;
mod painter;
mod palette;
mod puff;
mod strata;
mod structure;
mod terrain;
#[cfg(test)]
mod tests;
mod texel;

pub use backdrop::ArtProblem;
pub use map::terrain_map;
pub use painter::Painter;
pub use terrain::Air;

/// Ripples, glints and clouds move only this often, so that most idle frames need no upload.
const TICKS_AN_ANIMATION_STEP: u64 = 8;
