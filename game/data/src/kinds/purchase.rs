//! What the bucket of a finished level goes on buying, so that the line which filled it stays in use.

use overburden_loader::{check::Review, schema::Value};
use schemars::JsonSchema;
use serde::Deserialize;

use super::Table;
use crate::{Amount, Data, Goods, Phrases, Progression};

/// A price that a bucket pays.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct Purchase {
    /// What it buys, and how many make one lot.
    pub lot: Amount,
    /// What it pays for each lot.
    #[schemars(range(min = 1, max = 1_000_000))]
    pub gold: u32,
}

impl Purchase {
    /// Of these, the one that pays most for some goods.
    pub fn best<'a>(all: impl Iterator<Item = &'a Self>, goods: &Goods) -> Option<&'a Self> {
        all.filter(|it| it.lot.goods() == *goods)
            .max_by(|a, b| a.gold_each().total_cmp(&b.gold_each()))
    }

    pub(super) fn gold_each(&self) -> f64 {
        f64::from(self.gold) / f64::from(self.lot.count().max(1))
    }
}

pub(super) fn review(data: &Data, progression: &Progression, at: &Value, review: &mut Review) {
    for (level, at) in progression.levels.iter().zip(at.field("levels").rows()) {
        for (purchase, at) in level.buys.iter().zip(at.field("buys").rows()) {
            purchase.lot.review(data, at.field("lot"), review);
        }
    }
    for (order, at) in progression.orders.iter().zip(at.field("orders").rows()) {
        if !order.buys.is_empty() {
            review
                .error(at.field("buys"), "an order is never done for good")
                .help("move `buys` to a level");
        }
    }
}

/// `None` if no level buys anything.
pub(super) fn balance(
    data: &Data,
    phrases: &Phrases,
    file: &str,
    progression: &Progression,
) -> Option<Table> {
    let heading = ["after level", "name", "lot", "pays", "each"];
    let mut table = Table::new(format!("Purchases of {file}"), heading);
    for (number, level) in (1u32..).zip(&progression.levels) {
        for purchase in &level.buys {
            table.row([
                number.to_string(),
                level.name.clone(),
                (phrases.amounts)(data, std::slice::from_ref(&purchase.lot)),
                purchase.gold.to_string(),
                format!("{:.2}", purchase.gold_each()),
            ]);
        }
    }
    table.unless_empty()
}
