//! Whose turn it is, and when each may sleep.
//!
//! In its turn a piece first takes in what has reached it, and then does its own work.
//! A turn that changes something disturbs the piece's own area, which wakes it and its neighbours.
//! After one that changes nothing, it sleeps until its surroundings change or its work is due.

use std::ops::Bound;

use overburden_data::{Goods, Intake, Store, StructureKind};
use overburden_sand::{Area, BLOCK};

use super::{Machine, output::put_out};
use crate::play::{
    PlayContext, Structure,
    flow::{self, Neighbours, Outlet, Receivers},
    world_item::WorldItems,
};

/// What came of a turn.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Turn {
    Acted,
    Waits,
    /// Unless it is disturbed, it has nothing to do before this tick.
    WaitsUntil(u64),
}

/// All that a machine works with in its turn.
pub(super) struct Workplace<'a, 'b> {
    pub ctx: &'b mut PlayContext,
    pub piece: &'a Structure,
    pub others: &'b mut Receivers<'a>,
    pub items: &'b mut WorldItems,
}

impl<'a> Workplace<'a, '_> {
    /// The way out at the machine's front.
    pub fn front(&self) -> Outlet<'a> {
        let all = self.others.neighbours();
        Outlet::beside(self.ctx, all, self.piece, self.piece.facing)
    }
}

impl Turn {
    pub fn acted_if(acted: bool) -> Self {
        if acted { Self::Acted } else { Self::Waits }
    }
}

impl<'a> Receivers<'a> {
    /// Gives a turn to each machine and chest that is awake.
    pub fn take_turns(&mut self, ctx: &mut PlayContext, items: &mut WorldItems) {
        let mut done = Bound::Unbounded;
        loop {
            // One that is woken by an earlier one still has its turn in this tick.
            let sleepers = &mut self.machines.sleepers;
            sleepers.wake_disturbed(&ctx.terrain, ctx.tick);
            let Some(&block) = sleepers.awake().range((done, Bound::Unbounded)).next() else {
                return;
            };
            done = Bound::Excluded(block);
            let Some(piece) = self.structures.get(block) else {
                sleepers.forget(block);
                continue;
            };
            let alarm = match self.take_turn(ctx, piece, items) {
                Turn::Waits => None,
                Turn::WaitsUntil(tick) => Some(tick),
                Turn::Acted => {
                    ctx.terrain.disturb(piece.area());
                    continue;
                }
            };
            let watched = watched_area(ctx, self.neighbours(), piece);
            self.machines.sleepers.sleep(block, watched, alarm);
        }
    }

    fn take_turn(
        &mut self,
        ctx: &mut PlayContext,
        piece: &'a Structure,
        items: &mut WorldItems,
    ) -> Turn {
        if ctx.terrain.is_ghost(piece) {
            return Turn::Waits;
        }
        let has_taken = piece.kind.passes_on() && self.take_in_grains(ctx, piece);
        let turn = match self.machines.all.get_mut(&piece.block).map(std::mem::take) {
            Some(mut machine) => {
                let turn = machine.do_own_work(&mut Workplace {
                    ctx,
                    piece,
                    others: self,
                    items,
                });
                self.machines.all.insert(piece.block, machine);
                turn
            }
            None if piece.kind.traits().store == Store::Stacks
                && self.neighbours().may_unload(ctx, piece) =>
            {
                if flow::is_time_to_unload(ctx) {
                    self.unload(ctx, piece, items);
                }
                Turn::WaitsUntil(flow::next_unloading(ctx, ctx.tick + 1))
            }
            None => Turn::Waits,
        };
        if has_taken { Turn::Acted } else { turn }
    }
}

/// The area in which a change could give a piece something to do.
fn watched_area<'a>(ctx: &PlayContext, all: Neighbours<'a, '_>, piece: &'a Structure) -> Area {
    let outlet = match piece.kind.traits().intake {
        Intake::Tray => Outlet::ahead(ctx, all, piece),
        _ => Outlet::beside(ctx, all, piece, piece.facing),
    };
    let mut area = piece.area().grown(BLOCK);
    // A drill looks further than a block for its lode.
    area.height += BLOCK * i32::from(piece.kind == StructureKind::Drill);
    let surplus = all.surplus_surroundings(ctx, piece);
    surplus
        .into_iter()
        .fold(area.union(outlet.surroundings()), Area::union)
}

impl Machine {
    /// This is all that differs between the kinds of machinery.
    fn do_own_work(&mut self, here: &mut Workplace) -> Turn {
        match here.piece.kind {
            StructureKind::Drill => self.drill(here),
            StructureKind::Sieve => self.sift(here),
            StructureKind::Splitter => self.split(here),
            StructureKind::Bin => self.ship(here.ctx, here.piece),
            StructureKind::Pit => self.swallow(here.ctx),
            _ => self.make(here),
        }
    }

    fn make(&mut self, here: &mut Workplace) -> Turn {
        let data = here.ctx.data.clone();
        let mut acted = false;
        let supply = match self.batch {
            None => here
                .others
                .neighbours()
                .chests_that_supply(here.ctx, here.piece),
            Some(_) => Vec::new(),
        };
        if flow::is_time_to_unload(here.ctx) {
            acted |= self.draw_from_chests(here, &supply);
        }
        acted |= self.empty_outbox(here);
        let had_batch = self.batch.is_some();
        if let Some(recipe) = self
            .work(&data, here.piece, here.ctx.tick)
            .filter(|_| self.outbox.is_empty())
        {
            let output = recipe.output.clone().map(Goods::Item);
            if output.is_none_or(|goods| put_out(here, &goods, recipe.count) > 0) {
                self.finish_batch(here.ctx, here.piece, recipe);
                acted = true;
            }
        }
        let ctx = &*here.ctx;
        let next_unloading = || {
            (!supply.is_empty() && !flow::is_time_to_unload(ctx))
                .then(|| flow::next_unloading(ctx, ctx.tick))
        };
        match self.batch_due(&data, ctx.tick).or_else(next_unloading) {
            _ if acted || had_batch != self.batch.is_some() => Turn::Acted,
            Some(tick) => Turn::WaitsUntil(tick),
            None => Turn::Waits,
        }
    }
}
