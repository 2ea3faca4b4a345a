//! Moves grains one cell sideways, a span at a time, for belts and for sliding.

use crate::{
    Facing, Materials,
    grid::{CellGrid, LANES},
    lanes::Lanes,
    wake::ones,
};

/// Grains of one span that are to move. The span starts at this cell.
#[derive(Clone, Copy)]
pub(super) struct Push {
    pub x: i32,
    pub y: i32,
    pub lanes: u32,
}

/// One list for each [`Facing`]. A span is in each list once at most.
pub(super) type Pushes = [Vec<Push>; 2];

/// Moves each train of grains that has a fluid in front of it. The span in front of this one must
/// have had its turn.
#[inline(always)]
pub(super) fn push<V: Lanes>(
    grid: &mut CellGrid,
    materials: &Materials,
    grains: Push,
    side: Facing,
) {
    let Push { x, y, lanes } = grains;
    let cells = V::load(grid.span(x, y));
    let last = x + LANES as i32 - 1;
    let (edge, ahead) = match side {
        Facing::Left => (x, cells.across::<-1>(V::load(grid.span(x - 1, y)))),
        Facing::Right => (last, cells.across::<1>(V::load(grid.span(last + 1, y)))),
    };
    let leaders = lanes & ahead.is_fluid(materials).bits();
    if leaders == 0 {
        return;
    }
    let movers = trains(lanes, leaders, side.opposite());
    let (arrivals, behind) = match side {
        Facing::Left => (movers >> 1, cells.across::<1>(cells)),
        Facing::Right => (movers << 1, cells.across::<-1>(cells)),
    };

    // Each train leaves behind it the fluid that was in front. Nearly always that is one fluid.
    let fluid = grid.at(x + leaders.trailing_zeros() as i32 + side.sign(), y);
    if leaders & !ahead.equals(V::splat(fluid.0)).bits() != 0 {
        let lanes = movers;
        return push_singly(grid, Push { x, y, lanes }, side);
    }
    if movers >> (edge - x) & 1 == 1 {
        grid.set(edge + side.sign(), y, grid.at(edge, y));
    }
    let emptied = V::from_bits(movers).select(V::splat(fluid.0), cells);
    V::from_bits(arrivals)
        .select(behind, emptied)
        .store(grid.span_mut(x, y));
    grid.changed(x, y, movers | arrivals);
}

/// The lanes that are reached from `starts`, going towards a side through unbroken `lanes`.
#[inline(always)]
pub(super) fn trains(lanes: u32, starts: u32, towards: Facing) -> u32 {
    // Adding a bit carries through the ones above it.
    let upwards = |lanes: u32, starts: u32| starts | lanes & !lanes.wrapping_add(starts);
    match towards {
        Facing::Left => upwards(lanes.reverse_bits(), starts.reverse_bits()).reverse_bits(),
        Facing::Right => upwards(lanes, starts),
    }
}

fn push_singly(grid: &mut CellGrid, Push { x, y, lanes }: Push, side: Facing) {
    let (front, lanes) = match side {
        Facing::Left => (x, lanes),
        Facing::Right => (x + LANES as i32 - 1, lanes.reverse_bits()),
    };
    for back in ones(lanes.into()) {
        let x = front - back as i32 * side.sign();
        grid.swap((x, y), (x + side.sign(), y));
    }
}

/// The items of a list that runs left to right, from the one furthest towards a side.
#[inline(always)]
pub(super) fn front_first<T>(items: &[T], side: Facing) -> impl Iterator<Item = &T> {
    (0..items.len()).map(move |n| {
        &items[if side == Facing::Left {
            n
        } else {
            items.len() - 1 - n
        }]
    })
}
