//! A box that moves through the terrain one cell at a time: the player, a creature or an item.
//!
//! Only solids and finished blocks stop a body. Loose grains bear it but never hold it: it wades
//! through them and rises to their surface, so nothing is ever stuck in sand.

use overburden_sand::{Area, Matter, Point};
use serde::{Deserialize, Serialize};

use super::{Actor, ActorId, ActorKind, Pose, Terrain};
use crate::clock::TICK;

/// The fastest fall, in cells a second.
const TERMINAL_SPEED: f32 = 260.0;
/// The fastest that a body sinks through loose grains, in cells a second.
const DESCENT_SPEED: f32 = 28.0;
/// A rising body that hits a corner slips round it, if that is at most this many cells sideways.
const CORNER: i32 = 3;
/// The thickest overhang that counts as a lip, and how far a climber reaches round one, in cells.
const LIP_THICKNESS: i32 = 4;
const LIP_REACH: i32 = 12;
/// How fast a lift draws a body to its middle.
const LIFT_PULL: f32 = 30.0;
/// The velocity with which a lift that faces right throws a body off its top.
const LIFT_THROW: Point = Point::new(60.0, -75.0);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Body {
    pub area: Area,
    /// Movement of less than a cell that is still to be made.
    remainder: Point,
    /// The velocity, in cells a second.
    pub velocity: Point,
    pub grounded: bool,
    /// The side to which the lift that it is in will throw it.
    lifted: Option<f32>,
}

/// How a body meets the terrain in one tick.
#[derive(Clone, Copy)]
pub(super) struct Gait {
    pub gravity: f32,
    pub sinking_speed: f32,
    /// The highest ledge that it walks up.
    pub step: i32,
    /// Whether it sinks through loose grains and rides lifts down.
    pub descending: bool,
    /// If so, a belt speeds it up but never drags it, so that it can stand and work on one.
    pub sure_footed: bool,
    /// Whether it pulls itself round a thin lip that it jumps up against.
    pub climbs_lips: bool,
}

/// What a body ran into in one tick.
#[derive(Clone, Copy, Default)]
pub(super) struct Contact {
    pub wall: bool,
    /// The speed at which it came down on the ground.
    pub landing: Option<f32>,
}

impl Body {
    pub fn new(centre: Point, (width, height): (i32, i32)) -> Self {
        Self {
            area: Area::around(centre, width, height),
            remainder: Point::default(),
            velocity: Point::default(),
            grounded: false,
            lifted: None,
        }
    }

    pub fn centre(&self) -> Point {
        self.area.centre() + self.remainder
    }

    /// A body at rest in the nearest room to `centre`.
    pub fn placed(centre: Point, size: (i32, i32), terrain: &Terrain) -> Self {
        let mut body = Self::new(terrain.area().nearest(centre), size);
        body.area = terrain.room_near(body.area);
        body.grounded = stands(body.area, terrain, false);
        body
    }

