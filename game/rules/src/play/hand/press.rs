//! The one rule for a press of the primary button on a structure or a bucket.
//!
//! A click opens what has a window, and gives a bucket what it wants from the bag. A hold puts in the
//! goods that are in the hand, one by one. Where a press means neither, the item in the hand acts as
//! it would anywhere. So no click sells or uses up anything by landing on a structure.

use overburden_data::{Goods, Use};
use overburden_inventory as inventory;
use overburden_inventory::Stack;
use overburden_sand::{Area, Block, Point};

use super::Hand;
use crate::play::{
    Entities, Event, PlayContext, Refusal,
    flow::{Cargo, Neighbours, Receiver},
};

/// The stack in the hand, if it is mere goods. Gear, buildings, potions and the like have a use of
/// their own, which holding the button must not turn into a sale.
fn goods_in_hand(ctx: &PlayContext) -> Option<&Stack> {
    let stack = ctx.inventory.equipped_stack(&ctx.data)?;
    let item = stack.definition(&ctx.data)?;
    (!item.is_gear() && matches!(Use::of(item), None | Some(Use::Pour { .. }))).then_some(stack)
}

/// Whether a hold on what is in a block would put something in.
pub(super) fn would_feed(ctx: &PlayContext, all: Neighbours, block: Block) -> bool {
    all.at(block)
        .zip(goods_in_hand(ctx))
        .is_some_and(|(to, stack)| {
            let goods = Goods::Item(stack.item.clone());
            !matches!(to, Receiver::Bucket(id) if all.buckets.wants_a_rate_of(ctx, id, &goods))
                && all.room_for(ctx, to, Cargo::Items(stack)) > 0
        })
}

/// Clicks what is in a block. The caller has made sure that the player can get to it.
pub(super) fn click(
    ctx: &mut PlayContext,
    entities: &mut Entities,
    block: Block,
) -> Result<(), Refusal> {
    let structure = match entities.neighbours().at(block) {
        Some(Receiver::Structure(structure)) => structure,
        Some(Receiver::Bucket(id)) => return entities.buckets.fill_from_bag(ctx, id),
        None => return Ok(()),
    };
    if let Some(window) = structure.kind.traits().window {
        let block = structure.block;
        ctx.events.push(Event::Clicked { window, block });
        return Ok(());
    }
    let Some(stack) = goods_in_hand(ctx) else {
        return Ok(());
    };
    let goods = stack.name(&ctx.data).into_owned();
    let name = ctx.name_of(&structure.item);
    Err(match would_feed(ctx, entities.neighbours(), block) {
        true => Refusal::HoldToPutIn { name, goods },
        false if stack.locked => inventory::Refusal::Locked(goods).into(),
        false => Refusal::NotTaken { name, goods },
    })
}

impl Hand {
    /// The area of the structure or the bucket that a press at a point is meant for, if any.
    pub(super) fn pressed_at(
        &self,
        ctx: &PlayContext,
        entities: &Entities,
        at: Point,
    ) -> Option<Area> {
        let Some(structure) = entities.structures.at(at) else {
            let ((x, y), buckets) = (at.cell(), &entities.buckets);
            let id = buckets.overlapping(Area::new(x, y, 1, 1)).next()?;
            return buckets.wants_an_item(ctx, id).then(|| buckets.area_of(id));
        };
        let planned = self.builder.planned(ctx, entities, at);
        let turns_it = planned.as_ref().is_some_and(|new| {
            (&new.item, new.block) == (&structure.item, structure.block)
                && new.facing != structure.facing
        });
        let works_on_ghosts = planned.is_some() || ctx.abilities().dig.is_some();
        let answers = structure.kind.traits().window.is_some()
            || structure.kind.passes_on() && goods_in_hand(ctx).is_some();
        let is_for_hand = turns_it || works_on_ghosts && ctx.terrain.is_ghost(structure);
        (answers && !is_for_hand).then(|| structure.area())
    }

    /// Puts one of the goods in the hand into what is in a block, if it is time and there is room.
    /// Returns false once the cursor has left that, or the player can no longer get to it.
    pub(super) fn feed(
        &mut self,
        ctx: &mut PlayContext,
        entities: &mut Entities,
        block: Block,
        cursor: Point,
    ) -> bool {
        let (mut all, _) = entities.receivers();
        let is_at_hand = |&to: &Receiver| {
            let area = all.neighbours().area_of(to);
            area.contains(cursor.cell()) && ctx.require_access(area).is_ok()
        };
        let Some(to) = all.neighbours().at(block).filter(is_at_hand) else {
            return false;
        };
        if would_feed(ctx, all.neighbours(), block)
            && self.try_swing(ctx.data.tuning.handling.feed_seconds)
            && let Some(stack) = ctx.inventory.use_up_equipped(&ctx.data)
        {
            all.give(ctx, to, Cargo::Items(&stack), 1);
            ctx.events.push(Event::Fed);
        }
        true
    }
}
