//! Sliding and spilling. Strips plan their moves side by side, only reading; then one thread makes
//! them, which is little work, since only the surface of a pile or pool has any.

use super::{Plan, push::push_all};
use crate::{
    Facing, Materials, World,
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
        plan.keep_awake
            .drain(..)
            .for_each(|row| world.grid.wake.mark(strip, row, 0));
        world.tuned.spills.planned.append(&mut plan.spills);
    }
}

struct Slides<'a>(&'a mut World);

impl Kernel for Slides<'_> {
    #[inline(always)]
    fn run<V: Lanes>(self) {
        push_all::<V>(self.0);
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
        let own = grid.strip(self.strip);
        let (left, right) = (grid.strip(self.strip - 1), grid.strip(self.strip + 1));
        let (air, speed) = (V::splat(materials.air.0), V::splat(Cell::SPEED));
        for (word, &rows) in self.work.rows(self.strip).iter().enumerate() {
            // Few spans have anything to do. Finding those first, as a bit for each row, saves a
            // mispredicted branch on many of the others.
            let (mut sliding, mut spilling, mut wet) = (0, 0, 0);
            for bit in ones(rows) {
                let row = word * WORD + bit;
                let cells = V::load(&own[row]);
                let powders = cells.is_resting_powder(materials);
                let fluids = cells.is_fluid(materials).without(cells.equals(air));
                if !(powders | fluids).any() {
                    continue;
                }
                let lightest_beside = (cells.across::<-1>(V::load(&left[row])))
                    .least(cells.across::<1>(V::load(&right[row])));
                sliding |= u64::from((powders & lightest_beside.is_fluid(materials)).any()) << bit;
                if fluids.any() {
                    // A liquid can only move into a fluid of a lower rank.
                    let has_room = lightest_beside.yields_to(cells.without(speed));
                    spilling |= u64::from((fluids & (has_room | air.exceeds(cells))).any()) << bit;
                    wet |= 1 << bit;
                }
            }
            for bit in ones(sliding) {
                self.slides::<V>([left, own, right], word * WORD + bit);
            }
            for bit in ones(spilling) {
                self.spills::<V>([left, own, right], word * WORD + bit);
            }
            for side in [Facing::Left, Facing::Right] {
                let next = self.strip.wrapping_add_signed(side.sign() as isize);
                let awake = self.work.rows(next).get(word).unwrap_or(&0);
                for bit in ones(wet & !awake) {
                    self.spill_far_end::<V>(word * WORD + bit, side);
                }
            }
        }
    }
}

/// The same [`Rows`] of a strip's left neighbour, of the strip, and of its right neighbour.
#[inline(always)]
pub(super) fn rows_from([left, own, right]: [&[Span]; 3], first: usize) -> [&Rows; 3] {
    let rows = [
        left[first..].first_chunk(),
        own[first..].first_chunk(),
        right[first..].first_chunk(),
    ];
    rows.map(|rows| rows.expect("the margin is deeper than any rule looks"))
}
