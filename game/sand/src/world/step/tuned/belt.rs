//! Belts: finds the pile on each, and pushes it.

use super::push::{Push, push_all};
use crate::{
    BLOCK, Materials, World,
    grid::{Span, row_of, strip_of},
    lanes::{Kernel, Lanes},
    structure::BeltSegment,
};

pub(super) fn run_all(world: &mut World) {
    if world.tuned.has_loaded_belt || !world.grid.wake.is_quiet() {
        world.tuned.isa.run(Belts(world));
    }
}

struct Belts<'a>(&'a mut World);

impl Kernel for Belts<'_> {
    #[inline(always)]
    fn run<V: Lanes>(self) {
        let world = self.0;
        let mut has_loaded_belt = false;
        for turn in 0..world.layer.fastest_belt.most_moves() {
            for (side, belts) in world.layer.belts.iter().enumerate() {
                for belts in belts.chunk_by(|a, b| a.x == b.x) {
                    let strip = strip_of(belts[0].x);
                    let spans = world.grid.strip(strip);
                    let pushes = &mut world.tuned.plans[strip].pushes[side];
                    for belt in belts.iter().rev() {
                        if turn == 0 {
                            let cells = V::load(&spans[row_of(belt.top - 1)]);
                            has_loaded_belt |=
                                belt.lanes & cells.is_resting_powder(&world.materials).bits() != 0;
                        }
                        if turn < belt.speed.moves(world.tick) {
                            add_pile::<V>(pushes, spans, belt, &world.materials);
                        }
                    }
                }
            }
            push_all::<V>(world);
        }
        world.tuned.has_loaded_belt = has_loaded_belt;
    }
}

/// Adds the pile on a belt, and what is tipping off its end, to the pushes of its strip. Piles that
/// share a span become one push, so that they move as one train.
///
/// The belts of a strip must be added from the lowest up. A pile skips no row, so the rows that
/// this one shares with those before it are the last in the list.
#[inline(always)]
fn add_pile<V: Lanes>(
    pushes: &mut Vec<Push>,
    spans: &[Span],
    belt: &BeltSegment,
    materials: &Materials,
) {
    let top = row_of(belt.top);
    let shared_rows = pushes
        .last()
        .map_or(0, |last| top.saturating_sub(last.row as usize));
    let first = pushes.len() - shared_rows;
    let tip_height = if belt.tips == 0 { 0 } else { BLOCK as usize };
    let mut pile = belt.lanes;
    for (height, (row, span)) in spans[..top].iter().enumerate().rev().enumerate() {
        let cells = V::load(span);
        pile &= cells.is_resting_powder(materials).bits();
        let mut lanes = pile;
        if height < tip_height {
            lanes |= belt.tips & (cells.is_powder(materials) & cells.is_falling()).bits();
        } else if pile == 0 {
            break;
        }
        match pushes.get_mut(first + height) {
            Some(shared) => shared.lanes |= lanes,
            None => pushes.push(Push {
                row: row as u32,
                lanes,
            }),
        }
    }
    // A tip is often empty. One that lies in the world's border always is, and must not be pushed.
    while pushes.pop_if(|last| last.lanes == 0).is_some() {}
}