    /// An actor with this body, which is idle on the ground and otherwise in the air.
    pub fn actor<'a>(&self, id: ActorId, kind: ActorKind<'a>) -> Actor<'a> {
        let pose = if self.grounded { Pose::Idle } else { Pose::Air };
        Actor {
            pose,
            ..Actor::new(id, kind, self.centre(), self.area)
        }
    }

    pub fn is_lifted(&self) -> bool {
        self.lifted.is_some()
    }

    pub fn put(&mut self, centre: Point, terrain: &Terrain) {
        *self = Self::placed(centre, (self.area.width, self.area.height), terrain);
    }

    pub fn is_swimming(&self, terrain: &Terrain) -> bool {
        let (area, waist) = (self.area, self.area.y + self.area.height * 2 / 3);
        let wet = (area.x..area.right()).filter(|&x| terrain.matter(x, waist) == Matter::Liquid);
        wet.count() as i32 * 2 >= area.width
    }

    /// Whether it is up to its middle in loose grains.
    pub fn is_wading(&self, terrain: &Terrain) -> bool {
        is_packed(self.area, self.area.y + self.area.height / 2, terrain)
    }

    /// Whether another tick would leave it just as it is.
    pub fn is_at_rest(&self, terrain: &Terrain) -> bool {
        self.grounded
            && self.velocity == Point::default()
            && stands(self.area, terrain, false)
            && !self.can_surface(terrain)
            && terrain.belt_under(self.area) == 0.0
            && terrain.lift_in(self.area).is_none()
            && terrain.has_room(self.area)
    }

    /// Moves it by one tick if all that happens to it is that a belt carries it, and returns whether
    /// it did. This is a short cut to what [`advance`](Self::advance) would do.
    pub fn ride_belt(&mut self, terrain: &Terrain) -> bool {
        let is_passive = self.grounded && self.velocity == Point::default() && !self.is_lifted();
        let velocity = is_passive.then(|| terrain.clear_ride(self.area)).flatten();
        let velocity = velocity.filter(|&it| it != 0.0);
        self.area.x += velocity.map_or(0, |it| whole_cells(&mut self.remainder.x, it * TICK));
        velocity.is_some()
    }

    /// Moves it by one tick.
    pub fn advance(&mut self, terrain: &Terrain, gait: Gait) -> Contact {
        self.move_out_of_solids(terrain);
        self.velocity.y = (self.velocity.y + gait.gravity * TICK).min(TERMINAL_SPEED);
        if self.is_swimming(terrain) && self.velocity.y > gait.sinking_speed {
            self.velocity.y = (self.velocity.y * 0.8).max(gait.sinking_speed);
        }
        let drift = self.ride_lift(terrain, gait) + self.drift(terrain, gait);
        let wall = self.move_sideways((self.velocity.x + drift) * TICK, terrain, gait);
        let landing = self.move_vertically(terrain, gait);
        if !gait.descending && self.can_surface(terrain) {
            self.area.y -= 1;
        }
        Contact { wall, landing }
    }

    /// Moves by one tick a body that never walks.
    pub fn stand(&mut self, terrain: &Terrain, gait: Gait) {
        if self.grounded {
            self.velocity.x = 0.0;
        }
        if !self.is_at_rest(terrain) {
            self.advance(terrain, gait);
        }
    }

    /// Moves it out of any solid that has appeared where it is, if it has a way out.
    pub fn move_out_of_solids(&mut self, terrain: &Terrain) {
        self.area = terrain.way_out(self.area, &[]).unwrap_or(self.area);
    }

    /// Gives it another size, with its feet where they were.
    pub fn resize(&mut self, width: i32, height: i32) {
        let Area { x, y, .. } =
            (self.area).moved((self.area.width - width) / 2, self.area.height - height);
        self.area = Area::new(x, y, width, height);
    }

    /// Stops it as a wall would, if it is going this way.
    pub fn halt(&mut self, way: i32) {
        if self.velocity.x * way as f32 > 0.0 {
            (self.velocity.x, self.remainder.x) = (0.0, 0.0);
        }
    }

    /// Shifts it a cell towards a shaft beneath it that it nearly stands over.
    pub fn seek_shaft(&mut self, terrain: &Terrain) {
        let open = |&dx: &i32| terrain.has_room(self.area.moved(dx, 1));
        if let Some(dx) = outwards(self.area.width - 1).find(open) {
            let next = self.area.moved(dx.signum(), 0);
            if terrain.has_room(next) {
                self.area = next;
            }
        }
    }

    /// What the belt under it adds to its speed.
    fn drift(&self, terrain: &Terrain, gait: Gait) -> f32 {
        if !self.grounded {
            return 0.0;
        }
        let belt = terrain.belt_under(self.area);
        let resists = gait.sure_footed && belt * self.velocity.x <= 0.0;
        if resists { 0.0 } else { belt }
    }

    /// Returns what the lift that it is in adds to its speed across.
    fn ride_lift(&mut self, terrain: &Terrain, gait: Gait) -> f32 {
        let mut pull = 0.0;
        let lift = terrain.lift_in(self.area);
        match (lift, self.lifted) {
            (Some(lift), _) if gait.descending => self.velocity.y = lift.speed,
            (Some(lift), _) => {
                self.velocity.y = -lift.speed;
                // It is pulled to the middle, so that it clears the blocks beside the lift.
                if self.velocity.x.abs() < lift.speed {
                    pull = (lift.middle - self.area.centre().x).clamp(-1.0, 1.0) * LIFT_PULL;
                }
            }
            (None, Some(side))
                if self.velocity.y < 0.0 && terrain.lift_in(self.area.moved(0, 4)).is_some() =>
            {
                self.velocity = Point::new(LIFT_THROW.x * side, LIFT_THROW.y);
            }
            (None, _) => {}
        }
        self.lifted = lift.map(|lift| lift.side);
        pull
    }

    /// Returns whether a wall stopped it.
    pub fn move_sideways(&mut self, distance: f32, terrain: &Terrain, gait: Gait) -> bool {
        if distance == 0.0 {
            return false;
        }
        let mut cells = whole_cells(&mut self.remainder.x, distance);
        // It looks ahead even with less than a cell to go, so that it never overlaps a wall.
        loop {
            let way = if cells == 0 {
                distance.signum() as i32
            } else {
                cells.signum()
            };
            let Some(next) = self.next_place(way, terrain, gait) else {
                self.remainder.x = 0.0;
                self.velocity.x = 0.0;
                return true;
            };
            if cells == 0 {
                return false;
            }
            (self.area, cells) = (next, cells - way);
            if self.grounded && self.velocity.y >= 0.0 {
                self.stick_to_ground(terrain, gait);
            }
        }
    }

    /// Where one cell to the side takes it: straight on, up a ledge, or ducking under a roof.
    fn next_place(&self, way: i32, terrain: &Terrain, gait: Gait) -> Option<Area> {
        // It never ducks on its way up, or it would enter every hollow in the wall, and go back
        // under every lip, and never get to the top.
        let is_rising = self.is_lifted() || self.velocity.y < 0.0;
        let duck = if is_rising { 0 } else { gait.step };
        let mut heights = (-gait.step..=0).rev().chain(1..=duck);
        heights.find_map(|dy| terrain.step_to(self.area, way, dy))
    }

    /// Keeps its feet on a slope that falls away.
    fn stick_to_ground(&mut self, terrain: &Terrain, gait: Gait) {
        let on_ground = |&dy: &i32| stands(self.area.moved(0, dy), terrain, gait.descending);
        if let Some(dy) = (0..=gait.step).find(on_ground) {
            self.area.y += dy;
        }
    }

    /// Returns the speed at which it landed, if it did.
    fn move_vertically(&mut self, terrain: &Terrain, gait: Gait) -> Option<f32> {
        if gait.descending && is_packed(self.area, self.area.bottom(), terrain) {
            self.velocity.y = self.velocity.y.min(DESCENT_SPEED);
        }
        let cells = whole_cells(&mut self.remainder.y, self.velocity.y * TICK);
        for _ in 0..cells.max(0) {
            if stands(self.area, terrain, gait.descending) {
                break;
            }
            self.area.y += 1;
        }
        for _ in cells.min(0)..0 {
            let Some(dx) = self.way_up(terrain, gait) else {
                self.velocity.y = 0.0;
                self.remainder.y = 0.0;
                break;
            };
            if dx.abs() > CORNER {
                // A long reach is spread over several ticks, so that it does not look like a jerk.
                self.area.x += CORNER * dx.signum();
                break;
            }
            self.area = self.area.moved(dx, -1);
        }

        let was_grounded = self.grounded;
        self.grounded = self.velocity.y >= 0.0 && stands(self.area, terrain, gait.descending);
        if !self.grounded {
            return None;
        }
        self.remainder.y = 0.0;
        let speed = std::mem::take(&mut self.velocity.y);
        (!was_grounded).then_some(speed)
    }

    fn can_surface(&self, terrain: &Terrain) -> bool {
        is_packed(self.area, self.area.bottom() - 1, terrain)
            && terrain.has_room(self.area.moved(0, -1))
    }

    /// How far to the side it must go to rise by a cell: not at all, round a corner, or round a lip.
    fn way_up(&self, terrain: &Terrain, gait: Gait) -> Option<i32> {
        let rises = |&dx: &i32| {
            terrain.has_room(self.area.moved(dx, -1)) && terrain.step_to(self.area, dx, 0).is_some()
        };
        let is_under_lip = |&dx: &i32| {
            // Only the lip's end need be thin, because a round hole leaves one that is a wedge.
            let end = if dx < 0 {
                self.area.right() + dx
            } else {
                self.area.x + dx - 1
            };
            (1..=LIP_THICKNESS).any(|up| terrain.matter(end, self.area.y - 1 - up) != Matter::Hard)
        };
        let climbs = gait.climbs_lips && !self.is_lifted();
        let mut ways = outwards(if climbs { LIP_REACH } else { CORNER }).filter(rises);
        ways.find(|dx| dx.abs() <= CORNER || is_under_lip(dx))
    }
}

