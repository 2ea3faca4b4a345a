//! What a merchant would pay for something, or why he would not take it.

use super::{Refusal, Shop};
use crate::{
    data::{BuyRule, Category, Data},
    inventory::{self, Stack},
};

/// A sort of goods that a merchant buys.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wanted {
    pub category: Option<Category>,
    /// The label that all the items with the rule's tag share, or else the tag itself.
    pub name: Option<String>,
}

impl Wanted {
    fn of(rule: &BuyRule, data: &Data) -> Self {
        let name = rule.tag.as_ref().map(|tag| {
            let covered = data.items.iter().filter(|item| rule.covers(item));
            let mut labels = covered.map(|item| &item.label);
            let first = labels.next().filter(|label| !label.is_empty());
            let shared = first.filter(|&first| labels.all(|label| label == first));
            shared.cloned().unwrap_or_else(|| tag.replace('_', " "))
        });
        Self {
            category: rule.category,
            name,
        }
    }
}

impl Shop {
    /// What he would pay for one of these, or why he does not take them.
    pub fn quote(&self, data: &Data, stack: &Stack) -> Result<u32, Refusal> {
        let name = || stack.name(data).to_owned();
        let item =
            (stack.definition(data)).ok_or_else(|| inventory::Refusal::Placeholder(name()))?;
        let pool = data.pool(&self.pool).ok_or(Refusal::NotBuying)?;
        data.offer(item, &stack.quality, pool).ok_or_else(|| {
            let bought = pool.buys.iter().filter(|rule| !rule.refuses());
            // After an exception, a list that seems to cover the item would only confuse.
            let is_exception = bought.clone().any(|rule| rule.covers(item));
            let wanted = bought
                .filter(|_| !is_exception)
                .map(|rule| Wanted::of(rule, data));
            Refusal::NotWanted {
                name: name(),
                wanted: wanted.collect(),
            }
        })
    }

    /// Works as [`quote`](Self::quote) does, without the reason.
    pub fn offer_for(&self, data: &Data, stack: &Stack) -> Option<u32> {
        data.offer(
            stack.definition(data)?,
            &stack.quality,
            data.pool(&self.pool)?,
        )
    }
}
