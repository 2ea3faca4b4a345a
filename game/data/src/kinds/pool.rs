//! What Overburden adds to the inventory library's pools: where a merchant stands, and when he has a ware.

use std::collections::HashMap;

use overburden_loader::{check::Review, schema::Value};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{ItemSources, Table, definition::Definition, market::Market, profit};
use crate::{Cue, Data, Pool, PoolEntry, QualityId};

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct MerchantTerms {
    /// The name of a scene node. A scene that has that node gets a merchant with this pool there.
    #[serde(default)]
    #[schemars(length(max = 200))]
    pub stands_at: String,
    entries: Vec<WareTerms>,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
struct WareTerms {
    /// He has it only if all of these hold, such as `Completed(level: 3)`.
    #[serde(default)]
    #[schemars(length(max = 8))]
    when: Vec<Cue>,
}

impl MerchantTerms {
    pub fn of(pool: &Pool) -> &Self {
        static NONE: MerchantTerms = MerchantTerms {
            stands_at: String::new(),
            entries: Vec::new(),
        };
        pool.own.get().unwrap_or(&NONE)
    }

    /// What must hold for him to have the ware in this row of the pool's `entries`.
    pub fn when(&self, row: usize) -> &[Cue] {
        self.entries.get(row).map_or(&[], |it| &it.when)
    }

    /// Each ware of a pool, with what must hold for him to have it.
    pub fn wares(pool: &Pool) -> impl Iterator<Item = (&PoolEntry, &[Cue])> {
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
        for ((_, when), at) in
            MerchantTerms::wares(pool).zip(review.entry(&pool.id).field("entries").rows())
        {
            when.iter()
                .zip(at.field("when").rows())
                .for_each(|(cue, at)| review_cue(data, cue, at, review));
        }
    }
    profit::review(data, &Market::of(data), review);
}

fn review_cue(data: &Data, cue: &Cue, at: &Value, review: &mut Review) {
    let levels = data
        .progressions()
        .map(|it| it.levels.len())
        .max()
        .unwrap_or(0);
    if !cue.lasts() {
        let message = format!("`{cue}` never holds at the moment when a merchant stocks up");
        let help = "use a cue that lasts, such as `Completed`, `Level`, `Has` or `Built`";
        review.error(at, message).help(help);
    } else if let Cue::Level { number: level } | Cue::Completed { level } = *cue
        && level as usize > levels
        && levels > 0
    {
        let message = format!("there is no level {level}, so he never has this");
        let help = format!("the levels go from 1 to {levels}");
        review.warning(at, message).help(help);
    }
}

fn conditions(when: &[Cue]) -> String {
    Vec::from_iter(when.iter().map(Cue::to_string)).join(" and ")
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
            let needs = when.iter().filter_map(|cue| match cue {
                Cue::Has { item } | Cue::Holds { item } | Cue::Built { item } => Some(item.clone()),
                _ => None,
            });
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
            let asked = entry.map_or(price, |entry| entry.asks(price));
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
