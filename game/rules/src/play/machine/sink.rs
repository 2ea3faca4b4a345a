//! Bins, which sell what reaches them, and pits, which swallow it.

use overburden_data::{Data, Goods, Phase, StructureKind};
use overburden_inventory::{ItemId, Stack};

use super::{Machine, turn::Turn};
use crate::{
    clock::TICKS_A_SECOND,
    play::{Cause, Event, PlayContext, Structure, abilities::Place},
};

/// The most of anything that a bin or a pit holds until its next turn. No pile is as large.
const CAPACITY: u32 = i32::MAX as u32;

/// How many of some goods a bin or a pit holds, or `None` for any other machinery.
pub(super) fn capacity(data: &Data, machine: &ItemId, goods: &Goods) -> Option<u32> {
    let is_loose = |id| data.material(id).is_some_and(|it| it.phase != Phase::Gas);
    let takes = match Place::of(data, machine)?.kind {
        StructureKind::Bin => price(data, machine, goods, None).is_some(),
        StructureKind::Pit => matches!(goods, Goods::Grains(id) if is_loose(id)),
        _ => return None,
    };
    Some(if takes { CAPACITY } else { 0 })
}

/// Only a bin has a use for gear that is not plain.
pub(super) fn room_for_gear(data: &Data, machine: &ItemId, gear: &Stack) -> u32 {
    let goods = Goods::Item(gear.item.clone());
    price(data, machine, &goods, Some(gear)).map_or(0, |_| CAPACITY)
}

/// How many of some goods make one item, and what a bin's merchant pays for that. He is given
/// nothing for which he would pay nothing.
fn price(data: &Data, bin: &ItemId, goods: &Goods, gear: Option<&Stack>) -> Option<(u32, u32)> {
    let place = Place::of(data, bin);
    let pool = place.filter(|it| it.kind == StructureKind::Bin)?.pool?;
    let (item, each) = match goods {
        Goods::Item(item) => (item, 1),
        Goods::Grains(id) => data.pocket_of(id).map(|it| (&it.item, it.grains))?,
    };
    let item = data.item(item).filter(|it| it.is_traded())?;
    let worth = gear.map_or(Some(data.buy_price(item, data.plain_quality())), |it| {
        it.price(data)
    })?;
    let gold = data.pool(pool)?.pays(item, worth)?;
    (gold > 0).then_some((each.max(1), gold))
}

/// Something that a bin has enough of to sell.
struct Lot {
    goods: Goods,
    /// Its index among the bin's gear, unless it is plain.
    gear: Option<usize>,
    /// How many whole items there are, how many of the goods make one, and what one sells for.
    items: u32,
    each: u32,
    price: u32,
}

impl Machine {
    pub(super) fn ship(&mut self, ctx: &mut PlayContext, bin: &Structure) -> Turn {
        let data = ctx.data.clone();
        let lots = self.for_sale(&data, bin);
        for lot in &lots {
            let count = lot
                .items
                .min(ctx.inventory.room_for_gold(&data) / lot.price);
            if count == 0 {
                continue;
            }
            let (sold, gold) = (
                i64::from(count * lot.each),
                ctx.inventory.add_gold(&data, count * lot.price),
            );
            match lot.gear {
                Some(at) => self.gear[at].count -= count,
                None => self.contents.add(&lot.goods, -sold),
            }
            ctx.record(Cause::Shipping, &lot.goods, -sold);
            ctx.ledger.of(Cause::Shipping).gold += i64::from(gold);
            ctx.production.made.at(ctx.tick).gold += i64::from(gold);
            let at = bin.area().centre();
            ctx.events.push(Event::Shipped { gold, at });
            self.busy_until = ctx.tick + u64::from(TICKS_A_SECOND);
        }
        self.gear.retain(|it| it.count > 0);
        // It stays awake over what it could not sell, since spending gold disturbs nothing here.
        Turn::acted_if(!lots.is_empty())
    }

    /// Whether a bin holds something that the player's purse has no room for the price of.
    pub(super) fn has_unsold(&self, ctx: &PlayContext, bin: &Structure) -> bool {
        let room = ctx.inventory.room_for_gold(&ctx.data);
        self.for_sale(&ctx.data, bin)
            .iter()
            .any(|lot| lot.price > room)
    }

    fn for_sale(&self, data: &Data, bin: &Structure) -> Vec<Lot> {
        let plain = (self.contents.goods()).map(|(goods, count)| (goods, count as u32, None));
        let gear = (self.gear.iter().enumerate())
            .map(|(at, it)| (Goods::Item(it.item.clone()), it.count, Some(at)));
        let priced = plain.chain(gear).filter_map(|(goods, count, gear)| {
            let (each, price) = price(
                data,
                &bin.item,
                &goods,
                gear.map(|at: usize| &self.gear[at]),
            )?;
            let items = count / each;
            (items > 0).then_some(Lot {
                goods,
                gear,
                items,
                each,
                price,
            })
        });
        priced.collect()
    }

    pub(super) fn swallow(&mut self, ctx: &mut PlayContext) -> Turn {
        let acted = !self.contents.grains.is_empty();
        for (material, count) in std::mem::take(&mut self.contents.grains) {
            ctx.record(Cause::Waste, &Goods::Grains(material), -count);
        }
        Turn::acted_if(acted)
    }
}
