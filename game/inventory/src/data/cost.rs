//! What something costs: a ware, the use of an item, or what is made by hand.

use overburden_loader::{check::Review, defaults::whole, schema::Value};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{ItemData, ItemId, quality::scaled_price};

/// One part of a price.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
pub enum Cost {
    /// Gold from the purse.
    Gold {
        /// How much.
        #[schemars(range(min = 1, max = 999_999_999))]
        amount: u32,
    },
    /// Items from the bag. Locked stacks are never spent, and nor is gear that has a quality, an affix or wear.
    Items {
        /// Which item.
        item: ItemId,
        /// How many.
        #[serde(default = "whole::<1>")]
        #[schemars(range(min = 1, max = 10_000))]
        count: u32,
    },
}

impl Cost {
    /// The item, or `None` for gold, and how much of that.
    pub fn parts(&self) -> (Option<&ItemId>, u32) {
        match self {
            Self::Gold { amount } => (None, *amount),
            Self::Items { item, count } => (Some(item), *count),
        }
    }

    /// The same times a factor, to the nearest whole one, and never nothing.
    pub fn scaled(&self, factor: f32) -> Self {
        self.with_amount(scaled_price(self.parts().1, factor))
    }

    /// The cost of so many.
    pub fn times(&self, count: u32) -> Self {
        self.with_amount(self.parts().1.saturating_mul(count))
    }

    fn with_amount(&self, amount: u32) -> Self {
        match self.parts().0 {
            Some(item) => Self::Items {
                item: item.clone(),
                count: amount,
            },
            None => Self::Gold { amount },
        }
    }

    /// Reports the costs that nobody could pay. `at` is where their list is written.
    pub fn review_list(data: &ItemData, at: &Value, review: &mut Review) {
        for item in at.rows().iter().map(|row| row.field("item")) {
            if review
                .valid(&data.items, &item.text().into())
                .is_some_and(|it| !it.is_traded())
            {
                review
                    .error(
                        item,
                        format!(
                            "`{}` is not kept in the bag, so it cannot be spent",
                            item.text()
                        ),
                    )
                    .help("name an item that can be sold");
            }
        }
    }
}
