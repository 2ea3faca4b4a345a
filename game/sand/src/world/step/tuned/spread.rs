//! Sliding and spilling. Strips plan their moves side by side, only reading; then one thread makes
//! them, which is little work, since only the surface of a pile or pool has any.

use super::{
    Plan,
    push::{front_first, push},
};
use crate::{
    Materials, World,
    cell::Cell,
    grid::{CellGrid, Span},
    lanes::{Kernel, Lanes},
    random::{CellRandom, Purpose},
    wake::{WORD, Work, ones},
};

pub(super) fn plan(world: &mut World) {
    let random = world.random(Purpose::Slide);
    let grip = world.fixed_random(Purpose::Grip);
    let (grid, materials, tuned) = (&world.grid, &world.materials, &mut world.tuned);
    grid.wake.work_for_spreading(&mut tuned.work);
    tuned
        .plans
        .resize_with(grid.spans.len() / grid.pitch, Plan::default);
    let (work, isa) = (&tuned.work, tuned.isa);
    tuned.schedulers[0].each(work.spans, &mut tuned.plans, |(strip, plan)| {
        if !work.rows(strip).is_empty() {
            isa.run(StripPlanner {
                grid,
                materials,
                work,
                strip,
                plan,
                random,
                grip,
            });
        }
    });
}

/// Makes the slides, and collects the spills in one list.
pub(super) fn apply(world: &mut World) {
    world.tuned.isa.run(Slides(world));
    for (strip, plan) in world.tuned.plans.iter_mut().enumerate() {
        plan.pushes.iter_mut().for_each(Vec::clear);
        plan.keep_awake
            .drain(..)
            .for_each(|row| world.grid.wake.mark(strip, row, 0));
        world.tuned.spills.append(&mut plan.spills);
    }
}

struct Slides<'a>(&'a mut World);

impl Kernel for Slides<'_> {
    #[inline(always)]
    fn run<V: Lanes>(self) {
        for side in self.0.sides() {
            for plan in front_first(&self.0.tuned.plans, side) {
                for &grains in &plan.pushes[side as usize] {
                    push::<V>(&mut self.0.grid, &self.0.materials, grains, side);
                }
            }
        }
    }
}

/// Decides the slides and spills of one strip, without changing the grid.
pub(super) struct StripPlanner<'a> {
    pub grid: &'a CellGrid,
    pub materials: &'a Materials,
    pub work: &'a Work,
    pub strip: usize,
    pub plan: &'a mut Plan,
    pub random: CellRandom,
    pub grip: CellRandom,
}

/// A span and the two below it.
pub(super) type Rows = [Span; 3];

impl Kernel for StripPlanner<'_> {
    #[inline(always)]
    fn run<V: Lanes>(mut self) {
        let (grid, materials) = (self.grid, self.materials);
        let [left, own, right] =
            [self.strip - 1, self.strip, self.strip + 1].map(|strip| grid.strip(strip));
        let air = V::splat(materials.air.0);
        for (word, &rows) in self.work.rows(self.strip).iter().enumerate() {
            for row in ones(rows).map(|bit| word * WORD + bit) {
                let cells = V::load(&own[row]);
                let powders = cells.is_resting_powder(materials);
                let fluids = cells.is_fluid(materials).without(cells.equals(air));
                if !(powders | fluids).any() {
                    continue;
                }
                let (Some(left), Some(own), Some(right)) = (
                    left[row..].first_chunk(),
                    own[row..].first_chunk(),
                    right[row..].first_chunk(),
                ) else {
                    continue;
                };
                let around: [&Rows; 3] = [left, own, right];
                let weights = cells.weights(materials);
                let beside = [
                    cells.across::<-1>(V::load(&left[0])),
                    cells.across::<1>(V::load(&right[0])),
                ];
                let supported = cells
                    .matches(Cell::SPEED, 0)
                    .without(V::load(&own[1]).yields_to(weights));
                let open = [
                    beside[0].yields_to(weights) & supported,
                    beside[1].yields_to(weights) & supported,
                ];
                if (powders & (open[0] | open[1])).any() {
                    self.slides(around, row, [open[0] & powders, open[1] & powders], weights);
                }
                if fluids.any() {
                    self.spills(row, fluids, beside, open, weights);
                }
            }
        }
    }
}
