//! Items that lie in the world: they fall, ride belts and lifts, and are collected by walking.
//!
//! Each costs the same whatever the number of others, and one at rest only looks now and then
//! whether the ground under it has changed.

use overburden_sand::Matter;
use serde::{Deserialize, Serialize};

use super::{
    Actor, ActorId, ActorKind, Block, Event, Game, TICK,
    body::{Body, Gait},
    receiver::Receiver,
    terrain::Terrain,
};
use crate::{
    inventory::Stack,
    scene::{Area, Point},
};

pub(super) const SIZE: (i32, i32) = (6, 6);

/// Ticks between a sleeping item's looks at the ground.
const NAP: u64 = 12;
/// Cells a second lost each second, while it slides on the ground.
const FRICTION: f32 = 400.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct WorldItem {
    pub stack: Stack,
    pub body: Body,
    /// The machine that made it, which does not take it back.
    pub maker: Option<Block>,
    pub asleep: bool,
    pickup: Pickup,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Pickup {
    Ready,
    /// It was dropped, and waits until it has landed with the player out of range.
    Dropped,
    /// It did not fit, and the player has been told.
    Refused,
}

impl WorldItem {
    pub fn actor(&self, id: ActorId) -> Actor<'_> {
        Actor {
            pose: self.body.lying_pose(),
            ..Actor::new(id, ActorKind::Item(&self.stack), self.body.centre(), SIZE)
        }
    }

    pub fn put(&mut self, centre: Point, terrain: &Terrain) {
        self.body.put(centre, terrain);
        self.asleep = false;
    }
}

impl Game {
    /// Every item that lies in the world, and its centre.
    pub fn world_items(&self) -> impl Iterator<Item = (&Stack, Point)> {
        self.items
            .values()
            .map(|item| (&item.stack, item.body.centre()))
    }

    pub(super) fn spawn_item(&mut self, stack: Stack, centre: Point, velocity: Point) -> ActorId {
        let mut body = Body::new(centre, SIZE);
        body.put(centre, &self.terrain);
        body.velocity = velocity;
        let id = self.new_actor();
        self.items.insert(
            id,
            WorldItem {
                stack,
                body,
                maker: None,
                asleep: false,
                pickup: Pickup::Ready,
            },
        );
        id
    }

    /// Puts what the player has dropped beyond the pickup radius, or as far as there is room.
    pub(super) fn drop_stack(&mut self, stack: Stack) {
        let fields = &self.player.fields;
        let distance = (fields.pickup_radius + fields.drop_margin).ceil() as i32;
        let side = self.player.facing.sign() as i32;
        let mut spot = Area::around(self.player.body.area.centre(), SIZE.0, SIZE.1);
        for _ in 0..distance {
            // It goes over a slope, but never through a wall.
            let mut ahead = (0..=fields.step_height as i32).map(|up| spot.moved(side, -up));
            match ahead.find(|&area| self.terrain.has_room(area)) {
                Some(area) => spot = area,
                None => break,
            }
        }
        self.events.push(Event::Dropped(stack.clone()));
        let id = self.spawn_item(stack, spot.centre(), Point::default());
        if let Some(item) = self.items.get_mut(&id) {
            item.pickup = Pickup::Dropped;
        }
    }

    pub(super) fn tick_items(&mut self) {
        let mut items = std::mem::take(&mut self.items);
        items.retain(|id, item| {
            if !item.asleep || (self.tick + id.0).is_multiple_of(NAP) {
                self.move_item(item);
                self.offer_to_receivers(item);
            }
            self.offer_to_player(item);
            item.stack.count > 0
        });
        self.items = items;
    }

    fn move_item(&self, item: &mut WorldItem) {
        let body = &mut item.body;
        item.asleep = body.is_at_rest(&self.terrain);
        if item.asleep {
            return;
        }
        let (x, y) = body.centre().cell();
        if body.grounded || body.is_lifted() || self.terrain.matter(x, y) == Matter::Liquid {
            body.velocity.x -= body.velocity.x.clamp(-FRICTION * TICK, FRICTION * TICK);
        }
        let gait = Gait::passive(self.player.fields.gravity, 1);
        body.advance(&self.terrain, gait);
    }

    fn offer_to_receivers(&mut self, item: &mut WorldItem) {
        let others = self.receivers_in(item.body.area.grown(1));
        let others: Vec<_> = others
            .filter(|&other| Some(other) != item.maker.map(Receiver::Machine))
            .collect();
        for receiver in others {
            if let Some(goods) = self.as_goods(&item.stack) {
                item.stack.count -= self.feed(receiver, &goods, item.stack.count);
            }
        }
    }

    fn offer_to_player(&mut self, item: &mut WorldItem) {
        let at = item.body.centre();
        if at.distance(self.player.centre()) > self.player.fields.pickup_radius {
            if item.pickup == Pickup::Refused || item.body.grounded || item.body.is_lifted() {
                item.pickup = Pickup::Ready;
            }
            return;
        }
        if item.pickup == Pickup::Dropped || item.stack.count == 0 {
            return;
        }
        item.stack.count -= self.receive(&item.stack, at);
        if item.stack.count > 0 && item.pickup == Pickup::Ready {
            item.pickup = Pickup::Refused;
            self.say_no_room(&item.stack);
        }
    }
}
