//! The levels, what each unlocks, and the hints that teach them.

use std::collections::HashSet;

use overburden_loader::{
    check::Review,
    defaults::{hundredths, whole},
    schema::{Kind, Value},
};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{ItemSources, Purchase, Table, budget, definition::Definition, level_order, purchase};
use crate::{
    Action, Amount, Budget, Condition, Data, Effect, ItemId, KeptIn, Phrases, did_you_mean,
};

/// No order grows past this count.
const LARGEST_ORDER: u32 = 1_000_000;

/// The course of a game.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub struct Progression {
    /// In order. A bucket in a scene names one by its number, from 1, or with 0 serves them all. Levels that a scene has no bucket for are skipped, and give their unlocks when a later level begins.
    #[schemars(length(max = 100))]
    pub levels: Vec<Stage>,
    /// What the last level's bucket, or one that serves all, wants after the ending: each in turn, and then again from the first.
    #[serde(default)]
    #[schemars(length(max = 100))]
    pub orders: Vec<Stage>,
    /// How much larger each new round of orders is, and its pay, as a share of the first round's.
    #[serde(default = "hundredths::<25>")]
    #[schemars(range(max = 10))]
    pub order_growth: f32,
    /// Shown when every level is done.
    #[serde(default)]
    pub ending: String,
    /// When the player has been this many seconds without a digging tool that the scene placed, or one as strong, it lies there again. Each that has to be made anew doubles the wait.
    #[serde(default = "whole::<90>")]
    #[schemars(range(min = 1, max = 86_400))]
    pub spare_seconds: u32,
    /// The first that applies and has not been followed is shown. One whose `when` has a condition other than `Flag`, `Level`, `Completed`, `Has`, `Holds` or `Built` hides the others for six seconds at most, and in the first level only for `Wounded`, `Chased` or `Swims`. It is shown for twenty seconds each time that it comes up. Any other that has been shown goes when that level is done, unless it lasts `until` a level.
    #[serde(default)]
    #[schemars(length(max = 200))]
    pub hints: Vec<Hint>,
}

/// One level: a bucket to fill, or conditions to meet.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct Stage {
    /// Its title. A save knows a level by this, or after a renaming by what it wants.
    #[schemars(length(min = 1, max = 60))]
    pub name: String,
    /// The name as the file has it, which no translation changes.
    #[serde(skip)]
    #[schemars(skip)]
    pub key: String,
    /// What to do, in a line.
    pub goal: String,
    /// The names of the levels that must be done before it opens. Without this, that is the one before it. With `[]` it is open from the start.
    #[schemars(length(max = 16))]
    pub after: Option<Vec<String>>,
    /// What fills the bucket. A level without it has no bucket, and needs `until`.
    pub wants: Option<Amount>,
    /// It is done only once all of these hold.
    #[serde(default)]
    #[schemars(length(max = 8))]
    pub until: Vec<Condition>,
    /// What happens when it is done, beside its `gold` and `unlocks`.
    #[serde(default)]
    #[schemars(length(max = 32))]
    pub then: Vec<Effect>,
    /// What else it wants, all of which must be met as well.
    #[serde(default)]
    #[schemars(length(max = 3))]
    pub also: Vec<Amount>,
    /// The share of the last hundred grains or so that must be wanted ones. Below it, the bucket throws all of them out. In a bucket that serves all levels, only grains that no level wants or buys count against it.
    #[serde(default)]
    #[schemars(range(max = 0.99))]
    pub purity: f32,
    /// With this, each count is a rate for one minute, which must be kept up for so many seconds without a break. A rate is the lesser of what the bucket was given and what drills, machines and reactions made in the last 30 seconds, or in three quarters of a shorter hold, so a stockpile does not meet it.
    #[schemars(range(min = 10, max = 3_600))]
    pub hold_seconds: Option<u32>,
    /// Whether more than the rate shortens the hold: at twice the rate a second counts as two, and at three times as three.
    #[serde(default)]
    pub surplus_counts: bool,
    /// With this, the grains that it wants must come in one go: those that arrived more than so many seconds ago no longer count. Items count as usual.
    #[schemars(range(min = 1, max = 30))]
    pub within_seconds: Option<u32>,
    /// The structures that it unlocks.
    #[serde(default)]
    pub unlocks: Vec<ItemId>,
    /// The gold that it pays.
    #[serde(default)]
    #[schemars(range(max = 999_999_999))]
    pub gold: u32,
    /// What its bucket goes on buying once it is done. It buys no more than drills, machines and reactions have made, so nothing that was dug or made by hand. Of two prices, it pays the better.
    #[serde(default)]
    #[schemars(length(max = 8))]
    pub buys: Vec<Purchase>,
    /// The scene node at which its bucket stands, or with no bucket that the arrow points to, as in `first/Well`. With no campaign before it, that is in every scene that has it.
    #[serde(default)]
    #[schemars(length(max = 200))]
    pub stands_at: String,
    /// What it is expected to cost and to earn.
    #[serde(default)]
    pub budget: Budget,
}

