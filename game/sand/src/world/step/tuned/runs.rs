//! Which runs of liquid or gas spill: finds their open ends, and measures them a span at a time.

use super::{push::trains, spread::StripPlanner};
use crate::{
    Facing,
    cell::Cell,
    grid::{CellGrid, LANES, Span, lane_of, strip_of, x_of, y_of},
    lanes::Lanes,
    wake::ones,
    world::step::spill::End,
};

impl StripPlanner<'_> {
    /// For each side, `beside` is the cells that way, and `open` the mask of resting cells with room there.
    #[inline(always)]
    pub fn spills<V: Lanes>(
        &mut self,
        row: usize,
        fluids: V,
        beside: [V; 2],
        open: [V; 2],
        weights: V,
    ) {
        let strip = self.grid.strip(self.strip);
        let cells = V::load(&strip[row]);
        let (lanes, falling) = (fluids.bits(), cells.is_falling());
        let gases = fluids & V::splat(self.materials.air.0).exceeds(cells);
        let pressed = (V::load(&strip[row - 1])
            .without(V::splat(Cell::SPEED))
            .equals(cells))
        .bits();
        for side in [Facing::Left, Facing::Right] {
            let beside = beside[side as usize];
            let mut ends = (fluids & open[side as usize] | gases & beside.exceeds(cells)).bits();
            let falling_ends = (fluids & falling & beside.yields_to(weights)).bits();
            if falling_ends != 0 {
                // A falling end moves only under pressure, from this span or from the one behind
                // it.
                let back = if side == Facing::Left {
                    1 << (LANES - 1)
                } else {
                    1
                };
                ends |= falling_ends & trains(lanes, lanes & (pressed | back), side);
            }
            for lane in ones(ends.into()) {
                self.spill::<V>(x_of(self.strip) + lane as i32, y_of(row), side);
            }
            self.spill_far_end::<V>(lanes, row, side);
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
    fn spill_far_end<V: Lanes>(&mut self, fluids: u32, row: usize, side: Facing) {
        let lane = if side == Facing::Left { 0 } else { LANES - 1 };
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
