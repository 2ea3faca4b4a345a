//! The kinds of data, one to a file.

mod category;
mod item;
mod item_use;
mod loadout;
mod look;
mod material;
mod occurrence;
mod pool;
mod profit;
mod quality;
mod stats;
mod tuning;

pub use category::{Category, Home, WornSlot};
pub use item::Item;
pub use item_use::{StructureKind, Use};
pub use loadout::{KitEntry, Loadout};
pub use look::{Look, Pattern};
pub use material::{Material, Phase, Pocket};
pub use occurrence::{Deposit, Occurrence};
pub use pool::{Between, Offer, Pool, PoolEntry};
pub use quality::Quality;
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
    tuning::KIND,
];