impl Stage {
    /// `wants`, and then those in `also`.
    pub fn all_wants(&self) -> impl Iterator<Item = &Amount> {
        self.wants.iter().chain(&self.also)
    }
}

/// A line of advice.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct Hint {
    /// The name by which a save remembers that it was followed.
    #[schemars(length(min = 1, max = 60))]
    pub id: String,
    /// An action in braces, such as `{jump}`, `{use}` or `{turn_left}`, becomes the key that it is bound to.
    #[schemars(length(min = 1, max = 200))]
    pub text: String,
    /// It is shown while all of these hold.
    #[serde(default)]
    #[schemars(length(max = 8))]
    pub when: Vec<Condition>,
    /// It goes for good once this has held. If this is `Has` or `Holds`, it also goes once all the hints that wait for that have gone. If this is `Holds` and the text names `{inventory}`, it is not shown while the item is on the hotbar.
    pub until: Condition,
    /// It also goes for good once any of these has held, for a player who has got on in another way.
    #[serde(default)]
    #[schemars(length(max = 8))]
    pub or_until: Vec<Condition>,
}

pub(super) const KIND: Definition = Definition {
    store: |data, loaded| {
        data.progression = loaded.record();
        data.progression.set_keys();
    },
    review: |data, review| review_file(data, &data.progression, "progression.ron", review),
    supply: |data, supply| supply_unlocks(&data.progression, supply),
    balance: |data, phrases| {
        let levels = &data.progression;
        let has_budget = levels
            .levels
            .iter()
            .any(|it| it.budget != Budget::default());
        let mut tables = vec![balance(data, phrases, "Levels", levels)];
        tables.extend(
            has_budget.then(|| budget::of_levels(data, phrases, "progression.ron", levels)),
        );
        tables.extend(purchase::balance(data, phrases, "progression.ron", levels));
        tables.extend(budget::of_drills(data));
        tables
    },
    ..Definition::of(|| Kind::record::<Progression>("progression", "progression"))
};

/// The levels of further campaigns, which are written just as `progression.ron` is.
pub(super) const LEVELS: Definition = Definition {
    store: |data, loaded| {
        data.levels = loaded.by_file_name();
        data.levels.values_mut().for_each(Progression::set_keys);
    },
    review: |data, review| {
        data.levels
            .iter()
            .for_each(|(file, it)| review_file(data, it, file, review))
    },
    supply: |data, supply| {
        data.levels
            .values()
            .for_each(|it| supply_unlocks(it, supply))
    },
    balance: |data, phrases| {
        let tables = |(file, it): (&String, _)| {
            [
                balance(data, phrases, &format!("Levels of {file}"), it),
                budget::of_levels(data, phrases, file, it),
            ]
            .into_iter()
            .chain(purchase::balance(data, phrases, file, it))
        };
        data.levels.iter().flat_map(tables).collect()
    },
    ..Definition::of(|| Kind::record_each::<Progression>("levels", "levels").optional())
};

impl Progression {
    fn set_keys(&mut self) {
        for level in &mut self.levels {
            level.key.clone_from(&level.name);
        }
    }

    /// The level that has this number, counted from 1.
    pub fn level(&self, number: u32) -> Option<&Stage> {
        self.levels.get(number.checked_sub(1)? as usize)
    }

    /// The order that comes after so many have been filled, grown to the size of its round.
    pub fn order(&self, filled: u32) -> Option<Stage> {
        let round = filled.checked_div(self.orders.len() as u32)?;
        let mut order = self.orders[filled as usize % self.orders.len()].clone();
        let factor = 1.0 + f64::from(self.order_growth) * f64::from(round);
        let grown = |count: u32, most: u32| ((f64::from(count) * factor).round() as u32).min(most);
        for want in order.wants.iter_mut().chain(&mut order.also) {
            let (Amount::Items { count, .. } | Amount::Grains { count, .. }) = want;
            *count = grown(*count, LARGEST_ORDER);
        }
        order.gold = grown(order.gold, u32::MAX);
        Some(order)
    }
}

impl Data {
    /// Every course of levels: `progression`, and then those of the campaigns.
    pub fn progressions(&self) -> impl Iterator<Item = &Progression> {
        [&self.progression].into_iter().chain(self.levels.values())
    }
}

