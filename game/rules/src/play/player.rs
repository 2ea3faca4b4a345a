//! The player's body and health.
//!
//! Movement forgives: a jump pressed just before landing or just after a ledge still counts,
//! letting go early makes it lower, and jumping at the surface climbs out of water.

use serde::{Deserialize, Serialize};

use super::{
    Controls, Event, Facing, Pose, TICK,
    body::{Body, Gait},
    terrain::Terrain,
};
use crate::scene::{PlayerFields, Point};

pub(super) const SIZE: (i32, i32) = (6, 16);

/// Ticks after leaving the ground, and before reaching it, in which a jump still counts.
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
    pub fields: PlayerFields,
    pub body: Body,
    pub facing: Facing,
    /// Where dying returns to.
    pub start: Point,
    /// Health is stored as what is missing, so that changing gear never kills.
    pub wounds: f32,
    /// Ticks since the last wound.
    pub unhurt: u32,
    jump: Jump,
    pub swimming: bool,
    walking: bool,
    stride: f32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Jump {
    held: bool,
    /// Ticks for which a press is remembered.
    wanted: u8,
    /// Ticks for which the ground is remembered.
    allowed: u8,
    rising: bool,
}

impl Player {
    pub fn new(fields: PlayerFields, start: Point, terrain: &Terrain) -> Self {
        let mut body = Body::new(start, SIZE);
        body.put(start, terrain);
        Self {
            fields,
            body,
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

    pub fn pose(&self) -> Pose {
        match (self.body.grounded, self.walking) {
            (false, _) => Pose::Air,
            (true, true) => Pose::Walk,
            (true, false) => Pose::Idle,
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
        self.leap(controls, terrain, events);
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

    fn leap(&mut self, controls: &Controls, terrain: &Terrain, events: &mut Vec<Event>) {
        let Self {
            jump, body, fields, ..
        } = self;
        jump.wanted = if controls.jump && !jump.held {
            GRACE
        } else {
            jump.wanted.saturating_sub(1)
        };
        jump.held = controls.jump;
        // A bucket has rungs, so that a deep one is no trap.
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
