//! The built-in English for callers that have no language to choose, such as the command line.

use std::sync::LazyLock;

use strum::IntoEnumIterator;

use super::{
    labels::{Worded, amount, amounts},
    words::Words,
};
use crate::{Action, Amount, Category, Data, Goods, Hint, KeyNames, Stat, WornSlot};

/// Gives an enum a `label`. `$all` lists its variants in the order in which they are declared.
macro_rules! labels {
    ($($name:ty: $all:expr;)*) => {$(
        impl $name {
            /// Its name in English.
            pub fn label(self) -> &'static str {
                static LABELS: LazyLock<Vec<String>> =
                    LazyLock::new(|| $all.map(|it| it.worded(Words::english())).collect());
                &LABELS[self as usize]
            }
        }
    )*};
}

labels! {
    Action: Action::all();
    Category: Category::iter();
    Stat: Stat::ALL.iter();
    WornSlot: WornSlot::ALL.iter();
}

impl Data {
    /// Such as "2 Coal" or "20 grains of Coal".
    pub fn describe(&self, goods: &Goods, count: u32) -> String {
        amount(self, goods, count, Words::english())
    }

    /// Such as "2 Copper Ore + 1 Coal".
    pub fn describe_all(&self, all: &[Amount]) -> String {
        amounts(self, all, Words::english())
    }
}

impl Hint {
    /// Its text, naming the keys in English as they are bound.
    pub fn worded(&self, keys: &impl KeyNames) -> String {
        self.worded_in(|action| keys.key_name(action), Words::english())
    }
}
