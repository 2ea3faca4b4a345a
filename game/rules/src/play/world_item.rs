//! Items that lie in the world: they fall, ride belts and lifts, and are collected by walking.
//!
//! An item costs the same however many others there are. One that is at rest sleeps, and only
//! checks now and then whether the ground under it has changed.

use std::collections::BTreeMap;

use overburden_sand::Matter;
use serde::{Deserialize, Serialize};

use super::{Actor, ActorId, ActorKind, Block, Body, Context, Event, Terrain};
use crate::{
    clock::{TICK, ticks},
    data::Data,
    inventory::Stack,
    scene::{Area, Point},
};

pub(super) const SIZE: (i32, i32) = (6, 6);

/// A sleeping item checks the ground once in this many ticks.
const SLEEP_TICKS: u64 = 12;
/// The speed that a sliding item loses each second, in cells a second.
const FRICTION: f32 = 400.0;
const MARKED_SECONDS: f32 = 8.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct WorldItems(BTreeMap<ActorId, WorldItem>);

#[derive(Clone, Debug, Serialize, Deserialize)]
struct WorldItem {
    stack: Stack,
    body: Body,
    /// The machine or the chest that it came out of, which does not take it back.
    maker: Option<Block>,
    asleep: bool,
    pickup: Pickup,
    /// The tick until which it is marked, because the player has just dropped it.
    #[serde(default)]
    marked_until: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Pickup {
    Ready,
    /// It was dropped, and waits until it has landed with the player out of range.
    Dropped,
    /// It did not fit, and the player has been told.
    Refused,
}

/// A new place and velocity for an item that a machine passes on.
pub(super) struct Toss {
    pub from: Point,
    pub velocity: Point,
}

impl WorldItems {
    /// Each item's id, stack and centre.
    pub fn iter(&self) -> impl Iterator<Item = (ActorId, &Stack, Point)> {
        (self.0.iter()).map(|(&id, item)| (id, &item.stack, item.body.centre()))
    }

    pub fn actor(&self, id: ActorId) -> Option<Actor<'_>> {
        let item = self.0.get(&id)?;
        Some(item.body.actor(id, ActorKind::Item(&item.stack)))
    }

    pub fn bodies_mut(&mut self) -> impl Iterator<Item = &mut Body> {
        self.0.values_mut().map(|item| &mut item.body)
    }

    pub fn put(&mut self, id: ActorId, centre: Point, terrain: &Terrain) {
        if let Some(item) = self.0.get_mut(&id) {
            item.body.put(centre, terrain);
            item.asleep = false;
        }
    }

    /// The caller must put this in the ledger.
    pub fn remove(&mut self, id: ActorId) {
        self.0.remove(&id);
    }

    /// The stack and centre of an item that has come to rest, for a machine to add its output to.
    pub fn resting(&mut self, id: ActorId) -> Option<(&mut Stack, Point)> {
        let item = self.0.get_mut(&id).filter(|item| item.asleep)?;
        Some((&mut item.stack, item.body.centre()))
    }

    pub fn spawn(
        &mut self,
        ctx: &mut Context,
        stack: Stack,
        centre: Point,
        velocity: Point,
        maker: Option<Block>,
    ) -> ActorId {
        let (id, mut body) = (ctx.new_actor(), Body::placed(centre, SIZE, &ctx.terrain));
        body.velocity = velocity;
        let item = WorldItem {
            stack,
            body,
            maker,
            asleep: false,
            pickup: Pickup::Ready,
            marked_until: 0,
        };
        self.0.insert(id, item);
        id
    }

    /// Puts what the player has dropped beyond the pickup radius, or as far as there is room.
    pub fn drop_from_player(&mut self, ctx: &mut Context, stack: Stack) {
        let (fields, side) = (ctx.player.fields(), ctx.player.facing().sign() as i32);
        let mut spot = Area::around(ctx.player.body().area.centre(), SIZE.0, SIZE.1);
        for _ in 0..(fields.pickup_radius + fields.drop_margin).ceil() as i32 {
            // It goes over a slope, but never through a wall.
            let mut climbs = 0..=fields.step_height as i32;
            match climbs.find_map(|up| ctx.terrain.step_to(spot, side, -up)) {
                Some(area) => spot = area,
                None => break,
            }
        }
        ctx.events.push(Event::Dropped(stack.clone()));
        let id = self.spawn(ctx, stack, spot.centre(), Point::default(), None);
        let until = ctx.tick + u64::from(ticks(MARKED_SECONDS));
        (self.0.entry(id)).and_modify(|it| (it.pickup, it.marked_until) = (Pickup::Dropped, until));
    }

    /// Gives the player a stack that comes from `from`. What the bag cannot take falls at their feet.
    pub fn hand_to_player(&mut self, ctx: &mut Context, mut stack: Stack, from: Point) {
        stack.count -= ctx.give(&stack, from);
        if stack.count > 0 {
            stack.locked = false;
            self.spawn(ctx, stack, ctx.player.centre(), Point::default(), None);
        }
    }

    /// What the player has just dropped, with its centre.
    pub fn marked(&self, tick: u64) -> impl Iterator<Item = (&Stack, Point)> {
        let marked = self.0.values().filter(move |item| tick < item.marked_until);
        marked.map(|item| (&item.stack, item.body.centre()))
    }

    pub fn reload(&mut self, data: &Data) {
        (self.0.values_mut()).for_each(|item| item.stack.apply_renames(data));
    }

    /// `feed` is given each moving stack, its area and its maker. It takes out of the stack
    /// whatever the machines and buckets there want, and may pass the rest on.
    pub fn tick(
        &mut self,
        ctx: &mut Context,
        mut feed: impl FnMut(&mut Context, &mut Stack, Area, Option<Block>) -> Option<Toss>,
    ) {
        self.0.retain(|id, item| {
            if !item.asleep || id.is_due(ctx.tick, SLEEP_TICKS) {
                item.advance(ctx);
                if let Some(toss) = feed(ctx, &mut item.stack, item.body.area, item.maker) {
                    item.body.put(toss.from, &ctx.terrain);
                    (item.body.velocity, item.asleep) = (toss.velocity, false);
                }
            }
            item.offer_to_player(ctx);
            item.stack.count > 0
        });
    }
}

impl WorldItem {
    fn advance(&mut self, ctx: &Context) {
        let body = &mut self.body;
        self.asleep = body.is_at_rest(&ctx.terrain);
        if self.asleep {
            return;
        }
        let (x, y) = body.centre().cell();
        if body.grounded || body.is_lifted() || ctx.terrain.matter(x, y) == Matter::Liquid {
            body.velocity.x -= body.velocity.x.clamp(-FRICTION * TICK, FRICTION * TICK);
        }
        body.advance(&ctx.terrain, ctx.player.gait(&ctx.data.tuning, 1));
    }

    fn offer_to_player(&mut self, ctx: &mut Context) {
        let at = self.body.centre();
        if at.distance(ctx.player.centre()) > ctx.player.fields().pickup_radius {
            if self.pickup == Pickup::Refused || self.body.grounded || self.body.is_lifted() {
                self.pickup = Pickup::Ready;
            }
        } else if self.pickup != Pickup::Dropped && self.stack.count > 0 {
            self.stack.count -= ctx.give(&self.stack, at);
            if self.stack.count > 0 && self.pickup == Pickup::Ready {
                self.pickup = Pickup::Refused;
                ctx.warn_no_room(&self.stack);
            }
        }
    }
}
