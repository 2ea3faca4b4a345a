//! The count of everything that enters or leaves the game.
//!
//! Whatever makes or uses up a grain, an item or a coin writes it here, so
//! `Game::unaccounted` never changes while a game is played.

use std::collections::BTreeMap;

use overburden_data::{Data, Goods, MaterialId};
use overburden_inventory::{Inventory, ItemId};
use serde::{Deserialize, Serialize};

/// Numbers of grains, items and coins. A count of zero has no entry.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub grains: BTreeMap<MaterialId, i64>,
    pub items: BTreeMap<ItemId, i64>,
    pub gold: i64,
}

impl Tally {
    /// The gold, tools and stacks of an inventory.
    pub(super) fn of(inventory: &Inventory) -> Self {
        let mut tally = Self::default();
        let tools = inventory.tools().map(|tool| (tool, 1));
        let stacks = inventory.stacks().chain(inventory.aside());
        for (item, count) in tools.chain(stacks.map(|it| (&it.item, it.count))) {
            tally.add_items(item, count.into());
        }
        tally.gold = inventory.gold().into();
        tally
    }

    pub fn count(&self, goods: &Goods) -> i64 {
        let count = match goods {
            Goods::Grains(material) => self.grains.get(material),
            Goods::Item(item) => self.items.get(item),
        };
        count.copied().unwrap_or(0)
    }

    /// Each count of items, and then of grains.
    pub fn goods(&self) -> impl Iterator<Item = (Goods, i64)> {
        let items = self
            .items
            .iter()
            .map(|(id, &count)| (Goods::Item(id.clone()), count));
        items.chain(
            self.grains
                .iter()
                .map(|(id, &count)| (Goods::Grains(id.clone()), count)),
        )
    }

    pub(super) fn is_empty(&self) -> bool {
        self.grains.is_empty() && self.items.is_empty() && self.gold == 0
    }

    pub(crate) fn add(&mut self, goods: &Goods, count: i64) {
        match goods {
            Goods::Grains(material) => self.add_grains(material, count),
            Goods::Item(item) => self.add_items(item, count),
        }
    }

    pub(super) fn add_grains(&mut self, material: &MaterialId, count: i64) {
        add_to(&mut self.grains, material, count);
    }

    pub(super) fn add_items(&mut self, item: &ItemId, count: i64) {
        add_to(&mut self.items, item, count);
    }

    pub(crate) fn apply_renames(&mut self, data: &Data) {
        for (id, count) in std::mem::take(&mut self.grains) {
            self.add_grains(data.materials.current(&id), count);
        }
        for (id, count) in std::mem::take(&mut self.items) {
            self.add_items(data.items.current(&id), count);
        }
    }

    /// Adds all of `other`, times `factor`.
    pub(crate) fn merge(&mut self, other: &Self, factor: i64) {
        for (material, count) in &other.grains {
            self.add_grains(material, count * factor);
        }
        for (item, count) in &other.items {
            self.add_items(item, count * factor);
        }
        self.gold += other.gold * factor;
    }
}

fn add_to<K: Ord + Clone>(counts: &mut BTreeMap<K, i64>, key: &K, count: i64) {
    let total = counts.entry(key.clone()).or_insert(0);
    *total += count;
    if *total == 0 {
        counts.remove(key);
    }
}

/// The ways in which things are made and used up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Cause {
    /// A solid became its loose form, cell for cell.
    Digging,
    /// A tool dug a solid, and left no spoil.
    Crushing,
    /// A brush painted or erased it.
    Painting,
    Bucket,
    Recipe,
    Pocketing,
    Pouring,
    /// Using an item used it up, or cost it.
    Use,
    Loot,
    Trade,
    Reward,
    /// A lost tool was replaced.
    LostTool,
    /// A designer's command or edit. An item that is edited into a structure is not counted.
    Console,
    Drill,
    Reaction,
    /// A bin sold it.
    Shipping,
    /// A pit swallowed it.
    Waste,
    /// An effect gave it, took it or filled it in.
    Effect,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ledger(BTreeMap<Cause, Tally>);

impl Ledger {
    /// What a cause has made, less what it has used up.
    #[cfg(test)]
    pub(super) fn net(&self, cause: Cause) -> Tally {
        self.0.get(&cause).cloned().unwrap_or_default()
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = &Tally> {
        self.0.values()
    }

    pub(super) fn reload(&mut self, data: &Data) {
        self.0.values_mut().for_each(|it| it.apply_renames(data));
    }

    /// Records the difference that a designer has made.
    pub(super) fn record_edit(&mut self, before: &Tally, after: &Tally) {
        self.record_change(Cause::Console, before, after);
    }

    pub(super) fn record_change(&mut self, cause: Cause, before: &Tally, after: &Tally) {
        if before != after {
            self.of(cause).merge(after, 1);
            self.of(cause).merge(before, -1);
        }
    }

    pub(super) fn of(&mut self, cause: Cause) -> &mut Tally {
        self.0.entry(cause).or_default()
    }
}
