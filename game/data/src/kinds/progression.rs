//! The levels, what each unlocks, and the hints that teach them.

use crate::{
    Action, Amount, Category, Data, ItemId, KeyNames,
    balance::Table,
    check::{Review, Supply},
    did_you_mean,
    schema::{Files, Kind, Shaped, Value, choice, record},
};

record! {
    /// The course of a game.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Progression {
        /// In order. A bucket in a scene names one by its number, from 1. Levels that a scene has no bucket for are skipped.
        levels: Vec<Stage> [0..=100],
        /// Shown when the last level is done.
        ending: String = "",
        /// When the player has been this many seconds without a digging tool that the scene placed, or one as strong, it lies there again. Each that has to be made anew doubles the wait.
        spare_seconds: u32 [1..=86_400] = 90,
        /// The first that applies and has not been followed is shown.
        hints: Vec<Hint> [0..=200] = [],
    }
}

record! {
    /// One level: a bucket to fill.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Stage {
        /// Its title.
        name: String [1..=60],
        /// What to do, in a line.
        goal: String,
        /// What fills the bucket.
        wants: Amount,
        /// The structures that it unlocks.
        unlocks: Vec<ItemId> = [],
        /// The gold that it pays.
        gold: u32 [0..=999_999_999] = 0,
    }
}

record! {
    /// A line of advice.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Hint {
        /// The name by which a save remembers that it was followed.
        id: String [1..=60],
        /// An action in braces, such as `{jump}`, `{use}` or `{turn_left}`, becomes the key that it is bound to.
        text: String [1..=200],
        /// It is shown while all of these hold.
        when: Vec<Cue> [0..=8] = [],
        /// It goes for good once this has held.
        until: Cue,
    }
}

choice! {
    /// Something that is so, or has just happened.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum Cue {
        /// This is the level being played.
        Level {
            /// From 1.
            number: u32 [1..=100],
        },
        /// The player has collected or unlocked this, or has it in the bag.
        Has {
            /// Which item.
            item: ItemId,
        },
        /// This is in the player's hand.
        Holds {
            /// Which item.
            item: ItemId,
        },
        /// One of these stands in the world.
        Built {
            /// Which structure.
            item: ItemId,
        },
        /// The player has gear in the bag that could be worn.
        CanWear,
        /// The player wears something.
        Wears,
        /// The player has grains at the cursor.
        Carries,
        /// The player has lost a third of their health.
        Wounded,
        /// The player is in a liquid.
        Swims,
        /// The player is rising through a liquid.
        SwimsUp,
        /// A merchant is in range.
        NearMerchant,
        /// A creature that does damage has seen the player.
        Chased,
        /// The player has jumped.
        Jumped,
        /// The player has dug ground.
        Dug,
        /// The player has dug something harder than ground.
        Mined,
        /// Something has gone into a bucket.
        Filled,
        /// The player has pocketed grains.
        Pocketed,
        /// The player has turned the structure in hand.
        Turned,
        /// The player has removed a structure, or undone one.
        Removed,
        /// A shop is open.
        Trades,
        /// The player has clicked a machine.
        Inspected,
        /// A machine has made something.
        Crafted,
        /// The player has hit a creature.
        Struck,
        /// The player has drunk a potion.
        Healed,
        /// The player has thrown a charge.
        Threw,
    }
}

pub(super) const KIND: Kind = Kind {
    noun: "progression",
    stem: "progression",
    files: Files::OneRecord,
    declared: Progression::shape,
    store: |data, loaded| data.progression = loaded.record(),
    review,
    supply,
    balance,
    ..Kind::USUAL
};

impl Progression {
    /// The level that has this number, counted from 1.
    pub fn level(&self, number: u32) -> Option<&Stage> {
        self.levels.get(number.checked_sub(1)? as usize)
    }
}

impl Hint {
    /// Its text, naming the keys as they are bound now.
    pub fn worded(&self, keys: &impl KeyNames) -> String {
        Action::all().fold(self.text.clone(), |text, action| {
            let key = keys
                .key_name(action)
                .unwrap_or_else(|| format!("({}: no key)", action.label()));
            text.replace(&format!("{{{}}}", placeholder(action)), &key)
        })
    }
}

/// `TurnLeft` is `turn_left`.
fn placeholder(action: Action) -> String {
    let mut name = String::new();
    for letter in format!("{action:?}").chars() {
        if letter.is_ascii_uppercase() && !name.is_empty() {
            name.push('_');
        }
        name.push(letter.to_ascii_lowercase());
    }
    name
}

fn review(data: &Data, review: &mut Review) {
    let at = review.entry(KIND.main_file());
    for (level, at) in data
        .progression
        .levels
        .iter()
        .zip(at.field("levels").rows())
    {
        level.wants.review(data, at.field("wants"), review);
        for (id, at) in level.unlocks.iter().zip(at.field("unlocks").rows()) {
            let item = data
                .item(id)
                .filter(|_| review.entry_of("item", id).is_sound());
            if item.is_some_and(|item| item.category != Category::Structure) {
                review
                    .error(at, format!("`{id}` cannot be unlocked"))
                    .help("only a Structure can; place anything else in the scene");
            }
        }
    }
    let hints = at.field("hints").rows();
    review.repeats(
        hints.iter().map(|hint| hint.field("id")),
        "the hints",
        "give each its own id",
    );
    for (hint, at) in data.progression.hints.iter().zip(hints) {
        review_placeholders(&hint.text, at.field("text"), review);
    }
}

fn review_placeholders(text: &str, at: &Value, review: &mut Review) {
    let known: Vec<String> = Action::all().map(placeholder).collect();
    let names = text
        .split('{')
        .skip(1)
        .filter_map(|rest| Some(rest.split_once('}')?.0));
    for name in names.filter(|name| !known.iter().any(|known| known == name)) {
        let help = did_you_mean(name, known.iter().map(String::as_str))
            .unwrap_or_else(|| format!("the actions are {}", known.join(", ")));
        review
            .error(at, format!("there is no action `{{{name}}}`"))
            .help(help);
    }
}

fn supply(data: &Data, supply: &mut Supply) {
    let mut needs = Vec::new();
    for (number, level) in (1..).zip(&data.progression.levels) {
        if let Amount::Items { item, .. } = &level.wants {
            needs.push(item.clone());
        }
        for item in &level.unlocks {
            supply.add_from(item, format!("unlocked by level {number}"), needs.clone());
        }
    }
}

fn balance(data: &Data) -> Vec<Table> {
    let mut table = Table::new("Levels", ["level", "name", "wants", "pays", "unlocks"]);
    for (number, level) in (1..).zip(&data.progression.levels) {
        let unlocks: Vec<&str> = level.unlocks.iter().map(ItemId::as_str).collect();
        table.row([
            format!("{number}"),
            level.name.clone(),
            data.describe(&level.wants.goods(), level.wants.count()),
            level.gold.to_string(),
            unlocks.join(", "),
        ]);
    }
    vec![table]
}
