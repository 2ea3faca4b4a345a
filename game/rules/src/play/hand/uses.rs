//! Items that act once in each swing: weapons, potions, dynamite, and ore that is poured.

use std::ops::ControlFlow::{self, Break, Continue};

use overburden_data::{MaterialId, Use};
use overburden_sand::{Area, Point};

use super::Hand;
use crate::play::{Cause, Entities, Event, PlayContext, Refusal, abilities::Potion};

impl Hand {
    /// It breaks off after an item that holding the button would waste.
    pub(super) fn use_equipped(
        &mut self,
        ctx: &mut PlayContext,
        entities: &mut Entities,
        cursor: Point,
    ) -> Result<ControlFlow<()>, Refusal> {
        let data = ctx.data.clone();
        let Some(item) = (ctx.inventory.equipped_item(&data)).filter(|_| self.swing.is_none())
        else {
            return Ok(Continue(()));
        };
        let cooldown = match Use::of(item).cloned() {
            Some(Use::Strike {
                reach,
                cooldown,
                knockback,
            }) => {
                strike(ctx, entities, cursor, reach, knockback);
                cooldown
            }
            Some(Use::Heal { amount, cooldown }) => {
                self.drink(ctx, &item.id, Potion { amount, cooldown })?;
                cooldown
            }
            Some(Use::Pour {
                ref material,
                cooldown,
                ..
            }) => {
                pour(ctx, material, cursor)?;
                cooldown
            }
            Some(Use::Blast {
                fuse,
                cooldown,
                reach,
                ..
            }) => {
                let target = ctx.player.nearest_within(reach, cursor);
                entities.charges.throw(ctx, item.id.clone(), fuse, target);
                use_up_equipped(ctx, Cause::Use);
                cooldown
            }
            Some(Use::Boost { seconds, .. }) => {
                if ctx.boosts.has_just_begun(&item.id, seconds) {
                    return Err(Refusal::StillDrinking);
                }
                use_up_equipped(ctx, Cause::Use);
                ctx.boosts.start(&item.id, seconds);
                ctx.events.push(Event::Boosted(item.id.clone()));
                return Ok(Break(()));
            }
            Some(Use::EnlargeBag { rows }) => {
                ctx.inventory.enlarge_bag(&data, rows)?;
                use_up_equipped(ctx, Cause::Use);
                ctx.events.push(Event::BagEnlarged);
                return Ok(Break(()));
            }
            // These have gestures of their own.
            Some(Use::Grab { .. } | Use::Dig { .. } | Use::Place { .. }) | None => {
                return Ok(Continue(()));
            }
        };
        self.try_swing(cooldown);
        Ok(Continue(()))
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
    let damage = ctx.stats().attack.max(1) as u32;
    entities
        .creatures
        .hit(ctx, &mut entities.items, is_hit, damage, from, knockback);
}

fn pour(ctx: &mut PlayContext, material: &MaterialId, at: Point) -> Result<(), Refusal> {
    if !ctx.is_in_reach(at) {
        return Err(Refusal::OutOfReach);
    }
    let count = ctx.data.pocket_of(material).map(|it| it.grains);
    if let Some((count, grain)) = count.zip(ctx.terrain.grain_of(material)) {
        use_up_equipped(ctx, Cause::Pouring);
        (ctx.ledger.of(Cause::Pouring)).add_grains(material, count.into());
        let grains = vec![grain; count as usize];
        ctx.terrain.put_in_the_open(at, ctx.player.centre(), grains);
        ctx.events.push(Event::Poured);
    }
    Ok(())
}

fn use_up_equipped(ctx: &mut PlayContext, cause: Cause) {
    if let Some(stack) = ctx.inventory.use_up_equipped(&ctx.data) {
        ctx.ledger.of(cause).add_items(&stack.item, -1);
    }
}
