//! Which levels come before which, and what finishing one opens up.
//!
//! A level names those that it comes `after`, so several can be open at once. The checker refuses a
//! name that fits no level or two, and a circle.

use std::collections::BTreeSet;

use overburden_loader::{check::Review, schema::Value};

use crate::{Condition, Data, Goods, Progression, Recipe, did_you_mean};

impl Progression {
    /// What a bucket has in place of a level's number if it serves them all.
    pub const ALL_LEVELS: u32 = 0;

    /// Whether any level says what it comes after, so that the player may have a choice.
    pub fn branches(&self) -> bool {
        self.levels.iter().any(|it| it.after.is_some())
    }

    /// The numbers of the levels that one comes after, directly or through others.
    pub fn all_before(&self, number: u32) -> BTreeSet<u32> {
        let (mut found, mut unsearched) = (BTreeSet::new(), vec![number]);
        while let Some(next) = unsearched.pop() {
            let before = self.just_before(next).into_iter();
            unsearched.extend(before.filter(|&it| found.insert(it)));
        }
        found
    }

    fn just_before(&self, number: u32) -> Vec<u32> {
        match self.level(number).map(|it| &it.after) {
            Some(Some(names)) => names.iter().flat_map(|it| self.named(it)).collect(),
            Some(None) if number > 1 => vec![number - 1],
            _ => Vec::new(),
        }
    }

    fn named(&self, name: &str) -> impl Iterator<Item = u32> {
        let levels = (1..).zip(&self.levels);
        levels.filter_map(move |(number, it)| (it.key == name).then_some(number))
    }
}

impl Recipe {
    /// The numbers of the levels that its `when` waits for.
    pub fn levels_needed(&self) -> impl Iterator<Item = u32> {
        self.when.iter().filter_map(|condition| match *condition {
            Condition::Completed { level } => Some(level),
            _ => None,
        })
    }
}

impl Data {
    /// The structures that a level unlocks, and then the products of the recipes that wait for it.
    pub fn unlocked_by(&self, level: u32) -> Vec<Goods> {
        let stage = self.progression.level(level);
        let structures = stage.iter().flat_map(|it| &it.unlocks);
        let products = (self.recipes.iter())
            .filter(|it| it.levels_needed().any(|needed| needed == level))
            .filter_map(|it| Some(it.product()?.0));
        let mut seen = BTreeSet::new();
        (structures.cloned().map(Goods::Item).chain(products))
            .filter(|it| seen.insert(it.clone()))
            .collect()
    }
}

pub(super) fn review(progression: &Progression, at: &Value, review: &mut Review) {
    for (order, at) in progression.orders.iter().zip(at.field("orders").rows()) {
        if order.after.is_some() {
            review
                .error(at.field("after"), "orders come in turn, after every level")
                .help("remove `after`");
        }
    }
    let (rows, mut in_circles) = (at.field("levels").rows(), BTreeSet::new());
    // A level that is broken has lost its name, and is reported already.
    if !rows.iter().all(Value::is_valid) {
        return;
    }
    for ((number, level), at) in (1..).zip(&progression.levels).zip(rows) {
        let Some(after) = &level.after else { continue };
        for (name, at) in after.iter().zip(at.field("after").rows()) {
            let known = progression.levels.iter().map(|it| it.key.as_str());
            match progression.named(name).count() {
                0 => review
                    .error(at, format!("there is no level `{name}`"))
                    .help("write the `name` of a level in this file")
                    .suggest(did_you_mean(name, known)),
                1 => continue,
                _ => review
                    .error(at, format!("several levels are named `{name}`"))
                    .help("give each its own name"),
            };
        }
        let mut circle = progression.all_before(number);
        circle.retain(|&it| progression.all_before(it).contains(&number));
        if !circle.is_empty() && !in_circles.contains(&number) {
            let levels = circle.iter().filter_map(|&it| progression.level(it));
            let names = Vec::from_iter(levels.map(|it| format!("`{}`", it.key))).join(", ");
            let message = format!("`after` goes round in a circle, so these never open: {names}");
            review
                .error(at.field("after"), message)
                .help("take a name out; a level without `after` comes after the one before it");
            in_circles.append(&mut circle);
        }
    }
}
