//! Items that lie in the world: they fall, ride belts and lifts, and are collected by walking.
//!
//! An item costs the same however many others there are. One that a tick leaves as it was, on the
//! ground or at the end of a belt, sleeps until something near it changes.

use std::collections::{BTreeMap, BTreeSet};

use overburden_sand::Matter;
use serde::{Deserialize, Serialize};

use super::{Actor, ActorId, ActorKind, Block, Body, Context, Event, Terrain, sleep::Sleepers};
use crate::{
    clock::{TICK, ticks},
    data::Data,
    inventory::Stack,
    scene::{Area, Point},
};

pub(super) const SIZE: (i32, i32) = (6, 6);

/// How far from its body a change can set an item moving.
const SENSES: i32 = 3;
/// The speed that a sliding item loses each second, in cells a second.
const FRICTION: f32 = 400.0;
const MARKED_SECONDS: f32 = 8.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct WorldItems {
    all: BTreeMap<ActorId, WorldItem>,
    #[serde(skip)]
    sleepers: Sleepers<ActorId>,
    /// Those that may still be marked as just dropped.
    #[serde(skip)]
    dropped: BTreeSet<ActorId>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct WorldItem {
    stack: Stack,
    body: Body,
    /// The machine or the chest that it came out of, which does not take it back.
    maker: Option<Block>,
    /// It lies still, and not on a belt, so a machine may add to it.
    #[serde(rename = "asleep")]
    at_rest: bool,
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
        (self.all.iter()).map(|(&id, item)| (id, &item.stack, item.body.centre()))
    }

    /// The items that touch an area. It costs nothing for those that sleep elsewhere.
    pub fn ids_in(&self, area: Area) -> impl Iterator<Item = ActorId> {
        let is_inside = move |item: &WorldItem| area.overlaps(item.body.area);
        self.sleepers
            .maybe_in(area)
            .filter(move |id| self.all.get(id).is_some_and(is_inside))
    }

    pub fn actor(&self, id: ActorId) -> Option<Actor<'_>> {
        let item = self.all.get(&id)?;
        Some(item.body.actor(id, ActorKind::Item(&item.stack)))
    }

    pub fn bodies_mut(&mut self) -> impl Iterator<Item = &mut Body> {
        self.all.values_mut().map(|item| &mut item.body)
    }

    pub fn put(&mut self, id: ActorId, centre: Point, terrain: &mut Terrain) {
        if let Some(item) = self.all.get_mut(&id) {
            terrain.disturb(item.body.area);
            item.body.put(centre, terrain);
            item.at_rest = false;
            self.sleepers.wake(id);
        }
    }

    /// The caller must put this in the ledger.
    pub fn remove(&mut self, id: ActorId) {
        self.all.remove(&id);
        self.sleepers.forget(id);
    }

    /// The stack and centre of an item that has come to rest, for a machine to add its output to.
    pub fn resting(&mut self, id: ActorId) -> Option<(&mut Stack, Point)> {
        let item = self.all.get_mut(&id).filter(|item| item.at_rest)?;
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
            at_rest: false,
            pickup: Pickup::Ready,
            marked_until: 0,
        };
        self.all.insert(id, item);
        self.sleepers.wake(id);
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
        (self.all.entry(id))
            .and_modify(|it| (it.pickup, it.marked_until) = (Pickup::Dropped, until));
        self.dropped.retain(|id| {
            self.all
                .get(id)
                .is_some_and(|it| ctx.tick < it.marked_until)
        });
        self.dropped.insert(id);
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
        let marked = self
            .dropped
            .iter()
            .filter_map(|id| self.all.get(id))
            .filter(move |item| tick < item.marked_until);
        marked.map(|item| (&item.stack, item.body.centre()))
    }

    pub fn reload(&mut self, data: &Data) {
        for (&id, item) in &mut self.all {
            item.stack.apply_renames(data);
            self.sleepers.wake(id);
            self.dropped.extend((item.marked_until > 0).then_some(id));
        }
    }

    /// `feed` is given each moving stack, its area and its maker. It takes out of the stack
    /// whatever the machines and buckets there want, and may pass the rest on.
    pub fn tick(
        &mut self,
        ctx: &mut Context,
        mut feed: impl FnMut(&mut Context, &mut Stack, Area, Option<Block>) -> Option<Toss>,
    ) {
        let reach = ctx.player.fields().pickup_radius.ceil() as i32;
        self.sleepers.wake_in(ctx.player.body().area.grown(reach));
        self.sleepers.wake_disturbed(&ctx.terrain, ctx.tick);
        for id in Vec::from_iter(self.sleepers.awake().iter().copied()) {
            let Some(item) = self.all.get_mut(&id) else {
                continue;
            };
            let (body, before) = (item.body.clone(), (item.stack.count, item.at_rest));
            item.advance(ctx);
            let toss = feed(ctx, &mut item.stack, item.body.area, item.maker);
            if let Some(toss) = &toss {
                item.body.put(toss.from, &ctx.terrain);
                (item.body.velocity, item.at_rest) = (toss.velocity, false);
            }
            item.offer_to_player(ctx);
            let is_as_it_was = before == (item.stack.count, item.at_rest);
            if !is_as_it_was {
                // A machine may be waiting for this pile to shrink or to go.
                ctx.terrain.disturb(body.area);
            }
            if item.stack.count == 0 {
                self.remove(id);
            } else if is_as_it_was
                && toss.is_none()
                && item.body == body
                && item.can_sleep(&ctx.terrain)
            {
                self.sleepers
                    .sleep(id, ctx.terrain.down_to_floor(body.area.grown(SENSES)), None);
            }
        }
    }
}

impl WorldItem {
    fn can_sleep(&self, terrain: &Terrain) -> bool {
        self.pickup == Pickup::Ready && !self.body.is_lifted() && terrain.has_room(self.body.area)
    }

    fn advance(&mut self, ctx: &Context) {
        let body = &mut self.body;
        if body.ride_belt(&ctx.terrain) {
            self.at_rest = false;
            return;
        }
        self.at_rest = body.is_at_rest(&ctx.terrain);
        if self.at_rest {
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
