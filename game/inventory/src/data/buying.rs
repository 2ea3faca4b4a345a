//! What a merchant buys from the player, and what he pays for it.

use std::collections::HashSet;

use overburden_loader::{
    check::Review, did_you_mean, id::optional_name, problem::warning::NO_EFFECT, shorten,
};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    Category, CategoryId, Item, ItemData, KeptIn, Pool, QualityId,
    quality::{WHOLE, ten_thousandths},
    warning::UNKNOWN_TAG,
};

/// Items that a merchant buys. An item must have both the category and the tag, if both are given. A rule with neither covers every item.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub struct BuyRule {
    /// It covers the items of this category.
    #[serde(default, deserialize_with = "optional_name")]
    pub category: Option<CategoryId>,
    /// It covers the items that have this among their `tags`.
    #[schemars(length(min = 1, max = 64))]
    pub tag: Option<String>,
    /// The share of their price that he pays. Without it, that is `sell_ratio`. At 0 he refuses them.
    #[schemars(range(max = 10))]
    pub ratio: Option<f32>,
}

impl BuyRule {
    /// Whether the item has the category and the tag.
    pub fn covers(&self, item: &Item) -> bool {
        self.category.as_ref().is_none_or(|it| *it == item.category)
            && self.tag.as_ref().is_none_or(|it| item.tags.contains(it))
    }

    pub(crate) fn category_in<'a>(&self, data: &'a ItemData) -> Option<&'a Category> {
        data.categories.get(self.category.as_ref()?)
    }

    /// Whether it makes an exception of what it covers.
    pub fn refuses(&self) -> bool {
        self.ratio == Some(0.0)
    }
}

impl Pool {
    /// The share of an item's price that he pays, or `None` if he does not buy it.
    pub fn ratio_for(&self, item: &Item) -> Option<f32> {
        if self.buys.is_empty() {
            return Some(self.sell_ratio);
        }
        let rule = &self.buys[self.rule_for(item)?];
        (!rule.refuses()).then_some(rule.ratio.unwrap_or(self.sell_ratio))
    }

    /// His share of a price, rounded down, or `None` if he does not buy the item.
    pub fn pays(&self, item: &Item, price: u32) -> Option<u32> {
        let paid = u64::from(price) * ten_thousandths(self.ratio_for(item)?) / WHOLE;
        Some(u32::try_from(paid).unwrap_or(u32::MAX))
    }

    /// The index of the rule that decides about an item.
    pub fn rule_for(&self, item: &Item) -> Option<usize> {
        self.buys.iter().position(|rule| rule.covers(item))
    }
}

impl ItemData {
    /// What a merchant pays for one: his share of the price, rounded down. It is `None` if he does
    /// not buy that item.
    pub fn offer(&self, item: &Item, quality: &QualityId, pool: &Pool) -> Option<u32> {
        pool.pays(item, self.buy_price(item, quality))
    }
}

/// Reports the rules that decide about no item. `sorts` has one item of each category and tags.
pub(super) fn review(data: &ItemData, pool: &Pool, sorts: &[&Item], review: &mut Review) {
    let rows = review.entry(&pool.id).field("buys");
    if pool.buys.is_empty() || !rows.is_valid() {
        return;
    }
    let used: HashSet<usize> = sorts.iter().filter_map(|it| pool.rule_for(it)).collect();
    let tags = || sorts.iter().flat_map(|item| &item.tags);
    for (index, (rule, at)) in pool.buys.iter().zip(rows.rows()).enumerate() {
        let category = rule.category_in(data);
        if let Some(category) = category.filter(|it| it.kept_in != KeptIn::Bag) {
            let message = format!("a {} is never sold", category.name);
            review
                .error(at.field("category"), message)
                .help("remove this rule");
        } else if let Some(tag) = rule.tag.as_ref().filter(|&tag| tags().all(|it| it != tag)) {
            // It is only a warning, because the items may be those of a mod that is switched off.
            let message = format!("no item that can be sold has the tag `{}`", shorten(tag));
            (review.warning(UNKNOWN_TAG, at.field("tag"), message))
                .help("add it to an item's `tags`")
                .suggest(did_you_mean(tag, tags().map(String::as_str)));
        } else if !used.contains(&index) && sorts.iter().any(|item| rule.covers(item)) {
            let message = "earlier rules cover every item that this one does";
            let help = "the first rule that covers an item counts, so move this one up";
            review.warning(NO_EFFECT, at, message).help(help);
        }
    }
}
