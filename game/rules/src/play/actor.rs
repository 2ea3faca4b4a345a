//! What a scene node mirrors: a read-only view of one thing in the running game.

use overburden_data::{CreatureId, PersonId};
use overburden_inventory::{ItemId, Stack};
use overburden_sand::{Area, Facing, Point};
use serde::{Deserialize, Serialize};

use super::Shot;

/// Names an actor for as long as it exists, across saves too. No id is used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ActorId(u64);

impl ActorId {
    pub const PLAYER: Self = Self(0);

    pub(super) fn next(self) -> Self {
        Self(self.0 + 1)
    }

    /// Whether it is this actor's turn for something that is done once in `period` ticks. Actors
    /// get different turns, which spreads the work over the ticks.
    pub(super) fn is_due(self, tick: u64, period: u64) -> bool {
        (tick + self.0).is_multiple_of(period)
    }
}

/// The poses are in the order of a sprite sheet's rows.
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

impl Health {
    pub fn missing(self) -> u32 {
        self.max.saturating_sub(self.now)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ActorKind<'a> {
    Player,
    Merchant,
    /// An item that lies in the world, to be collected.
    Item(&'a Stack),
    /// An explosive that has been thrown, and whose fuse is burning.
    Charge(&'a ItemId),
    /// A projectile in flight.
    Shot(&'a Shot),
    Person(&'a PersonId),
    Bucket,
    Creature(&'a CreatureId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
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
    /// The strength of the white flash, which is 1 when it is hurt and then fades to 0.
    pub flash: f32,
    pub health: Option<Health>,
}

impl<'a> Actor<'a> {
    pub(super) fn new(id: ActorId, kind: ActorKind<'a>, centre: Point, body: Area) -> Self {
        Self {
            id,
            key: None,
            kind,
            centre,
            size: (body.width, body.height),
            facing: Facing::Right,
            pose: Pose::Idle,
            flash: 0.0,
            health: None,
        }
    }
}

/// The strength of the flash, this many ticks after a wound.
pub(super) fn flash(ticks: u32) -> f32 {
    const LASTS: f32 = 14.0;
    (1.0 - ticks as f32 / LASTS).max(0.0)
}
