//! [`Game`] wires the parts together: how a game starts, and the order of a tick.
//!
//! It holds no rules of its own. Each part keeps its state private, and `Game` lends it the
//! [`Context`] and whichever other parts it works with.

mod bench;
mod commands;
mod queries;
mod reload;
mod scene_edits;
#[cfg(test)]
mod tests;
mod upgrade;

pub use bench::FactoryLoad;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    ActorId, Body, Context, Controls, Event, Terrain,
    bucket::Buckets,
    building::{Building, Site},
    charge::Charges,
    chest::Chests,
    creature::Creatures,
    flow::{Neighbours, Receivers},
    hand::{Hand, Targets},
    hints::{Hints, Situation},
    lost_tool::LostTools,
    machine::Machines,
    merchant::Merchants,
    nodes::{Node, Nodes},
    player::Player,
    travel::{Visited, Waystones},
    vein_fields::VeinFields,
    world_item::WorldItems,
};
use crate::{
    data::{CampaignId, Data},
    inventory::Stack,
    scene::{Fault, Placed, Point, Role, SceneLayout, SceneProblems},
};

/// A whole running game. It serialises without its data and its scene, so after deserialising
/// one, call [`Game::resume`].
// A save is one flat map, so a part that has several entries in it is flattened.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Game {
    scene: String,
    #[serde(skip)]
    campaign: Option<CampaignId>,
    nodes: Nodes,
    /// What the scene has, in the order of `nodes`.
    #[serde(skip)]
    things: Arc<[Placed]>,
    /// The signs and lights among `things`, kept apart because every frame reads them.
    #[serde(skip)]
    signs_and_lights: Arc<[Placed]>,
    #[serde(flatten)]
    ctx: Context,
    hand: Hand,
    #[serde(flatten)]
    building: Building,
    machines: Machines,
    #[serde(default)]
    chests: Chests,
    items: WorldItems,
    #[serde(flatten)]
    buckets: Buckets,
    #[serde(flatten)]
    merchants: Merchants,
    creatures: Creatures,
    #[serde(flatten)]
    charges: Charges,
    #[serde(rename = "spares")]
    lost_tools: LostTools,
    #[serde(flatten)]
    hints: Hints,
    #[serde(default)]
    vein_fields: VeinFields,
    #[serde(default)]
    visited: Visited,
    #[serde(default)]
    waystones: Waystones,
    #[serde(default)]
    revision: u32,
}

impl Game {
    /// A new game, or everything that [`SceneLayout::check`] finds wrong with the scene.
    pub fn new(data: Arc<Data>, scene: &SceneLayout, seed: u64) -> Result<Self, SceneProblems> {
        let player = scene.things.iter().find_map(|thing| match &thing.role {
            Role::Player(fields) => Some((fields, thing.position)),
            _ => None,
        });
        let data = Arc::new(data.for_campaign(scene.campaign.as_ref()));
        let cells = scene.playable_cells(&data)?;
        let (fields, start) = player.ok_or_else(|| SceneProblems(scene.check(&data)))?;
        let terrain = Terrain::new(&data, scene.terrain.clone(), cells, seed)
            .map_err(|why| SceneProblems(vec![scene.problem(None, Fault::BadTerrain(why))]))?;
        let player = Player::new(fields.clone(), start, &terrain);
        let mut game = Self {
            scene: scene.name.clone(),
            campaign: scene.campaign.clone(),
            nodes: Nodes::default(),
            things: Arc::default(),
            signs_and_lights: Arc::default(),
            ctx: Context::new(data, terrain, player, seed),
            hand: Hand::default(),
            building: Building::default(),
            machines: Machines::default(),
            chests: Chests::default(),
            items: WorldItems::default(),
            buckets: Buckets::default(),
            merchants: Merchants::default(),
            creatures: Creatures::default(),
            charges: Charges::default(),
            lost_tools: LostTools::default(),
            hints: Hints::default(),
            vein_fields: VeinFields::default(),
            visited: Visited::default(),
            waystones: Waystones::default(),
            revision: upgrade::REVISION,
        };
        game.remember_things(scene);
        let nodes = scene.things.iter().map(|it| Node::new(it, game.place(it)));
        game.nodes = nodes.collect::<Vec<_>>().into();
        game.lay_veins();
        game.buckets.reload(&game.ctx);
        game.buckets.raise_walls(&mut game.ctx.terrain);
        game.buckets.give_unlocks(&mut game.ctx);
        scene.things.iter().for_each(|thing| game.build(thing));
        game.make_way();
        Ok(game)
    }

    /// Moves everything on by one tick. While a shop is open the controls are ignored.
    pub fn tick(&mut self, controls: &Controls) {
        let first_event = self.ctx.events.len();
        let controls = match self.shop() {
            Some(_) => Controls::default(),
            None => controls.sanitised(),
        };
        let (hand, ctx, mut targets) = self.hand_and_targets();
        ctx.tick += 1;
        ctx.boosts.tick(&ctx.data, &mut ctx.events);
        let stats = ctx.stats();
        ctx.player.tick(
            &controls,
            stats,
            &ctx.data.tuning,
            &ctx.terrain,
            &mut ctx.events,
        );
        hand.tick(ctx, &mut targets, &controls);
        ctx.step_terrain();

        let (mut receivers, ctx, items) = self.receivers();
        receivers.take_turns(ctx, items);
        items.tick(ctx, |ctx, stack, item| {
            receivers.meet_item(ctx, stack, item)
        });
        let (ctx, items) = (&mut self.ctx, &mut self.items);
        self.buckets.tick(ctx);
        self.merchants.tick(ctx);
        self.creatures.tick(ctx);
        self.charges.tick(ctx, &mut self.creatures, items);
        self.lost_tools.tick(ctx, items, &self.chests);
        ctx.player.recover(&ctx.data.tuning);
        self.visited.add(ctx.player.centre());
        self.after_change(first_event);
    }

