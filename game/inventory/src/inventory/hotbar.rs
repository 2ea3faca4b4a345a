//! The hotbar's slots. They only point, and nothing is on two of them.

use serde::{Deserialize, Serialize};

use super::{BagIndex, SlotIndex};
use crate::data::ItemId;

/// What a slot can point at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SlotTarget {
    /// A tool or an unlock, or a building that has run out and whose slot waits for the next.
    Item(ItemId),
    /// The stack in a cell of the bag.
    Stack(BagIndex),
}

/// How a hotbar's slots are laid out in rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rows {
    /// The row that is on the screen, counted from 0.
    pub shown: usize,
    /// How many rows there are.
    pub count: usize,
    /// How many slots each has.
    pub length: usize,
}

impl Rows {
    /// The slot in a column of the row that is shown.
    pub fn slot(self, column: usize) -> Option<SlotIndex> {
        SlotIndex::new(self.shown * self.length + column).filter(|_| column < self.length)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Hotbar {
    slots: Vec<Option<SlotTarget>>,
    selected: SlotIndex,
    row_length: usize,
    /// The row that is shown, and that the number keys go by.
    row: usize,
    /// True when the player has left placement and the bar had no tool to go back to.
    put_away: bool,
    /// The default layout as last read, to tell which slots the player has changed.
    pub layout: Vec<Option<ItemId>>,
    /// What was on the slots that a shorter layout has taken away, for when they come back.
    pub cut_off: Vec<(SlotIndex, ItemId)>,
}

impl Hotbar {
    pub fn indices(&self) -> impl Iterator<Item = SlotIndex> + Clone + use<> {
        SlotIndex::all().take(self.slots.len())
    }

    pub fn has(&self, slot: SlotIndex) -> bool {
        slot.get() < self.slots.len()
    }

    pub fn target(&self, slot: SlotIndex) -> Option<&SlotTarget> {
        self.slots.get(slot.get())?.as_ref()
    }

    pub fn slot_of(&self, target: &SlotTarget) -> Option<SlotIndex> {
        self.indices()
            .find(|&slot| self.target(slot) == Some(target))
    }

    pub fn first_empty(&self) -> Option<SlotIndex> {
        self.indices().find(|&slot| self.target(slot).is_none())
    }

    pub fn selected(&self) -> SlotIndex {
        self.selected
    }

    /// The selected slot, unless what it holds has been put away.
    pub fn active(&self) -> Option<SlotIndex> {
        (!self.put_away).then_some(self.selected)
    }

    pub fn select(&mut self, slot: SlotIndex) {
        if self.has(slot) {
            (self.selected, self.row) = (slot, slot.get() / self.row_length());
            self.put_away = false;
        }
    }

    fn row_length(&self) -> usize {
        self.row_length.max(1)
    }

    pub fn rows(&self) -> Rows {
        Rows {
            shown: self.row,
            count: self.slots.len().div_ceil(self.row_length()).max(1),
            length: self.row_length(),
        }
    }

    pub fn show_next_row(&mut self) {
        self.row = (self.row + 1) % self.rows().count;
    }

    pub fn put_away(&mut self) {
        self.put_away = true;
    }

    /// Points a slot at something, which leaves any other slot that it was on.
    pub fn set(&mut self, slot: SlotIndex, target: Option<SlotTarget>) {
        if !self.has(slot) || self.target(slot) == target.as_ref() {
            return;
        }
        if let Some(other) = target.as_ref().and_then(|target| self.slot_of(target)) {
            self.set(other, None);
        }
        self.slots[slot.get()] = target;
        self.put_away &= slot != self.selected;
    }

    pub fn swap(&mut self, a: SlotIndex, b: SlotIndex) {
        let (was_a, was_b) = (self.target(a).cloned(), self.target(b).cloned());
        self.set(a, was_b);
        self.set(b, was_a);
    }

    /// Re-points every slot at once. Where two come to point at one thing, the selected slot
    /// keeps it, or else the first.
    pub fn retarget(&mut self, new_target: impl Fn(&SlotTarget) -> SlotTarget) {
        let mut order: Vec<_> = self.indices().collect();
        order.sort_by_key(|&slot| slot != self.selected);
        let mut slots = vec![None; order.len()];
        for slot in order {
            let target = self.target(slot).map(&new_target);
            if !slots.contains(&target) {
                slots[slot.get()] = target;
            }
        }
        self.slots = slots;
    }

    pub fn resize(&mut self, length: usize, row_length: usize) {
        self.slots.resize(length, None);
        self.row_length = row_length;
        self.row = self.row.min(self.rows().count - 1);
        if let Some(last) = self.indices().last().filter(|_| !self.has(self.selected)) {
            self.select(last);
        }
    }
}
