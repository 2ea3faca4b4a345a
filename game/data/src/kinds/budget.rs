//! What each level costs and what pays for it, for the balance sheet. The game reads none of this.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    Table,
    market::Market,
    recipe::{as_item, worth},
};
use crate::{Amount, Data, Goods, Phrases, Progression, Purchase, StructureKind, Use};

/// How a designer expects a level to be played. Only `overburden balance` reads it.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub struct Budget {
    /// What the player must buy for it.
    #[serde(default)]
    #[schemars(length(max = 16))]
    pub buys: Vec<Amount>,
    /// What its line has to sell in each minute, once the level is done.
    #[serde(default)]
    #[schemars(length(max = 8))]
    pub sells: Vec<Amount>,
}

/// What the cheapest merchant asks.
fn cost(data: &Data, amount: &Amount) -> f64 {
    let (Goods::Item(id), count) = as_item(data, (amount.goods(), amount.count())) else {
        return 0.0;
    };
    data.item(&id).map_or(0.0, |item| {
        let wares = data.pools.iter().flat_map(|pool| &pool.entries);
        let wares = wares.filter(|it| it.item == item.id && it.cost.is_empty());
        let prices = wares.map(|it| it.asks(data.buy_price(item, data.plain_quality())));
        f64::from(prices.min().unwrap_or(item.price)) * count
    })
}

/// Each level with its cost, and the income of the lines before it.
pub(super) fn of_levels(
    data: &Data,
    phrases: &Phrases,
    file: &str,
    progression: &Progression,
) -> Table {
    let heading = [
        "level",
        "name",
        "costs",
        "last reward",
        "income a minute",
        "minutes to save",
        "wants",
    ];
    let mut table = Table::new(format!("Budget of {file}"), heading);
    let (market, mut income, mut reward) = (Market::of(data), 0.0, 0);
    for (number, level) in (1..).zip(&progression.levels) {
        let costs = level
            .budget
            .buys
            .iter()
            .fold(0.0, |sum, it| sum + cost(data, it));
        let minutes = match costs - f64::from(reward) {
            ..=0.0 => "0".to_owned(),
            _ if income == 0.0 => "by hand".to_owned(),
            lacking => format!("{:.1}", lacking / income),
        };
        let wants = (phrases.wants)(data, level);
        table.row([
            format!("{number}"),
            level.name.clone(),
            format!("{costs:.0}"),
            reward.to_string(),
            format!("{income:.0}"),
            minutes,
            wants,
        ]);
        for sold in &level.budget.sells {
            let done = progression.levels.iter().take(number);
            let at_bucket = Purchase::best(done.flat_map(|it| &it.buys), &sold.goods())
                .map_or(0.0, |it| it.gold_each() * f64::from(sold.count()));
            let at_merchant = worth(data, &market, [(sold.goods(), sold.count())].into_iter());
            income += at_bucket.max(at_merchant);
        }
        reward = level.gold;
    }
    table
}

/// How soon each drill pays for itself on each lode whose grains sell as they are.
pub(super) fn of_drills(data: &Data) -> Option<Table> {
    let mut table = Table::new(
        "Drills",
        ["drill", "lode", "price", "gold a minute", "minutes to pay"],
    );
    let market = Market::of(data);
    for drill in &data.items {
        let Some(&Use::Place {
            structure: StructureKind::Drill,
            speed,
            power,
            ..
        }) = Use::of(drill)
        else {
            continue;
        };
        for lode in data.materials.iter().filter(|it| it.hardness <= power) {
            let shares: f64 = lode.yields.iter().map(|it| f64::from(it.share)).sum();
            let mix = lode
                .yields
                .iter()
                .map(|it| (Goods::Grains(it.material.clone()), it.share));
            let gold = worth(data, &market, mix) * f64::from(speed) * 60.0 / shares.max(1.0);
            if gold > 0.0 {
                let minutes = f64::from(drill.price) / gold;
                table.row([
                    drill.id.to_string(),
                    lode.id.to_string(),
                    drill.price.to_string(),
                    format!("{gold:.0}"),
                    format!("{minutes:.1}"),
                ]);
            }
        }
    }
    table.unless_empty()
}
