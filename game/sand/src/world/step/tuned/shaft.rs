//! Lifts: raises each row of a shaft as one word, and lets idle shafts sleep.

use crate::{
    BLOCK, Facing, World,
    cell::Cell,
    grid::{CellGrid, Span, lane_of, row_of, strip_of},
    random::Purpose,
    structure::Shaft,
    world::step::lift,
};

const WIDTH: usize = BLOCK as usize;
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

pub(super) fn run_all(world: &mut World) {
    world.tuned.stirred_shafts.clear();
    if !world.layer.has_busy_shaft && world.grid.wake.is_quiet() {
        return;
    }
    world.layer.has_busy_shaft = false;
    for index in 0..world.layer.shafts.len() {
        let shaft = world.layer.shafts[index];
        let mut busy = shaft.busy || has_changed(&world.grid, &shaft);
        for turn in 0..shaft.speed.moves(world.tick) {
            if busy {
                busy = lift::throw_top(world, &shaft, turn)
                    | raise(&mut world.grid, &shaft, world.materials.air.held())
                    | draw_in(world, &shaft);
                world
                    .tuned
                    .stirred_shafts
                    .extend(busy.then_some(shaft.area));
            }
        }
        world.layer.shafts[index].busy = busy;
        world.layer.has_busy_shaft |= busy;
    }
}

/// Whether anything has changed in a shaft, beside it or at its outlet.
fn has_changed(grid: &CellGrid, shaft: &Shaft) -> bool {
    let (first, last) = (
        row_of(shaft.area.y - lift::CHOKING_HEIGHT),
        row_of(shaft.area.bottom() - 1),
    );
    let furthest =
        shaft.area.column_beside(shaft.throws) + (lift::CHOKING_RANGE - 1) * shaft.throws.sign();
    let furthest = furthest.clamp(-1, grid.bounds.width);
    let mut strips =
        strip_of(furthest.min(shaft.area.x - 1))..=strip_of(furthest.max(shaft.area.right()));
    strips.any(|strip| grid.wake.is_marked(strip, first, last))
}

/// Gravity cannot see inside a lift, so this wakes nothing. Returns whether a grain moved.
fn raise(grid: &mut CellGrid, shaft: &Shaft, empty: Cell) -> bool {
    let area = shaft.area;
    let empty = u64::from(empty.0) * EACH_BYTE;
    let column = lane_of(area.x) / WIDTH;
    let spans =
        &mut grid.spans[strip_of(area.x) * grid.pitch..][row_of(area.y)..row_of(area.bottom())];
    let mut rows = spans
        .iter_mut()
        .map(|span| &mut span.0.as_chunks_mut::<WIDTH>().0[column]);
    let Some(mut above) = rows.next() else {
        return false;
    };
    // A row is kept as its difference from an empty one, so a free cell is a zero byte.
    let mut upper = u64::from_ne_bytes(*above) ^ empty;
    let mut moved = 0;
    for row in rows {
        let lower = u64::from_ne_bytes(*row) ^ empty;
        let taken = (upper + 0x7f * EACH_BYTE) & (0x80 * EACH_BYTE);
        let rising = lower & !(taken - (taken >> 7));
        *above = ((upper | rising) ^ empty).to_ne_bytes();
        moved |= rising;
        (above, upper) = (row, lower ^ rising);
    }
    *above = (upper ^ empty).to_ne_bytes();
    moved != 0
}

/// Rows do not affect each other here, so one side can go before the other, a block at a time.
fn draw_in(world: &mut World, shaft: &Shaft) -> bool {
    let (air, random) = (world.materials.air, world.random(Purpose::Lift));
    let mut drawn = false;
    for side in [Facing::Left, Facing::Right] {
        let x = shaft.area.column_beside(side);
        for top in (shaft.area.y..shaft.area.bottom()).step_by(WIDTH) {
            let spans = &world.grid.strip(strip_of(x))[row_of(top)..][..WIDTH];
            let can_draw = |span: &Span| lift::can_draw(Cell(span.0[lane_of(x)]), air);
            if spans.iter().fold(false, |any, span| any | can_draw(span)) {
                for y in top..top + BLOCK {
                    drawn |= lift::draw_in(world, shaft, y, side, random);
                }
            }
        }
    }
    drawn
}
