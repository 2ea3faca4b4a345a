//! Moving what the player owns to where its category lives, when new data has changed that.
//!
//! There can be only one of a tool or a structure, and it has no quality. The rest of a stack that
//! becomes one is therefore set aside, and is whole again if the item ever returns to the bag.

use super::{Inventory, Stack, Target};
use crate::data::{Data, Home, ItemId};

impl Inventory {
    pub(super) fn rehome(&mut self, data: &Data) {
        let former_hands = self.bare_hands.replace(data.tuning.bare_hands.clone());
        (self.tools).extend(former_hands.filter(|id| *id != data.tuning.bare_hands));
        self.rehome_listed(data);
        self.rehome_worn(data);
        for at in self.bag.indices() {
            if let Some(stack) = self.bag[at].take_if(|it| has_left(data, &it.item, Home::Bag)) {
                let (old, new) = (Target::Stack(at), Target::Item(stack.item.clone()));
                (self.hotbar).retarget(|it| if *it == old { &new } else { it }.clone());
                self.set_aside(data, stack);
            }
        }
        self.aside = (std::mem::take(&mut self.aside).into_iter())
            .filter_map(|stack| match home(data, &stack.item) {
                Some(Home::Bag) if stack.count == 0 => None,
                Some(Home::Bag) => self.put_in_bag(data, stack),
                _ => Some(stack),
            })
            .collect();
        for slot in self.hotbar.indices() {
            if let Some(Target::Item(id)) = self.hotbar.target(slot)
                && home(data, id) == Some(Home::Bag)
            {
                self.hotbar.set(slot, self.free_target(data, id));
            }
        }
    }

    /// The stacks that are set aside.
    pub(crate) fn aside(&self) -> &[Stack] {
        &self.aside
    }

    /// Hands over what belongs in the bag since the last reload, but has found no room there.
    pub(crate) fn take_overflow(&mut self, data: &Data) -> Vec<Stack> {
        let is_for_bag = |stack: &mut Stack| home(data, &stack.item) == Some(Home::Bag);
        self.aside.extract_if(.., is_for_bag).collect()
    }

    fn rehome_listed(&mut self, data: &Data) {
        let mut moved = Vec::new();
        for (list, home) in [
            (&mut self.tools, Home::Tools),
            (&mut self.unlocks.0, Home::Progression),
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

    fn rehome_worn(&mut self, data: &Data) {
        let mut moved = Vec::new();
        self.worn.retain(|&slot, piece| {
            let item = data
                .item(&piece.item)
                .filter(|item| item.worn != Some(slot));
            moved.extend(item.map(|item| (piece.clone(), item.worn)));
            item.is_none()
        });
        for (piece, slot) in moved {
            match slot.filter(|slot| !self.worn.contains_key(slot)) {
                Some(free) => _ = self.worn.insert(free, piece),
                None => self.set_aside(data, piece),
            }
        }
    }

    fn set_aside(&mut self, data: &Data, mut stack: Stack) {
        stack.count -= u32::from(self.add_to_list(data, &stack.item));
        self.aside.push(stack);
    }

    /// Returns whether the item is a tool or a structure that the player did not have.
    fn add_to_list(&mut self, data: &Data, id: &ItemId) -> bool {
        match home(data, id) {
            Some(Home::Tools) => *id != data.tuning.bare_hands && self.tools.insert(id.clone()),
            Some(Home::Progression) => self.unlocks.0.insert(id.clone()),
            Some(Home::Bag) | None => false,
        }
    }

    /// Returns what does not fit. A stack keeps its size and its lock if there is an empty cell.
    fn put_in_bag(&mut self, data: &Data, mut stack: Stack) -> Option<Stack> {
        let Some(at) = self.bag.first_empty() else {
            self.bag.push(data, &mut stack);
            return Some(stack).filter(|rest| rest.count > 0);
        };
        self.bag[at].replace(stack)
    }
}

/// `None` while the data has lost the item, which then stays wherever it is.
fn home(data: &Data, id: &ItemId) -> Option<Home> {
    data.item(id).map(|item| item.category.home())
}

fn has_left(data: &Data, id: &ItemId, old: Home) -> bool {
    home(data, id).is_some_and(|home| home != old)
}
