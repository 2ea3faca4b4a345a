//! Everything that a designer defines, as plain typed values.
//!
//! A [`Data`] is one consistent snapshot of the data folder: every reference in it resolves, and
//! every number is within its range. Ids that come from elsewhere (a save, a scene) may not
//! resolve, so lookups return an `Option`.

#![cfg_attr(test, allow(clippy::disallowed_methods, reason = "real files"))]

pub mod guide;
pub mod text;

mod action;
mod balance;
mod check;
mod kinds;
#[cfg(test)]
mod tests;
mod warning;

pub use action::Action;
pub use balance::balance;
pub use check::{Mention, Report, Scene, Scenes, check, is_prefab, load};
pub use kinds::*;
use overburden_inventory::{
    BagSize, Category, CategoryId, Item, ItemData, ItemId, KeptIn, Loadout, Pool, PoolEntry,
    PoolId, Quality, QualityId, Stat, Stats, Theme, WornSlot,
};
use overburden_loader::{
    Between, Catalog, Colour, DataFolder, Entry, Id, PicturePath, Problems, Severity, did_you_mean,
};
