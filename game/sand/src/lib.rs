//! The grain simulation: a [`World`] of cells, free particles and structures.
//!
//! Positions are cells, x to the right and y down. Speeds are cells a step. No step makes or
//! loses a grain, and the same seed and calls give the same world on every machine.

pub mod bench;
mod cell;
mod chance;
mod grid;
mod lanes;
mod material;
mod particle;
mod rect;
mod room;
mod step;
mod structure;
#[cfg(test)]
mod tests;
mod wake;
mod world;

pub use material::{MaterialId, Materials, MaterialsError, Phase, Physics};
pub use particle::Particle;
pub use rect::Rect;
pub use structure::{Fit, MAX_SPEED, Placed, Side, Structure, TILE, Tile};
pub use world::{Conveyance, Matter, Snapshot, World, WorldError};
