//! All the creatures of a game: their turns, the blows that they take, and their loot.

mod behaviour;

use std::collections::BTreeMap;

use behaviour::Creature;
use overburden_data as data;
use overburden_data::{CreatureId, Data, Effect, Whom};
use overburden_inventory::Stack;
use overburden_sand::{Area, Facing, Point};
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    Actor, ActorId, Body, Cause, Event, IdKind, PlayContext, Refusal, Terrain,
    behaviour::{Circumstances, DueEffects, Statuses, take_modifiers_turns},
    player::lessened,
    world_item::WorldItems,
};

/// Each creature is compared with only so many of the next ones across, so that a herd is cheap.
const NEIGHBOURS: usize = 8;
/// What burns hurts a creature once in this many ticks.
const BURN_PERIOD: u64 = 30;
/// The cells between the player and a creature that the console makes.
const SPAWN_GAP: i32 = 10;

/// A creature whose kind has gone from the data is out of the world until the kind comes back.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Creatures(BTreeMap<ActorId, Creature>);

impl Creatures {
    pub fn add(
        &mut self,
        ctx: &mut PlayContext,
        kind: &CreatureId,
        home: Point,
    ) -> Option<ActorId> {
        let (id, kind) = (ctx.new_actor(), ctx.data.creatures.get(kind)?);
        self.0.insert(id, Creature::new(kind, home, &ctx.terrain));
        Some(id)
    }

    /// Makes one in front of the player, or behind if a wall is nearer on that side.
    pub fn spawn(&mut self, ctx: &mut PlayContext, kind: &CreatureId) -> Result<(), Refusal> {
        let (data, player) = (ctx.data.clone(), ctx.player.body.area);
        let kind = Refusal::find(IdKind::Creature, &data.creatures, kind)?;
        let (width, height) = (kind.width as i32, kind.height as i32);
        let distance = (player.width + width) / 2 + SPAWN_GAP;
        // It follows the ground as the player would, so that it never appears beyond a wall.
        let walk = |side: Facing| {
            let climbs = 0..=ctx.player.fields.step_height as i32;
            let step = |from: &Area| {
                (climbs.clone()).find_map(|up| ctx.terrain.step_to(*from, side.sign(), -up))
            };
            let way = std::iter::successors(Some(player), step);
            way.take(distance as usize + 1).last().unwrap_or(player)
        };
        let ends = [ctx.player.facing().opposite(), ctx.player.facing()].map(walk);
        let end = ends
            .into_iter()
            .max_by_key(|end| (end.x - player.x).abs())
            .unwrap_or(player);
        let at = Point::new(end.centre().x, end.bottom() as f32 - height as f32 / 2.0);
        self.0
            .insert(ctx.new_actor(), Creature::spawned(kind, at, &ctx.terrain));
        Ok(())
    }

    /// Makes one for an effect, unless `most` that were made so are alive.
    pub fn summon(&mut self, ctx: &mut PlayContext, kind: &data::Creature, at: Point, most: u32) {
        let is_like =
            |it: &&Creature| it.spawned && *ctx.data.creatures.current(&it.kind) == kind.id;
        if self.0.values().filter(is_like).count() < most as usize {
            self.0
                .insert(ctx.new_actor(), Creature::spawned(kind, at, &ctx.terrain));
        }
    }

    /// The bodies of those that are alive.
    pub fn bodies(&self, data: &Data) -> impl Iterator<Item = (ActorId, Area)> {
        self.0
            .iter()
            .filter_map(|(&id, it)| it.kind_if_alive(data).map(|_| (id, it.body.area)))
    }

    /// The first boss that fights the player.
    pub fn boss(&self, data: &Data) -> Option<ActorId> {
        let is_boss = |it: &Creature| {
            it.kind_if_alive(data).is_some_and(|kind| kind.boss) && it.is_attacking(data)
        };
        Some(*self.0.iter().find(|(_, it)| is_boss(it))?.0)
    }

