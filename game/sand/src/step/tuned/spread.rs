//! Sliding and spilling. Strips plan their moves side by side, only reading; then one thread makes
//! them, which is little work, since only the surface of a pile or pool has any.

use super::{
    Plan,
    push::{Shove, front_first, push},
};
use crate::{
    Materials, Side, World,
    cell::Cell,
    chance::{Chance, Purpose},
    grid::{Grid, LANES, Span, lane_of, strip_of, x_of, y_of},
    lanes::{Kernel, Lanes},
    step::spill::End,
    wake::{WORD, Work, ones},
};

pub(super) fn plan(world: &mut World) {
    let (chance, grip) = (
        world.chance(Purpose::Slide),
        world.lasting_chance(Purpose::Grip),
    );
    let World {
        grid,
        materials,
        tuned,
        ..
    } = world;
    grid.wake.work_for_spreading(&mut tuned.work);
    tuned
        .plans
        .resize_with(grid.spans.len() / grid.pitch, Plan::default);
    let (grid, materials, work, isa) = (&*grid, &*materials, &tuned.work, tuned.isa);
    tuned.crews[0].each(work.spans, &mut tuned.plans, |(strip, plan)| {
        if !work.rows(strip).is_empty() {
            isa.run(Survey {
                grid,
                materials,
                work,
                strip,
                plan,
                chance,
                grip,
            });
        }
    });
}

/// Makes the slides, and collects the spills in one list.
pub(super) fn apply(world: &mut World) {
    world.tuned.isa.run(Slides(world));
    for (strip, plan) in world.tuned.plans.iter_mut().enumerate() {
        plan.shoves.iter_mut().for_each(Vec::clear);
        plan.restless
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
                for &shove in &plan.shoves[side as usize] {
                    push::<V>(&mut self.0.grid, shove, side);
                }
            }
        }
    }
}

/// The planning of one strip.
struct Survey<'a> {
    grid: &'a Grid,
    materials: &'a Materials,
    work: &'a Work,
    strip: usize,
    plan: &'a mut Plan,
    chance: Chance,
    grip: Chance,
}

/// A span and the two below it.
type Rows = [Span; 3];

impl Kernel for Survey<'_> {
    #[inline(always)]
    fn run<V: Lanes>(mut self) {
        let (grid, materials) = (self.grid, self.materials);
        let [left, own, right] =
            [self.strip - 1, self.strip, self.strip + 1].map(|strip| grid.strip(strip));
        let air = V::splat(materials.air.0);
        for (word, &rows) in self.work.rows(self.strip).iter().enumerate() {
            for row in ones(rows).map(|bit| word * WORD + bit) {
                let cells = V::load(&own[row]);
                let powders = cells.is_resting_powder();
                let fluids = cells.is_fluid().without(cells.equals(air));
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
                    let gases = fluids & air.exceeds(cells);
                    for side in [Side::Left, Side::Right] {
                        let beside = beside[side as usize];
                        let ends = fluids & open[side as usize] | gases & beside.exceeds(cells);
                        for lane in ones(ends.bits().into()) {
                            self.spill::<V>(x_of(self.strip) + lane as i32, y_of(row), side);
                        }
                        self.follow::<V>(fluids.bits(), row, side);
                    }
                }
            }
        }
    }
}

