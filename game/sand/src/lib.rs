//! The grain simulation: a [`World`] of cells, free particles and structures.
//!
//! Positions are cells, x to the right and y down. Speeds are cells a step. Only a [`Reaction`]
//! makes or uses up a grain, and is counted. The same seed and calls give the same world on every machine.

mod area;
pub mod bench;
mod block;
mod cell;
mod facing;
mod grid;
mod lanes;
mod material;
mod overflow;
mod particle;
mod point;
mod random;
mod structure;
#[cfg(test)]
mod tests;
mod wake;
mod world;

pub use area::Area;
pub use block::{BLOCK, Block};
pub use facing::Facing;
pub use material::{Grain, Materials, MaterialsError, Phase, Physics, Reacted, Reaction};
pub use particle::Particle;
pub use point::Point;
pub use structure::{BlockKind, Fit, MAX_SPEED, PlacedBlock};
pub use world::{Conveyance, Matter, Snapshot, World, WorldError};
