//! Whose turn it is, and when each may sleep.
//!
//! In its turn a piece first takes in what has reached it, and then does its own work.
//! A turn that changes something disturbs the piece's own area, which wakes it and its neighbours.
//! After one that changes nothing, it sleeps until its surroundings change or its work is due.

use std::ops::Bound;

use overburden_data::{Goods, Intake, Store, StructureKind};
use overburden_sand::{Area, BLOCK};

use super::{Machine, fault, gate, output::put_out, pump::Pipework};
use crate::clock::TICKS_A_SECOND;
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

    /// How many grains the piece's speed comes to in this tick, and the wait for the next one.
    pub fn grains_due(&self) -> (u64, Turn) {
        let (now, speed) = (self.ctx.tick, self.piece.speed(&self.ctx.data));
        let rate = f64::from(speed) / f64::from(TICKS_A_SECOND);
        let due_by = |tick: u64| (tick as f64 * rate) as u64;
        // Rounding may make this a tick early, which does no harm.
        let next = ((due_by(now) + 1) as f64 / rate) as u64;
        (
            due_by(now) - due_by(now - 1),
            Turn::WaitsUntil(next.max(now + 1)),
        )
    }
}

impl Turn {
    pub fn acted_if(acted: bool) -> Self {
        if acted { Self::Acted } else { Self::Waits }
    }

    /// Whichever of two brings the next turn sooner.
    pub fn or(self, other: Self) -> Self {
        match (self, other) {
            (Self::WaitsUntil(one), Self::WaitsUntil(two)) => Self::WaitsUntil(one.min(two)),
            (Self::Acted, _) | (_, Self::Waits) => self,
            _ => other,
        }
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
    let near = piece.area().grown(BLOCK);
    match piece.kind {
        StructureKind::Sensor => return piece.area(),
        StructureKind::Gate => return gate::range(&ctx.data, piece),
        StructureKind::Pump => {
            return Pipework::of(ctx, all.structures, piece).area.grown(BLOCK);
        }
        StructureKind::Chute => {
            let row = piece
                .area()
                .moved(piece.span(&ctx.data) * BLOCK * piece.facing.sign(), 0);
            return near
                .union(row)
                .union(Outlet::ahead(ctx, all, piece).surroundings());
        }
        _ => {}
    }
    let outlet = match piece.kind.traits().intake {
        Intake::Tray => Outlet::ahead(ctx, all, piece),
        _ => Outlet::beside(ctx, all, piece, piece.facing),
    };
    let mut area = near;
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
            StructureKind::Chute => self.slide(here),
            StructureKind::Crossing => Turn::acted_if(here.ctx.terrain.cross_grains(here.piece)),
            // Each item finds its own way through a filter.
            StructureKind::Filter => Turn::Waits,
            StructureKind::Gate => self.obey_sensor(here),
            StructureKind::Sensor => self.watch(here),
            StructureKind::Silo => self.let_out(here),
            StructureKind::Pump => self.pump(here),
            _ => self.feel_beneath(here).or(self.make(here)),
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
        let is_stopped = self.fault(here.ctx, here.items, here.piece).is_some();
        if let Some(recipe) = self
            .work(&data, here.piece, here.ctx.tick, is_stopped)
            .filter(|_| self.outbox.is_empty())
        {
            // Taking items away disturbs nothing, so it looks at a full front now and then.
            if here.ctx.tick >= self.busy_until && fault::is_front_full(here) {
                self.busy_until = flow::next_unloading(here.ctx, here.ctx.tick + 1);
            }
            if here.ctx.tick < self.busy_until {
                return Turn::acted_if(acted).or(Turn::WaitsUntil(self.busy_until));
            }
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
