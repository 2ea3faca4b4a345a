//! Finds any way to make gold by buying and selling again.
//!
//! It uses the very prices that the shop does, with their rounding, at every quality that can be
//! rolled and between any two merchants. Buying back costs what was paid, so it adds no way.

use std::collections::HashSet;

use crate::{Data, Item, Pool, Use, check::Review};

pub(super) fn review(data: &Data, review: &mut Review) {
    let (mut seen, mut on_sale) = (HashSet::new(), Vec::new());
    for seller in &data.pools {
        let new = seller.entries.iter().filter(|it| seen.insert(&it.item));
        on_sale.extend(new.filter_map(|entry| Some((data.item(&entry.item)?, seller))));
    }
    for buyer in data.pools.iter().filter(|pool| pool.sell_ratio > 1.0) {
        by_reselling(data, &on_sale, buyer, review);
    }
    if let Some(buyer) = data.best_buyer() {
        for &(item, _) in &on_sale {
            by_pouring(data, item, buyer, review);
        }
    }
}

fn by_reselling(data: &Data, on_sale: &[(&Item, &Pool)], buyer: &Pool, review: &mut Review) {
    let deals = on_sale.iter().flat_map(|&(item, seller)| {
        let is_gear = item.category.has_quality();
        let rolled = (data.qualities.iter()).filter(move |it| is_gear && it.odds > 0.0);
        let qualities = rolled.map(|it| &it.id).chain([data.plain_quality()]);
        qualities.map(move |quality| {
            let paid = data.sell_price(item, quality, buyer);
            (item, quality, seller, data.buy_price(item, quality), paid)
        })
    });
    let best = deals
        .filter(|&(.., cost, paid)| paid > cost)
        .max_by_key(|&(.., cost, paid)| paid - cost);
    let Some((item, quality, seller, cost, paid)) = best else {
        return;
    };
    let mut what = format!("`{}`", item.id);
    if item.category.has_quality() {
        what = format!("{quality} {what}");
    }
    let message = format!(
        "buying and selling again makes a profit: {what} costs {cost}g at `{}`, and `{}` pays {paid}g for it",
        seller.id, buyer.id
    );
    let finding = review.error(review.entry(&buyer.id).field("sell_ratio"), message);
    finding.help("make `sell_ratio` 1 or less");
}

/// An item that is poured out may be pocketed again as a dearer one.
fn by_pouring(data: &Data, item: &Item, buyer: &Pool, review: &mut Review) {
    let cost = data.buy_price(item, data.plain_quality());
    if let Some(Use::Pour { material, .. }) = &item.r#use
        && let Some(pocket) = data.material(material).and_then(|it| it.pocket.as_ref())
        && let Some(other) = data.item(&pocket.item).filter(|other| other.id != item.id)
        && let paid = data.sell_price(other, data.plain_quality(), buyer)
        && paid > cost
    {
        let message = format!(
            "buying and selling again makes a profit: `{}` costs {cost}g, and poured out and pocketed it is `{}`, for which `{}` pays {paid}g",
            item.id, other.id, buyer.id
        );
        let finding = review.error(review.entry_of("item", &item.id).field("price"), message);
        finding.help("raise this price, or pour another material");
    }
}
