//! The player's body, and how it moves.
//!
//! Movement forgives: a jump pressed just before landing or just after a ledge still counts,
//! letting go early makes it lower, and jumping at the surface climbs out of water.

mod health;

use serde::{Deserialize, Serialize};

use super::{
    actor::{Actor, ActorId, ActorKind, Facing, Pose, flash},
    body::{Body, Gait},
    controls::Controls,
    event::Event,
    terrain::Terrain,
};
use crate::{
    clock::TICK,
    data::Stats,
    scene::{PlayerFields, Point},
};

const SIZE: (i32, i32) = (6, 16);

/// A jump still counts this many ticks after leaving the ground, or before reaching it.
const GRACE: u8 = 7;
/// Seconds from standing to full speed.
const RUN_UP: f32 = 0.09;
const RUN_UP_IN_AIR: f32 = 0.16;
/// Seconds from full speed to none in the air: long, so that a lift's throw or a blow carries.
const AIR_DRAG: f32 = 0.3;
/// What is left of a jump's speed when its key is let go.
const JUMP_CUT: f32 = 0.5;
/// Shares of the walking speed.
const WADING: f32 = 0.55;
const SWIMMING: f32 = 0.7;
/// Cells walked between footfalls.
const STRIDE: f32 = 20.0;
/// A landing slower than this makes no sound.
const SOFT_LANDING: f32 = 90.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Player {
    fields: PlayerFields,
    body: Body,
    facing: Facing,
    /// Where the player returns to after dying.
    start: Point,
    /// Health is stored as what is missing, so that changing gear never kills.
    wounds: f32,
    /// Ticks since the last wound.
    unhurt: u32,
    jump: Jump,
    swimming: bool,
    walking: bool,
    stride: f32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Jump {
    held: bool,
    /// The ticks for which a press of the jump key still counts.
    wanted: u8,
    /// The ticks for which a jump is still allowed after leaving the ground.
    allowed: u8,
    rising: bool,
}

impl Player {
    pub fn new(fields: PlayerFields, start: Point, terrain: &Terrain) -> Self {
        Self {
            fields,
            body: Body::placed(start, SIZE, terrain),
            facing: Facing::Right,
            start,
            wounds: 0.0,
            unhurt: u32::MAX,
            jump: Jump::default(),
            swimming: false,
            walking: false,
            stride: 0.0,
        }
    }

    pub fn centre(&self) -> Point {
        self.body.centre()
    }

    pub fn body(&self) -> &Body {
        &self.body
    }

    pub fn fields(&self) -> &PlayerFields {
        &self.fields
    }

    pub fn set_fields(&mut self, fields: PlayerFields) {
        self.fields = fields;
    }

    pub fn start(&self) -> Point {
        self.start
    }

    pub fn is_swimming(&self) -> bool {
        self.swimming
    }

    pub fn facing(&self) -> Facing {
        self.facing
    }

    pub fn face(&mut self, point: Point) {
        self.facing = self.facing.towards(point.x - self.centre().x);
    }

    pub fn put(&mut self, centre: Point, terrain: &Terrain) {
        self.body.put(centre, terrain);
    }

    /// The point within `reach` of the player that is nearest to `point`.
    pub fn nearest_within(&self, reach: u32, point: Point) -> Point {
        let (centre, reach) = (self.centre(), reach as f32);
        match centre.distance(point) {
            far if far <= reach => point,
            far => centre + (point - centre) * (reach / far),
        }
    }

    pub fn actor(&self, stats: Stats, is_swinging: bool) -> Actor<'static> {
        let actor = self.body.actor(ActorId::PLAYER, ActorKind::Player);
        Actor {
            facing: self.facing,
            pose: match actor.pose {
                Pose::Idle if self.walking => Pose::Walk,
                Pose::Idle if is_swinging => Pose::Act,
                pose => pose,
            },
            flash: flash(self.unhurt),
            health: Some(self.health(stats)),
            ..actor
        }
    }

    pub fn tick(&mut self, controls: &Controls, terrain: &Terrain, events: &mut Vec<Event>) {
        self.unhurt = self.unhurt.saturating_add(1);
        let swimming = self.body.is_swimming(terrain);
        if swimming && !self.swimming && self.body.velocity.y > SOFT_LANDING {
            events.push(Event::Splashed);
        }
        self.swimming = swimming;
        self.walk(controls, terrain);
        self.jump_or_swim(controls, terrain, events);
        if controls.down && controls.walk == 0.0 && self.body.grounded {
            self.body.seek_shaft(terrain);
        }

        let gait = Gait {
            gravity: self.fields.gravity,
            step: self.fields.step_height as i32,
            descending: controls.down,
            sure_footed: true,
        };
        let contact = self.body.advance(terrain, gait);
        if contact.landing.is_some_and(|speed| speed > SOFT_LANDING) {
            events.push(Event::Landed);
        }
        if self.body.grounded && self.walking && !swimming {
            self.stride += self.body.velocity.x.abs() * TICK;
            if self.stride >= STRIDE {
                self.stride = 0.0;
                events.push(Event::Stepped);
            }
        }
    }

    fn walk(&mut self, controls: &Controls, terrain: &Terrain) {
        self.walking = controls.walk != 0.0;
        self.facing = self.facing.towards(controls.walk);
        let share = match (self.swimming, self.body.is_wading(terrain)) {
            (_, true) => WADING,
            (true, _) => SWIMMING,
            _ => 1.0,
        };
        let seconds = match (self.body.grounded || self.body.is_lifted(), self.walking) {
            (true, _) => RUN_UP,
            (false, true) => RUN_UP_IN_AIR,
            (false, false) => AIR_DRAG,
        };
        let top = self.fields.walk_speed;
        let change = top / seconds * TICK;
        let speed = &mut self.body.velocity.x;
        *speed += (controls.walk * top * share - *speed).clamp(-change, change);
    }

    fn jump_or_swim(&mut self, controls: &Controls, terrain: &Terrain, events: &mut Vec<Event>) {
        let Self {
            jump, body, fields, ..
        } = self;
        jump.wanted = if controls.jump && !jump.held {
            GRACE
        } else {
            jump.wanted.saturating_sub(1)
        };
        jump.held = controls.jump;
        // The player can climb inside a bucket, so that a deep one is not a trap.
        let climbing = terrain.is_in_bucket(body.area);
        let footing = body.grounded || body.is_lifted();
        jump.allowed = if footing {
            GRACE
        } else {
            jump.allowed.saturating_sub(1)
        };

        // Gravity acts before the first move, which costs half a tick's worth of height.
        let speed =
            (2.0 * fields.gravity * fields.jump_height).sqrt() + fields.gravity * TICK / 2.0;
        let stroke = -fields.walk_speed * SWIMMING - fields.gravity * TICK;
        if controls.jump && (self.swimming || climbing) {
            let mut higher = body.clone();
            higher.area.y -= 3;
            let surfacing = self.swimming && !higher.is_swimming(terrain);
            body.velocity.y = body
                .velocity
                .y
                .min(if surfacing { -speed * 0.85 } else { stroke });
            jump.wanted = 0;
        } else if jump.wanted > 0 && jump.allowed > 0 {
            body.velocity.y = -speed;
            body.grounded = false;
            *jump = Jump {
                held: jump.held,
                wanted: 0,
                allowed: 0,
                rising: true,
            };
            events.push(Event::Jumped);
        } else if jump.rising && (!controls.jump || body.velocity.y >= 0.0) {
            jump.rising = false;
            if body.velocity.y < 0.0 {
                body.velocity.y *= JUMP_CUT;
            }
        }
    }
}
