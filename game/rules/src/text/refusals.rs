//! Why the game, the inventory or a merchant said no.

use super::{Worded, Words};
use crate::{
    inventory,
    play::{self, Obstacle},
    trade,
};

impl Worded for play::Refusal {
    fn worded(&self, words: &Words) -> String {
        let named = |key, name: &str| words.format(key, &[("name", name.into())]);
        match self {
            Self::Inventory(refusal) => refusal.worded(words),
            Self::Trade(refusal) => refusal.worded(words),
            Self::NoMerchant => words.get("refusal-no-merchant"),
            Self::OutOfReach => words.get("refusal-out-of-reach"),
            Self::TooHard { material, tool } => words.format(
                "refusal-too-hard",
                &[("material", material.into()), ("tool", tool.into())],
            ),
            Self::Unbreakable(name) => named("refusal-unbreakable", name),
            Self::NoWayThere => words.get("refusal-no-way-there"),
            Self::Blocked(obstacle) => named("refusal-blocked", &obstacle.worded(words)),
            Self::HoldsGoods(name) => named("refusal-holds-goods", name),
            Self::HoldToPutIn { name, goods } => words.format(
                "refusal-hold-to-put-in",
                &[("name", name.into()), ("goods", goods.into())],
            ),
            Self::NotTaken { name, goods } => words.format(
                "refusal-not-taken",
                &[("name", name.into()), ("goods", goods.into())],
            ),
            Self::NoneToSpare(name) => named("refusal-none-to-spare", name),
            Self::WantsARate => words.get("refusal-wants-a-rate"),
            Self::ChestSells => words.get("refusal-chest-sells"),
            Self::WouldTrap => words.get("refusal-would-trap"),
            Self::NotPlacing => words.get("refusal-not-placing"),
            Self::NothingToPick => words.get("refusal-nothing-to-pick"),
            Self::NothingToUndo => words.get("refusal-nothing-to-undo"),
            Self::NothingToCopy => words.get("refusal-nothing-to-copy"),
            Self::NothingCopied => words.get("refusal-nothing-copied"),
            Self::NothingToRedo => words.get("refusal-nothing-to-redo"),
            Self::Unhurt => words.get("refusal-unhurt"),
            Self::NoPotion => words.get("refusal-no-potion"),
            Self::StillDrinking => words.get("refusal-still-drinking"),
            Self::NoneLeft(name) => named("refusal-none-left", name),
            Self::NoChest => words.get("refusal-no-chest"),
            Self::NoWaystone => words.get("refusal-no-waystone"),
            Self::NoMachine => words.get("refusal-no-machine"),
            Self::NotItsRecipe(name) => named("refusal-not-its-recipe", name),
            Self::NotBuilt => words.get("refusal-not-built"),
            Self::NothingToLoad => words.get("refusal-nothing-to-load"),
            Self::MachineEmpty => words.get("refusal-machine-empty"),
            &Self::NoSuchLevel { last } => {
                words.format("refusal-no-such-level", &[("last", last.into())])
            }
            Self::Unknown { kind, id, guess } => unknown(kind, id, guess.as_deref(), words),
        }
    }
}

impl Worded for Obstacle {
    fn worded(&self, words: &Words) -> String {
        match self {
            Self::Edge => words.get("obstacle-edge"),
            Self::Bucket => words.get("obstacle-bucket"),
            Self::Stall => words.get("obstacle-merchant"),
            Self::Named(name) => name.clone(),
        }
    }
}

/// `question` is what [`did_you_mean`](crate::data::did_you_mean) asked: a name in backticks, and
/// a further sentence if only the case differs.
fn unknown(kind: &str, id: &str, question: Option<&str>, words: &Words) -> String {
    let refusal = words.format(
        "refusal-unknown",
        &[("kind", kind.into()), ("id", id.into())],
    );
    let Some(question) = question else {
        return refusal;
    };
    let (key, guess) = match question.split('`').collect::<Vec<_>>()[..] {
        [_, guess, "?"] => ("refusal-guess", guess),
        [_, guess, _] => ("refusal-guess-case", guess),
        _ => return format!("{refusal}: {question}"),
    };
    words.format(key, &[("refusal", refusal.into()), ("guess", guess.into())])
}

impl Worded for inventory::Refusal {
    fn worded(&self, words: &Words) -> String {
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
            Self::NotAStructure(name) => named("refusal-not-a-structure", name),
            Self::Locked(name) => named("refusal-locked", name),
            Self::HotbarFull => words.get("refusal-hotbar-full"),
            Self::BagFull(name) => named("refusal-bag-full", name),
            Self::BagAtLimit => words.get("refusal-bag-at-limit"),
            Self::AlreadyOwned(name) => named("refusal-already-owned", name),
            Self::NoRoomThere(name) => named("refusal-no-room-there", name),
            Self::NothingToMove => words.get("refusal-nothing-to-move"),
            Self::Occupied => words.get("refusal-occupied"),
            Self::NotWearable(name) => named("refusal-not-wearable", name),
            Self::WrongSlot { name, belongs } => words.format(
                "refusal-wrong-slot",
                &[
                    ("name", name.into()),
                    ("slot", belongs.worded(words).into()),
                ],
            ),
        }
    }
}

impl Worded for trade::Refusal {
    fn worded(&self, words: &Words) -> String {
        match self {
            &Self::NotEnoughGold { short } => {
                words.format("refusal-not-enough-gold", &[("gold", short.into())])
            }
            Self::PurseFull => words.get("refusal-purse-full"),
            Self::NoneAskedFor => words.get("refusal-none-asked-for"),
            Self::StockFull => words.get("refusal-stock-full"),
            Self::NotBuying => words.get("refusal-not-buying"),
            Self::NotWanted { name, wanted } if wanted.is_empty() => {
                words.format("refusal-not-wanted", &[("name", name.into())])
            }
            Self::NotWanted { name, wanted } => {
                let wanted = Vec::from_iter(wanted.iter().map(|it| it.worded(words))).join(", ");
                words.format(
                    "refusal-wants-only",
                    &[("name", name.into()), ("wanted", wanted.into())],
                )
            }
            Self::Inventory(refusal) => refusal.worded(words),
        }
    }
}

impl Worded for trade::Wanted {
    fn worded(&self, words: &Words) -> String {
        match (self.category.map(|it| it.worded(words)), self.name.clone()) {
            (Some(category), Some(name)) => format!("{category} ({name})"),
            (category, name) => category.or(name).unwrap_or_default(),
        }
    }
}
