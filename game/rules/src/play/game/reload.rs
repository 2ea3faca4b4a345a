//! Taking on new data or an edited scene while running, without the player losing anything.
//!
//! Renames are applied, and things move to where their category lives. What the data has lost stays as it is, inert, until it comes back.

use std::{collections::BTreeSet, sync::Arc};

use super::Game;
use crate::{
    data::Data,
    play::{
        ActorId, ActorKind, Event, Tally,
        node_match::{Identity, Part, match_nodes},
        nodes::Node,
    },
    scene::{Placed, Role, SceneLayout},
};

impl Game {
    /// Gives a deserialised game what a save leaves out. The error is that of [`Self::set_data`].
    pub fn resume(&mut self, data: Arc<Data>, scene: &SceneLayout) -> Result<(), String> {
        (self.scene, self.campaign) = (scene.name.clone(), scene.campaign.clone());
        self.ctx.terrain.first = scene.terrain.clone();
        let outcome = self.set_data(data);
        self.reload_scene(scene);
        self.upgrade();
        self.ctx.events.clear();
        outcome
    }

    /// Whether a deserialised game's world has a scene's size, and most of its nodes lie where the scene has one.
    pub fn resembles(&self, scene: &SceneLayout) -> bool {
        let places = BTreeSet::from_iter(scene.things.iter().map(|it| it.position.cell()));
        let in_place = self
            .nodes
            .iter()
            .filter(|node| places.contains(&node.position.cell()));
        self.ctx.terrain.area() == scene.area() && 2 * in_place.count() > self.nodes.iter().count()
    }

    /// Takes on the edits to a scene that cost the player nothing: the nodes' names and keys, the
    /// fields of the player and the merchants, and the merchants, creatures, buckets, signs, lights
    /// and named places that have come or gone. The terrain, the structures and the items on the
    /// ground stay as they are.
    pub fn reload_scene(&mut self, scene: &SceneLayout) {
        let (first_event, data) = (self.ctx.events.len(), self.ctx.data.clone());
        let old: Vec<Node> = std::mem::take(&mut self.nodes).into();
        let known = old.iter().map(|node| Identity {
            part: self.part_of(node.actor).renamed(&data),
            key: node.key(),
            name: &node.name,
            position: node.position,
        });
        let edited = scene.things.iter().map(|thing| Identity {
            part: Part::of(&thing.role).renamed(&data),
            key: thing.key,
            name: &thing.name,
            position: thing.position,
        });
        let matches = match_nodes(&Vec::from_iter(known), &Vec::from_iter(edited));

        let buckets: Vec<_> = self.buckets.ids().collect();
        let kept: BTreeSet<_> = matches.values().copied().collect();
        let gone = old.iter().enumerate().filter(|(at, _)| !kept.contains(at));
        // A creature whose kind went with its node, as when a mod is switched off, waits for both.
        let (waiting, gone): (Vec<_>, Vec<_>) =
            gone.map(|(_, node)| node.clone()).partition(|node| {
                let kind = node.actor.and_then(|id| self.creatures.kind_of(id));
                kind.is_some_and(|kind| data.creatures.get(kind).is_none())
            });
        for id in gone.iter().filter_map(|node| node.actor) {
            self.merchants.remove(id, &mut self.ctx.events);
            self.creatures.remove(id);
            self.buckets.remove(id);
        }
        let nodes = scene.things.iter().enumerate().map(|(at, thing)| {
            let actor = matches.get(&at).and_then(|&known| old[known].actor);
            Node::new(thing, self.take_on(thing, actor))
        });
        self.nodes = Vec::from_iter(nodes.chain(waiting)).into();
        self.remember_things(scene);
        self.ctx.terrain.disturb_all();
        if !self.buckets.ids().eq(buckets) {
            self.buckets.raise_walls(&mut self.ctx.terrain);
        }
        self.lay_veins();
        self.merchants.reload(&data);
        self.buckets.reload(&self.ctx);
        self.buckets.give_unlocks(&mut self.ctx);
        self.after_change(first_event);
    }

    /// Swaps in reloaded data.
    ///
    /// It fails only for data with more materials than a world can hold, which the checker refuses.
    /// The world then keeps its old materials, and all else is taken on.
    pub fn set_data(&mut self, data: Arc<Data>) -> Result<(), String> {
        let (ctx, data) = (
            &mut self.ctx,
            Arc::new(data.for_campaign(self.campaign.as_ref())),
        );
        let old = std::mem::replace(&mut ctx.data, data.clone());
        let first_event = ctx.events.len();
        let is_stored = |id: &_| (self.machines.contents()).any(|it| it.grains.contains_key(id));
        let shelved = (ctx.terrain).reload(&data, self.hand.carried_mut(), is_stored);
        let outcome = shelved.map(|names| ctx.events.extend(names.into_iter().map(Event::Shelved)));

        let mut owned = Tally::of(&ctx.inventory);
        owned.apply_renames(&data);
        ctx.inventory
            .reload((!old.items.is_empty()).then_some(&old), &data);
        ctx.boosts.reload(&data);
        ctx.ledger.reload(&data);
        ctx.production.apply_renames(&data);
        ctx.ledger.record_edit(&owned, &Tally::of(&ctx.inventory));
        for stack in ctx.inventory.take_overflow(&data) {
            self.items.set_aside(ctx, stack);
        }
        self.merchants.reload(&data);
        self.items.reload(&data);
        self.lost_tools.reload(&data);
        self.machines.reload(&data);
        let mut placed = self.building.tally();
        placed.apply_renames(&data);
        self.building.reload(ctx);
        ctx.ledger.record_edit(&placed, &self.building.tally());
        self.chests.reload(&data, self.building.structures());
        self.chests.blocks().for_each(|it| self.machines.wake(it));
        self.buckets.reload(ctx);
        self.buckets.give_unlocks(ctx);
        self.lay_veins();
        self.after_change(first_event);
        outcome
    }

    /// The actor for a node of an edited scene, given the one that it had, if any.
    fn take_on(&mut self, thing: &Placed, actor: Option<ActorId>) -> Option<ActorId> {
        let is_in_world = self.ctx.terrain.area().contains(thing.position.cell());
        match (&thing.role, actor) {
            (Role::Player(fields), _) => self.ctx.player.set_fields(fields.clone()),
            (Role::Merchant(fields), Some(id)) => self.merchants.set_fields(id, fields),
            (Role::Bucket(_), Some(id)) => {
                self.buckets
                    .follow_level(id, thing.position, &mut self.ctx.terrain)
            }
            // A new item is left out, because it may be one that the player has collected.
            (Role::Item(_), None) => return None,
            (Role::Bucket(_), None) if !is_in_world => return None,
            _ => {}
        }
        actor.or_else(|| self.place(thing))
    }

    fn part_of(&self, actor: Option<ActorId>) -> Part {
        let Some(id) = actor else {
            return Part::Marker;
        };
        let item = self.items.actor(id).and_then(|item| match item.kind {
            ActorKind::Item(stack) => Some(stack.item.clone()),
            _ => None,
        });
        ((id == ActorId::PLAYER).then_some(Part::Player))
            .or_else(|| Some(Part::Merchant(Some(self.merchants.pool_of(id)?.clone()))))
            .or_else(|| self.creatures.kind_of(id).cloned().map(Part::Creature))
            .or_else(|| self.buckets.level_of(id).map(Part::Bucket))
            .unwrap_or(Part::Item(item))
    }
}
