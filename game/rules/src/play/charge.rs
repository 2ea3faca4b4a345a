//! What is thrown with a fuse, and blasts. A blast turns solids into their grains, cell for cell, and spares structures.

use std::collections::BTreeMap;

use overburden_data::Use;
use overburden_inventory::ItemId;
use overburden_sand::{Area, Point};
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    Actor, ActorId, ActorKind, Body, Entities, Event, PlayContext, Terrain,
    behaviour::Circumstances,
};
use crate::clock::ticks;

const SIZE: (i32, i32) = (4, 4);
/// A throw takes this many seconds, plus the time to cover its distance at [`THROW_SPEED`].
const THROW_SECONDS: f32 = 0.25;
/// Speeds are in cells a second.
const THROW_SPEED: f32 = 260.0;
const DEBRIS_SPEED: std::ops::Range<f32> = 30.0..150.0;
/// A blast is remembered for this many ticks, so that it can be drawn.
const AFTERGLOW: u64 = 45;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Charges {
    all: BTreeMap<ActorId, Charge>,
    blasts: Vec<Blast>,
    /// The older blasts whose smoke is still drawn. No rule reads them.
    #[serde(skip)]
    smoking: Vec<Blast>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Charge {
    item: ItemId,
    body: Body,
    /// The ticks until it goes off.
    fuse: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Blast {
    pub centre: Point,
    pub radius: u32,
    /// The tick in which it went off.
    pub tick: u64,
}

impl Blast {
    /// The ticks for which its smoke hangs in the air.
    pub const SMOKE_TICKS: u64 = 300;
}

impl Charges {
    pub fn ids(&self) -> impl Iterator<Item = ActorId> {
        self.all.keys().copied()
    }

    pub fn actor(&self, id: ActorId) -> Option<Actor<'_>> {
        let Charge { item, body, fuse } = self.all.get(&id)?;
        let flash = if fuse % 16 < 6 { 1.0 } else { 0.0 };
        let actor = body.actor(id, ActorKind::Charge(item));
        Some(Actor { flash, ..actor })
    }

    pub fn bodies_mut(&mut self) -> impl Iterator<Item = &mut Body> {
        self.all.values_mut().map(|charge| &mut charge.body)
    }

    pub fn put(&mut self, id: ActorId, centre: Point, terrain: &Terrain) {
        (self.all.entry(id)).and_modify(|charge| charge.body.put(centre, terrain));
    }

    pub fn blasts(&self) -> &[Blast] {
        &self.blasts
    }

    pub fn smoking(&self) -> impl Iterator<Item = &Blast> {
        self.smoking.iter().chain(&self.blasts)
    }

    /// Throws a charge from the player in an arc that comes down on `target`.
    pub fn throw(&mut self, ctx: &mut PlayContext, item: ItemId, fuse: f32, target: Point) {
        let (from, gravity) = (ctx.player.centre(), ctx.player.fields.gravity);
        let seconds = THROW_SECONDS + from.distance(target) / THROW_SPEED;
        let (mut body, fuse) = (Body::new(from, SIZE), ticks(fuse));
        let lob = Point::new(0.0, gravity * seconds / 2.0);
        body.velocity = (target - from) * (1.0 / seconds) - lob;
        let id = ctx.new_actor();
        self.all.insert(id, Charge { item, body, fuse });
        ctx.events.push(Event::Threw);
    }

    pub fn tick(&mut self, ctx: &mut PlayContext) {
        let burnt_out = (self.blasts).extract_if(.., |it| ctx.tick >= it.tick + AFTERGLOW);
        self.smoking.extend(burnt_out);
        (self.smoking).retain(|it| ctx.tick < it.tick + Blast::SMOKE_TICKS);
        let (data, gait) = (ctx.data.clone(), ctx.player.gait(&ctx.data.tuning, 0));
        self.all.retain(|_, Charge { item, body, fuse }| {
            body.advance(&ctx.terrain, gait);
            if body.grounded {
                body.velocity.x *= 0.5;
            }
            *fuse = fuse.saturating_sub(1);
            // If new data has taken the item's fuse away, the charge lies there until it is back.
            let act = data
                .item(item)
                .filter(|_| *fuse == 0)
                .and_then(|it| Use::of(it)?.act(&it.id));
            let Some(act) = act.filter(|it| it.fuse.is_some()) else {
                return true;
            };
            let at = body.centre();
            ctx.bring_about(
                &act.then,
                Circumstances {
                    aim: at - Point::new(0.0, 1.0),
                    ..Circumstances::by(ActorId::PLAYER, at)
                },
            );
            false
        });
    }
}

impl Entities {
    /// Breaks what is no harder than `power`, and deals `damage` to whoever is within the radius.
    /// It returns who that is, and where.
    pub fn explode(
        &mut self,
        ctx: &mut PlayContext,
        centre: Point,
        radius: u32,
        power: u32,
        damage: u32,
    ) -> Vec<(ActorId, Point)> {
        self.charges.blasts.push(Blast {
            centre,
            radius,
            tick: ctx.tick,
        });
        let cells = ctx.terrain.diggable(centre, radius, power);
        for &((x, y), into) in &cells {
            let outwards = (Point::of_cell(x, y) - centre) * (1.0 / radius as f32);
            let velocity = (outwards - Point::new(0.0, 1.0)) * ctx.rng.gen_range(DEBRIS_SPEED);
            ctx.terrain.loosen((x, y), into, velocity, &mut ctx.ledger);
        }
        for ((x, y), _) in cells {
            if Point::of_cell(x, y).distance(centre) + 2.0 > radius as f32 {
                ctx.terrain
                    .crumble_beside((x, y), power, &[], &mut ctx.ledger);
            }
        }
        ctx.events.push(Event::Blasted { at: centre });
        let is_hit = |body: Area| body.distance(centre) <= radius as f32;
        let bodies = self
            .creatures
            .bodies(&ctx.data)
            .chain([(ActorId::PLAYER, ctx.player.body.area)]);
        let caught = bodies
            .filter(|it| is_hit(it.1))
            .map(|(id, body)| (id, body.centre()))
            .collect();
        if damage > 0 {
            let knockback = ctx.data.tuning.knockback.blast;
            self.creatures
                .hit(ctx, &mut self.items, is_hit, damage, centre, knockback);
            if is_hit(ctx.player.body.area) {
                ctx.hurt_player(damage, centre);
            }
        }
        caught
    }
}
