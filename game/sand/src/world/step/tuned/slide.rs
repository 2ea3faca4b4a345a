//! Which grains of a span slide off their pile.

use super::{
    push::Push,
    spread::{Rows, StripPlanner, rows_from},
};
use crate::{
    grid::{Span, x_of, y_of},
    lanes::Lanes,
};

impl StripPlanner<'_> {
    /// Plans the slides of one row.
    #[inline(always)]
    pub fn slides<V: Lanes>(&mut self, strips: [&[Span]; 3], row: usize) {
        let [left, own, right] = rows_from(strips, row);
        let (x, y) = (x_of(self.strip), y_of(row));
        let cells = V::load(&own[0]);
        let weights = cells.weights(self.materials);
        let supported =
            (cells.is_resting_powder(self.materials)).without(V::load(&own[1]).yields_to(weights));
        let slides = cells.by_rank(&self.materials.mobilities);
        let looseness = slides.plus(V::rolls(self.grip, x, y) & V::splat(63));
        let steep = looseness.matches(0xc0, 0);
        let shallow = looseness.matches(0x80, 0x80);
        let can_left =
            (supported & has_drop::<V, -1, -2>(own, left, weights, steep, shallow)).bits();
        let can_right =
            (supported & has_drop::<V, 1, 2>(own, right, weights, steep, shallow)).bits();
        if can_left | can_right == 0 {
            return;
        }
        let rolls = V::rolls(self.random, x, y);
        let (favours_right, hesitates) = (rolls.bits(), rolls.matches(0x07, 0).bits());
        let going = [
            can_left & !(can_right & favours_right),
            can_right & !(can_left & !favours_right),
        ];
        for (pushes, lanes) in self.plan.pushes.iter_mut().zip(going) {
            if lanes & !hesitates != 0 {
                pushes.push(Push {
                    row: row as u32,
                    lanes: lanes & !hesitates,
                });
            }
        }
        self.plan.keep_awake.push(row);
    }
}

/// The mask of grains that have room and enough of a drop on one side, `ONE` and `TWO` cells that way.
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
    is_open::<V, ONE>(own, beside, 0, weights) & (near.without(steep.without(deep)) | shallow & far)
}

#[inline(always)]
fn is_open<V: Lanes, const ACROSS: i32>(own: &Rows, beside: &Rows, down: usize, weights: V) -> V {
    V::load(&own[down])
        .across::<ACROSS>(V::load(&beside[down]))
        .yields_to(weights)
}
