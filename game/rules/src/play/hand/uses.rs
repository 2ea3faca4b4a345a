//! Items that act once in each swing: weapons, and all whose use is an `Act` or a short form of one.

use std::ops::ControlFlow::{self, Break, Continue};

use overburden_data::{Act, Effect, Use};
use overburden_inventory::Item;
use overburden_sand::{Area, Point};

use super::Hand;
use crate::{
    clock::ticks,
    play::{
        ActorId, Cause, Entities, Event, PlayContext, Refusal,
        behaviour::{self, Circumstances},
    },
};

impl Hand {
    /// It breaks off after an item that holding the button would waste.
    pub(super) fn use_equipped(
        &mut self,
        ctx: &mut PlayContext,
        entities: &mut Entities,
        cursor: Point,
    ) -> Result<ControlFlow<()>, Refusal> {
        let data = ctx.data.clone();
        let item = ctx
            .inventory
            .equipped_item(&data)
            .filter(|_| self.swing.is_none());
        let Some((item, item_use)) = item.zip(item.and_then(Use::of)) else {
            return Ok(Continue(()));
        };
        ctx.inventory.require_working(&data)?;
        if let Use::Strike {
            reach,
            cooldown,
            knockback,
        } = *item_use
        {
            strike(ctx, entities, cursor, reach, knockback);
            self.try_swing(cooldown);
        } else if let Some(act) = item_use.act(&item.id) {
            if ctx.abilities().pours && !ctx.is_in_reach(cursor) {
                return Err(Refusal::OutOfReach);
            }
            self.act(ctx, entities, item, &act, cursor)?;
            if !act.used_up {
                ctx.inventory.wear_down_equipped(&data);
            }
            if act.cooldown > 0.0 || act.repeats {
                self.try_swing(act.cooldown);
            }
            if !act.repeats {
                return Ok(Break(()));
            }
        }
        Ok(Continue(()))
    }

    /// Drinks the weakest potion in the bag that heals every wound, or else the strongest.
    pub fn drink_best(
        &mut self,
        ctx: &mut PlayContext,
        entities: &mut Entities,
    ) -> Result<(), Refusal> {
        let (data, wounds) = (ctx.data.clone(), ctx.health().missing());
        let items = ctx
            .inventory
            .bag()
            .iter()
            .flatten()
            .filter_map(|it| it.definition(&data));
        let potions = items.filter_map(|item| {
            let act = Use::of(item)?.act(&item.id)?;
            Some((act.heals()?, item, act))
        });
        let best = potions.min_by_key(|&(amount, ..)| (amount < wounds, amount.abs_diff(wounds)));
        let (_, item, act) = best.ok_or(Refusal::NoPotion)?;
        self.act(ctx, entities, item, &act, ctx.player.centre())
    }

    /// Pays for one use and has its effects happen, or refuses and does neither.
    fn act(
        &mut self,
        ctx: &mut PlayContext,
        entities: &mut Entities,
        item: &Item,
        act: &Act,
        cursor: Point,
    ) -> Result<(), Refusal> {
        self.refuse_waste(ctx, act)?;
        if !behaviour::roll(ctx, entities, &act.when) {
            return Err(Refusal::NotNow);
        }
        let (unpaid, mut paid) = (ctx.inventory.clone(), ctx.inventory.clone());
        if act.used_up {
            paid.use_up(&ctx.data, &item.id);
        }
        paid.pay(&ctx.data, &act.cost)?;
        ctx.swap_inventory(paid, Cause::Use);
        let (from, at) = (
            ctx.player.centre(),
            ctx.player.nearest_within(act.reach, cursor),
        );
        let how = Circumstances {
            from,
            aim: cursor,
            item: Some(item.id.clone()),
            ..Circumstances::by(ActorId::PLAYER, at)
        };
        match act.fuse {
            Some(fuse) => entities.charges.throw(ctx, item.id.clone(), fuse, at),
            None => behaviour::run(ctx, entities, &act.then, &how)
                .inspect_err(|_| ctx.swap_inventory(unpaid, Cause::Use))?,
        }
        if act.heals().is_some() {
            self.next_drink = ctx.tick + u64::from(ticks(act.cooldown));
        }
        Ok(())
    }

    /// Refuses to use an item up for nothing.
    fn refuse_waste(&self, ctx: &PlayContext, act: &Act) -> Result<(), Refusal> {
        let has_just_begun = |effect: &Effect| matches!(effect, Effect::Apply { modifier, seconds, .. } if ctx.statuses.has_just_begun(modifier, *seconds));
        let is_only_a_potion = act
            .then
            .iter()
            .all(|it| matches!(it, Effect::Heal { .. } | Effect::Play { .. }));
        if act.heals().is_some() && ctx.tick < self.next_drink
            || act.used_up && act.fuse.is_none() && act.then.iter().any(has_just_begun)
        {
            Err(Refusal::StillDrinking)
        } else if act.heals().is_some() && is_only_a_potion && ctx.health().missing() == 0 {
            Err(Refusal::Unhurt)
        } else {
            Ok(())
        }
    }
}

/// Hits every creature in reach that is not behind the player.
fn strike(
    ctx: &mut PlayContext,
    entities: &mut Entities,
    cursor: Point,
    reach: u32,
    knockback: f32,
) {
    ctx.events.push(Event::Swung);
    ctx.player.face(cursor);
    let (from, side) = (ctx.player.centre(), ctx.player.facing().factor());
    let is_hit = |body: Area| {
        let nearest = body.nearest(from);
        from.distance(nearest) <= reach as f32 && (nearest.x - from.x) * side >= 0.0
    };
    if hit_with_equipped(ctx, entities, is_hit, knockback) {
        ctx.inventory.wear_down_equipped(&ctx.data);
    }
}

/// Deals the player's attack and every `on_hit`. Returns whether any creature was hit.
pub(super) fn hit_with_equipped(
    ctx: &mut PlayContext,
    entities: &mut Entities,
    is_hit: impl Fn(Area) -> bool,
    knockback: f32,
) -> bool {
    let (damage, from) = (ctx.stats().attack.max(1) as u32, ctx.player.centre());
    let item = ctx.equipped().map(|it| it.id.clone());
    let hit = entities
        .creatures
        .hit(ctx, &mut entities.items, is_hit, damage, from, knockback);
    hit.iter()
        .for_each(|&(creature, at)| behaviour::on_hit(ctx, item.as_ref(), creature, at));
    !hit.is_empty()
}