    /// What has happened since the last call, in order.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.ctx.events)
    }

    /// Puts an actor where the scene has moved its node, or in the nearest room to that.
    pub fn move_actor(&mut self, id: ActorId, centre: Point) {
        if !centre.is_finite() {
            return;
        }
        let terrain = &mut self.ctx.terrain;
        let centre = terrain.area().nearest(centre);
        if id == ActorId::PLAYER {
            self.ctx.player.put(centre, terrain);
        }
        // Each part ignores an id that is not its own.
        self.items.put(id, centre, terrain);
        self.creatures.put(id, centre, terrain);
        self.merchants.put(id, centre, terrain);
        self.charges.put(id, centre, terrain);
        self.buckets.put(id, centre, terrain);
    }

    fn remember_things(&mut self, scene: &SceneLayout) {
        let is_shown = |it: &&Placed| matches!(it.role, Role::Sign(_) | Role::Light(_));
        self.signs_and_lights = scene.things.iter().filter(is_shown).cloned().collect();
        self.things = scene.things.as_slice().into();
    }

    /// Gives a scene node to the part that it belongs to, and returns its actor if it has one.
    fn place(&mut self, placed: &Placed) -> Option<ActorId> {
        let (ctx, at) = (&mut self.ctx, placed.position);
        Some(match &placed.role {
            Role::Marker | Role::Sign(_) | Role::Light(_) | Role::Structure(_) => return None,
            Role::Player(_) => ActorId::PLAYER,
            Role::Merchant(fields) => self.merchants.add(ctx, fields, at),
            Role::Bucket(fields) => self.buckets.add(ctx, *fields, at),
            Role::Creature(kind) => self.creatures.add(ctx, kind, at)?,
            Role::Item(fields) => {
                let quality = fields.quality.as_ref().unwrap_or(ctx.data.plain_quality());
                let mut stack = Stack::new(fields.item.clone(), fields.count, quality.clone());
                stack.apply_renames(&ctx.data);
                let id = self.items.place(ctx, stack.clone(), at);
                self.lost_tools.watch(&stack, at, id, &ctx.data);
                id
            }
        })
    }

    /// Builds a node's structures, if it has any. This is never done on loading a game, because the
    /// player may have removed them.
    fn build(&mut self, placed: &Placed) {
        if let Role::Structure(fields) = &placed.role {
            let (_, ctx, mut targets) = self.hand_and_targets();
            (targets.building).add_from_scene(ctx, &mut targets.site, fields, placed.position);
        }
    }

    /// Lays the vein fields that this game does not have yet.
    fn lay_veins(&mut self) {
        let data = self.ctx.data.clone();
        for field in self.vein_fields.due(&data, &self.nodes) {
            let before = self.ctx.terrain.tally_all();
            self.vein_fields.lay(&field, &mut self.ctx.terrain);
            let after = self.ctx.terrain.tally_all();
            self.ctx.ledger.record_edit(&before, &after);
        }
    }

    /// Runs after every tick, command and reload, whose events begin at index `first_event`.
    fn after_change(&mut self, first_event: usize) {
        let (hand, ctx, mut targets) = self.hand_and_targets();
        hand.stop_if_unequipped(ctx, &mut targets);
        ctx.relay_inventory_events();
        self.make_way();
        let events = &self.ctx.events[first_event..];
        self.hand.stop_copying_on(events);
        self.waystones
            .look_round(&self.ctx, self.building.structures(), events);
        let mut hints = std::mem::take(&mut self.hints);
        hints.update(&self.situation(), events);
        self.hints = hints;
    }

    /// Moves every body out of what has just been built or filled in.
    fn make_way(&mut self) {
        if self.ctx.terrain.has_new_solids() {
            self.for_each_body(Body::make_way);
            self.ctx.terrain.settle_solids();
        }
    }

    fn for_each_body(&mut self, change: impl Fn(&mut Body, &Terrain)) {
        let bodies = (self.items.bodies_mut())
            .chain(self.creatures.bodies_mut())
            .chain(self.merchants.bodies_mut())
            .chain(self.charges.bodies_mut())
            .chain([self.ctx.player.body_mut()]);
        bodies.for_each(|body| change(body, &self.ctx.terrain));
    }

    fn hand_and_targets(&mut self) -> (&mut Hand, &mut Context, Targets<'_>) {
        let targets = Targets {
            building: &mut self.building,
            site: Site {
                buckets: &mut self.buckets,
                merchants: &self.merchants,
                machines: &mut self.machines,
                chests: &mut self.chests,
                items: &mut self.items,
            },
            creatures: &mut self.creatures,
            charges: &mut self.charges,
        };
        (&mut self.hand, &mut self.ctx, targets)
    }

    fn receivers(&mut self) -> (Receivers<'_>, &mut Context, &mut WorldItems) {
        let receivers = Receivers {
            structures: self.building.structures(),
            machines: &mut self.machines,
            buckets: &mut self.buckets,
            chests: &mut self.chests,
        };
        (receivers, &mut self.ctx, &mut self.items)
    }

    fn neighbours(&self) -> Neighbours<'_, '_> {
        Neighbours {
            structures: self.building.structures(),
            machines: &self.machines,
            buckets: &self.buckets,
            chests: &self.chests,
        }
    }

    fn situation(&self) -> Situation<'_> {
        Situation {
            ctx: &self.ctx,
            hand: &self.hand,
            buckets: &self.buckets,
            building: &self.building,
            merchants: &self.merchants,
            creatures: &self.creatures,
        }
    }
}
