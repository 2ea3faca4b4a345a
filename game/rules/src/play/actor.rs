//! What a scene node mirrors: a read-only view of one thing in the running game.

use serde::{Deserialize, Serialize};

use super::Game;
use crate::{
    data::{CreatureId, ItemId},
    inventory::Stack,
    scene::Point,
};

/// Names an actor for as long as it exists, across saves too. No id is used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ActorId(pub(super) u64);

impl ActorId {
    pub const PLAYER: Self = Self(0);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Facing {
    Left,
    #[default]
    Right,
}

impl Facing {
    /// -1 or 1.
    pub fn sign(self) -> f32 {
        match self {
            Self::Left => -1.0,
            Self::Right => 1.0,
        }
    }

    pub(crate) fn turned(self) -> Self {
        self.towards(-self.sign())
    }

    /// The side that `dx` points to, or this one if it points to neither.
    pub(super) fn towards(self, dx: f32) -> Self {
        if dx < 0.0 {
            Self::Left
        } else if dx > 0.0 {
            Self::Right
        } else {
            self
        }
    }
}

/// In the order of a sprite sheet's rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Pose {
    #[default]
    Idle,
    Walk,
    Air,
    Act,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Health {
    pub now: u32,
    pub max: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum ActorKind<'a> {
    Player,
    Merchant,
    /// Lies in the world, to be collected.
    Item(&'a Stack),
    /// Has been thrown, and its fuse is burning.
    Charge(&'a ItemId),
    Bucket,
    Creature(&'a CreatureId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Actor<'a> {
    pub id: ActorId,
    /// The key of the scene node that it was placed by, if any.
    pub key: Option<u128>,
    pub kind: ActorKind<'a>,
    pub centre: Point,
    /// The width and height of its body.
    pub size: (i32, i32),
    pub facing: Facing,
    pub pose: Pose,
    /// 1 at the moment that it is hurt, fading to 0.
    pub flash: f32,
    pub health: Option<Health>,
}

impl<'a> Actor<'a> {
    pub(super) fn new(id: ActorId, kind: ActorKind<'a>, centre: Point, size: (i32, i32)) -> Self {
        Self {
            id,
            key: None,
            kind,
            centre,
            size,
            facing: Facing::Right,
            pose: Pose::Idle,
            flash: 0.0,
            health: None,
        }
    }
}

/// How bright the flash still is, so many ticks after a wound.
pub(super) fn flash(ticks: u32) -> f32 {
    const LASTS: f32 = 14.0;
    (1.0 - ticks as f32 / LASTS).max(0.0)
}

impl Game {
    /// Everything that is in the world now, from back to front.
    pub fn actors(&self) -> impl Iterator<Item = Actor<'_>> {
        let ids = (self.buckets.keys())
            .chain(self.merchants.keys())
            .chain(self.creatures.keys())
            .chain(self.items.keys())
            .chain(self.charges.keys())
            .chain([&ActorId::PLAYER]);
        ids.filter_map(|&id| self.actor(id))
    }

    /// `None` once it has been collected, and while it is dead.
    pub fn actor(&self, id: ActorId) -> Option<Actor<'_>> {
        let actor = if id == ActorId::PLAYER {
            self.player_actor()
        } else if let Some(item) = self.items.get(&id) {
            item.actor(id)
        } else if let Some(creature) = self.creatures.get(&id) {
            creature.actor(id, &self.data)?
        } else if let Some(merchant) = self.merchants.get(&id) {
            merchant.actor(id, self.player.centre())
        } else if let Some(bucket) = self.buckets.get(&id) {
            bucket.actor(id)
        } else {
            self.charges.get(&id)?.actor(id)
        };
        Some(Actor {
            key: self.nodes.key_of(id),
            ..actor
        })
    }

    /// The actor that a scene node placed, while it is in the world.
    pub fn actor_of(&self, key: u128) -> Option<Actor<'_>> {
        self.actor(self.nodes.actor_of(key)?)
    }

    pub fn player(&self) -> Actor<'_> {
        Actor {
            key: self.nodes.key_of(ActorId::PLAYER),
            ..self.player_actor()
        }
    }

    /// Puts an actor where the scene has moved its node, or in the nearest room to that.
    pub fn move_actor(&mut self, id: ActorId, centre: Point) {
        if !centre.is_finite() {
            return;
        }
        let centre = self.terrain.area().nearest(centre);
        if id == ActorId::PLAYER {
            self.player.body.put(centre, &self.terrain);
        } else if let Some(item) = self.items.get_mut(&id) {
            item.put(centre, &self.terrain);
        } else if let Some(creature) = self.creatures.get_mut(&id) {
            creature.put(centre, &self.terrain);
        } else if let Some(merchant) = self.merchants.get_mut(&id) {
            merchant.put(centre, &self.terrain);
        } else if let Some(charge) = self.charges.get_mut(&id) {
            charge.body.put(centre, &self.terrain);
        } else if let Some(bucket) = self.buckets.get_mut(&id) {
            bucket.put(centre);
            self.set_up_buckets();
        }
    }

    fn player_actor(&self) -> Actor<'_> {
        let pose = match self.player.pose() {
            Pose::Idle if self.swing().is_some() => Pose::Act,
            pose => pose,
        };
        Actor {
            facing: self.player.facing,
            pose,
            flash: flash(self.player.unhurt),
            health: Some(self.health()),
            ..Actor::new(
                ActorId::PLAYER,
                ActorKind::Player,
                self.player.centre(),
                super::player::SIZE,
            )
        }
    }

    pub(super) fn new_actor(&mut self) -> ActorId {
        self.last_actor.0 += 1;
        self.last_actor
    }
}
