//! Belts, lifts and walls: blocks on a coarse grid, in a layer of their own.

mod layer;

pub(crate) use layer::{BeltSegment, Layer, Shaft};

use crate::Area;
use serde::{Deserialize, Serialize};

/// The side of a structure block, in cells.
pub const BLOCK: i32 = 8;
/// The fastest that a belt or lift runs, in cells a step. Higher speeds act as this one.
pub const MAX_SPEED: f32 = 4.0;

/// A place on the structure grid, counted in blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Block {
    pub x: i32,
    pub y: i32,
}

impl Block {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The block that holds a cell.
    pub const fn at(x: i32, y: i32) -> Self {
        Self::new(x.div_euclid(BLOCK), y.div_euclid(BLOCK))
    }

    /// The cells of this block.
    pub(crate) const fn area(self) -> Area {
        Area::new(
            self.x.saturating_mul(BLOCK),
            self.y.saturating_mul(BLOCK),
            BLOCK,
            BLOCK,
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Facing {
    Left,
    Right,
}

impl Facing {
    /// -1 for left, 1 for right.
    pub const fn sign(self) -> i32 {
        match self {
            Self::Left => -1,
            Self::Right => 1,
        }
    }

    pub(crate) const fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// What a block does. Speeds are cells a step, up to [`MAX_SPEED`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Structure {
    /// A solid block that carries the pile on top of it.
    Belt { towards: Facing, speed: f32 },
    /// Open to bodies. Draws in the grains that rest against it, raises them and throws them out.
    /// A stack of lifts throws to the side of its top block, at the speed of its slowest.
    Lift { throws: Facing, speed: f32 },
    /// A solid block: a wall, or part of a machine.
    Wall,
}

/// A block in the world.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placed {
    /// Where it is on the grid.
    pub tile: Block,
    pub structure: Structure,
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
pub(crate) struct Pace(u16);

impl Pace {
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
        let pace = u32::from(self.0);
        ((tick % 256) as u32 * pace % 256 + pace) / 256
    }
}
