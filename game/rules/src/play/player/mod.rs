//! The player's body, and how it moves.
//!
//! Movement forgives: a jump pressed just before landing or just after a ledge still counts,
//! letting go early makes it lower, and jumping at the surface climbs out of water.

mod health;
mod ladder;

pub(super) use health::lessened;
pub(super) use ladder::Rungs;

use overburden_data::{PlayerStats, Tuning};
use overburden_sand::{Area, Facing, Point};
use serde::{Deserialize, Serialize};

use super::{Actor, ActorId, ActorKind, Body, Controls, Event, Gait, Pose, Terrain, actor::flash};
use crate::{
    clock::{TICK, ticks},
    scene::PlayerFields,
};

const SIZE: (i32, i32) = (6, 16);

/// The player walks this many cells between two footstep sounds.
const STRIDE: f32 = 20.0;
/// A landing slower than this makes no sound.
const SOFT_LANDING: f32 = 90.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Player {
    pub fields: PlayerFields,
    pub body: Body,
    facing: Facing,
    /// Where the player returns to after dying.
    pub start: Point,
    /// Health is stored as what is missing, so that changing gear never kills.
    wounds: f32,
    /// Ticks since the last wound.
    unhurt: u32,
    /// Ticks until another blow can land.
    #[serde(default)]
    safe: u32,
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
            safe: 0,
            jump: Jump::default(),
            swimming: false,
            walking: false,
            stride: 0.0,
        }
    }

    pub fn centre(&self) -> Point {
        self.body.centre()
    }

    pub fn return_to_start(&mut self, terrain: &Terrain, events: &mut Vec<Event>) {
        let start = Area::around(self.start, SIZE.0, SIZE.1);
        self.body.put(terrain.surface_near(start).centre(), terrain);
        events.push(Event::Teleported);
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

    /// The point within `reach` of the player that is nearest to `point`.
    pub fn nearest_within(&self, reach: u32, point: Point) -> Point {
        let (centre, reach) = (self.centre(), reach as f32);
        match centre.distance(point) {
            far if far <= reach => point,
            far => centre + (point - centre) * (reach / far),
        }
    }

    pub fn actor(&self, stats: PlayerStats, is_swinging: bool) -> Actor<'static> {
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

    /// The gait of a body that belts drag along. Everything falls under the player's gravity.
    pub fn gait(&self, tuning: &Tuning, step: u32) -> Gait {
        Gait {
            gravity: self.fields.gravity,
            sinking_speed: tuning.swimming.sinking_speed,
            step: step as i32,
            descending: false,
            sure_footed: false,
            climbs_lips: false,
        }
    }

    pub fn tick(
        &mut self,
        controls: &Controls,
        rungs: Option<Rungs>,
        stats: PlayerStats,
        tuning: &Tuning,
        terrain: &Terrain,
        events: &mut Vec<Event>,
    ) {
        self.unhurt = self.unhurt.saturating_add(1);
        self.safe = self.safe.saturating_sub(1);
        let swimming = self.body.is_swimming(terrain);
        if swimming && !self.swimming && self.body.velocity.y > SOFT_LANDING {
            events.push(Event::Splashed);
        }
        self.swimming = swimming;
        // A ladder is as good a footing as the ground. The body finds out afresh when it moves.
        let was_grounded = self.body.grounded;
        self.body.grounded |= rungs.is_some();
        self.walk(controls, stats, tuning, terrain);
        match rungs {
            Some(Rungs::InHand) => self.jump.held = controls.jump,
            _ => self.jump_or_swim(controls, stats, tuning, terrain, events),
        }
        self.body.grounded &= was_grounded;
        let holds_on = rungs.is_some_and(|it| self.climb(it, controls, stats, tuning));
        if controls.down && controls.walk == 0.0 && self.body.grounded {
            self.body.seek_shaft(terrain);
        }

        let gait = Gait {
            gravity: if holds_on { 0.0 } else { self.fields.gravity },
            descending: controls.down,
            sure_footed: true,
            climbs_lips: true,
            ..self.gait(tuning, self.fields.step_height)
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

    fn walk(
        &mut self,
        controls: &Controls,
        stats: PlayerStats,
        tuning: &Tuning,
        terrain: &Terrain,
    ) {
        self.walking = controls.walk != 0.0;
        self.facing = self.facing.towards(controls.walk);
        let share = match (self.swimming, self.body.is_wading(terrain)) {
            (_, true) => tuning.movement.wading,
            (true, _) => tuning.swimming.speed,
            _ => 1.0,
        };
        let seconds = match (self.body.grounded || self.body.is_lifted(), self.walking) {
            (true, _) => tuning.movement.run_up,
            (false, true) => tuning.movement.run_up_in_air,
            (false, false) => tuning.movement.air_drag,
        };
        let top = raised(self.fields.walk_speed, stats.speed);
        // A slowed player must still be able to stop after a blow.
        let change = top.max(self.fields.walk_speed) / seconds * TICK;
        let speed = &mut self.body.velocity.x;
        *speed += (controls.walk * top * share - *speed).clamp(-change, change);
    }

    fn jump_or_swim(
        &mut self,
        controls: &Controls,
        stats: PlayerStats,
        tuning: &Tuning,
        terrain: &Terrain,
        events: &mut Vec<Event>,
    ) {
        let (jump, body, fields) = (&mut self.jump, &mut self.body, &self.fields);
        // The tick of the press itself always counts, even with no grace.
        let grace = ticks(tuning.movement.jump_grace).clamp(1, u8::MAX.into()) as u8;
        jump.wanted = if controls.jump && !jump.held {
            grace
        } else {
            jump.wanted.saturating_sub(1)
        };
        jump.held = controls.jump;
        // The player can climb inside a bucket, so that a deep one is not a trap.
        let climbing = terrain.is_in_bucket(body.area);
        let footing = body.grounded || body.is_lifted();
        jump.allowed = if footing {
            grace
        } else {
            jump.allowed.saturating_sub(1)
        };

        // Gravity acts before the first move, which costs half a tick's worth of height.
        let height = raised(fields.jump_height, stats.jump);
        let speed = (2.0 * fields.gravity * height).sqrt() + fields.gravity * TICK / 2.0;
        let stroke =
            -raised(fields.walk_speed, stats.speed) * tuning.swimming.speed - fields.gravity * TICK;
        if controls.jump && (self.swimming || climbing) {
            let mut higher = body.clone();
            higher.area.y -= 3;
            let surfacing = self.swimming && !higher.is_swimming(terrain);
            let leap = -speed * tuning.swimming.leap;
            body.velocity.y = body.velocity.y.min(if surfacing { leap } else { stroke });
            jump.wanted = 0;
        } else if jump.wanted > 0 && jump.allowed > 0 {
            body.velocity.y = -speed;
            body.grounded = false;
            (jump.wanted, jump.allowed, jump.rising) = (0, 0, true);
            events.push(Event::Jumped);
        } else if jump.rising && (!controls.jump || body.velocity.y >= 0.0) {
            jump.rising = false;
            if body.velocity.y < 0.0 {
                body.velocity.y *= tuning.movement.jump_cut;
            }
        }
    }
}

/// A speed or a height with a stat's percent added. A tenth is always left, so that gear cannot
/// trap the player, and it stays within what the player's own fields allow.
fn raised(base: f32, percent: i32) -> f32 {
    (base * (1.0 + percent as f32 / 100.0).max(0.1)).min(1000.0)
}
