//! Moves grains one cell sideways, a span at a time, for belts and for sliding.

use crate::{
    Facing, Materials, World,
    cell::Cell,
    grid::{CellGrid, LANES, Span},
    lanes::Lanes,
    wake::{Marks, WORD, ones},
};
use std::hint::select_unpredictable;

/// Grains of one span that are to move.
#[derive(Clone, Copy)]
pub(super) struct Push {
    pub row: u32,
    pub lanes: u32,
}

/// One strip's list for each [`Facing`]. A row is in each list once at most.
pub(super) type Pushes = [Vec<Push>; 2];

/// Makes the pushes that the strips have planned, one side after the other, and empties the lists.
#[inline(always)]
pub(super) fn push_all<V: Lanes>(world: &mut World) {
    let sides = world.sides();
    let (grid, materials, plans) = (&mut world.grid, &world.materials, &mut world.tuned.plans);
    for side in sides {
        for turn in 0..plans.len() {
            // The strip in front goes first, to make room for the one behind it.
            let strip = match side {
                Facing::Left => turn,
                Facing::Right => plans.len() - 1 - turn,
            };
            let pushes = &mut plans[strip].pushes[side as usize];
            // Each side gets a copy of the loop, which then has no tests of the side in it.
            match side {
                _ if pushes.is_empty() => continue,
                Facing::Left => push_strip::<V>(grid, materials, strip, pushes, Facing::Left),
                Facing::Right => push_strip::<V>(grid, materials, strip, pushes, Facing::Right),
            }
            pushes.clear();
        }
    }
}

#[inline(always)]
fn push_strip<V: Lanes>(
    grid: &mut CellGrid,
    materials: &Materials,
    strip: usize,
    pushes: &[Push],
    side: Facing,
) {
    let next_strip = strip.wrapping_add_signed(side.sign() as isize);
    let pitch = grid.pitch;
    let (left, right) = grid.spans[strip.min(next_strip) * pitch..].split_at_mut(pitch);
    let (own, next) = match side {
        Facing::Left => (&mut right[..pitch], left),
        Facing::Right => (left, &mut right[..pitch]),
    };
    // Marks are gathered for a word of rows at a time, which keeps them in registers.
    let mut pushes = pushes.iter().peekable();
    while let Some(first) = pushes.peek() {
        let word = first.row as usize / WORD;
        let (mut changed, mut crossed) = (Marks::default(), 0);
        while let Some(push) = pushes.next_if(|push| push.row as usize / WORD == word) {
            let row = push.row as usize;
            let (span, next, bit) = (&mut own[row], &mut next[row], row % WORD);
            let movers = push_span::<V>(span, next, push.lanes, side, materials);
            let lanes = movers | shifted(movers, side);
            changed.add(u64::from(movers != 0) << bit, lanes);
            crossed |= u64::from(movers >> edge_lane(side) & 1) << bit;
        }
        let mut entered = Marks::default();
        entered.add(crossed, 1 << edge_lane(side.opposite()));
        grid.wake.mark_word(strip, word, changed);
        grid.wake.mark_word(next_strip, word, entered);
    }
}

/// Moves each train of grains that has a fluid in front of it, and returns the lanes that they
/// left. `next` is the span in front, which must have had its turn.
#[inline(always)]
fn push_span<V: Lanes>(
    span: &mut Span,
    next: &mut Span,
    lanes: u32,
    side: Facing,
    materials: &Materials,
) -> u32 {
    let (cells, beyond, front) = (V::load(span), V::load(next), edge_lane(side));
    let leaving = span.0[front];
    let (ahead, behind) = match side {
        Facing::Left => (cells.across::<-1>(beyond), cells.across::<1>(cells)),
        Facing::Right => (cells.across::<1>(beyond), cells.across::<-1>(cells)),
    };
    if lanes == u32::MAX {
        // The middle of a load on a belt is one train that fills the span.
        let entry = cell_ahead(span, next, front, side);
        if !materials.is_fluid(Cell(*entry)) {
            return 0;
        }
        let fluid = std::mem::replace(entry, leaving);
        behind.store(span);
        span.0[edge_lane(side.opposite())] = fluid;
        return lanes;
    }
    let leaders = lanes & ahead.is_fluid(materials).bits();
    let movers = trains(lanes, leaders, side.opposite());
    // Each train leaves behind it the fluid that was in front. Nearly always that is air, or else
    // one other fluid.
    let mut fluid = V::splat(materials.air.0);
    if leaders & !ahead.equals(fluid).bits() != 0 {
        let leader = leaders.trailing_zeros() as usize;
        fluid = V::splat(*cell_ahead(span, next, leader, side));
        if leaders & !ahead.equals(fluid).bits() != 0 {
            push_singly(span, next, movers, side);
            return movers;
        }
    }
    let entry = cell_ahead(span, next, front, side);
    *entry = select_unpredictable(movers >> front & 1 == 1, leaving, *entry);
    let emptied = V::from_bits(movers).select(fluid, cells);
    V::from_bits(shifted(movers, side))
        .select(behind, emptied)
        .store(span);
    movers
}

/// The cell beside a lane, which for the front lane is in the `next` span.
#[inline(always)]
fn cell_ahead<'a>(span: &'a mut Span, next: &'a mut Span, lane: usize, side: Facing) -> &'a mut u8 {
    let lane = lane.wrapping_add_signed(side.sign() as isize);
    span.0.get_mut(lane).unwrap_or(&mut next.0[lane % LANES])
}

/// The lane of a span that is furthest towards a side.
#[inline(always)]
pub(super) fn edge_lane(side: Facing) -> usize {
    match side {
        Facing::Left => 0,
        Facing::Right => LANES - 1,
    }
}

/// These lanes, moved one lane towards a side.
#[inline(always)]
pub(super) fn shifted(lanes: u32, towards: Facing) -> u32 {
    match towards {
        Facing::Left => lanes >> 1,
        Facing::Right => lanes << 1,
    }
}

/// The lanes that are reached from `starts`, going towards a side through unbroken `lanes`.
#[inline(always)]
pub(super) fn trains(lanes: u32, starts: u32, towards: Facing) -> u32 {
    match towards {
        // Adding a bit carries through the ones above it.
        Facing::Right => starts | lanes & !lanes.wrapping_add(starts),
        // No carry runs this way, so the reach is doubled until it covers the span.
        Facing::Left => {
            let (mut reached, mut unbroken) = (starts, lanes);
            for reach in [1, 2, 4, 8, 16] {
                reached |= unbroken & reached >> reach;
                unbroken &= unbroken >> reach;
            }
            reached
        }
    }
}

#[cold]
fn push_singly(span: &mut Span, next: &mut Span, movers: u32, side: Facing) {
    let from_front = match side {
        Facing::Left => movers,
        Facing::Right => movers.reverse_bits(),
    };
    for lane in ones(from_front.into()).map(|back| back.abs_diff(edge_lane(side))) {
        let grain = span.0[lane];
        span.0[lane] = std::mem::replace(cell_ahead(span, next, lane, side), grain);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_train_of_any_length_is_followed_to_its_first_gap() {
        for length in 1..=32 {
            let train = u32::MAX >> (32 - length);
            let lanes = !train.wrapping_add(1);
            assert_eq!(trains(lanes, 1, Facing::Right), train);
            let mirrored = trains(lanes.reverse_bits(), 1 << 31, Facing::Left);
            assert_eq!(mirrored, train.reverse_bits());
        }
    }
}
