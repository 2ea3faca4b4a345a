//! Keeping the hotbar's slots on their stacks while those move about the bag, or leave it.

use super::{BagIndex, Event, Inventory, SlotTarget, Stack};
use crate::data::{ItemData, ItemId};

impl Inventory {
    pub(super) fn sort(&mut self, data: &ItemData) {
        let moved_to = self.bag.sort(data);
        self.retarget_slots(|at| moved_to.get(at.get()).copied().unwrap_or(at));
        self.events.push(Event::Sorted);
    }

    pub(super) fn retarget_slots(&mut self, moved_to: impl Fn(BagIndex) -> BagIndex) {
        self.hotbar.retarget(|target| match target {
            &SlotTarget::Stack(at) => SlotTarget::Stack(moved_to(at)),
            other => other.clone(),
        });
    }

    /// Takes items out of a cell. If that uses the stack up, its slot takes another stack of the
    /// same item, one of the same quality for choice, or empties. A building's slot waits for the next.
    pub(super) fn withdraw(&mut self, data: &ItemData, at: BagIndex, count: u32) -> Option<Stack> {
        let taken = self.bag.take(at, count)?;
        if self.stack(at).is_none()
            && let Some(slot) = self.hotbar.slot_of(&SlotTarget::Stack(at))
        {
            let spare = self.bag.stacks().filter(|&(at, stack)| {
                stack.item == taken.item && self.hotbar.slot_of(&SlotTarget::Stack(at)).is_none()
            });
            let next = spare.min_by_key(|(_, stack)| stack.quality != taken.quality);
            let waiting =
                Some(SlotTarget::Item(taken.item.clone())).filter(|it| is_waiting(data, it));
            let next = next.map(|(at, _)| SlotTarget::Stack(at));
            self.hotbar.set(slot, next.or(waiting));
        }
        Some(taken)
    }

    pub(super) fn fill_waiting_slots(&mut self, data: &ItemData) {
        for slot in self.hotbar.indices() {
            if let Some(target @ SlotTarget::Item(id)) = self.hotbar.target(slot)
                && is_waiting(data, target)
                && let Some(stack) = self.free_target(data, id)
            {
                self.hotbar.set(slot, Some(stack));
            }
        }
    }

    /// Puts something new on the first empty slot, if it is of a kind that takes one and has none.
    /// `cell` is the stack to choose, if the bag may have several.
    pub(super) fn offer_slot(&mut self, data: &ItemData, id: &ItemId, cell: Option<BagIndex>) {
        if data.item(id).is_some_and(|item| item.takes_empty_slot())
            && self.slots(data).flatten().all(|view| view.item != id)
            && let Some(slot) = self.hotbar.first_empty()
        {
            let target = cell
                .map(SlotTarget::Stack)
                .or_else(|| self.free_target(data, id));
            self.hotbar.set(slot, target);
        }
    }
}

/// Whether a slot that points at this waits for a building to come into the bag.
pub(super) fn is_waiting(data: &ItemData, target: &SlotTarget) -> bool {
    matches!(target, SlotTarget::Item(id) if data.item(id).is_some_and(|it| it.is_placed() && it.is_traded()))
}