impl Survey<'_> {
    /// `open` is, for each side, the mask of resting grains with room beside them.
    #[inline(always)]
    fn slides<V: Lanes>(
        &mut self,
        [left, own, right]: [&Rows; 3],
        row: usize,
        open: [V; 2],
        weights: V,
    ) {
        let (x, y) = (x_of(self.strip), y_of(row));
        let slides = V::load(&own[0]).ranks().look_up(&self.materials.slides);
        let looseness = slides.plus(V::rolls(self.grip, x, y) & V::splat(63));
        let steep = looseness.matches(0xc0, 0);
        let shallow = looseness.matches(0x80, 0x80);
        let can_left = (open[0] & has_drop::<V, -1, -2>(own, left, weights, steep, shallow)).bits();
        let can_right = (open[1] & has_drop::<V, 1, 2>(own, right, weights, steep, shallow)).bits();
        if can_left | can_right == 0 {
            return;
        }
        let rolls = V::rolls(self.chance, x, y);
        let (favours_right, hesitates) = (rolls.bits(), rolls.matches(0x07, 0).bits());
        let going = [
            can_left & !(can_right & favours_right),
            can_right & !(can_left & !favours_right),
        ];
        for (shoves, lanes) in self.plan.shoves.iter_mut().zip(going) {
            if lanes & !hesitates != 0 {
                shoves.push(Shove {
                    x,
                    y,
                    lanes: lanes & !hesitates,
                });
            }
        }
        self.plan.restless.push(row);
    }

    #[inline(always)]
    fn spill<V: Lanes>(&mut self, x: i32, y: i32, side: Side) {
        let Some(end) = End::at(self.grid, self.materials, x, y, side) else {
            return;
        };
        let (mut length, mut pressed) = (0, false);
        loop {
            let from = x - length * side.sign();
            let (run, whole) = run_from::<V>(self.grid, from, y, end.fluid, side.opposite());
            pressed |= run & lanes_of::<V>(self.grid.span(from, end.row_on_top()), end.fluid) != 0;
            length += run.count_ones() as i32;
            if !whole {
                break;
            }
        }
        self.plan.spills.extend(end.spill(length, pressed));
    }

    /// A change anywhere along a run can set its end moving, so a run that leaves this span for
    /// sleeping ones is followed until it ends or reaches an awake one.
    #[inline(always)]
    fn follow<V: Lanes>(&mut self, fluids: u32, row: usize, side: Side) {
        let lane = if side == Side::Left { 0 } else { LANES - 1 };
        let (edge, y) = (x_of(self.strip) + lane as i32, y_of(row));
        let mut x = edge + side.sign();
        if self.work.contains(strip_of(x), row) || fluids >> lane & 1 == 0 {
            return;
        }
        let fluid = self.grid.at(edge, y).with_speed(0);
        loop {
            let (run, whole) = run_from::<V>(self.grid, x, y, fluid, side);
            x += run.count_ones() as i32 * side.sign();
            if !whole || self.work.contains(strip_of(x), row) {
                break;
            }
        }
        let end = x - side.sign();
        if end != edge {
            self.spill::<V>(end, y, side);
        }
    }
}

/// The mask of grains that have enough of a drop on one side, `ONE` and `TWO` cells that way.
#[inline(always)]
fn has_drop<V: Lanes, const ONE: i32, const TWO: i32>(
    own: &Rows,
    beside: &Rows,
    weights: V,
    steep: V,
    shallow: V,
) -> V {
    let near = is_open::<V, ONE>(own, beside, 1, weights);
    let deep = is_open::<V, ONE>(own, beside, 2, weights);
    let far =
        is_open::<V, TWO>(own, beside, 0, weights) & is_open::<V, TWO>(own, beside, 1, weights);
    near.without(steep.without(deep)) | shallow & far
}

#[inline(always)]
fn is_open<V: Lanes, const ACROSS: i32>(own: &Rows, beside: &Rows, down: usize, weights: V) -> V {
    V::load(&own[down])
        .across::<ACROSS>(V::load(&beside[down]))
        .yields_to(weights)
}

#[inline(always)]
fn lanes_of<V: Lanes>(span: &Span, fluid: Cell) -> u32 {
    V::load(span).matches(!Cell::SPEED, fluid.0).bits()
}

/// The lanes of the run of a fluid from one cell towards a side, within that cell's span, and
/// whether it reaches the span's edge.
#[inline(always)]
fn run_from<V: Lanes>(grid: &Grid, x: i32, y: i32, fluid: Cell, side: Side) -> (u32, bool) {
    let (lanes, lane) = (lanes_of::<V>(grid.span(x, y), fluid), lane_of(x) as u32);
    let (length, room) = match side {
        Side::Left => ((lanes << (31 - lane)).leading_ones(), lane + 1),
        Side::Right => ((lanes >> lane).trailing_ones(), 32 - lane),
    };
    let first = if side == Side::Left {
        lane + 1 - length
    } else {
        lane
    };
    ((((1_u64 << length) - 1) << first) as u32, length == room)
}
