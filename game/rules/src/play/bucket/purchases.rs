//! What a bucket buys once its level is done.
//!
//! It buys no more than the factory has made and not used up, so its pay cannot be dug or bought.
//! Goods are paid for by the lot, and the part of one that has come in is remembered.

use overburden_data::{Data, Goods, Purchase};

use super::Buckets;
use crate::play::{ActorId, Cause, Event, PlayContext};

impl Buckets {
    /// The `buys` of the finished levels that a bucket serves.
    pub(super) fn purchases<'a>(
        &'a self,
        data: &'a Data,
        id: ActorId,
    ) -> impl Iterator<Item = &'a Purchase> {
        let (own, serves_all) = (self.level_of(id), self.serves_all(id));
        (self.progress.done.iter())
            .filter(move |&&level| serves_all || own == Some(level))
            .filter_map(|&level| data.progression.level(level))
            .flat_map(|stage| &stage.buys)
    }

    /// It never takes what the purse has no room for the price of.
    pub(super) fn room_to_buy(&self, ctx: &PlayContext, id: ActorId, goods: &Goods) -> u32 {
        let Some(Purchase { lot, gold }) = Purchase::best(self.purchases(&ctx.data, id), goods)
        else {
            return 0;
        };
        let lots = ctx.inventory.room_for_gold(&ctx.data) / gold.max(&1);
        let payable = i64::from(lots) * i64::from(lot.count()) - self.progress.unpaid.count(goods);
        let room = payable.min(ctx.production.unused(goods));
        room.clamp(0, u32::MAX.into()) as u32
    }

    pub(super) fn buy(&mut self, ctx: &mut PlayContext, id: ActorId, goods: &Goods, count: u32) {
        let best = Purchase::best(self.purchases(&ctx.data, id), goods).filter(|_| count > 0);
        let Some((lot, price)) = best.map(|it| (i64::from(it.lot.count().max(1)), it.gold)) else {
            return;
        };
        let unpaid = &mut self.progress.unpaid;
        let lots = (unpaid.count(goods) + i64::from(count)) / lot;
        unpaid.add(goods, i64::from(count) - lots * lot);
        if lots > 0 {
            let owed = (lots as u32).saturating_mul(price);
            let (gold, at) = (
                ctx.inventory.add_gold(&ctx.data, owed),
                self.area_of(id).centre(),
            );
            ctx.ledger.of(Cause::Bucket).gold += i64::from(gold);
            ctx.production.made.at(ctx.tick).gold += i64::from(gold);
            ctx.events.push(Event::Shipped { gold, at });
        }
    }
}
