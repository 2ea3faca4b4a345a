//! Taking on new data while running, at no cost to the player.
//!
//! Renames are followed. What the data has lost stays as it is, inert, until it comes back.

use std::sync::Arc;

use super::{Game, Structure};
use crate::{data::Data, level::Level};

impl Game {
    /// Gives a deserialised game what a save leaves out. The error is that of [`Self::set_data`].
    pub fn resume(&mut self, data: Arc<Data>, level: &Level) -> Result<(), String> {
        self.first_terrain = level.terrain.clone();
        let outcome = self.set_data(data);
        self.events.clear();
        outcome
    }

    /// Swaps in reloaded data.
    ///
    /// The error is for materials that the grain world cannot hold beside those that it still has
    /// grains of. It then keeps its old materials, and all else is taken on.
    pub fn set_data(&mut self, data: Arc<Data>) -> Result<(), String> {
        let old = std::mem::replace(&mut self.data, data.clone());
        let since = self.events.len();
        let materials = self
            .terrain
            .revise(&data, self.hand.carried_mut(), |material| {
                self.machines
                    .values()
                    .any(|machine| machine.contents().grains.contains_key(material))
            });

        self.inventory
            .reload((!old.items.is_empty()).then_some(&old), &data);
        self.merchants
            .values_mut()
            .for_each(|merchant| merchant.shop.reload(&data));
        let lying = self.items.values_mut().map(|item| &mut item.stack);
        lying
            .chain(self.spares.iter_mut().map(|spare| &mut spare.stack))
            .for_each(|stack| stack.follow_renames(&data));
        self.machines
            .values_mut()
            .for_each(|machine| machine.contents_mut().follow_renames(&data));
        self.ledger.follow_renames(&data);

        let mut structures: Vec<Structure> = std::mem::take(&mut self.structures).into();
        for structure in &mut structures {
            structure.follow_renames(&data);
            self.terrain.build(structure, &data);
        }
        self.structures = structures.into();
        self.revise_progress();
        self.conclude(since);
        materials
    }
}
