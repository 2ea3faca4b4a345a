//! Items that lie in the world: they fall, ride belts and lifts, and are collected by walking.
//! Those that are on their way along a line are collected only by reaching for them.
//!
//! An item costs the same however many others there are. One that a tick leaves as it was, on the
//! ground or at the end of a belt, sleeps until something near it changes.

mod piles;

use std::collections::{BTreeMap, BTreeSet};

use overburden_data::Data;
use overburden_inventory::Stack;
use overburden_sand::{Area, Block, Matter, Point};
use serde::{Deserialize, Serialize};

use super::{Actor, ActorId, ActorKind, Body, Event, Gait, PlayContext, Terrain, sleep::Sleepers};
use crate::clock::{TICK, ticks};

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
    /// Each `piled_at`, to find piles by their place.
    #[serde(skip)]
    piles: BTreeSet<((i32, i32), ActorId)>,
    /// Each `stuck_at`, to find whether a piece is jammed.
    #[serde(skip)]
    stuck: BTreeSet<(Block, ActorId)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct WorldItem {
    stack: Stack,
    body: Body,
    /// The machine that it came out of, which does not take it back.
    maker: Option<Block>,
    origin: Origin,
    /// The row and the column in which it lies still, if others may join it there.
    piled_at: Option<(i32, i32)>,
    /// The piece that can neither take it nor pass it on.
    stuck_at: Option<Block>,
    pickup: Pickup,
    /// The tick until which it is marked, because the player has just dropped it.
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

/// How an item came to lie where it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Origin {
    World,
    /// The scene has it there, and nothing has carried it off since. It joins no pile, so that it
    /// stays its node's own.
    Scene,
    /// The player dropped it there, and nothing has carried it off since.
    Dropped,
    /// It is the player's, and the bag had no room for it. No belt carries it off, and nothing takes
    /// it in.
    SetAside,
}

/// A new place and velocity for an item that a piece passes on.
pub(super) struct Toss {
    pub from: Point,
    pub velocity: Point,
}

/// An item as the pieces and buckets that it touches meet it.
#[derive(Clone, Copy)]
pub(super) struct ArrivingItem {
    pub area: Area,
    /// Its own velocity as it came, without that of a belt.
    pub velocity: Point,
    pub maker: Option<Block>,
    pub was_dropped: bool,
}

/// What becomes of the part of an item's stack that nothing took.
#[derive(Default)]
pub(super) struct Routing {
    /// How many are passed on to each place. The rest stay.
    pub departures: Vec<(u32, Toss)>,
    pub stuck_at: Option<Block>,
    watched: Option<Area>,
}

