//! What a merchant may have in stock, and what he pays.

use std::collections::HashMap;

use overburden_loader::{
    check::Review,
    impl_entry,
    schema::{Shape, Value},
};
use rand::{Rng, seq::SliceRandom};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    buying,
    defaults::{exactly, float, hundredths, whole},
    market::Market,
    profit,
    quality::scaled_price,
};
use crate::{
    Between, BuyRule, Cue, Data, GRID_CELLS, Id, Item, ItemId, PoolId, QualityId,
    balance::{Table, stock_odds},
    check::ItemSources,
    definition::Definition,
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
    /// How many different entries he draws, besides those that are `always` there.
    #[schemars(range(max = 25))]
    pub draw: Between,
    /// The share of an item's price that he pays for it, rounded down.
    #[serde(default = "hundredths::<50>")]
    #[schemars(range(max = 10))]
    pub sell_ratio: f32,
    /// What he buys. The first rule that covers an item counts, and he buys nothing else. With no rules he buys everything.
    #[serde(default)]
    #[schemars(length(max = 64))]
    #[schemars(extend("only_if_written" = true))]
    pub buys: Vec<BuyRule>,
    /// The seconds of play after which he draws afresh when his window opens. At 0 he always does.
    #[serde(default = "whole::<120>")]
    #[schemars(range(max = 1_000_000))]
    pub restock_seconds: u32,
    /// What he draws from.
    pub entries: Vec<PoolEntry>,
}

impl_entry!(Pool, PoolId);

/// One thing that a merchant may have.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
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
    /// Whether it is in every stock, on top of the draw.
    #[serde(default)]
    #[schemars(extend("only_if_written" = true))]
    pub always: bool,
    /// The quality of gear. Without it, what is `always` there has the plain quality, and all else rolls one.
    #[schemars(extend("only_if_written" = true))]
    pub quality: Option<QualityId>,
    /// He has it only if all of these hold, such as `Completed(level: 3)`.
    #[serde(default)]
    #[schemars(length(max = 8))]
    #[schemars(extend("only_if_written" = true))]
    pub when: Vec<Cue>,
    /// What the price that he asks is multiplied by. It does not change what he pays.
    #[serde(default = "float::<1>")]
    #[schemars(range(min = 0.01, max = 100.0))]
    #[schemars(extend("only_if_written" = true))]
    pub price_factor: f32,
}

impl Default for PoolEntry {
    fn default() -> Self {
        Self {
            item: ItemId::default(),
            quantity: exactly::<1>(),
            weight: 1.0,
            always: false,
            quality: None,
            when: Vec::new(),
            price_factor: 1.0,
        }
    }
}

impl PoolEntry {
    /// What he asks for one that is worth `price`.
    pub(super) fn asks(&self, price: u32) -> u32 {
        scaled_price(price, self.price_factor)
    }
}

pub(super) const KIND: Definition = Definition {
    noun: PoolId::NOUN,
    stem: "merchants",
    most_entries: 1_000,
    declared: Shape::of::<Pool>,
    store: |data, loaded| data.pools = loaded.entries(),
    review,
    supply,
    balance: |data| data.pools.iter().map(|pool| balance(data, pool)).collect(),
    ..Definition::USUAL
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
    /// What a merchant asks for one of his wares.
    pub fn asking_price(&self, item: &Item, quality: &QualityId, pool: &Pool) -> u32 {
        let price = self.buy_price(item, quality);
        let entry = pool.entries.iter().find(|entry| entry.item == item.id);
        entry.map_or(price, |entry| entry.asks(price))
    }

    /// A sample stock, as if every `when` held.
    pub fn draw_stock(&self, pool: &Pool, rng: &mut impl Rng) -> Vec<Offer> {
        self.draw_stock_where(pool, rng, |_| true)
    }

    /// Of the entries whose cues hold, takes those that are always there and draws different others
    /// by weight, as far as a stock has cells. They are listed in the pool's order.
    pub fn draw_stock_where(
        &self,
        pool: &Pool,
        rng: &mut impl Rng,
        holds: impl Fn(&Cue) -> bool,
    ) -> Vec<Offer> {
        let open = (0..pool.entries.len()).filter(|&at| pool.entries[at].when.iter().all(&holds));
        let (mut drawn, mut left): (Vec<_>, Vec<_>) = open.partition(|&at| pool.entries[at].always);
        for _ in 0..pool.draw.roll(rng) {
            let Ok(&chosen) = left.choose_weighted(rng, |&at| pool.entries[at].weight) else {
                break;
            };
            left.retain(|&at| at != chosen);
            drawn.push(chosen);
        }
        drawn.truncate(GRID_CELLS);
        drawn.sort_unstable();
        let offer = |at: usize| self.roll_offer(&pool.entries[at], rng);
        drawn.into_iter().filter_map(offer).collect()
    }

    /// The quality that an entry has in every stock, unless it rolls one.
    pub fn fixed_quality<'a>(&'a self, entry: &'a PoolEntry) -> Option<&'a QualityId> {
        let is_gear = self.item(&entry.item)?.category.has_quality();
        let given = entry.quality.as_ref().filter(|_| is_gear);
        let given = given.map(|id| self.qualities.current(id));
        given.or(entry.always.then(|| self.plain_quality()))
    }

    /// Rolls an entry's quality and quantity.
    pub fn roll_offer(&self, entry: &PoolEntry, rng: &mut impl Rng) -> Option<Offer> {
        let item = self.item(&entry.item)?;
        let fixed = self.fixed_quality(entry).cloned();
        Some(Offer {
            item: item.id.clone(),
            quality: fixed.unwrap_or_else(|| self.roll_quality(item, rng)),
            count: entry.quantity.roll(rng),
        })
    }
}

