//! Which structures the player's progress has unlocked.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::data::ItemId;

/// The unlocked structures. Nothing is ever locked again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Unlocks(pub(super) BTreeSet<ItemId>);

impl Unlocks {
    pub fn contains(&self, structure: &ItemId) -> bool {
        self.0.contains(structure)
    }

    /// The unlocked structures, in the order of their ids.
    pub fn iter(&self) -> impl Iterator<Item = &ItemId> {
        self.0.iter()
    }
}
