//! What Overburden adds to the inventory library's pools: where a merchant stands, and when he has a ware.

use std::collections::HashMap;

use overburden_loader::{PicturePath, check::Review, defaults::whole};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    ItemSources, Table, creature::review_sheet, definition::Definition, market::Market,
    person::review_lines, profit,
};
use crate::{Condition, Data, Line, Pool, PoolEntry, QualityId};

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct MerchantTerms {
    /// The name of a scene node. A scene that has that node gets a merchant with this pool there.
    #[serde(default)]
    #[schemars(length(max = 200))]
    pub stands_at: String,
    /// His picture, laid out as a creature's is. Without it, he looks as his prefab does.
    pub sheet: Option<PicturePath>,
    /// How many frames each row of the sheet has.
    #[serde(default = "whole::<6>")]
    #[schemars(range(min = 1, max = 64))]
    pub frames: u32,
    /// What he says before he trades, as a person does. If no line applies, his shop opens at once.
    #[serde(default)]
    #[schemars(length(max = 200))]
    pub lines: Vec<Line>,
    entries: Vec<WareTerms>,
}

/// Another price for a ware.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
struct PriceRule {
    /// It applies while all of these hold.
    #[schemars(length(min = 1, max = 8))]
    when: Vec<Condition>,
    /// In place of the ware's own `price_factor`. It also multiplies a `cost`.
    #[schemars(range(min = 0.01, max = 100.0))]
    price_factor: f32,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
struct WareTerms {
    /// He has it only if all of these hold, such as `Completed(level: 3)`.
    #[serde(default)]
    #[schemars(length(max = 8))]
    when: Vec<Condition>,
    /// Prices that depend on conditions. The first that applies counts.
    #[serde(default)]
    #[schemars(length(max = 8))]
    prices: Vec<PriceRule>,
}

impl MerchantTerms {
    pub fn of(pool: &Pool) -> &Self {
        static NONE: MerchantTerms = MerchantTerms {
            stands_at: String::new(),
            sheet: None,
            frames: 6,
            lines: Vec::new(),
            entries: Vec::new(),
        };
        pool.own.get().unwrap_or(&NONE)
    }

    /// What must hold for him to have the ware in this row of the pool's `entries`.
    pub fn when(&self, row: usize) -> &[Condition] {
        self.entries.get(row).map_or(&[], |it| &it.when)
    }

    /// The pool at the prices that apply now, if any of them depends on conditions.
    pub fn priced(pool: &Pool, holds: impl Fn(&[Condition]) -> bool) -> Option<Pool> {
        let wares = &Self::of(pool).entries;
        let mut priced = wares
            .iter()
            .any(|it| !it.prices.is_empty())
            .then(|| pool.clone())?;
        for (entry, ware) in priced.entries.iter_mut().zip(wares) {
            let rule = ware.prices.iter().find(|it| holds(&it.when));
            entry.price_factor = rule.map_or(entry.price_factor, |it| it.price_factor);
        }
        Some(priced)
    }

    /// The ware in a row, at the lowest price that it ever has.
    pub(super) fn cheapest(pool: &Pool, row: usize) -> PoolEntry {
        let (entry, rules) = (&pool.entries[row], Self::of(pool).entries.get(row));
        let factors = rules
            .iter()
            .flat_map(|it| &it.prices)
            .map(|it| it.price_factor);
        PoolEntry {
            price_factor: factors.fold(entry.price_factor, f32::min),
            ..entry.clone()
        }
    }

    /// Each ware of a pool, with what must hold for him to have it.
    pub fn wares(pool: &Pool) -> impl Iterator<Item = (&PoolEntry, &[Condition])> {
        pool.entries
            .iter()
            .enumerate()
            .map(|(row, entry)| (entry, Self::of(pool).when(row)))
    }
}

pub(super) const KIND: Definition = Definition {
    review,
    supply,
    balance: |data, _| data.pools.iter().map(|pool| balance(data, pool)).collect(),
    ..Definition::of(|| {
        Pool::kind()
            .with_fields::<MerchantTerms>()
            .or_built_in(None)
    })
};

fn review(data: &Data, review: &mut Review) {
    for pool in &data.pools {
        let terms = MerchantTerms::of(pool);
        if let Some(sheet) = &terms.sheet {
            review_sheet(pool.id.as_str(), sheet, terms.frames, review);
        }
        review_lines(&terms.lines, review.entry(&pool.id).field("lines"), review);
    }
    profit::review(data, &Market::of(data), review);
}

fn conditions(when: &[Condition]) -> String {
    Vec::from_iter(when.iter().map(Condition::to_string)).join(" and ")
}

fn supply(data: &Data, supply: &mut ItemSources) {
    for pool in &data.pools {
        for (entry, when) in
            MerchantTerms::wares(pool).filter(|(it, _)| it.always || pool.draw.max > 0)
        {
            let mut words = format!("sold by {}", pool.id);
            if !when.is_empty() {
                words += &format!(" when {}", conditions(when));
            }
            let needs = Condition::items_needed(when)
                .chain(entry.cost.iter().filter_map(|it| it.parts().0.cloned()));
            supply.add_from(&entry.item, words, needs);
        }
    }
}

/// Everything that he trades, since he also buys what he never stocks. A dash is a refusal.
fn balance(data: &Data, pool: &Pool) -> Table {
    let qualities = || data.qualities.iter().map(|quality| &quality.id);
    let has_conditions = MerchantTerms::wares(pool).any(|(_, when)| !when.is_empty());
    let heading = (["item", "in stock", "quantity"].into_iter())
        .chain(qualities().map(QualityId::as_str))
        .chain(has_conditions.then_some("when"));
    let title = format!("Merchant {}: buy/sell by quality", pool.id);
    let mut table = Table::new(title, heading);
    let stocked: HashMap<_, _> = (MerchantTerms::wares(pool).zip(pool.stock_odds()))
        .map(|((entry, when), odds)| (&entry.item, (entry, when, odds)))
        .collect();
    for item in data.items.iter().filter(|item| item.is_traded()) {
        let (entry, when) = stocked
            .get(&item.id)
            .map(|&(entry, when, _)| (entry, when))
            .unzip();
        let (odds, quantity) = match stocked.get(&item.id) {
            Some((entry, _, odds)) => (format!("{:.1}%", odds * 100.0), entry.quantity.to_string()),
            None if pool.ratio_for(item).is_none() => continue,
            None => ("0%".into(), String::new()),
        };
        let prices = qualities().map(|quality| {
            if !item.is_gear() && quality != data.plain_quality() {
                return String::new();
            }
            let price = data.buy_price(item, quality);
            let asked =
                data.asking_price(price, entry)
                    .into_iter()
                    .map(|cost| match cost.parts() {
                        (Some(item), count) => format!("{count} {item}"),
                        (None, gold) => gold.to_string(),
                    });
            let asked = Vec::from_iter(asked).join(" + ");
            match data.offer(item, quality, pool) {
                Some(paid) => format!("{asked}/{paid}"),
                None => format!("{asked}/-"),
            }
        });
        let first = [item.id.to_string(), odds, quantity];
        table.row(first.into_iter().chain(prices).chain(when.map(conditions)));
    }
    table
}
