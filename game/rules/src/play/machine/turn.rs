//! Whose turn it is, and when each may sleep.
//!
//! In its turn a piece first takes in what has reached it, and then does its own work.
//! A turn that changes something disturbs the piece's own area, which wakes it and its neighbours.
//! After one that changes nothing, it sleeps until its surroundings change or its work is due.

use std::ops::Bound;

use super::{Machine, output::put_out};
use crate::{
    data::{Goods, Intake, Store, StructureKind},
    play::{
        BLOCK, Context, Structure,
        flow::{self, Neighbours, Outlet, Receivers},
        world_item::WorldItems,
    },
    scene::Area,
};

/// What came of a turn.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Turn {
    Acted,
    Waits,
    /// Unless it is disturbed, it has nothing to do before this tick.
    WaitsUntil(u64),
}

impl Turn {
    pub fn acted_if(acted: bool) -> Self {
        if acted { Self::Acted } else { Self::Waits }
    }
}

impl<'a> Receivers<'a> {
    /// Gives a turn to each machine and chest that is awake.
    pub fn take_turns(&mut self, ctx: &mut Context, items: &mut WorldItems) {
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
        ctx: &mut Context,
        piece: &'a Structure,
        items: &mut WorldItems,
    ) -> Turn {
        if ctx.terrain.is_ghost(piece) {
            return Turn::Waits;
        }
        let has_taken = piece.kind.passes_on() && self.take_in_grains(ctx, piece);
        let turn = match self.machines.all.get_mut(&piece.block).map(std::mem::take) {
            Some(mut machine) => {
                let turn = machine.do_own_work(ctx, piece, self, items);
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

/// All that a piece's next turn could depend on.
fn watched_area<'a>(ctx: &Context, all: Neighbours<'a, '_>, piece: &'a Structure) -> Area {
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
    fn do_own_work<'a>(
        &mut self,
        ctx: &mut Context,
        structure: &'a Structure,
        others: &mut Receivers<'a>,
        items: &mut WorldItems,
    ) -> Turn {
        match structure.kind {
            StructureKind::Drill => self.drill(ctx, structure, others),
            StructureKind::Sieve => self.sift(ctx, structure, others),
            StructureKind::Splitter => self.split(ctx, structure, others),
            StructureKind::Bin => self.ship(ctx, structure),
            StructureKind::Pit => self.swallow(ctx),
            _ => self.make(ctx, structure, others, items),
        }
    }

    fn make<'a>(
        &mut self,
        ctx: &mut Context,
        structure: &'a Structure,
        others: &mut Receivers<'a>,
        items: &mut WorldItems,
    ) -> Turn {
        let data = ctx.data.clone();
        let mut acted = false;
        let supply = match self.batch {
            None => others.neighbours().chests_that_supply(ctx, structure),
            Some(_) => Vec::new(),
        };
        if flow::is_time_to_unload(ctx) {
            acted |= self.draw_from_chests(ctx, others, &supply, structure);
        }
        acted |= self.empty_outbox(ctx, structure, others, items);
        let had_batch = self.batch.is_some();
        if let Some(recipe) = self
            .work(&data, structure, ctx.tick)
            .filter(|_| self.outbox.is_empty())
        {
            let output = recipe.output_item().map(|item| Goods::Item(item.clone()));
            if output.is_none_or(|goods| {
                put_out(ctx, structure, others, items, &goods, recipe.count) > 0
            }) {
                self.finish_batch(ctx, structure, recipe);
                acted = true;
            }
        }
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