impl Routing {
    /// Notes that a change in this area could lead to the item going elsewhere.
    pub fn watch(&mut self, area: Area) {
        self.watched = Some(self.watched.map_or(area, |it| it.union(area)));
    }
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
            self.sleepers.wake(id);
        }
    }

    /// The caller must put this in the ledger.
    pub fn remove(&mut self, id: ActorId) {
        if let Some(item) = self.all.remove(&id) {
            item.piled_at
                .inspect(|&at| _ = self.piles.remove(&(at, id)));
            item.stuck_at
                .inspect(|&at| _ = self.stuck.remove(&(at, id)));
        }
        self.sleepers.forget(id);
    }

    pub fn is_any_stuck_at(&self, piece: Block) -> bool {
        let first = self.stuck.range((piece, ActorId::PLAYER)..).next();
        first.is_some_and(|&(block, _)| block == piece)
    }

    pub fn spawn(
        &mut self,
        ctx: &mut PlayContext,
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
            origin: Origin::World,
            piled_at: None,
            stuck_at: None,
            pickup: Pickup::Ready,
            marked_until: 0,
        };
        self.all.insert(id, item);
        self.sleepers.wake(id);
        id
    }

    /// Puts what the player has dropped beyond the pickup radius, or as far as there is room.
    pub fn drop_from_player(&mut self, ctx: &mut PlayContext, stack: Stack) {
        let (fields, side) = (&ctx.player.fields, ctx.player.facing().sign());
        let mut spot = Area::around(ctx.player.body.area.centre(), SIZE.0, SIZE.1);
        for _ in 0..(fields.pickup_radius + fields.drop_margin).ceil() as i32 {
            // It goes over a slope, but never through a wall.
            let mut climbs = 0..=fields.step_height as i32;
            match climbs.find_map(|up| ctx.terrain.step_to(spot, side, -up)) {
                Some(area) => spot = area,
                None => break,
            }
        }
        ctx.events.push(Event::Dropped(stack.clone()));
        self.put_down(ctx, stack, spot.centre(), Origin::Dropped);
    }

    /// Lays an item down at rest. What is the player's is marked for a while.
    pub fn put_down(
        &mut self,
        ctx: &mut PlayContext,
        stack: Stack,
        at: Point,
        origin: Origin,
    ) -> ActorId {
        let id = self.spawn(ctx, stack, at, Point::default(), None);
        let Some(item) = self.all.get_mut(&id) else {
            return id;
        };
        item.origin = origin;
        item.pickup = match origin {
            Origin::World | Origin::Scene => return id,
            Origin::Dropped => Pickup::Dropped,
            Origin::SetAside => Pickup::Refused,
        };
        item.marked_until = ctx.tick + u64::from(ticks(MARKED_SECONDS));
        let is_marked = |it: &WorldItem| ctx.tick < it.marked_until;
        self.dropped
            .retain(|id| self.all.get(id).is_some_and(is_marked));
        self.dropped.insert(id);
        id
    }

    /// Gives the player a stack that comes from `from`. What the bag cannot take is set aside.
    pub fn hand_to_player(&mut self, ctx: &mut PlayContext, mut stack: Stack, from: Point) {
        stack.count -= ctx.give(&stack, from);
        if stack.count > 0 {
            self.set_aside(ctx, stack);
        }
    }

    /// Lays at the player's feet what is theirs and has no room in the bag. It is safe there.
    pub fn set_aside(&mut self, ctx: &mut PlayContext, stack: Stack) {
        ctx.events.push(Event::SetAside(stack.clone()));
        self.put_down(ctx, stack, ctx.player.centre(), Origin::SetAside);
    }

    /// Gives the player what is on its way along a line within a disc, as far as the bag has room.
    pub fn take_from_line(&mut self, ctx: &mut PlayContext, centre: Point, radius: u32) {
        let side = 2 * radius as i32;
        for id in Vec::from_iter(self.ids_in(Area::around(centre, side, side))) {
            let Some(item) = self
                .all
                .get_mut(&id)
                .filter(|it| it.is_on_a_line(&ctx.terrain))
            else {
                continue;
            };
            item.stack.count -= ctx.give(&item.stack, item.body.centre());
            ctx.terrain.disturb(item.body.area);
            match item.stack.count {
                0 => self.remove(id),
                _ => ctx.warn_no_room(&item.stack),
            }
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
            self.piles.extend(item.piled_at.map(|at| (at, id)));
            self.stuck.extend(item.stuck_at.map(|at| (at, id)));
        }
    }

    /// `meet` is given each stack that is awake. It takes out of it whatever the pieces and buckets
    /// there want, and says what becomes of the rest, if it touches any.
    pub fn tick(
        &mut self,
        ctx: &mut PlayContext,
        mut meet: impl FnMut(&mut PlayContext, &mut Stack, ArrivingItem) -> Option<Routing>,
    ) {
        let reach = ctx.player.fields.pickup_radius.ceil() as i32;
        self.sleepers.wake_in(ctx.player.body.area.grown(reach));
        self.sleepers.wake_disturbed(&ctx.terrain, ctx.tick);
        for id in Vec::from_iter(self.sleepers.awake().iter().copied()) {
            let Some(item) = self.all.get_mut(&id) else {
                continue;
            };
            let (body, count, maker) = (item.body.clone(), item.stack.count, item.maker);
            item.advance(ctx);
            let arrival = ArrivingItem {
                area: item.body.area,
                velocity: body.velocity,
                maker,
                was_dropped: item.origin == Origin::Dropped,
            };
            let is_free = item.origin != Origin::SetAside;
            let routing = is_free
                .then(|| meet(ctx, &mut item.stack, arrival))
                .flatten();
            let stuck_at = routing.as_ref().and_then(|it| it.stuck_at);
            if item.stuck_at != stuck_at {
                // A machine that clogs stops and starts with this.
                ctx.terrain.disturb(body.area.union(item.body.area));
                if let Some(old) = std::mem::replace(&mut item.stuck_at, stuck_at) {
                    self.stuck.remove(&(old, id));
                }
                self.stuck.extend(stuck_at.map(|at| (at, id)));
            }
            let (mut parts, mut watched) = (Vec::new(), None);
            let mut is_still = item.body == body && !body.is_lifted();
            if let Some(routing) = routing {
                is_still &= routing.departures.is_empty();
                (parts, watched) = (
                    item.depart(&ctx.terrain, routing.departures),
                    routing.watched,
                );
            }
            // An item that has only moved out of something that was built on it keeps its origin.
            if matches!(item.origin, Origin::Scene | Origin::Dropped)
                && item.body.area.x != body.area.x
                && ctx.terrain.has_room(body.area)
            {
                item.origin = Origin::World;
            }
            item.offer_to_player(ctx);
            if item.stack.count == 0 {
                if stuck_at.is_some() {
                    ctx.terrain.disturb(item.body.area);
                }
                self.remove(id);
            } else if is_still || item.piled_at.is_some() {
                let can_sleep =
                    is_still && item.stack.count == count && item.can_sleep(&ctx.terrain);
                if !self.pile_up(&ctx.data, id, is_still) && can_sleep {
                    let near = ctx.terrain.down_to_floor(body.area.grown(SENSES));
                    self.sleepers
                        .sleep(id, watched.map_or(near, |it| it.union(near)), None);
                }
            }
            while let Some((stack, toss)) = parts.pop() {
                self.spawn(ctx, stack, toss.from, toss.velocity, maker);
            }
        }
    }
}

