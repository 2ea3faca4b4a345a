//! Chutes: belts with no motor, which run only where they step down often enough.
//!
//! The grain world carries powder and items on one as it does on any belt. The chute's own work is
//! to stop where it is too level, and to pass on liquid, which no belt carries.

use overburden_data::{Phase, StructureBody};

use super::{
    Machine, sorter,
    turn::{Turn, Workplace},
};
use crate::play::flow::Outlet;

/// Whether its row goes on for more than its span. Belts count as a part of the row, so that one
/// here and there does not make a level chute run.
fn is_too_level(here: &Workplace) -> bool {
    let chute = here.piece;
    (1..=chute.span(&here.ctx.data)).all(|far| {
        let ahead = chute.block.moved(far * chute.facing.sign(), 0);
        let found = here.others.structures.covering(ahead);
        found.is_some_and(|it| it.kind.traits().body == StructureBody::Belt)
    })
}

impl Machine {
    pub(super) fn slide(&mut self, here: &mut Workplace) -> Turn {
        if self.is_tripped != is_too_level(here) {
            self.is_tripped = !self.is_tripped;
            (here.ctx.terrain).build(here.piece, &here.ctx.data, self.is_tripped);
            return Turn::Acted;
        }
        let mut liquids = here.ctx.terrain.loose_in(sorter::tray(here.piece));
        liquids.retain(|(_, phase)| *phase == Phase::Liquid && !self.is_tripped);
        if liquids.is_empty() && self.contents.is_empty() {
            return Turn::Waits;
        }
        let ahead = Outlet::ahead(here.ctx, here.others.neighbours(), here.piece);
        for (liquid, _) in liquids {
            if self.contents.is_empty()
                && ahead.is_open(here.ctx, here.others.neighbours(), &liquid)
            {
                let taken = sorter::take(here.ctx, here.piece, &liquid);
                self.contents.add_grains(&liquid, taken.into());
            }
        }
        self.drop_held(here, &[&ahead])
    }
}
