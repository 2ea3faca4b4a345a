//! Grains in free flight. Each one lands again as a cell.

use crate::{Block, Grain, Materials, cell::Cell, grid::CellGrid, structure::Layer};
use serde::{Deserialize, Serialize};
use std::hint::select_unpredictable;
use wide::f32x4;

/// The speed that a flying grain gains in each step, in cells a step.
const GRAVITY: f32 = 0.2;
const TOP_SPEED: f32 = 8.0;
const TERMINAL_SPEED: f32 = 4.0;
/// A lift catches what falls faster than this, so that its own throw gets out under a low roof.
const CATCH_SPEED: f32 = 0.9;

/// A grain in flight. The cell that it is over is its position rounded down.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Particle {
    pub position: [f32; 2],
    pub velocity: [f32; 2],
    pub material: Grain,
}

/// How one step of a particle is split up, so that no hop skips a cell.
#[derive(Clone, Copy)]
pub(crate) struct Flight {
    hops: i32,
    /// The part of the velocity that one hop covers.
    share: f32,
}

impl Particle {
    /// A particle at the middle of a cell.
    pub(crate) fn new(x: i32, y: i32, material: Grain, velocity: [f32; 2]) -> Self {
        let tame = |v: f32| {
            if v.is_nan() {
                0.0
            } else {
                v.clamp(-TOP_SPEED, TOP_SPEED)
            }
        };
        Self {
            position: [x as f32 + 0.5, y as f32 + 0.5],
            velocity: velocity.map(tame),
            material,
        }
    }

    pub(crate) fn is_sane(&self, grid: &CellGrid) -> bool {
        let (x, y) = self.cell();
        grid.bounds.contains((x, y))
            && self.position.iter().all(|&p| p >= 0.0)
            && self.velocity.iter().all(|v| v.abs() <= TOP_SPEED)
    }

    pub(crate) fn cell(&self) -> (i32, i32) {
        (self.position[0] as i32, self.position[1] as i32)
    }

    /// Adds one step's gravity, and returns the flight to pass to [`Self::fly`].
    #[inline]
    pub(crate) fn accelerate(&mut self) -> Flight {
        let [vx, vy] = &mut self.velocity;
        *vy = (*vy + GRAVITY).min(TERMINAL_SPEED.max(*vy));
        let hops = truncated(vx.abs().max(vy.abs())) + 1;
        Flight {
            hops,
            share: 1.0 / hops as f32,
        }
    }

    /// Flies for one step, a cell at a time so as to pass through no wall. False once it has
    /// landed. While it rises it passes through loose grains, so a pile cannot smother a throw.
    #[inline(always)]
    pub(crate) fn fly(
        &mut self,
        Flight { hops, share }: Flight,
        grid: &CellGrid,
        materials: &Materials,
        layer: &Layer,
    ) -> bool {
        let is_rising = self.velocity[1] < 0.0;
        let heaviest = select_unpredictable(is_rising, Cell(Cell::FIXED - 1), materials.air);
        let is_open = |x, y| {
            let cell = grid.at(x, y);
            cell.0 <= heaviest.0 || is_open_structure(cell, layer, x, y)
        };
        let ([x, y], [vx, vy]) = (&mut self.position, &mut self.velocity);
        let (mut column, mut row) = (truncated(*x), truncated(*y));
        for _ in 0..hops {
            let (next_x, next_y) = (*x + *vx * share, *y + *vy * share);
            let (next_column, next_row) = (truncated(next_x), truncated(next_y));
            if next_x >= 0.0 && is_open(next_column, row) {
                (*x, column) = (next_x, next_column);
            } else if *vy > 0.0 {
                // A rising grain keeps its push, and so gets over a ledge that it has brushed.
                *vx = 0.0;
            }
            if next_y >= 0.0 && is_open(column, next_row) {
                (*y, row) = (next_y, next_row);
            } else if *vy > 0.0 {
                return false;
            } else {
                *vy = 0.0;
            }
        }
        let caught = *vy > CATCH_SPEED && grid.at(column, row).is_held();
        !caught
    }
}

/// Whether a cell is inside a lift, or the cleared part of a ghost.
#[cold]
fn is_open_structure(cell: Cell, layer: &Layer, x: i32, y: i32) -> bool {
    cell.is_held() || cell == Cell::CLOSED && layer.is_ghost(Block::of_cell(x, y))
}

/// `as i32` for a number that is known to fit, without the tests that it does.
#[inline(always)]
fn truncated(number: f32) -> i32 {
    f32x4::splat(number).fast_trunc_int().to_array()[0]
}
