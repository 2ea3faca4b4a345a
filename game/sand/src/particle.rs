//! Grains in free flight. Each one lands again as a cell.

use crate::{Block, Grain, Materials, cell::Cell, grid::CellGrid, structure::Layer};
use serde::{Deserialize, Serialize};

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

    /// Flies for one step, a cell at a time so as to pass through no wall. False once it has
    /// landed. While it rises it passes through loose grains, so a pile cannot smother a throw.
    pub(crate) fn fly(&mut self, grid: &CellGrid, materials: &Materials, layer: &Layer) -> bool {
        let is_rising = self.velocity[1] + GRAVITY < 0.0;
        let heaviest = if is_rising {
            Cell(Cell::FIXED - 1)
        } else {
            materials.air
        };
        let is_open = |x: f32, y: f32| {
            let (cx, cy) = (x as i32, y as i32);
            let cell = grid.at(cx, cy);
            let passable = cell <= heaviest
                || cell.is_held()
                || cell == Cell::CLOSED && layer.is_ghost(Block::of_cell(cx, cy));
            passable && x >= 0.0 && y >= 0.0
        };
        let ([x, y], [vx, vy]) = (&mut self.position, &mut self.velocity);
        *vy = (*vy + GRAVITY).min(TERMINAL_SPEED.max(*vy));
        let hops = vx.abs().max(vy.abs()) as u32 + 1;
        let share = 1.0 / hops as f32;
        for _ in 0..hops {
            if is_open(*x + *vx * share, *y) {
                *x += *vx * share;
            } else if *vy > 0.0 {
                // A rising grain keeps its push, and so gets over a ledge that it has brushed.
                *vx = 0.0;
            }
            if is_open(*x, *y + *vy * share) {
                *y += *vy * share;
            } else if *vy > 0.0 {
                return false;
            } else {
                *vy = 0.0;
            }
        }
        let caught = *vy > CATCH_SPEED && grid.at(*x as i32, *y as i32).is_held();
        !caught
    }
}
