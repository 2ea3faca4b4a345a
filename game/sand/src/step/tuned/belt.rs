//! Belts: finds the pile on each, and pushes it.

use super::push::{Shove, Shoves, front_first, push};
use crate::{
    Side, World,
    grid::{Grid, row_of},
    lanes::{Kernel, Lanes},
    structure::Stretch,
};

#[derive(Clone, Default)]
pub(super) struct Loads {
    shoves: Shoves,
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
        let World {
            grid,
            layer,
            tuned,
            tick,
            ..
        } = self.0;
        let loads = &mut tuned.belts;
        loads.rows.resize(grid.pitch, 0);
        loads.any = false;
        for turn in 0..layer.fastest_belt.most_moves() {
            for side in sides {
                for strip in layer.belts[side as usize].chunk_by(|a, b| a.x == b.x) {
                    loads.gather::<V>(grid, strip, side, *tick, turn);
                }
            }
            for side in sides {
                for &shove in front_first(&loads.shoves[side as usize], side) {
                    push::<V>(grid, shove, side);
                }
                loads.shoves[side as usize].clear();
            }
        }
    }
}

impl Loads {
    /// Adds the piles on the belts of one strip. Piles that share a span become one shove, so that
    /// they move as one train.
    #[inline(always)]
    fn gather<V: Lanes>(
        &mut self,
        grid: &Grid,
        belts: &[Stretch],
        side: Side,
        tick: u64,
        turn: u32,
    ) {
        let shoves = &mut self.shoves[side as usize];
        let first = shoves.len();
        for belt in belts {
            let (x, mut y) = (belt.x, belt.top - 1);
            let mut lanes = belt.lanes & V::load(grid.span(x, y)).is_resting_powder().bits();
            self.any |= lanes != 0;
            if turn >= belt.pace.moves(tick) {
                continue;
            }
            while lanes != 0 {
                let gathered = &mut self.rows[row_of(y)];
                if *gathered == 0 {
                    shoves.push(Shove { x, y, lanes });
                }
                *gathered |= lanes;
                y -= 1;
                lanes &= V::load(grid.span(x, y)).is_resting_powder().bits();
            }
        }
        for shove in &mut shoves[first..] {
            shove.lanes = std::mem::take(&mut self.rows[row_of(shove.y)]);
        }
    }
}
