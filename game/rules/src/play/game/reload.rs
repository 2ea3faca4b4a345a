//! Taking on new data or an edited scene while running, without the player losing anything.
//!
//! Renames are applied. What the data has lost stays as it is, inert, until it comes back.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use super::Game;
use crate::{
    data::Data,
    play::nodes::Node,
    scene::{Role, SceneLayout},
};

impl Game {
    /// Gives a deserialised game what a save leaves out. The error is that of [`Self::set_data`].
    pub fn resume(&mut self, data: Arc<Data>, scene: &SceneLayout) -> Result<(), String> {
        self.ctx.terrain.first = scene.terrain.clone();
        let outcome = self.set_data(data);
        self.reload_scene(scene);
        self.ctx.events.clear();
        outcome
    }

    /// Takes on the edits to a scene that cost the player nothing: the player's fields, the
    /// merchants, and the named places.
    pub fn reload_scene(&mut self, scene: &SceneLayout) {
        let mut nodes: Vec<Node> = std::mem::take(&mut self.nodes).into();
        let keys: BTreeSet<_> = scene.things.iter().map(|thing| thing.key).collect();
        let mut remove_merchant = |id| self.merchants.remove(id, &mut self.ctx.events);
        nodes.retain(|it| keys.contains(&it.key()) || !it.actor.is_some_and(&mut remove_merchant));
        let known: BTreeMap<_, _> = nodes.iter().map(|node| (node.key(), node.actor)).collect();
        for thing in &scene.things {
            match (&thing.role, known.get(&thing.key)) {
                (Role::Player(fields), _) => self.ctx.player.set_fields(fields.clone()),
                (Role::Merchant(_) | Role::Marker, None) => {
                    nodes.push(Node::new(thing, self.place(thing)));
                }
                (Role::Merchant(it), Some(&Some(id))) => self.merchants.set_range(id, it.range),
                _ => {}
            }
        }
        self.nodes = nodes.into();
    }

    /// Swaps in reloaded data.
    ///
    /// It fails if the grain world cannot hold the new materials as well as the lost ones that it
    /// still has grains of. The world then keeps its old materials, and all else is taken on.
    pub fn set_data(&mut self, data: Arc<Data>) -> Result<(), String> {
        let ctx = &mut self.ctx;
        let old = std::mem::replace(&mut ctx.data, data.clone());
        let first_event = ctx.events.len();
        let is_stored = |id: &_| (self.machines.contents()).any(|it| it.grains.contains_key(id));
        let outcome = ctx
            .terrain
            .reload(&data, self.hand.carried_mut(), is_stored);
        ctx.inventory
            .reload((!old.items.is_empty()).then_some(&old), &data);
        ctx.ledger.reload(&data);
        self.merchants.reload(&data);
        self.items.reload(&data);
        self.lost_tools.reload(&data);
        self.machines.reload(&data);
        self.building.reload(ctx);
        self.buckets.reload(ctx);
        self.after_change(first_event);
        outcome
    }
}
