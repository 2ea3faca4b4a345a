//! All that stands, lies or walks on the terrain, apart from the player.

use std::collections::BTreeSet;

use overburden_inventory::ItemId;
use serde::{Deserialize, Serialize};

use super::{
    Structures,
    bucket::Buckets,
    charge::Charges,
    chest::Chests,
    creature::Creatures,
    flow::{Neighbours, Receivers},
    machine::Machines,
    merchant::Merchants,
    person::People,
    shot::Shots,
    world_item::WorldItems,
};

/// The parts that the player acts on. Only `building` adds, changes and removes structures.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Entities {
    pub structures: Structures,
    /// The items that were buildings when the data last had them.
    pub buildings: BTreeSet<ItemId>,
    pub machines: Machines,
    pub chests: Chests,
    pub items: WorldItems,
    pub buckets: Buckets,
    pub merchants: Merchants,
    pub creatures: Creatures,
    pub charges: Charges,
    #[serde(default)]
    pub people: People,
    #[serde(default)]
    pub shots: Shots,
}

impl Entities {
    /// The parts that take goods, and beside them the items that they take and put out.
    pub fn receivers(&mut self) -> (Receivers<'_>, &mut WorldItems) {
        let receivers = Receivers {
            structures: &self.structures,
            machines: &mut self.machines,
            buckets: &mut self.buckets,
            chests: &mut self.chests,
        };
        (receivers, &mut self.items)
    }

    pub fn neighbours(&self) -> Neighbours<'_, '_> {
        Neighbours {
            structures: &self.structures,
            machines: &self.machines,
            buckets: &self.buckets,
            chests: &self.chests,
        }
    }
}
