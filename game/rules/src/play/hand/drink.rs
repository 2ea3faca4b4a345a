//! The key that drinks a potion from the bag, whatever is in the hand.

use overburden_inventory::ItemId;

use super::Hand;
use crate::{
    clock::ticks,
    play::{
        Cause, Event, PlayContext, Refusal,
        abilities::{Abilities, Potion},
    },
};

impl Hand {
    /// Drinks the weakest potion that heals every wound, or else the strongest.
    pub fn drink_best(&mut self, ctx: &mut PlayContext) -> Result<(), Refusal> {
        let wounds = ctx.health().missing();
        let items = ctx
            .inventory
            .bag()
            .iter()
            .flatten()
            .filter_map(|it| it.definition(&ctx.data));
        let potions = items.filter_map(|item| Some((&item.id, Abilities::of(Some(item)).potion?)));
        let best = potions.min_by_key(|(_, it)| (it.amount < wounds, it.amount.abs_diff(wounds)));
        let (item, potion) = best.ok_or(Refusal::NoPotion)?;
        let item = item.clone();
        self.drink(ctx, &item, potion)
    }

    pub(super) fn drink(
        &mut self,
        ctx: &mut PlayContext,
        item: &ItemId,
        potion: Potion,
    ) -> Result<(), Refusal> {
        if ctx.tick < self.next_drink {
            return Err(Refusal::StillDrinking);
        }
        if ctx.health().missing() == 0 {
            return Err(Refusal::Unhurt);
        }
        ctx.inventory.use_up(&ctx.data, item);
        ctx.ledger.of(Cause::Use).add_items(item, -1);
        self.next_drink = ctx.tick + u64::from(ticks(potion.cooldown));
        let (amount, at) = (
            ctx.player.heal(potion.amount, ctx.stats()),
            ctx.player.centre(),
        );
        ctx.events.push(Event::Healed { amount, at });
        Ok(())
    }
}
