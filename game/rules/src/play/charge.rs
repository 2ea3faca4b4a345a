//! Thrown explosives. A blast turns solids into their grains, cell for cell, and spares structures.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    Actor, ActorId, ActorKind, Event, Game,
    body::{Body, Gait},
    ticks,
};
use crate::{
    data::{ItemId, Use},
    scene::{Area, Point},
};

const SIZE: (i32, i32) = (4, 4);
/// A throw is aimed to arrive after this many seconds, and one more for each so many cells.
const FLIGHT: (f32, f32) = (0.25, 260.0);
/// In cells a second.
const DEBRIS_SPEED: std::ops::Range<f32> = 30.0..150.0;
const KNOCKBACK: f32 = 140.0;
/// Ticks for which a blast is remembered, to be drawn.
const AFTERGLOW: u64 = 45;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Charge {
    item: ItemId,
    pub body: Body,
    /// In ticks.
    fuse: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blast {
    pub centre: Point,
    pub radius: u32,
    /// When it went off.
    pub tick: u64,
}

impl Charge {
    pub fn actor(&self, id: ActorId) -> Actor<'_> {
        Actor {
            pose: self.body.lying_pose(),
            flash: if self.fuse % 16 < 6 { 1.0 } else { 0.0 },
            ..Actor::new(id, ActorKind::Charge(&self.item), self.body.centre(), SIZE)
        }
    }
}

impl Game {
    /// Those of the last three quarters of a second.
    pub fn blasts(&self) -> &[Blast] {
        &self.blasts
    }

    pub(super) fn throw_charge(&mut self, item: &ItemId, fuse: f32, target: Point) {
        let from = self.player.centre();
        let seconds = FLIGHT.0 + from.distance(target) / FLIGHT.1;
        let mut body = Body::new(from, SIZE);
        body.velocity = (target - from) * (1.0 / seconds)
            - Point::new(0.0, self.player.fields.gravity * seconds / 2.0);
        let id = self.new_actor();
        self.charges.insert(
            id,
            Charge {
                item: item.clone(),
                body,
                fuse: ticks(fuse),
            },
        );
        self.events.push(Event::Threw);
    }

    pub(super) fn tick_charges(&mut self) {
        self.blasts
            .retain(|blast| self.tick < blast.tick + AFTERGLOW);
        let gait = Gait::passive(self.player.fields.gravity, 0);
        let mut charges = std::mem::take(&mut self.charges);
        charges.retain(|_, charge| {
            charge.body.advance(&self.terrain, gait);
            if charge.body.grounded {
                charge.body.velocity.x *= 0.5;
            }
            charge.fuse = charge.fuse.saturating_sub(1);
            charge.fuse > 0 || !self.explode(&charge.item, charge.body.centre())
        });
        self.charges = charges;
    }

    /// Returns false if the item has stopped being an explosive, and so lies there until it is one.
    fn explode(&mut self, item: &ItemId, centre: Point) -> bool {
        let Some(&Use::Blast {
            radius,
            power,
            damage,
            ..
        }) = self.data.item(item).and_then(|item| item.r#use.as_ref())
        else {
            return false;
        };
        let cells = self.diggable(centre, radius, power);
        for &((x, y), into) in &cells {
            let outwards =
                (Point::of_cell(x, y) - centre) * (1.0 / radius as f32) - Point::new(0.0, 1.0);
            let velocity = outwards * self.rng.gen_range(DEBRIS_SPEED);
            self.loosen((x, y), into, velocity);
        }
        let rim = |&&((x, y), _): &&_| Point::of_cell(x, y).distance(centre) + 2.0 > radius as f32;
        for &(cell, _) in cells.iter().filter(rim) {
            self.crumble_beside(cell, power);
        }
        self.blasts.push(Blast {
            centre,
            radius,
            tick: self.tick,
        });
        self.events.push(Event::Blasted { at: centre });
        let is_hit = |body: Area| body.nearest(centre).distance(centre) <= radius as f32;
        if damage > 0 {
            self.hit_creatures(is_hit, damage, centre, KNOCKBACK);
            if is_hit(self.player.body.area) {
                self.hurt_player(damage, centre);
            }
        }
        true
    }
}
