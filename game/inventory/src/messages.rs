//! The words that a player reads. Each message has a key, so that a game can give its own.

use std::{borrow::Cow, collections::HashMap, fmt};

use overburden_loader::fill_braces;

use crate::{
    data::{Cost, ItemData},
    inventory::Refusal,
    trade::TradeRefusal,
};

/// One language. A game that has Fluent or the like implements this for it.
pub trait Messages {
    /// A message with its variables filled in, or the key itself if there is none.
    fn format(&self, key: &str, args: &[(&str, Arg)]) -> String;

    /// A message that has no variables.
    fn get(&self, key: &str) -> String {
        self.format(key, &[])
    }
}

/// The value of a variable. A number chooses between plural forms, and text is shown as it is.
#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    /// A name, or any other words.
    Text(String),
    /// A count, or a price.
    Number(f64),
}

macro_rules! convert {
    ($($type:ty),* => |$value:ident| $arg:expr) => {$(
        impl From<$type> for Arg {
            fn from($value: $type) -> Self {
                $arg
            }
        }
    )*};
}

convert!(String => |text| Self::Text(text));
convert!(Cow<'_, str> => |text| Self::Text(text.into_owned()));
convert!(&str, &String => |text| Self::Text(text.to_owned()));
convert!(u32, u64, usize, i32, i64 => |number| Self::Number(number as f64));
// Rounded to thousandths, or 0.7 would show as 0.699999988.
convert!(f32 => |number| Self::Number((f64::from(number) * 1e3).round() / 1e3));

/// Messages from lines such as `refusal-locked = {name} is locked`. The default is English.
#[derive(Clone, Debug)]
pub struct PlainMessages(HashMap<String, String>);

impl PlainMessages {
    /// Adds the messages of these lines, in place of any that have the same keys.
    pub fn with(mut self, lines: &str) -> Self {
        let messages = lines.lines().filter_map(|line| line.split_once('='));
        self.0
            .extend(messages.map(|(key, text)| (key.trim().to_owned(), text.trim().to_owned())));
        self
    }
}

impl Default for PlainMessages {
    fn default() -> Self {
        Self(HashMap::new()).with(include_str!("../defaults/english.txt"))
    }
}

impl Messages for PlainMessages {
    fn format(&self, key: &str, args: &[(&str, Arg)]) -> String {
        fill_braces(self.0.get(key).map_or(key, String::as_str), |name| {
            Some(match &args.iter().find(|(own, _)| *own == name)?.1 {
                Arg::Text(text) => text.clone(),
                Arg::Number(number) => number.to_string(),
            })
        })
    }
}

impl Cost {
    /// A list of costs, such as "5 Token + 20g".
    pub fn worded(costs: &[Self], data: &ItemData, words: &dyn Messages) -> String {
        let each = costs.iter().map(|cost| match cost.parts() {
            (None, gold) => words.format("cost-gold", &[("gold", gold.into())]),
            (Some(id), count) => {
                let name = data.item(id).map_or(id.as_str(), |it| &it.name);
                words.format(
                    "cost-items",
                    &[("count", count.into()), ("name", name.into())],
                )
            }
        });
        Vec::from_iter(each).join(" + ")
    }
}

impl Refusal {
    /// What to tell the player.
    pub fn worded(&self, words: &dyn Messages) -> String {
        let named = |key, name: &str| words.format(key, &[("name", name.into())]);
        match self {
            Self::NoSuchSlot => words.get("refusal-no-such-slot"),
            Self::NoSuchCell => words.get("refusal-no-such-cell"),
            Self::Empty => words.get("refusal-empty"),
            Self::NotPlacing => words.get("refusal-not-placing"),
            Self::NotCollected(name) => named("refusal-not-collected", name),
            Self::NotUnlocked(name) => named("refusal-not-unlocked", name),
            Self::Placeholder(name) => named("refusal-placeholder", name),
            Self::UnknownItem(name) => named("refusal-unknown-item", name),
            Self::NotListed(name) => named("refusal-not-listed", name),
            Self::NotUnlockable(name) => named("refusal-not-unlockable", name),
            Self::Locked(name) => named("refusal-locked", name),
            Self::HotbarFull => words.get("refusal-hotbar-full"),
            Self::BagFull(name) => named("refusal-bag-full", name),
            Self::BagAtLimit => words.get("refusal-bag-at-limit"),
            Self::AlreadyOwned(name) => named("refusal-already-owned", name),
            Self::NoRoomThere(name) => named("refusal-no-room-there", name),
            Self::NothingToMove => words.get("refusal-nothing-to-move"),
            &Self::NotEnoughGold { short } => {
                words.format("refusal-not-enough-gold", &[("gold", short.into())])
            }
            Self::Lacks {
                name,
                is_kept_back: true,
                ..
            } => named("refusal-kept-back", name),
            Self::Lacks { name, short, .. } => words.format(
                "refusal-lacks",
                &[("name", name.into()), ("count", (*short).into())],
            ),
            Self::WornOut(name) => named("refusal-worn-out", name),
            Self::NothingToRepair => words.get("refusal-nothing-to-repair"),
            Self::Occupied => words.get("refusal-occupied"),
            Self::NotWearable(name) => named("refusal-not-wearable", name),
            Self::WrongSlot { name, belongs } => words.format(
                "refusal-wrong-slot",
                &[("name", name.into()), ("slot", belongs.into())],
            ),
        }
    }
}

impl TradeRefusal {
    /// What to tell the player.
    pub fn worded(&self, words: &dyn Messages) -> String {
        match self {
            Self::PurseFull => words.get("refusal-purse-full"),
            Self::NoneAskedFor => words.get("refusal-none-asked-for"),
            Self::StockFull => words.get("refusal-stock-full"),
            Self::NotBuying => words.get("refusal-not-buying"),
            Self::NotWanted { name, wanted } if wanted.is_empty() => {
                words.format("refusal-not-wanted", &[("name", name.into())])
            }
            Self::NotWanted { name, wanted } => {
                let wanted = wanted.join(", ");
                words.format(
                    "refusal-wants-only",
                    &[("name", name.into()), ("wanted", wanted.into())],
                )
            }
            Self::Inventory(refusal) => refusal.worded(words),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.worded(&PlainMessages::default()))
    }
}

impl fmt::Display for TradeRefusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.worded(&PlainMessages::default()))
    }
}

impl std::error::Error for Refusal {}

impl std::error::Error for TradeRefusal {}
