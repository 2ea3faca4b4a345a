//! The words for the data's own enums and amounts.

use super::words::Words;
use crate::{Action, Amount, Data, Goods, Hint, Recipe, Stage};

/// Something that a player reads.
pub trait Worded {
    /// What it says, in a language.
    fn worded(&self, words: &Words) -> String;
}

impl Worded for Action {
    fn worded(&self, words: &Words) -> String {
        match self.slot() {
            Some(slot) => words.format("action-slot", &[("number", (slot + 1).into())]),
            None => words.get(&format!("action-{}", self.placeholder().replace('_', "-"))),
        }
    }
}

impl Worded for overburden_inventory::Refusal {
    fn worded(&self, words: &Words) -> String {
        self.worded(words)
    }
}

impl Worded for overburden_inventory::TradeRefusal {
    fn worded(&self, words: &Words) -> String {
        self.worded(words)
    }
}

impl Stage {
    /// Such as "300 grains of Coal a minute for 60 s, 95% pure".
    pub(crate) fn describe_wants(&self, data: &Data, words: &Words) -> String {
        let mut wants = amounts(data, &Vec::from_iter(self.all_wants().cloned()), words);
        if let Some(seconds) = self.hold_seconds {
            wants = words.format(
                "wants-rate",
                &[("wants", wants.into()), ("seconds", seconds.into())],
            );
        }
        if let Some(seconds) = self.within_seconds {
            wants = words.format(
                "wants-within",
                &[("wants", wants.into()), ("seconds", seconds.into())],
            );
        }
        if self.purity > 0.0 {
            let percent = (self.purity * 100.0).round();
            wants = words.format(
                "wants-pure",
                &[("wants", wants.into()), ("percent", percent.into())],
            );
        }
        wants
    }
}

impl Hint {
    /// Its text with each `{action}` replaced by the name of its key, if it has one.
    pub fn worded(&self, key_name: impl Fn(Action) -> Option<String>, words: &Words) -> String {
        overburden_loader::fill_braces(&self.text, |name| {
            let action = Action::all().find(|action| action.placeholder() == name)?;
            let unbound =
                || words.format("key-unbound", &[("action", action.worded(words).into())]);
            Some(key_name(action).unwrap_or_else(unbound))
        })
    }
}

/// Such as "2 Coal" or "20 grains of Coal".
pub fn amount(data: &Data, goods: &Goods, count: u32, words: &Words) -> String {
    let key = match goods {
        Goods::Item(_) => "amount-items",
        Goods::Grains(_) => "amount-grains",
    };
    let name = data.name_of(goods);
    words.format(key, &[("count", count.into()), ("name", name.into())])
}

/// Such as "2 Copper Ore + 1 Coal".
pub fn amounts(data: &Data, amounts: &[Amount], words: &Words) -> String {
    let each = amounts
        .iter()
        .map(|it| amount(data, &it.goods(), it.count(), words));
    each.collect::<Vec<_>>().join(" + ")
}

impl Recipe {
    /// Such as "After the goal Copper", if it waits for any level.
    pub(crate) fn goals_needed(&self, data: &Data, words: &Words) -> Option<String> {
        let levels = self.levels_needed();
        let names =
            Vec::from_iter(levels.filter_map(|it| Some(&*data.progression.level(it)?.name)));
        let args = [
            ("count", names.len().into()),
            ("names", names.join(", ").into()),
        ];
        (!names.is_empty()).then(|| words.format("recipe-after-goals", &args))
    }

    /// What a list says of it while its `when` does not hold.
    pub fn why_locked(&self, data: &Data, words: &Words) -> String {
        self.goals_needed(data, words)
            .unwrap_or_else(|| words.get("recipe-locked"))
    }
}
