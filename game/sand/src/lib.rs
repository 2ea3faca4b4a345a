//! The grain simulation: a [`World`] of cells, free particles and structures.
//!
//! Positions are cells, x to the right and y down. Speeds are cells a step. Only a [`Reaction`]
//! makes or uses up a grain, and is counted. The same seed and calls give the same world on every machine.

mod area;
pub mod bench;
mod cell;
mod former_names;
mod grid;
mod lanes;
mod material;
mod overflow;
mod particle;
mod random;
mod reaction;
mod structure;
#[cfg(test)]
mod tests;
mod wake;
mod world;

pub use area::Area;
pub use former_names::*;
pub use material::{MaterialId, Materials, MaterialsError, Phase, Physics};
pub use particle::Particle;
pub use reaction::{Reacted, Reaction};
pub use structure::{BLOCK, Block, Facing, Fit, MAX_SPEED, Placed, Structure};
pub use world::{Conveyance, Matter, Snapshot, World, WorldError};
