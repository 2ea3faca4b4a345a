//! Taking on new data while running, at no cost to the player.
//!
//! Renames are followed. What the data has lost stays as it is, inert, until it comes back.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use super::{Game, Structure, nodes::Node};
use crate::{
    data::Data,
    scene::{Role, SceneLayout},
};

impl Game {
    /// Gives a deserialised game what a save leaves out. The error is that of [`Self::set_data`].
    pub fn resume(&mut self, data: Arc<Data>, level: &SceneLayout) -> Result<(), String> {
        self.first_terrain = level.terrain.clone();
        let outcome = self.set_data(data);
        self.reload_scene(level);
        self.events.clear();
        outcome
    }

    /// Takes on what can change in a level at no cost to the player: the player's fields, the
    /// merchants, and the named places.
    pub fn reload_scene(&mut self, level: &SceneLayout) {
        let mut nodes: Vec<Node> = std::mem::take(&mut self.nodes).into();
        let keys: BTreeSet<_> = level.things.iter().map(|thing| thing.key).collect();
        nodes.retain(|node| {
            keys.contains(&node.key()) || node.actor.is_none_or(|id| !self.dismiss_merchant(id))
        });
        let known: BTreeMap<_, _> = nodes.iter().map(|node| (node.key(), node.actor)).collect();
        for thing in &level.things {
            match (&thing.role, known.get(&thing.key)) {
                (Role::Player(fields), _) => self.player.fields = fields.clone(),
                (Role::Merchant(_) | Role::Marker, None) => {
                    nodes.push(Node::new(thing, self.place(thing)));
                }
                (Role::Merchant(fields), Some(Some(id))) => {
                    if let Some(merchant) = self.merchants.get_mut(id) {
                        merchant.range = fields.range;
                    }
                }
                _ => {}
            }
        }
        self.nodes = nodes.into();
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
            .for_each(|stack| stack.apply_renames(&data));
        self.machines
            .values_mut()
            .for_each(|machine| machine.contents_mut().apply_renames(&data));
        self.ledger.apply_renames(&data);

        let mut structures: Vec<Structure> = std::mem::take(&mut self.structures).into();
        for structure in &mut structures {
            structure.apply_renames(&data);
            self.terrain.build(structure, &data);
        }
        self.structures = structures.into();
        self.revise_progress();
        self.conclude(since);
        materials
    }
}
