//! Which runs of liquid or gas spill: finds their open ends, and measures them a span at a time.

use super::{
    push::{edge_lane, shifted, trains},
    spread::{StripPlanner, rows_from},
};
use crate::{
    Facing, Materials,
    cell::Cell,
    grid::{CellGrid, LANES, Span, lane_of, strip_of, x_of, y_of},
    lanes::Lanes,
    wake::ones,
    world::step::spill::{End, drift_side},
};

impl StripPlanner<'_> {
    /// Plans the spills of one row. A vector test finds the ends that have a
    /// reason to move, and only those are measured.
    #[inline(always)]
    pub fn spills<V: Lanes>(&mut self, strips: [&[Span]; 3], row: usize) {
        let [left, own, right] = rows_from(strips, row - 1);
        let (materials, y) = (self.materials, y_of(row));
        let (air, speed) = (V::splat(materials.air.0), V::splat(Cell::SPEED));
        let (above, cells, below) = (V::load(&own[0]), V::load(&own[1]), V::load(&own[2]));
        let fluids = cells.is_fluid(materials).without(cells.equals(air));
        let (kinds, gases) = (cells.without(speed), air.exceeds(cells));
        let resting = fluids & kinds.equals(cells);
        let room = Room::of(cells, materials);
        let (on_top, under) = (gases.select(below, above), gases.select(above, below));
        let pressed = (resting & on_top.without(speed).equals(kinds)).bits();
        let may_end = fluids.without(resting & room.is_in(under));
        let beside = [
            cells.across::<-1>(V::load(&left[1])),
            cells.across::<1>(V::load(&right[1])),
        ];
        let floors = [
            gases.select(
                above.across::<-1>(V::load(&left[0])),
                below.across::<-1>(V::load(&left[2])),
            ),
            gases.select(
                above.across::<1>(V::load(&right[0])),
                below.across::<1>(V::load(&right[2])),
            ),
        ];
        // The low half has the ends that face left, and the high half those that face right.
        let mut moving = 0;
        for side in [Facing::Left, Facing::Right] {
            let (floor, behind) = (floors[side as usize], beside[side.opposite() as usize]);
            let drifts = V::splat(if drift_side(y) == side { u8::MAX } else { 0 });
            let drawn = resting & (room.is_in(floor) | drifts & floor.without(speed).equals(kinds));
            // Pressure passes along a run, and may come from the part of it in the span behind.
            let joined = (fluids & behind.without(speed).equals(kinds)).bits();
            let starts = pressed | joined & 1 << edge_lane(side.opposite());
            let pushed = starts | trains(joined, joined & shifted(starts, side), side);
            let ends = (may_end & room.is_in(beside[side as usize])).bits();
            moving |= u64::from(ends & (pushed | drawn.bits())) << (side as usize * LANES);
        }
        let x = x_of(self.strip);
        for lane in ones(moving & u64::from(u32::MAX)) {
            self.spill::<V>(x + lane as i32, y, Facing::Left);
        }
        for lane in ones(moving >> LANES) {
            self.spill::<V>(x + lane as i32, y, Facing::Right);
        }
    }

    #[inline(always)]
    fn spill<V: Lanes>(&mut self, x: i32, y: i32, side: Facing) {
        let Some(end) = End::at(self.grid, self.materials, x, y, side) else {
            return;
        };
        let (mut length, mut pressed) = (0, false);
        loop {
            let from = x - length * side.sign();
            let (run, whole) = run_from::<V>(self.grid, from, y, end.fluid, side.opposite());
            let resting = !V::load(self.grid.span(from, y)).is_falling().bits();
            pressed |=
                run & resting & lanes_of::<V>(self.grid.span(from, end.row_on_top()), end.fluid)
                    != 0;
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
    pub fn spill_far_end<V: Lanes>(&mut self, row: usize, side: Facing) {
        let (edge, y) = (x_of(self.strip) + edge_lane(side) as i32, y_of(row));
        let mut x = edge + side.sign();
        let fluid = self.grid.at(edge, y).with_speed(0);
        if !self.materials.is_fluid(fluid) || fluid == self.materials.air {
            return;
        }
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

/// For each fluid of a span, the cells that it spreads through: [`Materials::enters`] as a vector.
#[derive(Clone, Copy)]
struct Room<V> {
    first: V,
    count: V,
}

impl<V: Lanes> Room<V> {
    #[inline(always)]
    fn of(fluids: V, materials: &Materials) -> Self {
        let ranks = fluids.ranks();
        Self {
            first: ranks.look_up(&materials.first_entered),
            count: ranks.look_up(&materials.entered_count),
        }
    }

    #[inline(always)]
    fn is_in(self, cells: V) -> V {
        cells.minus(self.first).yields_to(self.count)
    }
}

#[inline(always)]
fn lanes_of<V: Lanes>(span: &Span, fluid: Cell) -> u32 {
    V::load(span).matches(!Cell::SPEED, fluid.0).bits()
}

/// The lanes of the run of a fluid from one cell towards a side, within that cell's span, and
/// whether it reaches the span's edge.
#[inline(always)]
fn run_from<V: Lanes>(grid: &CellGrid, x: i32, y: i32, fluid: Cell, side: Facing) -> (u32, bool) {
    let (lanes, lane) = (lanes_of::<V>(grid.span(x, y), fluid), lane_of(x) as u32);
    let (length, room) = match side {
        Facing::Left => ((lanes << (31 - lane)).leading_ones(), lane + 1),
        Facing::Right => ((lanes >> lane).trailing_ones(), 32 - lane),
    };
    let first = if side == Facing::Left {
        lane + 1 - length
    } else {
        lane
    };
    ((((1_u64 << length) - 1) << first) as u32, length == room)
}
