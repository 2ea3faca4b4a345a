//! Items: everything that a hotbar slot can point at.

use crate::data::{Category, Entry, ItemId, Picture, Stats, Use, WornSlot};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Item {
    pub id: ItemId,
    pub was: Vec<ItemId>,
    pub name: String,
    /// Shown under a hotbar slot.
    pub short_name: String,
    pub description: String,
    /// Shown while a tool or structure is unavailable.
    pub how_to_get: String,
    pub icon: Picture,
    pub category: Category,
    pub stack: u32,
    /// At the plain quality. See `Data::buy_price`.
    pub price: u32,
    /// At the plain quality. See `Data::stats`.
    pub stats: Stats,
    pub worn: Option<WornSlot>,
    pub r#use: Option<Use>,
}

impl Entry for Item {
    type Id = ItemId;

    fn id(&self) -> &ItemId {
        &self.id
    }

    fn was(&self) -> &[ItemId] {
        &self.was
    }
}