    pub fn statuses_mut(&mut self, id: ActorId) -> Option<&mut Statuses> {
        Some(&mut self.0.get_mut(&id)?.statuses)
    }

    pub fn heal(&mut self, id: ActorId, amount: u32) {
        self.0.entry(id).and_modify(|it| it.heal(amount));
    }

    pub fn remove(&mut self, id: ActorId) {
        self.0.remove(&id);
    }

    /// The kind of a creature, living or dead.
    pub fn kind_of(&self, id: ActorId) -> Option<&CreatureId> {
        Some(&self.0.get(&id)?.kind)
    }

    pub fn ids(&self) -> impl Iterator<Item = ActorId> {
        self.0.keys().copied()
    }

    pub fn actor(&self, id: ActorId, data: &Data) -> Option<Actor<'_>> {
        self.0.get(&id)?.actor(id, data)
    }

    pub fn bodies_mut(&mut self) -> impl Iterator<Item = &mut Body> {
        self.0.values_mut().map(|it| &mut it.body)
    }

    pub fn put(&mut self, id: ActorId, centre: Point, terrain: &Terrain) {
        self.0.entry(id).and_modify(|it| it.put(centre, terrain));
    }

    pub fn is_any_attacking(&self, data: &Data) -> bool {
        self.0.values().any(|creature| creature.is_attacking(data))
    }

    /// If several bite in one tick, only the last bite counts.
    pub fn tick(&mut self, ctx: &mut PlayContext) {
        let data = ctx.data.clone();
        let (mut last_bite, crowded) = (None, self.crowded(&data));
        for (&id, creature) in &mut self.0 {
            let bite = creature.tick(ctx, crowded.get(&id).copied());
            if let Some(kind) = creature.kind_if_alive(&data) {
                last_bite = bite.map(|it| (id, kind, it)).or(last_bite);
                bring_about_effects(ctx, id, creature, kind);
            }
        }
        if let Some((id, kind, (damage, from))) = last_bite
            && ctx.hurt_player(damage, from)
            && !ctx.events.ends_with(&[Event::Died, Event::Teleported])
        {
            ctx.bring_about(&kind.on_hit, Circumstances::by(id, from));
        }
    }

    /// The creatures that are too close to another, each with the side that leads away from it.
    fn crowded(&self, data: &Data) -> BTreeMap<ActorId, Facing> {
        let living = self.0.iter().filter_map(|(&id, creature)| {
            let spacing = creature.kind_if_alive(data)?.behaviour.spacing as i32;
            Some((id, creature.body.area, spacing))
        });
        let mut living: Vec<_> = living.collect();
        living.sort_by_key(|&(_, body, _)| body.x + body.right());
        let mut pushes = BTreeMap::<ActorId, i32>::new();
        for (at, &(left, body, spacing)) in living.iter().enumerate() {
            for &(right, other, other_spacing) in living[at + 1..].iter().take(NEIGHBOURS) {
                let gap = spacing.max(other_spacing);
                if body.moved(gap, 0).union(body).overlaps(other) {
                    *pushes.entry(left).or_default() -= 1;
                    *pushes.entry(right).or_default() += 1;
                }
            }
        }
        let pushed = pushes.into_iter().filter(|&(_, push)| push != 0);
        pushed
            .map(|(id, push)| (id, Facing::Left.towards(push as f32)))
            .collect()
    }

    /// Deals a blow from `from` to every living creature whose body `is_hit`. Returns each with its place.
    pub fn hit(
        &mut self,
        ctx: &mut PlayContext,
        items: &mut WorldItems,
        is_hit: impl Fn(Area) -> bool,
        damage: u32,
        from: Point,
        knockback: f32,
    ) -> Vec<(ActorId, Point)> {
        let knockback = Point::new(1.0, -ctx.data.tuning.knockback.creature_up) * knockback;
        let hit = Vec::from_iter(self.bodies(&ctx.data).filter(|&(_, body)| is_hit(body)));
        for &(id, _) in &hit {
            self.0
                .entry(id)
                .and_modify(|it| it.knock_back(from, knockback));
            self.take_damage(ctx, items, id, damage, from);
        }
        hit.into_iter()
            .map(|(id, body)| (id, body.centre()))
            .collect()
    }

    /// Wounds one for an effect, which does not knock it back.
    pub fn wound(
        &mut self,
        ctx: &mut PlayContext,
        items: &mut WorldItems,
        id: ActorId,
        damage: u32,
        is_by_player: bool,
    ) {
        let player = ctx.player.centre();
        if let Some(creature) = self.0.get_mut(&id).filter(|_| is_by_player)
            && let Some(kind) = creature.kind_if_alive(&ctx.data)
        {
            creature.provoke(kind, player);
        }
        self.take_damage(ctx, items, id, damage, player);
    }

    fn take_damage(
        &mut self,
        ctx: &mut PlayContext,
        items: &mut WorldItems,
        id: ActorId,
        damage: u32,
        from: Point,
    ) -> Option<()> {
        let (data, creature) = (ctx.data.clone(), self.0.get_mut(&id)?);
        let (kind, at) = (creature.kind_if_alive(&data)?, creature.body.centre());
        let damage = lessened(damage, creature.stats(&data).defence, &data.tuning)
            .round()
            .max(1.0) as u32;
        ctx.events.push(Event::Hit { damage, at });
        if creature.wound(kind, damage, from) {
            if creature.spawned {
                self.0.remove(&id);
            }
            drop_loot(ctx, items, kind, at);
        }
        Some(())
    }
}