fn review_file(data: &Data, progression: &Progression, file: &str, review: &mut Review) {
    let at = review.entry(file);
    level_order::review(progression, at, review);
    purchase::review(data, progression, at, review);
    let levels = progression.levels.iter().zip(at.field("levels").rows());
    for (level, at) in levels.chain(progression.orders.iter().zip(at.field("orders").rows())) {
        review_wants(data, level, at, review);
        let is_order = progression.orders.iter().any(|it| std::ptr::eq(it, level));
        if level.wants.is_none()
            && at.is_valid()
            && (is_order
                || level.until.is_empty()
                || !level.also.is_empty()
                || level.hold_seconds.is_some())
        {
            review
                .error(at.field("name"), "this Stage lacks `wants`")
                .help("add `wants: Items(...)` or `Grains(...)`; a level with no bucket needs `until` in its place");
        }
        for (id, at) in level.unlocks.iter().zip(at.field("unlocks").rows()) {
            if (review.valid(&data.items, id)).is_some_and(|item| item.kept_in() != KeptIn::Unlocks)
            {
                let finding = review.error(at, format!("`{id}` cannot be unlocked"));
                finding.help("only a Structure can; place anything else in the scene");
            }
        }
    }
    let hints = at.field("hints").rows();
    let ids = hints.iter().map(|hint| hint.field("id"));
    review.repeats(ids, "the hints", "give each its own id");
    let actions: Vec<String> = Action::all().map(Action::placeholder).collect();
    for text in hints.iter().map(|hint| hint.field("text")) {
        let braces = text.text().split('{').skip(1);
        for (name, _) in braces.filter_map(|rest| rest.split_once('}')) {
            if actions.iter().all(|action| action != name) {
                review
                    .error(text, format!("there is no action `{{{name}}}`"))
                    .help(format!("the actions are {}", actions.join(", ")))
                    .suggest(did_you_mean(name, actions.iter().map(String::as_str)));
            }
        }
    }
}

fn review_wants(data: &Data, level: &Stage, at: &Value, review: &mut Review) {
    let mut asked_for = HashSet::new();
    let rows = [at.field("wants")]
        .into_iter()
        .chain(at.field("also").rows());
    for (want, at) in level.all_wants().zip(rows) {
        want.review(data, at, review);
        if !asked_for.insert(want.goods()) && at.is_valid() {
            review
                .error(at, "this level already wants the same thing")
                .help("add the two counts together");
        }
    }
    let wants_grains = level
        .all_wants()
        .any(|it| matches!(it, Amount::Grains { .. }));
    if level.purity > 0.0 && !wants_grains && at.is_valid() {
        let finding = review.error(
            at.field("purity"),
            "only grains have a purity, and this level wants none",
        );
        finding.help("remove `purity`");
    }
    if level.within_seconds.is_some()
        && (!wants_grains || level.hold_seconds.is_some())
        && at.is_valid()
    {
        let finding = review.error(
            at.field("within_seconds"),
            "only a count of grains can come in one go, and this level wants none",
        );
        finding.help("remove `within_seconds`, or want `Grains(...)` with no `hold_seconds`");
    }
}

fn supply_unlocks(progression: &Progression, supply: &mut ItemSources) {
    for (number, level) in (1..).zip(&progression.levels) {
        let on_the_way = progression.all_before(number).into_iter().chain([number]);
        let wants = on_the_way
            .filter_map(|it| progression.level(it))
            .flat_map(Stage::all_wants);
        let needs = Vec::from_iter(wants.filter_map(Amount::item).cloned());
        for item in &level.unlocks {
            supply.add_from(item, format!("unlocked by level {number}"), needs.clone());
        }
    }
}

fn balance(data: &Data, phrases: &Phrases, title: &str, progression: &Progression) -> Table {
    let mut table = Table::new(title, ["level", "name", "wants", "pays", "unlocks"]);
    let levels = (1..)
        .map(|number: u32| number.to_string())
        .zip(&progression.levels);
    for (number, level) in levels.chain(progression.orders.iter().map(|it| ("order".into(), it))) {
        let unlocks: Vec<&str> = level.unlocks.iter().map(ItemId::as_str).collect();
        let name = match level.after.as_deref() {
            None => level.name.clone(),
            Some([]) => format!("{} (from the start)", level.name),
            Some(after) => format!("{} (after {})", level.name, after.join(", ")),
        };
        table.row([
            number,
            name,
            (phrases.wants)(data, level),
            level.gold.to_string(),
            unlocks.join(", "),
        ]);
    }
    table
}
