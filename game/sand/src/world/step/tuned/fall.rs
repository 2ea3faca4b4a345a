//! Falling and sinking. Columns do not affect each other, so each strip is a job of its own.

use crate::{
    Materials, World,
    cell::Cell,
    grid::{Span, x_of, y_of},
    lanes::{Kernel, Lanes},
    random::{CellRandom, Purpose},
    wake::{Marks, WORD},
    world::step::{ACCELERATION, REACH},
};
use rayon::prelude::*;

pub(super) fn run(world: &mut World) {
    let random = world.random(Purpose::Fall);
    let (grid, materials, tuned) = (&mut world.grid, &world.materials, &mut world.tuned);
    grid.wake.work_for_falling(&mut tuned.work);
    let (work, isa) = (&tuned.work, tuned.isa);
    let fall = |(strip, ((spans, marks), marked))| {
        let rows = work.rows(strip);
        if !rows.is_empty() {
            isa.run(Fall {
                x: x_of(strip),
                rows,
                spans,
                marks,
                marked,
                materials,
                random,
            });
        }
    };
    let (pitch, words) = (grid.pitch, grid.wake.words);
    let now = &mut grid.wake.now;
    tuned.schedulers[1].run(
        work.spans,
        (&mut grid.spans, &mut now.marks, &mut now.strips),
        |(spans, marks, marked)| {
            spans
                .chunks_mut(pitch)
                .zip(marks.chunks_mut(words))
                .zip(marked.iter_mut())
                .enumerate()
                .for_each(fall);
        },
        |(spans, marks, marked)| {
            spans
                .par_chunks_mut(pitch)
                .zip(marks.par_chunks_mut(words))
                .zip(marked.par_iter_mut())
                .enumerate()
                .for_each(fall);
        },
    );
    now.any = now.strips.contains(&true);
}

/// The falling pass over one strip.
struct Fall<'a> {
    x: i32,
    rows: &'a [u64],
    spans: &'a mut [Span],
    marks: &'a mut [Marks],
    marked: &'a mut bool,
    materials: &'a Materials,
    random: CellRandom,
}

/// What changed when the grains of one row fell.
struct Outcome {
    /// The lanes that changed, or must stay awake.
    lanes: u32,
    /// How many rows below it changed too.
    depth: usize,
}

/// The rows that a falling grain can touch: its own, those that it crosses, and its floor.
const WINDOW: usize = REACH[3] + 2;

impl Kernel for Fall<'_> {
    #[inline(always)]
    fn run<V: Lanes>(self) {
        let mut risen = V::splat(0);
        // A row that changes wakes the one above it within this same sweep.
        let mut woken = 0;
        for (word, &awake) in self.rows.iter().enumerate().rev() {
            let mut rows = awake | std::mem::take(&mut woken);
            let (mut here, mut below) = (Marks::default(), Marks::default());
            while rows != 0 {
                let mut bit = rows.ilog2() as usize;
                loop {
                    let row = word * WORD + bit;
                    let Some(window) = self.spans[row..].first_chunk_mut() else {
                        return;
                    };
                    let outcome = fall_row(
                        window,
                        &mut risen,
                        self.materials,
                        self.random,
                        self.x,
                        y_of(row),
                    );
                    if outcome.lanes == 0 {
                        break;
                    }
                    let touched = (2 << outcome.depth) - 1;
                    here.add(touched << bit, outcome.lanes);
                    if bit + outcome.depth >= WORD {
                        below.add(touched >> (WORD - bit), outcome.lanes);
                    }
                    if bit == 0 {
                        woken = 1 << (WORD - 1);
                        break;
                    }
                    bit -= 1;
                }
                rows &= (1 << bit) - 1;
            }
            for (word, marks) in [(word, here), (word + 1, below)] {
                if marks.any != 0 {
                    self.marks[word].merge(marks);
                    *self.marked = true;
                }
            }
        }
    }
}

/// Moves the grains of the window's first row. `risen` is the mask of cells that the last call
/// pushed up into the second row, and is left as that for the first.
#[inline(always)]
fn fall_row<V: Lanes>(
    window: &mut [Span; WINDOW],
    risen: &mut V,
    materials: &Materials,
    random: CellRandom,
    x: i32,
    y: i32,
) -> Outcome {
    let (none, one, air) = (V::splat(0), V::splat(1), V::splat(materials.air.0));
    let (grains, below) = (V::load(&window[0]), V::load(&window[1]));
    let weights = grains.weights(materials);
    let sinks = below.yields_to(weights);
    let speeds = (grains & V::splat(Cell::SPEED)).without(none.exceeds(grains));
    let stopped = grains.without(speeds);
    let powder_speed = grains.is_powder(materials) & one;
    let staying = stopped | powder_speed & (sinks | below.is_falling());
    let keep_awake = !staying.equals(grains).without(sinks).bits();
    if !sinks.any() {
        *risen = none;
        if keep_awake != 0 {
            staying.store(&mut window[0]);
        }
        return Outcome {
            lanes: keep_awake,
            depth: 0,
        };
    }

    let rolls = V::rolls(random, x, y);
    let mut dropping = sinks & below.equals(air);
    *risen = sinks.without(dropping | *risen) & none.exceeds(rolls);
    let mut moving = dropping | *risen;
    moving.select(below, staying).store(&mut window[0]);
    let faster = speeds.look_up(&ACCELERATION).exceeds(rolls & V::splat(63));
    let speeds = dropping.select(speeds.plus(faster & one), powder_speed);

    let mut crossed = below;
    let mut depth = 1;
    loop {
        let floor = V::load(&window[depth + 1]);
        let too_slow = REACH.iter().filter(|&&reach| reach <= depth).count() as u8 - 1;
        dropping = dropping & floor.equals(air) & speeds.exceeds(V::splat(too_slow));
        let landed = stopped | speeds & (floor.yields_to(weights) | floor.is_falling());
        moving
            .without(dropping)
            .select(landed, crossed)
            .store(&mut window[depth]);
        // Past the first cell, finishing costs less than a branch that cannot be foreseen.
        if depth == REACH[3] || depth == 1 && !dropping.any() {
            return Outcome {
                lanes: keep_awake,
                depth,
            };
        }
        (moving, crossed) = (dropping, floor);
        depth += 1;
    }
}
