//! Keeping the hotbar's slots on their stacks while those move about the bag, or leave it.

use super::{BagIndex, Event, Inventory, SlotTarget, Stack};
use crate::data::ItemData;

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
    /// same item, one of the same quality for choice, or empties.
    pub(super) fn withdraw(&mut self, at: BagIndex, count: u32) -> Option<Stack> {
        let taken = self.bag.take(at, count)?;
        if self.stack(at).is_none()
            && let Some(slot) = self.hotbar.slot_of(&SlotTarget::Stack(at))
        {
            let spare = self.bag.stacks().filter(|&(at, stack)| {
                stack.item == taken.item && self.hotbar.slot_of(&SlotTarget::Stack(at)).is_none()
            });
            let next = spare.min_by_key(|(_, stack)| stack.quality != taken.quality);
            self.hotbar
                .set(slot, next.map(|(at, _)| SlotTarget::Stack(at)));
        }
        Some(taken)
    }
}
