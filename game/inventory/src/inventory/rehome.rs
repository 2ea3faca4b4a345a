//! Moving what the player owns to where its category lives, when new data has changed that.
//!
//! There can be only one of a tool or an unlock, and it has no quality. The rest of a stack that
//! becomes one is therefore set aside, and is whole again if the item ever returns to the bag.

use std::collections::btree_map::Entry;

use super::{Inventory, SlotTarget, Stack, arrange::is_waiting, gear::fits};
use crate::data::{ItemData, ItemId, KeptIn};

impl Inventory {
    pub(super) fn rehome(&mut self, data: &ItemData) {
        let former_hands =
            std::mem::replace(&mut self.bare_hands, data.settings.bare_hands.clone());
        (self.tools).extend(former_hands.filter(|id| !data.is_bare_hands(id)));
        self.rehome_listed(data);
        self.rehome_worn(data);
        for at in self.bag.indices() {
            if let Some(stack) = self.bag[at].take_if(|it| has_left(data, &it.item, KeptIn::Bag)) {
                let (old, new) = (SlotTarget::Stack(at), SlotTarget::Item(stack.item.clone()));
                (self.hotbar).retarget(|it| if *it == old { &new } else { it }.clone());
                self.set_aside(data, stack);
            }
        }
        self.aside = (std::mem::take(&mut self.aside).into_iter())
            .filter_map(|stack| match home(data, &stack.item) {
                Some(KeptIn::Bag) if stack.count == 0 => None,
                Some(KeptIn::Bag) => self.put_in_bag(data, stack),
                _ => Some(stack),
            })
            .collect();
        for slot in self.hotbar.indices() {
            if let Some(target @ SlotTarget::Item(id)) = self.hotbar.target(slot)
                && !is_waiting(data, target)
                && home(data, id) == Some(KeptIn::Bag)
            {
                self.hotbar.set(slot, self.free_target(data, id));
            }
        }
    }

    /// The stacks that are set aside.
    pub fn aside(&self) -> &[Stack] {
        &self.aside
    }

    /// Hands over what belongs in the bag since the last reload, but has found no room there.
    pub fn take_overflow(&mut self, data: &ItemData) -> Vec<Stack> {
        let is_for_bag = |stack: &mut Stack| home(data, &stack.item) == Some(KeptIn::Bag);
        self.aside.extract_if(.., is_for_bag).collect()
    }

    fn rehome_listed(&mut self, data: &ItemData) {
        let mut moved = Vec::new();
        for (list, home) in [
            (&mut self.tools, KeptIn::Tools),
            (&mut self.unlocks.0, KeptIn::Unlocks),
        ] {
            moved.extend(list.iter().filter(|id| has_left(data, id, home)).cloned());
            list.retain(|id| !has_left(data, id, home));
        }
        let former_stacks = self.aside.len();
        for id in moved {
            if self.add_to_list(data, &id) {
                continue;
            }
            match self.aside[..former_stacks]
                .iter_mut()
                .find(|it| it.item == id)
            {
                Some(rest) => rest.count += 1,
                None => self.aside.push(Stack::plain(data, id, 1)),
            }
        }
    }

    fn rehome_worn(&mut self, data: &ItemData) {
        let mut moved = Vec::new();
        for (slot, piece) in std::mem::take(&mut self.worn) {
            let slot = data.worn_slots.current(&slot).clone();
            let stays = data.item(&piece.item).is_none() || fits(data, &slot, &piece);
            match self.worn.entry(slot) {
                Entry::Vacant(place) if stays => _ = place.insert(piece),
                _ => moved.push(piece),
            }
        }
        for piece in moved {
            let slot = self.slot_for(data, &piece).map(|slot| &slot.id);
            match slot.filter(|&slot| !self.worn.contains_key(slot)) {
                Some(free) => _ = self.worn.insert(free.clone(), piece),
                None => self.set_aside(data, piece),
            }
        }
    }

    fn set_aside(&mut self, data: &ItemData, mut stack: Stack) {
        stack.count -= u32::from(self.add_to_list(data, &stack.item));
        self.aside.push(stack);
    }

    /// Returns whether the item is a tool or an unlock that the player did not have.
    fn add_to_list(&mut self, data: &ItemData, id: &ItemId) -> bool {
        match home(data, id) {
            Some(KeptIn::Tools) => !data.is_bare_hands(id) && self.tools.insert(id.clone()),
            Some(KeptIn::Unlocks) => self.unlocks.0.insert(id.clone()),
            Some(KeptIn::Bag) | None => false,
        }
    }

    /// Returns what does not fit. A stack keeps its size and its lock if there is an empty cell.
    fn put_in_bag(&mut self, data: &ItemData, mut stack: Stack) -> Option<Stack> {
        let Some(at) = self.bag.first_empty() else {
            self.bag.push(data, &mut stack);
            return Some(stack).filter(|rest| rest.count > 0);
        };
        self.bag[at].replace(stack)
    }
}

/// `None` while the data has lost the item, which then stays wherever it is.
fn home(data: &ItemData, id: &ItemId) -> Option<KeptIn> {
    data.item(id).map(|item| item.kept_in())
}

fn has_left(data: &ItemData, id: &ItemId, old: KeptIn) -> bool {
    home(data, id).is_some_and(|home| home != old)
}
