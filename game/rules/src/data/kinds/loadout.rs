//! What a new game starts with.

use crate::data::{ItemId, QualityId};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Loadout {
    /// One for each slot.
    pub layout: Vec<Option<ItemId>>,
    /// The slot's number, from 1.
    pub selected: u32,
    pub gold: u32,
    pub kit: Vec<KitEntry>,
    pub slot_size: u32,
    pub slot_gap: u32,
    pub margin: u32,
}

/// A tool collected, a structure unlocked or a stack in the bag from the start.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct KitEntry {
    pub item: ItemId,
    pub count: u32,
    /// `None` is the plain quality.
    pub quality: Option<QualityId>,
}
