//! What one creature does. It rests, wanders near its home, chases a player that it can see, or
//! flees. A peaceful one flees from a blow, and a hostile one for a moment after it has bitten.
//! One that cannot get past something tries a higher hop, and then gives up.

use overburden_data as data;
use overburden_data::{CreatureId, Data, Moves};
use overburden_sand::{Area, Facing, Matter, Point};
use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::{
    clock::{TICK, ticks},
    play::{
        Actor, ActorId, ActorKind, Body, Gait, Health, PlayContext, Pose, Terrain, actor::flash,
        behaviour::Statuses,
    },
};

/// Further than this from the player, a creature that is on the ground stays as it is.
const AWAKE_RANGE: f32 = 420.0;
/// A creature does not come back while the player is this near its place.
const RESPAWN_CLEARANCE: f32 = 40.0;
/// One that only shoots comes no nearer than this share of its sight.
const SHOOTING_DISTANCE: f32 = 0.6;
/// How fast a creature makes room for another, in cells a second.
const STEP_ASIDE: f32 = 30.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Creature {
    pub kind: CreatureId,
    pub body: Body,
    home: Point,
    facing: Facing,
    wounds: u32,
    /// Ticks since it was last hit.
    unhurt: u32,
    mood: Mood,
    /// Ticks until the mood changes by itself.
    timer: u32,
    /// Ticks that it has crouched for its next hop.
    crouched: u32,
    /// The column in which something stopped it, and the ticks for which it has tried to get on.
    stopped: Option<(i32, u32)>,
    /// Ticks until it takes notice of the player again.
    given_up: u32,
    /// The console or an effect made it, so it has no place in the scene to come back to.
    pub spawned: bool,
    #[serde(default)]
    pub statuses: Statuses,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Mood {
    Resting,
    Wandering,
    Chasing,
    Fleeing,
    Dead,
}

impl Creature {
    pub fn new(kind: &data::Creature, home: Point, terrain: &Terrain) -> Self {
        Self {
            kind: kind.id.clone(),
            body: Body::placed(home, (kind.width as i32, kind.height as i32), terrain),
            home,
            facing: Facing::Left,
            wounds: 0,
            unhurt: u32::MAX,
            mood: Mood::Resting,
            timer: 0,
            crouched: 0,
            stopped: None,
            given_up: 0,
            spawned: false,
            statuses: Statuses::default(),
        }
    }

    pub fn spawned(kind: &data::Creature, at: Point, terrain: &Terrain) -> Self {
        Self {
            spawned: true,
            ..Self::new(kind, at, terrain)
        }
    }

    pub fn kind_if_alive<'a>(&self, data: &'a Data) -> Option<&'a data::Creature> {
        (data.creatures.get(&self.kind)).filter(|_| self.mood != Mood::Dead)
    }

    /// Whether it chases the player, or has only backed off between two bites.
    pub fn is_attacking(&self, data: &Data) -> bool {
        let bites = self
            .kind_if_alive(data)
            .is_some_and(data::Creature::is_hostile);
        bites && matches!(self.mood, Mood::Chasing | Mood::Fleeing)
    }

    pub fn actor(&self, id: ActorId, data: &Data) -> Option<Actor<'_>> {
        let kind = self.kind_if_alive(data)?;
        let pose = match (kind.moves, self.mood) {
            _ if !self.body.grounded => Pose::Air,
            (Moves::Walk, Mood::Resting) if self.timer > ticks(kind.behaviour.min_rest) => {
                Pose::Act
            }
            (_, Mood::Resting) => Pose::Idle,
            (Moves::Hop, Mood::Chasing) => Pose::Act,
            _ => Pose::Walk,
        };
        Some(Actor {
            facing: self.facing,
            pose,
            flash: flash(self.unhurt),
            health: Some(Health {
                now: kind.health.saturating_sub(self.wounds).max(1),
                max: kind.health,
            }),
            ..self.body.actor(id, ActorKind::Creature(&self.kind))
        })
    }

    pub fn put(&mut self, centre: Point, terrain: &Terrain) {
        self.home = centre;
        self.body.put(centre, terrain);
    }

    /// Is thrown back by a blow that came from `from`. `knockback` is the velocity that it gets if
    /// the blow came from the left.
    pub fn knock_back(&mut self, from: Point, knockback: Point) {
        let away = self
            .facing
            .opposite()
            .towards(self.body.centre().x - from.x);
        self.body.velocity = Point::new(away.factor() * knockback.x, knockback.y);
    }

    /// Goes for a player who has hit it from afar.
    pub fn provoke(&mut self, kind: &data::Creature, player: Point) {
        if kind.is_hostile() {
            (self.mood, self.timer) = (Mood::Chasing, ticks(kind.behaviour.chase_seconds));
            self.facing = self.facing.towards(player.x - self.body.centre().x);
        }
    }

    /// Returns whether that killed it.
    pub fn wound(&mut self, kind: &data::Creature, damage: u32, from: Point) -> bool {
        (self.wounds, self.unhurt, self.crouched) = (self.wounds.saturating_add(damage), 0, 0);
        (self.stopped, self.given_up) = (None, 0);
        if !kind.is_hostile() {
            self.flee(from, kind.behaviour.flee_seconds);
        }
        if self.wounds >= kind.health {
            (self.mood, self.timer) = (Mood::Dead, ticks(kind.respawn_seconds.unwrap_or(0) as f32));
            self.statuses = Statuses::default();
        }
        self.mood == Mood::Dead
    }

    pub fn heal(&mut self, amount: u32) {
        self.wounds = self.wounds.saturating_sub(amount);
    }

    /// What its statuses add to its attack, its defence and its speed.
    pub fn stats(&self, data: &Data) -> data::PlayerStats {
        data.player_stats(&self.statuses.stats(data))
    }

    /// Those of its attacks whose turn it is, if it sees the player.
    pub fn due_attacks<'a>(
        &self,
        id: ActorId,
        kind: &'a data::Creature,
        ctx: &PlayContext,
    ) -> Vec<&'a data::Attack> {
        let health = 1.0 - self.wounds as f32 / kind.health as f32;
        let is_due = |it: &&data::Attack| {
            id.is_due(ctx.tick, ticks(it.every).max(1).into())
                && health <= it.below_health
                && self.sees(kind, ctx.player.centre(), &ctx.terrain)
        };
        kind.attacks.iter().filter(is_due).collect()
    }

    fn sees(&self, kind: &data::Creature, player: Point, terrain: &Terrain) -> bool {
        let (centre, sight) = (
            self.body.centre(),
            kind.sight.max(kind.width + kind.height) as f32,
        );
        centre.distance(player) <= sight && can_see(centre, player, terrain)
    }

    /// If it bites the player, this returns the damage and where the bite came from. If another
    /// creature is too close, `away` is the side that leads away from it.
    pub fn tick(&mut self, ctx: &mut PlayContext, away: Option<Facing>) -> Option<(u32, Point)> {
        let (kind, player) = (ctx.data.creatures.get(&self.kind)?, ctx.player.centre());
        self.timer = self.timer.saturating_sub(1);
        self.unhurt = self.unhurt.saturating_add(1);
        self.given_up = self.given_up.saturating_sub(1);
        if self.mood == Mood::Dead {
            if self.timer == 0
                && kind.respawn_seconds.is_some()
                && self.home.distance(player) > RESPAWN_CLEARANCE
            {
                *self = Self::new(kind, self.home, &ctx.terrain);
            }
        } else if !self.body.grounded && kind.moves != Moves::Fly
            || self.body.centre().distance(player) <= AWAKE_RANGE
        {
            self.body.resize(kind.width as i32, kind.height as i32);
            self.think(kind, player, &ctx.terrain, &mut ctx.rng);
            let gait = ctx
                .player
                .gait(&ctx.data.tuning, kind.behaviour.step_height);
            if let Some(away) = away {
                self.step_aside(away, kind, gait, &ctx.terrain);
            }
            let stats = self.stats(&ctx.data);
            self.act(
                kind,
                self.speed(kind, stats.speed, ctx),
                player,
                gait,
                &ctx.terrain,
            );
            let touches = kind.damage > 0 && self.body.area.overlaps(ctx.player.body.area);
            if self.mood == Mood::Chasing && touches && !self.is_staggered(kind) {
                self.flee(player, kind.behaviour.retreat_seconds);
                return Some((
                    kind.damage.saturating_add_signed(stats.attack).max(1),
                    self.body.centre(),
                ));
            }
        }
        None
    }

    fn is_staggered(&self, kind: &data::Creature) -> bool {
        self.unhurt <= ticks(kind.behaviour.stagger_seconds)
    }

    fn flee(&mut self, from: Point, seconds: f32) {
        self.facing = self
            .facing
            .opposite()
            .towards(self.body.centre().x - from.x);
        self.stopped = None;
        (self.mood, self.timer) = (Mood::Fleeing, ticks(seconds));
    }

    fn think(
        &mut self,
        kind: &data::Creature,
        player: Point,
        terrain: &Terrain,
        rng: &mut impl Rng,
    ) {
        let (centre, timing) = (self.body.centre(), &kind.behaviour);
        if kind.is_hostile()
            && self.mood != Mood::Fleeing
            && self.given_up == 0
            && self.sees(kind, player, terrain)
        {
            (self.mood, self.timer) = (Mood::Chasing, ticks(timing.chase_seconds));
            if self.body.grounded || kind.moves == Moves::Fly {
                self.facing = self.facing.towards(player.x - centre.x);
            }
        } else if self.timer == 0 && self.mood == Mood::Resting {
            let homewards = self.home.x - centre.x;
            let way = if homewards.abs() > kind.roam as f32 {
                homewards
            } else {
                rng.gen_range(-1.0..1.0)
            };
            self.mood = Mood::Wandering;
            self.timer = between(timing.min_wander, timing.max_wander, rng);
            self.facing = self.facing.towards(way);
        } else if self.timer == 0 {
            self.mood = Mood::Resting;
            self.timer = between(timing.min_rest, timing.max_rest, rng);
        }
    }

    /// `percent` is what its statuses add.
    fn speed(&self, kind: &data::Creature, percent: i32, ctx: &PlayContext) -> f32 {
        let (centre, player) = (self.body.centre(), ctx.player.centre());
        let keeps_away = || {
            kind.damage == 0
                && centre.distance(player) < kind.sight as f32 * SHOOTING_DISTANCE
                && can_see(centre, player, &ctx.terrain)
        };
        let speed = match self.mood {
            Mood::Chasing if keeps_away() => 0.0,
            Mood::Resting | Mood::Dead => 0.0,
            Mood::Wandering => kind.speed,
            Mood::Chasing | Mood::Fleeing => kind.speed * kind.behaviour.hurry,
        };
        speed * (1.0 + percent as f32 / 100.0).max(0.0)
    }

    /// It makes straight for a player whom it chases, and otherwise keeps to the height of its home.
    fn fly(
        &mut self,
        kind: &data::Creature,
        speed: f32,
        player: Point,
        gait: Gait,
        terrain: &Terrain,
    ) {
        let centre = self.body.centre();
        let way = match self.mood {
            Mood::Chasing => player - centre,
            _ => Point::new(
                self.facing.factor(),
                (self.home.y - centre.y).clamp(-1.0, 1.0).trunc(),
            ),
        };
        self.body.velocity = match self.is_staggered(kind) {
            true => self.body.velocity * 0.9,
            false => way * (speed / way.length().max(1.0)),
        };
        let contact = self.body.advance(
            terrain,
            Gait {
                gravity: 0.0,
                ..gait
            },
        );
        if speed > 0.0 {
            self.mind_obstacles(contact.wall, kind);
        }
    }

    fn act(
        &mut self,
        kind: &data::Creature,
        speed: f32,
        player: Point,
        gait: Gait,
        terrain: &Terrain,
    ) {
        if kind.moves == Moves::Fly {
            return self.fly(kind, speed, player, gait, terrain);
        }
        let swimming = self.body.is_swimming(terrain);
        if !self.is_staggered(kind) {
            if self.body.grounded
                && self.mood != Mood::Chasing
                && speed > 0.0
                && self.is_at_a_drop(self.facing, kind, terrain)
            {
                self.facing = self.facing.opposite();
            }
            let velocity = &mut self.body.velocity;
            let hopping = kind.moves == Moves::Hop && !swimming;
            if !hopping || !self.body.grounded && self.crouched == 0 {
                velocity.x = speed * self.facing.factor();
            } else if self.body.grounded {
                velocity.x = 0.0;
                self.crouched += 1;
                if speed > 0.0 && self.crouched > ticks(kind.behaviour.crouch_seconds) {
                    self.crouched = 0;
                    let scrambles = self.mood == Mood::Chasing && self.stopped.is_some();
                    let factor = if scrambles {
                        kind.behaviour.scramble
                    } else {
                        1.0
                    };
                    *velocity = Point::new(
                        speed * self.facing.factor(),
                        -(2.0 * gait.gravity * kind.hop_height * factor).sqrt(),
                    );
                }
            }
        }
        if swimming {
            self.body.velocity.y = -kind.speed - gait.gravity * TICK;
        }
        let contact = self.body.advance(terrain, gait);
        if speed > 0.0 {
            self.mind_obstacles(contact.wall, kind);
        }
    }

    /// A chaser keeps at whatever stops it, out of sight of the player too, until it gives up. Any
    /// other creature turns round, though a hopper lands first.
    fn mind_obstacles(&mut self, hit_wall: bool, kind: &data::Creature) {
        let Area { x, width, .. } = self.body.area;
        let still_there = (self.stopped).filter(|(column, _)| (x - column).abs() <= width / 2);
        self.stopped = still_there.or(hit_wall.then_some((x, 0)));
        let (Some((_, tried)), timing) = (&mut self.stopped, &kind.behaviour) else {
            return;
        };
        *tried += 1;
        if self.mood == Mood::Chasing {
            if *tried <= ticks(timing.patience_seconds) {
                self.timer = ticks(timing.chase_seconds);
                return;
            }
            (self.mood, self.timer) = (Mood::Wandering, ticks(timing.max_wander));
            self.given_up = ticks(timing.give_up_seconds);
        }
        if self.body.grounded || kind.moves != Moves::Hop {
            (self.facing, self.stopped) = (self.facing.opposite(), None);
        }
    }

    fn step_aside(&mut self, away: Facing, kind: &data::Creature, gait: Gait, terrain: &Terrain) {
        if kind.moves == Moves::Fly || self.body.grounded && !self.is_at_a_drop(away, kind, terrain)
        {
            let distance = STEP_ASIDE * TICK * away.factor();
            self.body.move_sideways(distance, terrain, gait);
            if self.mood == Mood::Wandering {
                self.facing = away;
            }
        }
    }

    fn is_at_a_drop(&self, side: Facing, kind: &data::Creature, terrain: &Terrain) -> bool {
        let area = self.body.area;
        let x = area.column_beside(side);
        let bears = |y| {
            matches!(terrain.matter(x, y), Matter::Hard | Matter::Powder)
                || terrain.is_rim(x..x + 1, y)
        };
        !(area.bottom()..=area.bottom() + kind.behaviour.deepest_drop as i32).any(bears)
    }
}

/// A random number of ticks between two times, which may be equal or in either order.
fn between(min: f32, max: f32, rng: &mut impl Rng) -> u32 {
    ticks(rng.gen_range(0.0..1.0) * (max - min) + min)
}

fn can_see(from: Point, to: Point, terrain: &Terrain) -> bool {
    let steps = (from.distance(to) / 2.0).ceil().max(1.0);
    (0..steps as i32).all(|step| {
        let (x, y) = (from + (to - from) * (step as f32 / steps)).cell();
        terrain.matter(x, y) != Matter::Hard
    })
}