fn review(data: &Data, review: &mut Review) {
    let market = Market::of(data);
    let sorts = market.sorts();
    for pool in &data.pools {
        let rows = review.entry(&pool.id).field("entries").rows();
        let items = rows.iter().map(|row| row.field("item"));
        review.repeats(items, "this pool", "keep one, and raise its `weight`");
        review_draw(pool, review);
        for (entry, at) in pool.entries.iter().zip(rows) {
            review_item(data, entry, at.field("item"), review);
            for (cue, at) in entry.when.iter().zip(at.field("when").rows()) {
                review_cue(data, cue, at, review);
            }
        }
        buying::review(pool, &sorts, review);
    }
    profit::review(data, &market, review);
}

fn review_draw(pool: &Pool, review: &mut Review) {
    let (id, at, most) = (&pool.id, review.entry(&pool.id), pool.draw.max as usize);
    let always = || pool.entries.iter().filter(|entry| entry.always);
    let fixed = always().count();
    let count = pool.entries.len() - fixed;
    if most > count && !at.field("entries").is_broken() {
        let mut message =
            format!("`{id}` draws up to {most} different entries, but its pool has only {count}");
        if fixed > 0 {
            message += " besides those that are `always` there";
        }
        let help = "lower `draw`, or add entries";
        review.error(at.field("draw"), message).help(help);
    } else if most + fixed > GRID_CELLS {
        let message = format!(
            "`{id}` has {fixed} wares `always` and draws up to {most} more, but a stock has {GRID_CELLS} cells"
        );
        // Wares that have conditions may never be there all at once.
        let is_certain = most + always().filter(|it| it.when.is_empty()).count() > GRID_CELLS;
        let finding = match is_certain {
            true => review.error(at.field("draw"), message),
            false => review.warning(at.field("draw"), message),
        };
        finding.help("lower `draw`, or have fewer wares `always` there");
    }
}

fn review_item(data: &Data, entry: &PoolEntry, at: &Value, review: &mut Review) {
    let Some(item) = review.valid(&data.items, &entry.item) else {
        return;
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

fn conditions(entry: &PoolEntry) -> String {
    Vec::from_iter(entry.when.iter().map(Cue::to_string)).join(" and ")
}

fn supply(data: &Data, supply: &mut ItemSources) {
    for pool in &data.pools {
        for entry in pool
            .entries
            .iter()
            .filter(|it| it.always || pool.draw.max > 0)
        {
            let mut words = format!("sold by {}", pool.id);
            if !entry.when.is_empty() {
                words += &format!(" when {}", conditions(entry));
            }
            let needs = entry.when.iter().filter_map(|cue| match cue {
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
    let has_conditions = pool.entries.iter().any(|entry| !entry.when.is_empty());
    let heading = (["item", "in stock", "quantity"].into_iter())
        .chain(qualities().map(QualityId::as_str))
        .chain(has_conditions.then_some("when"));
    let title = format!("Merchant {}: buy/sell by quality", pool.id);
    let mut table = Table::new(title, heading);
    let stocked: HashMap<_, _> = (pool.entries.iter().zip(stock_odds(pool)))
        .map(|(entry, odds)| (&entry.item, (entry, odds)))
        .collect();
    for item in data.items.iter().filter(|item| item.category.is_traded()) {
        let entry = stocked.get(&item.id).map(|&(entry, _)| entry);
        let (odds, quantity) = match stocked.get(&item.id) {
            Some((entry, odds)) => (format!("{:.1}%", odds * 100.0), entry.quantity.to_string()),
            None if pool.ratio_for(item).is_none() => continue,
            None => ("0%".into(), String::new()),
        };
        let prices = qualities().map(|quality| {
            if !item.category.has_quality() && quality != data.plain_quality() {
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
        table.row(first.into_iter().chain(prices).chain(entry.map(conditions)));
    }
    table
}