/// What its statuses, its attacks and the fire that it stands in do in this tick.
fn bring_about_effects(
    ctx: &mut PlayContext,
    id: ActorId,
    creature: &mut Creature,
    kind: &data::Creature,
) {
    let (data, at) = (ctx.data.clone(), creature.body.centre());
    let on_itself = Circumstances {
        target: Some(id),
        ..Circumstances::by(id, at)
    };
    take_modifiers_turns(ctx, creature.statuses.modifiers(&data), &on_itself);
    creature.statuses.tick(&data);
    if kind.burns
        && id.is_due(ctx.tick, BURN_PERIOD)
        && let Some((amount, _)) = ctx.terrain.hazard_in(creature.body.area.grown(1))
    {
        ctx.bring_about(
            &[Effect::Damage {
                amount,
                to: Whom::Target,
            }],
            on_itself,
        );
    }
    for attack in creature.due_attacks(id, kind, ctx) {
        ctx.due.push(DueEffects {
            when: attack.when.clone(),
            then: attack.then.clone(),
            circumstances: Circumstances::by(id, at),
        });
    }
}

fn drop_loot(ctx: &mut PlayContext, items: &mut WorldItems, kind: &data::Creature, at: Point) {
    let creature = kind.id.clone();
    ctx.events.push(Event::Killed { creature, at });
    let gold = kind.gold.roll(&mut ctx.rng) as f32 * (1.0 + ctx.stats().gold_find as f32 / 100.0);
    // The fraction of a coin is the odds of one more, so that a small bonus is not rounded away.
    let gold = (gold + ctx.rng.r#gen::<f32>() * 0.999).floor() as u32;
    ctx.give_gold(gold, Cause::Loot, at);
    for loot in &kind.drops {
        // Loot that is certain takes no roll, so it leaves the rest of a seeded game as it is.
        if loot.chance < 1.0 && ctx.rng.r#gen::<f32>() >= loot.chance {
            continue;
        }
        let count = loot.count.roll(&mut ctx.rng);
        if let Some(item) = ctx.data.item(&loot.item).filter(|_| count > 0) {
            let stack = Stack::rolled(&ctx.data, item, count, &mut ctx.rng);
            ctx.ledger.of(Cause::Loot).add_items(&item.id, count.into());
            let velocity = Point::new(ctx.rng.gen_range(-30.0..30.0), -80.0);
            items.spawn(ctx, stack, at, velocity, None);
        }
    }
}
