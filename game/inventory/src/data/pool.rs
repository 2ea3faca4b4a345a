//! What a merchant may have in stock, and what he pays.

use indexmap::IndexMap;
use overburden_loader::{
    Between, Catalog,
    check::Review,
    defaults::{exactly, float, hundredths, whole},
    impl_entry,
    problem::warning::NO_EFFECT,
    schema::{Kind, OwnFields, Value},
};

use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    BuyRule, Cost, GRID_CELLS, ItemData, ItemId, PoolId, QualityId, buying,
    quality::scaled_price,
    warning::{CROWDED_STOCK, NO_PRICE},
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
    pub buys: Vec<BuyRule>,
    /// The seconds of play after which he draws afresh when his window opens. At 0 he always does.
    #[serde(default = "whole::<120>")]
    #[schemars(range(max = 1_000_000))]
    pub restock_seconds: u32,
    /// What he draws from.
    pub entries: Vec<PoolEntry>,
    /// The fields that the game has added with `Kind::with_fields`.
    #[serde(skip)]
    pub own: OwnFields,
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
    pub always: bool,
    /// The quality of gear. Without it, what is `always` there has the plain quality, and all else rolls one.
    pub quality: Option<QualityId>,
    /// What the price that he asks is multiplied by. It does not change what he pays.
    #[serde(default = "float::<1>")]
    #[schemars(range(min = 0.01, max = 100.0))]
    pub price_factor: f32,
    /// What he asks for one, in place of its price in gold.
    #[serde(default)]
    #[schemars(length(max = 4))]
    pub cost: Vec<Cost>,
}

impl Default for PoolEntry {
    fn default() -> Self {
        Self {
            item: ItemId::default(),
            quantity: exactly::<1>(),
            weight: 1.0,
            always: false,
            quality: None,
            price_factor: 1.0,
            cost: Vec::new(),
        }
    }
}

impl PoolEntry {
    /// What he asks for one that is worth `price`.
    pub fn asks(&self, price: u32) -> u32 {
        scaled_price(price, self.price_factor)
    }
}

impl Pool {
    /// The kind of `merchants.ron`.
    pub fn kind() -> Kind {
        let mut kind = Kind::list::<Self>("merchants").at_most(1_000).optional();
        kind.row_odds = Some(("entries", |pool, shape| {
            pool.to_type::<Self>(shape).stock_odds()
        }));
        kind
    }
}

fn merchant() -> String {
    "Merchant".into()
}

impl ItemData {
    /// What a merchant asks for one of an item whose price is `gold`. With no entry for it, that is its price.
    pub fn asking_price(&self, gold: u32, entry: Option<&PoolEntry>) -> Vec<Cost> {
        match entry {
            Some(entry) if !entry.cost.is_empty() => entry
                .cost
                .iter()
                .map(|it| it.scaled(entry.price_factor))
                .collect(),
            _ => vec![Cost::Gold {
                amount: entry.map_or(gold, |it| it.asks(gold)),
            }],
        }
    }

    /// The quality that an entry has in every stock, unless it rolls one.
    pub fn fixed_quality<'a>(&'a self, entry: &'a PoolEntry) -> Option<&'a QualityId> {
        let is_gear = self.item(&entry.item)?.is_gear();
        let given = entry.quality.as_ref().filter(|_| is_gear);
        let given = given.map(|id| self.qualities.current(id));
        given.or(entry.always.then(|| self.plain_quality()))
    }
}

pub(super) fn review(data: &ItemData, pools: &Catalog<Pool>, review: &mut Review) {
    // Buying rules go by category and tags alone, so one item stands for all that share those.
    let traded = data.items.iter().filter(|item| item.is_traded());
    let sorts =
        IndexMap::<_, _>::from_iter(traded.map(|item| ((&item.category, &item.tags), item)));
    let sorts = Vec::from_iter(sorts.into_values());
    for pool in pools {
        let rows = review.entry(&pool.id).field("entries").rows();
        let items = rows.iter().map(|row| row.field("item"));
        review.repeats(items, "this pool", "keep one, and raise its `weight`");
        review_draw(pool, review);
        for (entry, at) in pool.entries.iter().zip(rows) {
            review_item(data, entry, at.field("item"), review);
            Cost::review_list(data, at.field("cost"), review);
        }
        buying::review(data, pool, &sorts, review);
    }
}

fn review_draw(pool: &Pool, review: &mut Review) {
    let (id, at, most) = (&pool.id, review.entry(&pool.id), pool.draw.max as usize);
    let fixed = pool.entries.iter().filter(|entry| entry.always).count();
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
        // A game may give wares conditions, in a field `when`, and those may never hold all at once.
        let rows = pool.entries.iter().zip(at.field("entries").rows());
        let certain =
            rows.filter(|(entry, row)| entry.always && row.field("when").rows().is_empty());
        let finding = match most + certain.count() > GRID_CELLS {
            true => review.error(at.field("draw"), message),
            false => review.warning(CROWDED_STOCK, at.field("draw"), message),
        };
        finding.help("lower `draw`, or have fewer wares `always` there");
    } else if most == 0 && count > 0 && at.field("draw").is_valid() {
        let message = format!("`{id}` draws nothing, so {count} of its wares are never in stock");
        review
            .warning(NO_EFFECT, at.field("draw"), message)
            .help("raise `draw`, or make them `always`");
    }
}

fn review_item(data: &ItemData, entry: &PoolEntry, at: &Value, review: &mut Review) {
    let Some(item) = review.valid(&data.items, &entry.item) else {
        return;
    };
    let (id, category) = (&item.id, data.category_name(item));
    if !item.is_traded() {
        let message = format!("`{id}` is a {category}, and those are never sold");
        review.error(at, message).help("remove it from the pool");
    } else if item.price == 0 && entry.cost.is_empty() {
        let message = format!("`{id}` has no price, so he gives it away");
        review
            .warning(NO_PRICE, at, message)
            .help("give the item a `price`");
    }
}
