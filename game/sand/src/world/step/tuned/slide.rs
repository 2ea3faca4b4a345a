//! Which grains of a span slide off their pile.

use super::{
    push::Push,
    spread::{Rows, StripPlanner},
};
use crate::{
    grid::{x_of, y_of},
    lanes::Lanes,
};

impl StripPlanner<'_> {
    /// `open` is, for each side, the mask of resting grains with room beside them.
    #[inline(always)]
    pub fn slides<V: Lanes>(
        &mut self,
        [left, own, right]: [&Rows; 3],
        row: usize,
        open: [V; 2],
        weights: V,
    ) {
        let (x, y) = (x_of(self.strip), y_of(row));
        let slides = V::load(&own[0]).by_rank(&self.materials.mobilities);
        let looseness = slides.plus(V::rolls(self.grip, x, y) & V::splat(63));
        let steep = looseness.matches(0xc0, 0);
        let shallow = looseness.matches(0x80, 0x80);
        let can_left = (open[0] & has_drop::<V, -1, -2>(own, left, weights, steep, shallow)).bits();
        let can_right = (open[1] & has_drop::<V, 1, 2>(own, right, weights, steep, shallow)).bits();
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
                    x,
                    y,
                    lanes: lanes & !hesitates,
                });
            }
        }
        self.plan.keep_awake.push(row);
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