impl WorldItem {
    fn can_sleep(&self, terrain: &Terrain) -> bool {
        self.pickup == Pickup::Ready && !self.body.is_lifted() && terrain.has_room(self.body.area)
    }

    /// Moves it if all of it is passed on to one place. Returns the parts that go on by themselves.
    fn depart(&mut self, terrain: &Terrain, departures: Vec<(u32, Toss)>) -> Vec<(Stack, Toss)> {
        let mut parts = Vec::new();
        for (count, toss) in departures {
            if count < self.stack.count {
                self.stack.count -= count;
                parts.push((self.stack.with_count(count), toss));
            } else {
                self.body.put(toss.from, terrain);
                self.body.velocity = toss.velocity;
            }
        }
        parts
    }

    fn advance(&mut self, ctx: &PlayContext) {
        let (body, sure_footed) = (&mut self.body, self.origin == Origin::SetAside);
        if !sure_footed && body.ride_belt(&ctx.terrain) || body.is_at_rest(&ctx.terrain) {
            return;
        }
        let (x, y) = body.centre().cell();
        if body.grounded || body.is_lifted() || ctx.terrain.matter(x, y) == Matter::Liquid {
            body.velocity.x -= body.velocity.x.clamp(-FRICTION * TICK, FRICTION * TICK);
        }
        let gait = ctx.player.gait(&ctx.data.tuning, 1);
        body.advance(
            &ctx.terrain,
            Gait {
                sure_footed,
                ..gait
            },
        );
    }

    /// Whether a belt or a lift has it, or it is in the air between two pieces.
    fn is_on_a_line(&self, terrain: &Terrain) -> bool {
        let body = &self.body;
        let is_carried = match body.grounded {
            true => terrain.belt_under(body.area) != 0.0,
            false => body.is_lifted() || self.maker.is_some(),
        };
        self.origin == Origin::World && self.stuck_at.is_none() && is_carried
    }

    fn offer_to_player(&mut self, ctx: &mut PlayContext) {
        let at = self.body.centre();
        if at.distance(ctx.player.centre()) > ctx.player.fields.pickup_radius {
            if self.pickup == Pickup::Refused || self.body.grounded || self.body.is_lifted() {
                self.pickup = Pickup::Ready;
            }
        } else if self.pickup != Pickup::Dropped
            && self.stack.count > 0
            && !self.is_on_a_line(&ctx.terrain)
        {
            self.stack.count -= ctx.give(&self.stack, at);
            if self.stack.count > 0 && self.pickup == Pickup::Ready {
                self.pickup = Pickup::Refused;
                ctx.warn_no_room(&self.stack);
            }
        }
    }
}
