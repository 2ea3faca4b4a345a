//! Switching to new data or an edited scene while running, without the player losing anything.
//!
//! Renames are applied, and things move to where their category lives. What the data has lost stays
//! as it is, inert, until it comes back.

use std::{collections::BTreeSet, sync::Arc};

use overburden_data::{Data, Goods};
use overburden_sand::{Block, WorldError};

use super::Game;
use crate::{
    play::{
        ActorId, ActorKind, Event, Structure, Tally,
        node_match::{Identity, NodeKind, match_nodes},
        nodes::KnownNode,
    },
    scene::{Role, SceneLayout, SceneNode},
};

impl Game {
    /// Gives a deserialised game what a save leaves out. The error is that of [`Self::set_data`].
    pub fn resume(&mut self, data: Arc<Data>, scene: &SceneLayout) -> Result<(), WorldError> {
        (self.scene, self.campaign) = (scene.name.clone(), scene.campaign.clone());
        self.ctx.terrain.first = self.first_terrain_of(scene);
        for thing in &scene.things {
            if let Role::Player(fields) = &thing.role {
                self.ctx.player.fields = fields.clone();
            }
        }
        let outcome = self.set_data(data);
        self.reload_scene(scene);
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

    /// Applies the edits to a scene that cost the player nothing: the nodes' names and keys, the
    /// fields of the player and the merchants, and the merchants, creatures, buckets, signs, lights
    /// and named places that have come or gone. The terrain, the structures and the items on the
    /// ground stay as they are.
    pub fn reload_scene(&mut self, scene: &SceneLayout) {
        let scene = &*self.in_place(scene);
        let (first_event, data) = (self.ctx.events.len(), self.ctx.data.clone());
        let old: Vec<KnownNode> = std::mem::take(&mut self.nodes).into();
        let known = old.iter().map(|node| Identity {
            kind: self.kind_of_node(node.actor).renamed(&data),
            key: node.key(),
            name: &node.name,
            position: node.position,
        });
        let edited = scene.things.iter().map(|thing| Identity {
            kind: NodeKind::of(&thing.role).renamed(&data),
            key: thing.key,
            name: &thing.name,
            position: thing.position,
        });
        let matches = match_nodes(&Vec::from_iter(known), &Vec::from_iter(edited));

        let buckets: Vec<_> = self.entities.buckets.ids().collect();
        let kept: BTreeSet<_> = matches.values().copied().collect();
        let gone = old.iter().enumerate().filter(|(at, _)| !kept.contains(at));
        // A creature whose kind went with its node, as when a mod is switched off, waits for both.
        let (waiting, gone): (Vec<_>, Vec<_>) =
            gone.map(|(_, node)| node.clone()).partition(|node| {
                let kind = node
                    .actor
                    .and_then(|id| self.entities.creatures.kind_of(id));
                kind.is_some_and(|kind| data.creatures.get(kind).is_none())
            });
        for id in gone.iter().filter_map(|node| node.actor) {
            self.entities.merchants.remove(id, &mut self.ctx.events);
            self.entities.creatures.remove(id);
            self.entities.people.remove(id);
            self.entities.buckets.remove(id);
        }
        let nodes = scene.things.iter().enumerate().map(|(at, thing)| {
            let actor = matches.get(&at).and_then(|&known| old[known].actor);
            KnownNode::new(thing, self.update_actor(thing, actor))
        });
        self.nodes = Vec::from_iter(nodes.chain(waiting)).into();
        self.remember_things(scene);
        self.ctx.terrain.disturb_all();
        if !self.entities.buckets.ids().eq(buckets) {
            self.entities.buckets.raise_walls(&mut self.ctx.terrain);
        }
        self.vein_fields.lay_new(&mut self.ctx, &self.nodes);
        self.ctx
            .inventory
            .reload(None, &data, self.ctx.player.fields.loadout(&data));
        self.entities.merchants.reload(&data);
        self.entities.buckets.reload(&self.ctx);
        self.entities.buckets.give_unlocks(&mut self.ctx);
        self.after_change(first_event);
    }

    /// Swaps in reloaded data.
    ///
    /// It fails only for data with more materials than a world can hold, which the checker refuses.
    /// The world then keeps its old materials, and all else is applied.
    pub fn set_data(&mut self, data: Arc<Data>) -> Result<(), WorldError> {
        let (ctx, data) = (&mut self.ctx, data.for_campaign(self.campaign.as_ref()));
        let data = Arc::new(match ctx.is_sandbox {
            true => data.for_sandbox(),
            false => data,
        });
        let old = std::mem::replace(&mut ctx.data, data.clone());
        let first_event = ctx.events.len();
        let is_stored =
            |id: &_| (self.entities.machines.contents()).any(|it| it.grains.contains_key(id));
        let removed = (ctx.terrain).reload(&data, self.hand.carried_mut(), is_stored);
        let outcome = removed.map(|names| {
            ctx.events
                .extend(names.into_iter().map(Event::MaterialRemoved))
        });

        let mut owned = Tally::of(&ctx.inventory);
        owned.apply_renames(&data);
        ctx.inventory.reload(
            (!old.items.is_empty()).then_some(&old.inventory),
            &data,
            ctx.player.fields.loadout(&data),
        );
        ctx.statuses.reload(&data);
        self.triggers.reload(ctx);
        ctx.ledger.reload(&data);
        ctx.production.apply_renames(&data);
        ctx.ledger.record_edit(&owned, &Tally::of(&ctx.inventory));
        for stack in ctx.inventory.take_overflow(&data) {
            self.entities.items.set_aside(ctx, stack);
        }
        self.entities.merchants.reload(&data);
        self.entities.items.reload(&data);
        self.lost_tools.reload(&data);
        self.entities.machines.reload(&data);
        let mut placed = self.entities.building_tally();
        placed.apply_renames(&data);
        self.entities.reload_structures(ctx);
        ctx.ledger
            .record_edit(&placed, &self.entities.building_tally());
        self.entities
            .chests
            .reload(&data, &self.entities.structures);
        self.entities
            .chests
            .blocks()
            .for_each(|it| self.entities.machines.wake(it));
        self.entities.buckets.reload(ctx);
        self.entities.buckets.give_unlocks(ctx);
        self.equip_sandbox();
        self.vein_fields.lay_new(&mut self.ctx, &self.nodes);
        self.after_change(first_event);
        outcome
    }

    /// Counts goods towards a level, though none have gone into its bucket.
    pub(crate) fn credit_level(&mut self, level: u32, goods: &Goods, count: i64) {
        self.entities.buckets.credit(level, goods, count);
    }

    /// Lets the player travel to the waystone whose top left block this is.
    pub(crate) fn add_waystone(&mut self, block: Block) {
        self.waystones.add(block);
    }

    /// Whether a chest gives straight to something that sells.
    pub(crate) fn is_on_a_seller(&self, chest: &Structure) -> bool {
        self.entities.neighbours().is_on_a_seller(&self.ctx, chest)
    }

    /// Locks every stack of the chest whose top left block this is.
    pub(crate) fn lock_chest(&mut self, block: Block) {
        if let Some(chest) = self.entities.chests.get_mut(block) {
            chest.contents.lock_all();
        }
    }

    /// The actor for a node of an edited scene, given the one that it had, if any.
    fn update_actor(&mut self, thing: &SceneNode, actor: Option<ActorId>) -> Option<ActorId> {
        let is_in_world = self.ctx.terrain.area().contains(thing.position.cell());
        match (&thing.role, actor) {
            (Role::Player(fields), _) => self.ctx.player.fields = fields.clone(),
            (Role::Merchant(fields), Some(id)) => {
                self.entities
                    .merchants
                    .set_fields(&self.ctx.data, id, fields)
            }
            (Role::Bucket(_), Some(id)) => {
                self.entities
                    .buckets
                    .follow_level(id, thing.position, &mut self.ctx.terrain)
            }
            // A new item is left out, because it may be one that the player has collected.
            (Role::Item(_), None) => return None,
            (Role::Bucket(_), None) if !is_in_world => return None,
            _ => {}
        }
        actor.or_else(|| self.place(thing))
    }

    fn kind_of_node(&self, actor: Option<ActorId>) -> NodeKind {
        let Some(id) = actor else {
            return NodeKind::Marker;
        };
        let item = self
            .entities
            .items
            .actor(id)
            .and_then(|item| match item.kind {
                ActorKind::Item(stack) => Some(stack.item.clone()),
                _ => None,
            });
        ((id == ActorId::PLAYER).then_some(NodeKind::Player))
            .or_else(|| {
                Some(NodeKind::Merchant(Some(
                    self.entities.merchants.pool_of(id)?.clone(),
                )))
            })
            .or_else(|| {
                self.entities
                    .creatures
                    .kind_of(id)
                    .cloned()
                    .map(NodeKind::Creature)
            })
            .or_else(|| self.entities.people.who(id).cloned().map(NodeKind::Person))
            .or_else(|| self.entities.buckets.level_of(id).map(NodeKind::Bucket))
            .unwrap_or(NodeKind::Item(item))
    }
}