/// Whether something bears a body that is at `area`.
fn stands(area: Area, terrain: &Terrain, descending: bool) -> bool {
    let feet = area.bottom();
    (area.x..area.right()).any(|x| terrain.matter(x, feet) == Matter::Hard)
        || terrain.is_rim(area.x..area.right(), feet)
        || !descending && is_packed(area, feet, terrain)
}

/// Whether a row under or across a body is mostly grains that rest on something. A stream that
/// falls past is not.
fn is_packed(area: Area, y: i32, terrain: &Terrain) -> bool {
    let rests = |&x: &i32| {
        terrain.matter(x, y) == Matter::Powder
            && (1..=2)
                .all(|down| matches!(terrain.matter(x, y + down), Matter::Powder | Matter::Hard))
    };
    (area.x..area.right()).filter(rests).count() as i32 * 2 >= area.width
}

/// Adds `distance` to `remainder`, and takes the whole cells out of it.
fn whole_cells(remainder: &mut f32, distance: f32) -> i32 {
    *remainder += distance;
    let cells = remainder.round();
    *remainder -= cells;
    cells as i32
}

/// Counts outwards from zero: 0, -1, 1, -2, 2 and so on.
fn outwards(limit: i32) -> impl Iterator<Item = i32> {
    std::iter::once(0).chain((1..=limit).flat_map(|far| [-far, far]))
}
