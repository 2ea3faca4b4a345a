//! Finds any way to make gold by buying and selling again.
//!
//! It uses the very prices that the shop does, with their rounding, at every quality that can be
//! rolled and between any two merchants. Buying back costs what was paid, so it adds no way.

use std::collections::HashSet;

use crate::{Data, Item, Pool, Use, check::Review};

pub(super) fn review(data: &Data, review: &mut Review) {
    let mut seen = HashSet::new();
    let offers = data
        .pools
        .iter()
        .flat_map(|pool| pool.entries.iter().map(move |entry| (&entry.item, pool)));
    let on_sale: Vec<(&Item, &Pool)> = offers
        .filter(|&(id, _)| seen.insert(id))
        .filter_map(|(id, pool)| Some((data.item(id)?, pool)))
        .collect();
    for buyer in data.pools.iter().filter(|pool| pool.sell_ratio > 1.0) {
        by_reselling(data, &on_sale, buyer, review);
    }
    if let Some(buyer) = data
        .pools
        .iter()
        .max_by(|a, b| a.sell_ratio.total_cmp(&b.sell_ratio))
    {
        for &(item, _) in &on_sale {
            by_pouring(data, item, buyer, review);
        }
    }
}

fn by_reselling(data: &Data, on_sale: &[(&Item, &Pool)], buyer: &Pool, review: &mut Review) {
    let rolled = || {
        data.qualities
            .iter()
            .filter(|quality| quality.odds > 0.0)
            .map(|quality| &quality.id)
    };
    let deals = on_sale.iter().flat_map(|&(item, seller)| {
        let qualities = rolled()
            .filter(|_| item.category.has_quality())
            .chain([data.plain_quality()]);
        qualities.map(move |quality| {
            (
                item,
                quality,
                seller,
                data.buy_price(item, quality),
                data.sell_price(item, quality, buyer),
            )
        })
    });
    let Some((item, quality, seller, cost, paid)) = deals
        .filter(|&(.., cost, paid)| paid > cost)
        .max_by_key(|&(.., cost, paid)| paid - cost)
    else {
        return;
    };
    let what = if item.category.has_quality() {
        format!("{quality} `{}`", item.id)
    } else {
        format!("`{}`", item.id)
    };
    let message = format!(
        "buying and selling again makes a profit: {what} costs {cost}g at `{}`, and `{}` pays {paid}g for it",
        seller.id, buyer.id
    );
    review
        .error(review.entry(&buyer.id).field("sell_ratio"), message)
        .help("make `sell_ratio` 1 or less");
}

/// An item that is poured out may be pocketed again as a dearer one.
fn by_pouring(data: &Data, item: &Item, buyer: &Pool, review: &mut Review) {
    let Some(Use::Pour { material, .. }) = &item.r#use else {
        return;
    };
    let pocketed = data
        .material(material)
        .and_then(|material| data.item(&material.pocket.as_ref()?.item));
    let Some(other) = pocketed.filter(|other| other.id != item.id) else {
        return;
    };
    let (cost, paid) = (
        data.buy_price(item, data.plain_quality()),
        data.sell_price(other, data.plain_quality(), buyer),
    );
    if paid > cost {
        let (id, other) = (&item.id, &other.id);
        let message = format!(
            "buying and selling again makes a profit: `{id}` costs {cost}g, and poured out and pocketed it is `{other}`, for which `{}` pays {paid}g",
            buyer.id
        );
        review
            .error(review.entry_of("item", id).field("price"), message)
            .help("raise this price, or pour another material");
    }
}
