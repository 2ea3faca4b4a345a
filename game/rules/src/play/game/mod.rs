//! [`Game`] wires the parts together: how a game starts, and the order of a tick.
//!
//! It holds no rules of its own. Each part keeps its state private, and `Game` lends it the
//! [`PlayContext`] and whichever other parts it works with.

mod bench;
mod commands;
mod factory_queries;
mod generated;
mod goal_queries;
mod interaction;
mod knowledge;
mod queries;
mod reload;
mod sandbox;
mod scene_edits;
mod soundscape;
#[cfg(test)]
mod tests;

pub use bench::FactoryLoad;
pub use interaction::{Nearby, NearbyKind};
pub use soundscape::{Ambience, Soundscape};

use std::sync::Arc;

use overburden_data::{CampaignId, Data};
use overburden_inventory::Stack;
use overburden_sand::Point;
use serde::{Deserialize, Serialize};

use super::{
    ActorId, Body, Controls, Entities, Event, PlayContext, Terrain,
    behaviour::{Places, Situation, Talk, Triggers},
    hand::Hand,
    hints::Hints,
    lost_tool::LostTools,
    nodes::{KnownNode, Nodes},
    player::{Player, Rungs},
    travel::{Visited, Waystones},
    vein_fields::VeinFields,
    world_item::Origin,
};
use crate::scene::{Role, SceneLayout, SceneNode, SceneProblems};

