//! What a merchant would pay for something, or why he would not take it.

use super::{Shop, TradeRefusal};
use crate::{
    data::{BuyRule, ItemData},
    inventory::{self, Stack},
};

/// What a rule covers, in the data's own words: its category, and the label that all the items with
/// its tag share, or else that tag.
fn describe(rule: &BuyRule, data: &ItemData) -> String {
    let tagged = rule.tag.as_ref().map(|tag| {
        let covered = data.items.iter().filter(|item| rule.covers(item));
        let mut labels = covered.map(|item| &item.label);
        let first = labels.next().filter(|label| !label.is_empty());
        let shared = first.filter(|&first| labels.all(|label| label == first));
        shared.cloned().unwrap_or_else(|| tag.replace('_', " "))
    });
    match (rule.category_in(data).map(|it| it.name.clone()), tagged) {
        (Some(category), Some(tagged)) => format!("{category} ({tagged})"),
        (category, tagged) => category.or(tagged).unwrap_or_default(),
    }
}

impl Shop {
    /// What he would pay for one of these, or why he does not take them.
    pub fn quote(&self, data: &ItemData, stack: &Stack) -> Result<u32, TradeRefusal> {
        let name = || stack.name(data).into_owned();
        let item =
            (stack.definition(data)).ok_or_else(|| inventory::Refusal::Placeholder(name()))?;
        let pool = self.pool().ok_or(TradeRefusal::NotBuying)?;
        stack
            .price(data)
            .and_then(|price| pool.pays(item, price))
            .ok_or_else(|| {
                let bought = pool.buys.iter().filter(|rule| !rule.refuses());
                // After an exception, a list that seems to cover the item would only confuse.
                let is_exception = bought.clone().any(|rule| rule.covers(item));
                let wanted = bought
                    .filter(|_| !is_exception)
                    .map(|rule| describe(rule, data));
                TradeRefusal::NotWanted {
                    name: name(),
                    wanted: wanted.collect(),
                }
            })
    }
}
