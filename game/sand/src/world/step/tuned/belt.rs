//! Belts: finds the pile on each, and pushes it.

use super::push::{Push, Pushes, front_first, push};
use crate::{
    BLOCK, Facing, Materials, World,
    grid::{CellGrid, row_of},
    lanes::{Kernel, Lanes},
    structure::BeltSegment,
};

#[derive(Clone, Default)]
pub(super) struct Loads {
    pushes: Pushes,
    /// For each row, the lanes gathered so far in the current strip. All 0 between strips.
    rows: Vec<u32>,
    /// Whether a belt had anything on it. If none had, only a change can give them work.
    any: bool,
}

pub(super) fn run_all(world: &mut World) {
    if world.tuned.belts.any || !world.grid.wake.is_quiet() {
        world.tuned.isa.run(Belts(world));
    }
}

struct Belts<'a>(&'a mut World);

impl Kernel for Belts<'_> {
    #[inline(always)]
    fn run<V: Lanes>(self) {
        let sides = self.0.sides();
        let (grid, layer, tick) = (&mut self.0.grid, &self.0.layer, self.0.tick);
        let (loads, materials) = (&mut self.0.tuned.belts, &self.0.materials);
        loads.rows.resize(grid.pitch, 0);
        loads.any = false;
        for turn in 0..layer.fastest_belt.most_moves() {
            for side in sides {
                for strip in layer.belts[side as usize].chunk_by(|a, b| a.x == b.x) {
                    loads.gather::<V>(grid, materials, strip, side, tick, turn);
                }
            }
            for side in sides {
                for &grains in front_first(&loads.pushes[side as usize], side) {
                    push::<V>(grid, materials, grains, side);
                }
                loads.pushes[side as usize].clear();
            }
        }
    }
}

impl Loads {
    #[inline(always)]
    fn add(&mut self, side: Facing, grains: Push) {
        let gathered = &mut self.rows[row_of(grains.y)];
        if *gathered == 0 {
            self.pushes[side as usize].push(grains);
        }
        *gathered |= grains.lanes;
    }

    /// Adds the piles on the belts of one strip. Piles that share a span become one push, so that
    /// they move as one train.
    #[inline(always)]
    fn gather<V: Lanes>(
        &mut self,
        grid: &CellGrid,
        materials: &Materials,
        belts: &[BeltSegment],
        side: Facing,
        tick: u64,
        turn: u32,
    ) {
        let first = self.pushes[side as usize].len();
        for belt in belts {
            let (x, mut y) = (belt.x, belt.top - 1);
            let mut lanes =
                belt.lanes & V::load(grid.span(x, y)).is_resting_powder(materials).bits();
            self.any |= lanes != 0;
            if turn >= belt.speed.moves(tick) {
                continue;
            }
            while lanes != 0 {
                self.add(side, Push { x, y, lanes });
                y -= 1;
                lanes &= V::load(grid.span(x, y)).is_resting_powder(materials).bits();
            }
            if belt.tips != 0 {
                for y in belt.top - BLOCK..belt.top {
                    let cells = V::load(grid.span(x, y));
                    let lanes =
                        belt.tips & (cells.is_powder(materials) & cells.is_falling()).bits();
                    if lanes != 0 {
                        self.add(side, Push { x, y, lanes });
                    }
                }
            }
        }
        for grains in &mut self.pushes[side as usize][first..] {
            grains.lanes = std::mem::take(&mut self.rows[row_of(grains.y)]);
        }
    }
}
