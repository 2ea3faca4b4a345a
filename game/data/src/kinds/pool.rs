//! What a merchant may have in stock, and what he pays.

use std::collections::HashMap;

use rand::{Rng, seq::SliceRandom};
use schemars::JsonSchema;
use serde::Deserialize;

use super::defaults::{exactly, float, hundredths, whole};
use super::{
    profit,
    quality::{WHOLE, ten_thousandths},
};
use crate::{
    Between, Data, Id, Item, ItemId, PoolId, QualityId,
    balance::{Table, stock_odds},
    catalog::impl_entry,
    check::{ItemSources, Review},
    schema::{Kind, Shape},
};

/// What a merchant may have in stock, and what he pays. His script in the scene names it.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub struct Pool {
    /// The name by which other files, scenes and saves refer to it.
    pub id: PoolId,
    /// Ids that it had before. Whatever still uses one finds this entry.
    #[serde(default)]
    pub was: Vec<PoolId>,
    /// The title of his window.
    #[serde(default = "merchant")]
    #[schemars(length(min = 1, max = 80))]
    pub name: String,
    /// The name of a scene node. A scene that has that node gets a merchant with this pool there.
    #[serde(default)]
    #[schemars(length(max = 200))]
    pub stands_at: String,
    /// How many different entries he has in stock.
    #[schemars(range(max = 25))]
    pub draw: Between,
    /// The share of an item's price that he pays for it, rounded down.
    #[serde(default = "hundredths::<50>")]
    #[schemars(range(max = 10))]
    pub sell_ratio: f32,
    /// The seconds of play after which he draws afresh when his window opens. At 0 he always does.
    #[serde(default = "whole::<120>")]
    #[schemars(range(max = 1_000_000))]
    pub restock_seconds: u32,
    /// What he draws from.
    pub entries: Vec<PoolEntry>,
}

impl_entry!(Pool, PoolId);

/// One thing that a merchant may have.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub struct PoolEntry {
    /// What it is.
    pub item: ItemId,
    /// How many he has when it is drawn.
    #[serde(default = "exactly::<1>")]
    #[schemars(range(min = 1, max = 9_999))]
    pub quantity: Between,
    /// How likely it is to be drawn, against the other entries.
    #[serde(default = "float::<1>")]
    #[schemars(range(min = 0.001, max = 1_000_000.0))]
    pub weight: f32,
}

pub(super) const KIND: Kind = Kind {
    noun: PoolId::NOUN,
    stem: "merchants",
    most_entries: 1_000,
    declared: Shape::of::<Pool>,
    store: |data, loaded| data.pools = loaded.entries(),
    review,
    supply,
    balance: |data| data.pools.iter().map(|pool| balance(data, pool)).collect(),
    ..Kind::USUAL
};

fn merchant() -> String {
    "Merchant".into()
}

/// One cell of a freshly drawn stock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub item: ItemId,
    pub quality: QualityId,
    pub count: u32,
}

impl Data {
    /// What a merchant pays for one: his share of the price, rounded down.
    pub fn sell_price(&self, item: &Item, quality: &QualityId, pool: &Pool) -> u32 {
        let paid =
            u64::from(self.buy_price(item, quality)) * ten_thousandths(pool.sell_ratio) / WHOLE;
        u32::try_from(paid).unwrap_or(u32::MAX)
    }

    /// The merchant who pays the largest share.
    pub(super) fn best_buyer(&self) -> Option<&Pool> {
        (self.pools.iter()).max_by(|a, b| a.sell_ratio.total_cmp(&b.sell_ratio))
    }

    /// Draws different entries by weight, and lists them in the pool's order.
    pub fn draw_stock(&self, pool: &Pool, rng: &mut impl Rng) -> Vec<Offer> {
        let mut left: Vec<usize> = (0..pool.entries.len()).collect();
        let mut drawn = Vec::new();
        for _ in 0..pool.draw.roll(rng) {
            let Ok(&chosen) = left.choose_weighted(rng, |&at| pool.entries[at].weight) else {
                break;
            };
            left.retain(|&at| at != chosen);
            drawn.push(chosen);
        }
        drawn.sort_unstable();
        let offer = |at: usize| {
            let entry = &pool.entries[at];
            let item = self.item(&entry.item)?;
            Some(Offer {
                item: item.id.clone(),
                quality: self.roll_quality(item, rng),
                count: entry.quantity.roll(rng),
            })
        };
        drawn.into_iter().filter_map(offer).collect()
    }
}

fn review(data: &Data, review: &mut Review) {
    for pool in &data.pools {
        let at = review.entry(&pool.id);
        let rows = at.field("entries").rows();
        let items = || rows.iter().map(|row| row.field("item"));
        review.repeats(items(), "this pool", "keep one, and raise its `weight`");
        let (id, most, count) = (&pool.id, pool.draw.max as usize, rows.len());
        if most > count && !at.field("entries").is_broken() {
            let message = format!(
                "`{id}` draws up to {most} different entries, but its pool has only {count}"
            );
            let help = "lower `draw`, or add entries";
            review.error(at.field("draw"), message).help(help);
        }
        for (entry, at) in pool.entries.iter().zip(items()) {
            let Some(item) = review.valid_item(&entry.item) else {
                continue;
            };
            let (id, category) = (&item.id, item.category.label());
            if !item.category.is_traded() {
                let message = format!("`{id}` is a {category}, and those are never sold");
                review.error(at, message).help("remove it from the pool");
            } else if item.price == 0 {
                let message = format!("`{id}` has no price, so he gives it away");
                review.warning(at, message).help("give the item a `price`");
            }
        }
    }
    profit::review(data, review);
}

fn supply(data: &Data, supply: &mut ItemSources) {
    for pool in data.pools.iter().filter(|pool| pool.draw.max > 0) {
        for entry in &pool.entries {
            supply.add(&entry.item, format!("sold by {}", pool.id));
        }
    }
}

/// Everything that he trades, since he also buys what he never stocks.
fn balance(data: &Data, pool: &Pool) -> Table {
    let qualities = || data.qualities.iter().map(|quality| &quality.id);
    let heading = ["item", "in stock", "quantity"].into_iter();
    let title = format!("Merchant {}: buy/sell by quality", pool.id);
    let mut table = Table::new(title, heading.chain(qualities().map(QualityId::as_str)));
    let stocked: HashMap<_, _> = (pool.entries.iter().zip(stock_odds(pool)))
        .map(|(entry, odds)| (&entry.item, (odds, entry.quantity)))
        .collect();
    for item in data.items.iter().filter(|item| item.category.is_traded()) {
        let (odds, quantity) = match stocked.get(&item.id) {
            Some((odds, quantity)) => (format!("{:.1}%", odds * 100.0), quantity.to_string()),
            None => ("0%".into(), String::new()),
        };
        let prices = qualities().map(|quality| {
            if !item.category.has_quality() && quality != data.plain_quality() {
                return String::new();
            }
            let paid = data.sell_price(item, quality, pool);
            format!("{}/{paid}", data.buy_price(item, quality))
        });
        let first = [item.id.to_string(), odds, quantity];
        table.row(first.into_iter().chain(prices));
    }
    table
}
