//! Keeping up with data that has changed, at no cost to the player.
//!
//! Nothing is removed here. What the data has lost becomes a placeholder merely by not being
//! found, and a stack above its new size simply takes no more.

use super::{Inventory, SlotIndex, SlotTarget};
use crate::data::{ItemData, ItemId, KeptIn, Loadout};

impl Inventory {
    /// Follows renames, categories and the loadout. `old` is the data that was in use, if any was: it
    /// serves to announce what looks different now.
    pub fn reload(&mut self, old: Option<&ItemData>, data: &ItemData, loadout: &Loadout) {
        let before = self.clone();
        self.first_bag_size = loadout.bag;
        self.apply_renames(data);
        self.fit_bag();
        self.rehome(data);
        self.apply_layout(data, loadout);
        self.announce_changes(&before, old.unwrap_or(data), data);
    }

    fn apply_renames(&mut self, data: &ItemData) {
        let current = |id: &ItemId| data.items.current(id).clone();
        self.tools = self.tools.iter().map(current).collect();
        self.unlocks.0 = self.unlocks.iter().map(current).collect();
        self.on_trial = self
            .on_trial
            .as_ref()
            .map(|it| it.iter().map(current).collect());
        self.bare_hands = self.bare_hands.as_ref().map(current);
        self.last_tool = self.last_tool.as_ref().map(current);
        self.bag.apply_renames(data);
        (self.worn.values_mut().chain(&mut self.aside)).for_each(|stack| stack.apply_renames(data));
        self.hotbar
            .layout
            .iter_mut()
            .flatten()
            .for_each(|id| *id = current(id));
        self.hotbar.retarget(|target| match target {
            SlotTarget::Item(id) => SlotTarget::Item(current(id)),
            other => other.clone(),
        });
    }

    /// Takes the hotbar's length from the file, and with it each slot that the player has left
    /// as the file had it. A slot that comes back has what it had when it went.
    pub(super) fn apply_layout(&mut self, data: &ItemData, loadout: &Loadout) {
        let layout = loadout.slots();
        let old = std::mem::replace(&mut self.hotbar.layout, layout.clone());
        let lost = self.hotbar.indices().skip(layout.len());
        let lost = lost.filter_map(|slot| Some((slot, self.slot(data, slot)?.item.clone())));
        let mut cut_off = Vec::from_iter(lost);
        cut_off.append(&mut self.hotbar.cut_off);
        self.hotbar.resize(layout.len(), loadout.layout.len());
        let follows = |&(slot, new): &(SlotIndex, &Option<ItemId>)| {
            let old = old.get(slot.get()).and_then(Option::as_ref);
            old != new.as_ref() && self.slot(data, slot).map(|view| view.item) == old
        };
        let following: Vec<_> = self.hotbar.indices().zip(&layout).filter(follows).collect();
        for &(slot, _) in &following {
            self.hotbar.set(slot, None);
        }
        for (slot, id) in following {
            let target = id.as_ref().and_then(|id| self.free_target(data, id));
            self.hotbar.set(slot, target);
        }
        for (slot, id) in cut_off {
            if !self.hotbar.has(slot) {
                self.hotbar.cut_off.push((slot, id));
            } else if let Some(target) = self.free_target(data, &id) {
                self.hotbar.set(slot, Some(target));
            }
        }
    }

    /// The tool or unlock with this id, or a stack of that item, provided that no slot points at
    /// it.
    pub(super) fn free_target(&self, data: &ItemData, id: &ItemId) -> Option<SlotTarget> {
        let item = data.item(id)?;
        let is_free = |target: &SlotTarget| self.hotbar.slot_of(target).is_none();
        if item.kept_in() != KeptIn::Bag {
            return Some(SlotTarget::Item(item.id.clone())).filter(is_free);
        }
        let stacks = self.bag.stacks().filter(|(_, stack)| stack.item == item.id);
        stacks.map(|(at, _)| SlotTarget::Stack(at)).find(is_free)
    }
}
