//! The kinds of data, one to a file.

mod category;
mod creature;
mod goods;
mod item;
mod item_use;
mod loadout;
mod look;
mod material;
mod occurrence;
mod pool;
mod profit;
mod progression;
mod quality;
mod recipe;
mod stats;
mod tuning;

pub use category::{Category, Home, WornSlot};
pub use creature::{Creature, Loot, Moves};
pub use goods::{Amount, Goods};
pub use item::Item;
pub use item_use::{StructureKind, Use};
pub use loadout::{KitEntry, Loadout};
pub use look::{Look, Pattern};
pub use material::{Material, Phase, Pocket};
pub use occurrence::{Deposit, Occurrence};
pub use pool::{Between, Offer, Pool, PoolEntry};
pub use progression::{Cue, Hint, Progression, Stage};
pub use quality::Quality;
pub use recipe::Recipe;
pub use stats::{Stat, Stats};
pub use tuning::Tuning;

use super::schema::Kind;

/// Every kind, in the order in which files are read and shown.
pub(crate) static KINDS: &[Kind] = &[
    item::KIND,
    loadout::KIND,
    pool::KIND,
    quality::KIND,
    material::KIND,
    recipe::KIND,
    creature::KIND,
    progression::KIND,
    tuning::KIND,
];
