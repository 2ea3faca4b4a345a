//! Projectiles. The player's hit creatures, and all others hit the player.

use std::collections::BTreeMap;

use overburden_data::{Effect, Use};
use overburden_inventory::ItemId;
use overburden_loader::PicturePath;
use overburden_sand::{Area, Matter, Point};
use serde::{Deserialize, Serialize};

use super::{
    Actor, ActorId, ActorKind, Event, PlayContext,
    behaviour::{self, Circumstances},
    creature::Creatures,
};
use crate::clock::TICK;

/// No more are fired while this many are in the air.
const MOST_SHOTS: usize = 1_000;
/// It hits a body that it comes within this many cells of.
const RADIUS: i32 = 2;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Shots(BTreeMap<ActorId, Shot>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    pub look: ShotLook,
    /// In cells a second.
    pub velocity: Point,
    at: Point,
    weight: f32,
    /// The cells that it has yet to fly.
    range: f32,
    on_hit: Vec<Effect>,
    doer: Option<ActorId>,
    /// The item that fired it. Only with one does the player's gear add its own `on_hit`.
    item: Option<ItemId>,
    /// Whom it came out of, and does not hit again.
    spares: Option<ActorId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ShotLook {
    Picture(PicturePath),
    Icon(ItemId),
    Plain,
}

impl Shots {
    pub fn ids(&self) -> impl Iterator<Item = ActorId> {
        self.0.keys().copied()
    }

    pub fn actor(&self, id: ActorId) -> Option<Actor<'_>> {
        let shot = self.0.get(&id)?;
        Some(Actor::new(
            id,
            ActorKind::Shot(shot),
            shot.at,
            Area::around(shot.at, 2 * RADIUS, 2 * RADIUS),
        ))
    }

    /// Fires the projectiles of a `Shoot`.
    pub fn fire(&mut self, ctx: &mut PlayContext, effect: &Effect, how: &Circumstances) {
        let &Effect::Shoot {
            speed,
            ref on_hit,
            ref picture,
            weight,
            range,
            count,
            spread,
        } = effect
        else {
            return;
        };
        let aim = if how.doer == Some(ActorId::PLAYER) {
            how.aim
        } else {
            ctx.player.centre()
        };
        // `libm` gives the same digits on every system, which replays depend on.
        let straight = libm::atan2f(aim.y - how.from.y, aim.x - how.from.x);
        let icon = how
            .item
            .as_ref()
            .map(|item| ammunition(ctx, item).unwrap_or(item).clone());
        let look = picture
            .clone()
            .map(ShotLook::Picture)
            .or(icon.map(ShotLook::Icon));
        for number in (0..count).take(MOST_SHOTS.saturating_sub(self.0.len())) {
            let aside = (number as f32 - (count - 1) as f32 / 2.0) * spread;
            let (down, across) = libm::sincosf(straight + aside.to_radians());
            let shot = Shot {
                look: look.clone().unwrap_or(ShotLook::Plain),
                velocity: Point::new(across, down) * speed,
                at: how.from,
                weight,
                range: range as f32,
                on_hit: on_hit.clone(),
                doer: how.doer,
                item: how.item.clone(),
                spares: how.target.filter(|&it| it != ActorId::PLAYER),
            };
            self.0.insert(ctx.new_actor(), shot);
        }
        ctx.events.push(Event::Shot { at: how.from });
    }

    pub fn tick(&mut self, ctx: &mut PlayContext, creatures: &Creatures) {
        if self.0.is_empty() {
            return;
        }
        let creatures = Vec::from_iter(creatures.bodies(&ctx.data));
        let player = [(ActorId::PLAYER, ctx.player.body.area)];
        self.0.retain(|_, shot| {
            let is_players = shot.doer == Some(ActorId::PLAYER);
            shot.fly(ctx, if is_players { &creatures } else { &player })
        });
    }
}

impl Shot {
    /// Moves it cell by cell, so that it passes through nothing. Returns whether it flies on.
    fn fly(&mut self, ctx: &mut PlayContext, bodies: &[(ActorId, Area)]) -> bool {
        self.velocity.y += ctx.player.fields.gravity * self.weight * TICK;
        let distance = self.velocity.length() * TICK;
        let (start, cells) = (self.at, distance.ceil().max(1.0));
        let near = bodies.iter().map(|&(id, body)| (id, body.grown(RADIUS)));
        let near =
            Vec::from_iter(near.filter(|&(id, body)| {
                Some(id) != self.spares && body.distance(start) <= cells + 1.0
            }));
        for _ in 0..cells as u32 {
            let next = self.at + self.velocity * (TICK / cells);
            let ((x, y), hit) = (
                next.cell(),
                near.iter().find(|(_, body)| body.contains(next.cell())),
            );
            if matches!(ctx.terrain.matter(x, y), Matter::Hard | Matter::Powder) {
                self.strike(ctx, None);
                return false;
            }
            self.at = next;
            if let Some(&(id, _)) = hit {
                self.strike(ctx, Some(id));
                return false;
            }
        }
        self.range -= distance;
        self.range > 0.0 && ctx.terrain.area().contains(self.at.cell())
    }

    fn strike(&self, ctx: &mut PlayContext, target: Option<ActorId>) {
        let how = Circumstances {
            aim: self.at + self.velocity,
            doer: self.doer,
            target,
            ..Circumstances::at(self.at)
        };
        ctx.bring_about(&self.on_hit, how);
        if let Some((item, creature)) = self.item.as_ref().zip(target) {
            behaviour::on_hit(ctx, Some(item), creature, self.at);
        }
    }
}

/// The first item that using this one costs.
fn ammunition<'a>(ctx: &'a PlayContext, item: &ItemId) -> Option<&'a ItemId> {
    match Use::of(ctx.data.item(item)?)? {
        Use::Act(act) => act.cost.iter().find_map(|it| it.parts().0),
        _ => None,
    }
}