/// A whole running game. It serialises without its data and its scene, so after deserialising
/// one, call [`Game::resume`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Game {
    scene: String,
    #[serde(skip)]
    campaign: Option<CampaignId>,
    nodes: Nodes,
    /// What the scene has, in the order of `nodes`.
    #[serde(skip)]
    things: Arc<[SceneNode]>,
    /// The signs and lights among `things`, kept apart because every frame reads them.
    #[serde(skip)]
    signs_and_lights: Arc<[SceneNode]>,
    ctx: PlayContext,
    hand: Hand,
    entities: Entities,
    lost_tools: LostTools,
    hints: Hints,
    vein_fields: VeinFields,
    visited: Visited,
    waystones: Waystones,
    #[serde(default)]
    triggers: Triggers,
    #[serde(default)]
    talk: Option<Talk>,
    #[serde(default)]
    generated: Option<generated::GeneratedWorld>,
    #[serde(default)]
    met: knowledge::Met,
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
            .map_err(|why| scene.bad_terrain(why))?;
        let player = Player::new(fields.clone(), start, &terrain);
        let mut game = Self {
            scene: scene.name.clone(),
            campaign: scene.campaign.clone(),
            nodes: Nodes::default(),
            things: Arc::default(),
            signs_and_lights: Arc::default(),
            ctx: PlayContext::new(data, terrain, player, seed),
            hand: Hand::default(),
            entities: Entities::default(),
            lost_tools: LostTools::default(),
            hints: Hints::default(),
            vein_fields: VeinFields::default(),
            visited: Visited::default(),
            waystones: Waystones::default(),
            triggers: Triggers::default(),
            talk: None,
            generated: None,
            met: Default::default(),
        };
        game.remember_things(scene);
        let nodes = scene
            .things
            .iter()
            .map(|it| KnownNode::new(it, game.place(it)));
        game.nodes = nodes.collect::<Vec<_>>().into();
        game.vein_fields.lay_new(&mut game.ctx, &game.nodes);
        game.entities.buckets.reload(&game.ctx);
        game.entities.buckets.raise_walls(&mut game.ctx.terrain);
        game.entities.buckets.give_unlocks(&mut game.ctx);
        scene.things.iter().for_each(|thing| game.build(thing));
        game.move_out_of_solids();
        game.follow_conditions();
        Ok(game)
    }

    /// Moves everything on by one tick. While a shop or a dialogue is open the controls are ignored.
    pub fn tick(&mut self, controls: &Controls) {
        let first_event = self.ctx.events.len();
        let controls = match self.shop().is_some() || self.talk.is_some() {
            true => Controls::default(),
            false => controls.sanitised(),
        };
        let (ctx, entities) = (&mut self.ctx, &mut self.entities);
        ctx.tick += 1;
        ctx.production.tick(ctx.tick);
        ctx.tick_modifiers(controls.cursor);
        let (stats, rungs) = (ctx.stats(), Rungs::at_player(ctx, &entities.structures));
        ctx.player.tick(
            &controls,
            rungs,
            stats,
            &ctx.data.tuning,
            &ctx.terrain,
            &mut ctx.events,
        );
        self.hand.tick(ctx, entities, &controls);
        ctx.step_terrain();

        let (mut receivers, items) = entities.receivers();
        receivers.take_turns(ctx, items);
        items.tick(ctx, |ctx, stack, item| {
            receivers.meet_item(ctx, stack, item)
        });
        entities.buckets.tick(ctx);
        entities.complete_levels(ctx);
        entities.merchants.tick(ctx);
        entities.people.tick(ctx);
        entities.creatures.tick(ctx);
        entities.charges.tick(ctx);
        entities.shots.tick(ctx, &entities.creatures);
        self.triggers.tick(ctx, entities);
        self.triggers.settle(ctx, entities, first_event);
        self.lost_tools.tick(ctx, entities);
        ctx.player.recover(&ctx.data.tuning);
        self.visited.add(ctx.player.centre());
        self.met.look_at(ctx, controls.cursor);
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
            self.ctx.player.body.put(centre, terrain);
        }
        // Each part ignores an id that is not its own.
        self.entities.items.put(id, centre, terrain);
        self.entities.creatures.put(id, centre, terrain);
        self.entities.merchants.put(id, centre, terrain);
        self.entities.people.put(id, centre, terrain);
        self.entities.charges.put(id, centre, terrain);
        self.entities.buckets.put(id, centre, terrain);
    }

    fn remember_things(&mut self, scene: &SceneLayout) {
        let is_shown = |it: &&SceneNode| matches!(it.role, Role::Sign(_) | Role::Light(_));
        self.signs_and_lights = scene.things.iter().filter(is_shown).cloned().collect();
        self.things = scene.things.as_slice().into();
        self.ctx.places = Arc::new(Places::of(scene));
        self.triggers.reload(&self.ctx);
    }

    /// Gives a scene node to the part that it belongs to, and returns its actor if it has one.
    fn place(&mut self, placed: &SceneNode) -> Option<ActorId> {
        let (ctx, at) = (&mut self.ctx, placed.position);
        Some(match &placed.role {
            Role::Marker | Role::Area(_) | Role::Sign(_) | Role::Light(_) | Role::Structure(_) => {
                return None;
            }
            Role::Player(_) => ActorId::PLAYER,
            Role::Merchant(fields) => self.entities.merchants.add(ctx, fields, at),
            Role::Person(who) => self.entities.people.add(ctx, who, at),
            Role::Bucket(fields) => self.entities.buckets.add(ctx, *fields, at),
            Role::Creature(kind) => self.entities.creatures.add(ctx, kind, at)?,
            Role::Item(fields) => {
                let quality = fields.quality.as_ref().unwrap_or(ctx.data.plain_quality());
                let mut stack = Stack::new(fields.item.clone(), fields.count, quality.clone());
                stack.apply_renames(&ctx.data);
                let id = self
                    .entities
                    .items
                    .put_down(ctx, stack.clone(), at, Origin::Scene);
                self.lost_tools.watch(&stack, at, id, &ctx.data);
                id
            }
        })
    }

    /// Builds a node's structures, if it has any. This is never done on loading a game, because the
    /// player may have removed them.
    fn build(&mut self, placed: &SceneNode) {
        if let Role::Structure(fields) = &placed.role {
            (self.entities).add_from_scene(&mut self.ctx, fields, placed.position);
        }
    }

    /// Runs after every tick, command and reload, whose events begin at index `first_event`.
    fn after_change(&mut self, first_event: usize) {
        (self.hand).stop_if_unequipped(&mut self.ctx, &mut self.entities);
        self.ctx.relay_inventory_events();
        self.move_out_of_solids();
        self.end_talk_if_over();
        self.follow_conditions();
        let events = &self.ctx.events[first_event..];
        self.hand.stop_copying_on(events);
        self.met
            .note(&self.ctx, self.entities.merchants.open_shop(), events);
        self.waystones
            .discover(&self.ctx, &self.entities.structures, events);
        let mut hints = std::mem::take(&mut self.hints);
        hints.update(&self.situation(), events);
        self.hints = hints;
    }

    /// Brings up to date what depends on conditions all the time.
    fn follow_conditions(&mut self) {
        self.ctx.is_carrying = !self.hand.carried().is_empty();
        // A bonus's own stats must not keep its `Stat` condition true.
        self.ctx.bonuses.clear();
        self.ctx.bonuses = self.situation().bonuses();
        self.entities.follow_prices(&self.ctx);
        self.entities.lock_recipes(&mut self.ctx);
    }

    /// Moves every body out of what has just been built or filled in.
    fn move_out_of_solids(&mut self) {
        if self.ctx.terrain.has_new_solids() {
            self.for_each_body(Body::move_out_of_solids);
            self.ctx.terrain.clear_new_solids();
        }
    }

    fn for_each_body(&mut self, change: impl Fn(&mut Body, &Terrain)) {
        let bodies = (self.entities.items.bodies_mut())
            .chain(self.entities.creatures.bodies_mut())
            .chain(self.entities.merchants.bodies_mut())
            .chain(self.entities.charges.bodies_mut())
            .chain(self.entities.people.bodies_mut())
            .chain([&mut self.ctx.player.body]);
        bodies.for_each(|body| change(body, &self.ctx.terrain));
    }

    fn situation(&self) -> Situation<'_> {
        Situation {
            ctx: &self.ctx,

            entities: &self.entities,
        }
    }
}
