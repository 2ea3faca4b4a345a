//! Finds any way to make gold by buying and selling again.
//!
//! It uses the very prices that the shop does, with their rounding, at every quality that can be
//! rolled and between any two merchants. Buying back costs what was paid, so it adds no way.
//!
//! A profit takes a buyer who pays more than the price, or a seller who asks less. Each is reported
//! at the number that makes it so.

use overburden_loader::{check::Review, schema::Value};

use super::market::{Market, Seller};
use crate::{Data, Pool, QualityId};

/// One item bought and sold again at a profit.
struct Deal<'a> {
    seller: Seller<'a>,
    buyer: &'a Pool,
    quality: &'a QualityId,
    cost: u32,
    paid: u32,
}

pub(super) fn review(data: &Data, market: &Market, review: &mut Review) {
    for pool in &data.pools {
        by_overpaying(data, market, pool, review);
        let is_cheap = |it: &Seller| it.entry().price_factor < 1.0;
        for seller in Seller::all(data, pool).filter(is_cheap) {
            by_undercutting(data, market, seller, review);
        }
    }
    for seller in market.sellers() {
        by_pouring(data, market, seller, review);
    }
}

fn by_overpaying(data: &Data, market: &Market, buyer: &Pool, review: &mut Review) {
    let at = review.entry(&buyer.id);
    let ratios = buyer.buys.iter().filter_map(|rule| rule.ratio);
    if ratios.fold(buyer.sell_ratio, f32::max) <= 1.0 || !at.field("buys").is_valid() {
        return;
    }
    let overpaid = (market.sellers()).filter(|it| buyer.ratio_for(it.item) > Some(1.0));
    let deals = overpaid.filter_map(|seller| Deal::best(data, seller, buyer, review));
    let Some(deal) = deals.max_by_key(Deal::profit) else {
        return;
    };
    let rule = buyer.rule_for(deal.seller.item);
    let (at, field) = match rule.filter(|&rule| buyer.buys[rule].ratio.is_some()) {
        Some(rule) => (&at.field("buys").rows()[rule], "ratio"),
        None => (at, "sell_ratio"),
    };
    let finding = review.error(at.field(field), deal.describe());
    finding.help(format!("make `{field}` 1 or less"));
}

fn by_undercutting<'a>(data: &Data, market: &Market<'a>, seller: Seller<'a>, review: &mut Review) {
    if let Some(buyer) = market.best_buyer(seller.item)
        && let Some(ratio) = buyer.ratio_for(seller.item).filter(|&ratio| ratio <= 1.0)
        && let Some(deal) = Deal::best(data, seller, buyer, review)
    {
        let row = &review.entry(&seller.pool.id).field("entries").rows()[seller.row];
        let finding = review.error(row.field("price_factor"), deal.describe());
        finding.help(format!(
            "make `price_factor` {ratio} or more, or let `{}` pay less",
            buyer.id
        ));
    }
}

/// An item that is poured out may be pocketed again as a dearer one.
fn by_pouring<'a>(data: &'a Data, market: &Market<'a>, seller: Seller, review: &mut Review) {
    let (item, cost) = (seller.item, seller.price(data, data.plain_quality()));
    if let Some((_, pocket)) = data.poured(item)
        && let Some(other) = data.item(&pocket.item).filter(|other| other.id != item.id)
        && let Some(buyer) = market.best_buyer(other)
        && let paid = data.offer(other, data.plain_quality(), buyer).unwrap_or(0)
        && paid > cost
        && is_sound(seller, buyer, review)
    {
        let message = format!(
            "buying and selling again makes a profit: `{}` costs {cost}g, and poured out and pocketed it is `{}`, for which `{}` pays {paid}g",
            item.id, other.id, buyer.id
        );
        let finding = review.error(review.entry_of("item", &item.id).field("price"), message);
        finding.help("raise this price, or pour another material");
    }
}

/// Whether the numbers of both merchants are as they were written, and not placeholders.
fn is_sound(seller: Seller, buyer: &Pool, review: &Review) -> bool {
    let rows = review.entry(&seller.pool.id).field("entries").rows();
    rows.get(seller.row).is_some_and(Value::is_valid)
        && review.entry(&buyer.id).field("buys").is_valid()
}

impl<'a> Deal<'a> {
    /// The deal at the quality that gains most, if any gains.
    fn best(data: &'a Data, seller: Seller<'a>, buyer: &'a Pool, review: &Review) -> Option<Self> {
        let is_gear = seller.item.is_gear();
        let rolled = data.qualities.iter().filter(|it| is_gear && it.odds > 0.0);
        let fixed = data.fixed_quality(&seller.pool.entries[seller.row]);
        let qualities = rolled
            .map(|it| &it.id)
            .chain([data.plain_quality()])
            .chain(fixed);
        let deals = qualities.map(|quality| Self {
            seller,
            buyer,
            quality,
            cost: seller.price(data, quality),
            paid: data.offer(seller.item, quality, buyer).unwrap_or(0),
        });
        let best = deals
            .filter(|it| it.paid > it.cost)
            .max_by_key(Self::profit);
        best.filter(|_| is_sound(seller, buyer, review))
    }

    fn profit(&self) -> u32 {
        self.paid - self.cost
    }

    fn describe(&self) -> String {
        let Self {
            seller,
            buyer,
            quality,
            cost,
            paid,
        } = self;
        let mut what = format!("`{}`", seller.item.id);
        if seller.item.is_gear() {
            what = format!("{quality} {what}");
        }
        format!(
            "buying and selling again makes a profit: {what} costs {cost}g at `{}`, and `{}` pays {paid}g for it",
            seller.pool.id, buyer.id
        )
    }
}
