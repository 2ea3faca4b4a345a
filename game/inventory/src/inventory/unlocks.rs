//! What the player's progress has unlocked.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Inventory, SlotTarget, Stack};
use crate::data::{ItemData, ItemId, KeptIn};

/// What has been unlocked. Nothing that was earned is ever locked again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Unlocks(pub(super) BTreeSet<ItemId>);

impl Unlocks {
    /// Whether this item has been unlocked.
    pub fn contains(&self, unlock: &ItemId) -> bool {
        self.0.contains(unlock)
    }

    /// Their ids, in order.
    pub fn iter(&self) -> impl Iterator<Item = &ItemId> {
        self.0.iter()
    }
}

impl Inventory {
    /// Unlocks every unlock on trial, until [`take_back_unlocks`](Self::take_back_unlocks).
    pub fn unlock_all(&mut self, data: &ItemData) {
        let all = data
            .items
            .iter()
            .filter(|it| it.kept_in() == KeptIn::Unlocks);
        let new = Vec::from_iter(all.map(|it| &it.id).filter(|id| !self.unlocks.contains(id)));
        self.update(data, |next| {
            let said = next.events.len();
            new.iter()
                .for_each(|&id| next.receive_what_fits(data, Stack::plain(data, id.clone(), 1)));
            // They are not announced one by one, as those that are earned are.
            next.events.truncate(said);
            next.on_trial
                .get_or_insert_default()
                .extend(new.into_iter().cloned());
        });
    }

    /// Whether [`unlock_all`](Self::unlock_all) is in force.
    pub fn has_unlocks_on_trial(&self) -> bool {
        self.on_trial.is_some()
    }

    /// Locks again what is still on trial, and frees the slots that it took.
    pub fn take_back_unlocks(&mut self, data: &ItemData) {
        self.update(data, |next| {
            for id in next.on_trial.take().unwrap_or_default() {
                next.unlocks.0.remove(&id);
                let is_in_layout = next.hotbar.layout.iter().flatten().any(|it| *it == id);
                if let Some(slot) = next
                    .hotbar
                    .slot_of(&SlotTarget::Item(id))
                    .filter(|_| !is_in_layout)
                {
                    next.hotbar.set(slot, None);
                }
            }
        });
    }

    /// Whether an unlock is unlocked only on trial, and so has yet to be earned.
    pub(super) fn is_on_trial(&self, id: &ItemId) -> bool {
        self.on_trial.as_ref().is_some_and(|all| all.contains(id))
    }
}
