//! Belts, lifts and walls: blocks on a coarse grid, in a layer of their own.

mod layer;

pub(crate) use layer::{BeltSegment, Layer, Shaft};

use crate::{Block, Facing};
use serde::{Deserialize, Serialize};

/// The fastest that a belt or lift runs, in cells a step. Higher speeds act as this one.
pub const MAX_SPEED: f32 = 4.0;

/// What a block does. Speeds are cells a step, up to [`MAX_SPEED`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum BlockKind {
    /// A solid block that carries the pile on top of it.
    Belt { towards: Facing, speed: f32 },
    /// Open to bodies. Draws in the grains that rest against it, raises them and throws them out.
    /// A stack of lifts throws to the side of its top block, at the speed of its slowest.
    Lift { throws: Facing, speed: f32 },
    /// A solid block: a wall, or part of a machine.
    Wall,
}

/// A block in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlacedBlock {
    /// Where it is on the grid.
    pub block: Block,
    pub kind: BlockKind,
    /// It waits for the ground in its block to be dug away, and until then only keeps grains out.
    pub ghost: bool,
}

/// What comes of placing a structure on a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// It is built at once. Loose grains make way.
    Fits,
    /// It waits as a ghost in soft ground.
    Waits,
    /// It is not placed: a hard solid, a barrier, another block or the world's edge is in the way.
    Blocked,
}

/// A speed in 256ths of a cell a step, so that motion is exact and needs no state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct FixedSpeed(u16);

impl FixedSpeed {
    pub fn new(speed: f32) -> Self {
        Self((speed.clamp(0.0, MAX_SPEED) * 256.0).round() as u16)
    }

    pub fn speed(self) -> f32 {
        f32::from(self.0) / 256.0
    }

    /// The whole cells moved in the busiest step.
    pub fn most_moves(self) -> u32 {
        u32::from(self.0).div_ceil(256)
    }

    /// The whole cells moved in this step.
    pub fn moves(self, tick: u64) -> u32 {
        let speed = u32::from(self.0);
        ((tick % 256) as u32 * speed % 256 + speed) / 256
    }
}
