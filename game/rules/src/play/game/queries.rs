//! What can be read from a game, apart from its factory. Each answer comes from the part that knows it.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::Duration,
};

use overburden_data::{Data, Goods, Hint, Material, MaterialId, PlayerStats, Progression, Recipe};
use overburden_inventory::{BagIndex, Inventory, ItemId, Pool, Shop, Stack, Stats};
use overburden_loader::Picture;
use overburden_sand::{Area, Grain, Point, World};

use super::Game;
use crate::{
    clock::time_of,
    play::{
        Actor, ActorId, Health, Heard, Seen, Status, StatusSource, Structure, Tally,
        abilities::dig_power,
        charge::Blast,
        hand::{Cursor, Load},
    },
    scene::{LightFields, PlayerFields, Role, SceneNode},
};

impl Game {
    pub fn data(&self) -> &Arc<Data> {
        &self.ctx.data
    }

    /// The name of the scene that the game started from.
    pub fn scene(&self) -> &str {
        &self.scene
    }

    /// The campaign that is played, unless the scene is in none.
    pub fn campaign(&self) -> Option<&overburden_data::Campaign> {
        self.data().campaigns.get(self.campaign.as_ref()?)
    }

    /// The terrain as the scene has it, before any digging.
    pub fn first_terrain(&self) -> &Picture {
        &self.ctx.terrain.first
    }

    /// How many ticks have been played.
    pub fn ticks(&self) -> u64 {
        self.ctx.tick
    }

    pub fn world(&self) -> &World {
        self.ctx.terrain.world()
    }

    /// The material that a number in the [`world`](Self::world) stands for. `None` is air.
    pub fn material(&self, grain: Grain) -> Option<&Material> {
        self.ctx.terrain.material(grain)
    }

    /// Everything that is in the world now, from back to front.
    pub fn actors(&self) -> impl Iterator<Item = Actor<'_>> {
        (self.entities.buckets.ids())
            .chain(self.entities.merchants.ids())
            .chain(self.entities.people.ids())
            .chain(self.entities.creatures.ids())
            .chain(self.entities.items.iter().map(|(id, ..)| id))
            .chain(self.entities.charges.ids())
            .chain(self.entities.shots.ids())
            .chain([ActorId::PLAYER])
            .filter_map(|id| self.actor(id))
    }

    /// The creatures that are alive.
    pub fn creatures(&self) -> impl Iterator<Item = Actor<'_>> {
        self.entities
            .creatures
            .ids()
            .filter_map(|id| self.entities.creatures.actor(id, self.data()))
    }

    /// The items, charges, projectiles and creatures that touch an area. It costs nothing for items that lie still
    /// elsewhere.
    pub fn actors_in(&self, area: Area) -> impl Iterator<Item = Actor<'_>> {
        let others = self
            .entities
            .creatures
            .ids()
            .chain(self.entities.charges.ids())
            .chain(self.entities.shots.ids())
            .filter_map(|id| self.actor(id));
        let touches =
            move |it: &Actor| Area::around(it.centre, it.size.0, it.size.1).overlaps(area);
        others.filter(touches).chain(
            self.entities
                .items
                .ids_in(area)
                .filter_map(|id| self.actor(id)),
        )
    }

    /// There is no actor for an item that has been collected, or for a creature while it is dead.
    pub fn actor(&self, id: ActorId) -> Option<Actor<'_>> {
        let actor = ((id == ActorId::PLAYER).then(|| self.player()))
            .or_else(|| self.entities.items.actor(id))
            .or_else(|| self.entities.creatures.actor(id, self.data()))
            .or_else(|| self.entities.merchants.actor(id, self.ctx.player.centre()))
            .or_else(|| self.entities.buckets.actor(id))
            .or_else(|| {
                self.entities
                    .people
                    .actor(id, self.data(), self.ctx.player.centre())
            })
            .or_else(|| self.entities.shots.actor(id))
            .or_else(|| self.entities.charges.actor(id))?;
        let key = self.nodes.key_of(id);
        Some(Actor { key, ..actor })
    }

    /// The actor that a scene node placed, while it is in the world.
    pub fn actor_of(&self, key: u128) -> Option<Actor<'_>> {
        self.actor(self.nodes.actor_of(key)?)
    }

    pub fn player(&self) -> Actor<'_> {
        let actor = self.ctx.player.actor(self.stats(), self.swing().is_some());
        let key = self.nodes.key_of(actor.id);
        Actor { key, ..actor }
    }

    pub fn player_fields(&self) -> &PlayerFields {
        &self.ctx.player.fields
    }

    pub fn health(&self) -> Health {
        self.ctx.health()
    }

    /// How far from the player what is in the hand acts, in cells.
    pub fn reach(&self) -> f32 {
        self.ctx.reach()
    }

    /// How far the player's light reaches, in cells.
    pub fn light_radius(&self) -> f32 {
        (self.player_fields().light + self.stats().light as f32).max(0.0)
    }

    pub fn inventory(&self) -> &Inventory {
        &self.ctx.inventory
    }

    /// The stats of all that is worn and wielded and of the modifiers, added up.
    pub fn stats(&self) -> PlayerStats {
        self.ctx.stats()
    }

    /// The player's total of every stat, also of those that the game only shows.
    pub fn all_stats(&self) -> Stats {
        self.ctx.all_stats()
    }

    /// How much of a recipe's input a machine could take from the bag.
    pub fn takeable(&self, goods: &Goods) -> u32 {
        self.ctx.takeable(goods)
    }

    /// The id of what is in the hand, bare hands included.
    pub fn equipped_id(&self) -> &ItemId {
        self.ctx
            .inventory
            .equipped_id(self.data())
            .unwrap_or(&self.data().tuning.bare_hands)
    }

    /// The time that has been played.
    pub fn time(&self) -> Duration {
        time_of(self.ticks())
    }

    /// The statuses that act on the player, in the order of their ids, and then the bonuses.
    pub fn statuses(&self) -> impl Iterator<Item = Status<'_>> {
        let bonuses = self
            .data()
            .known_modifiers(&self.ctx.bonuses)
            .map(|it| Status {
                source: StatusSource::Modifier(it),
                seconds: None,
            });
        self.ctx.statuses.acting(self.data()).chain(bonuses)
    }

    pub fn flags(&self) -> &BTreeSet<String> {
        &self.ctx.flags
    }

    /// What the player has been told, oldest first.
    pub fn journal(&self) -> &[Heard] {
        self.ctx.journal.lines()
    }

    /// The boss that fights the player, if one does.
    pub fn boss(&self) -> Option<Actor<'_>> {
        self.actor(self.entities.creatures.boss(self.data())?)
    }

    /// The recipes with no machine whose conditions hold.
    pub fn hand_recipes(&self) -> impl Iterator<Item = &Recipe> {
        self.situation().hand_recipes()
    }

    /// Those, and then the ones that wait for a level.
    pub fn listed_hand_recipes(&self) -> impl Iterator<Item = &Recipe> {
        let locked = self.data().recipes.iter().filter(|it| {
            it.machine.is_none() && it.levels_needed().next().is_some() && self.is_locked(it)
        });
        // A sandbox has every building for nothing.
        let is_free = |it: &&Recipe| {
            let output = it.output.as_ref().and_then(|id| self.data().item(id));
            self.is_sandbox() && output.is_some_and(|item| item.is_placed())
        };
        self.hand_recipes()
            .chain(locked)
            .filter(move |it| !is_free(it))
    }

    /// Whether a recipe's conditions do not hold. [`Recipe::why_locked`] has the reason.
    pub fn is_locked(&self, recipe: &Recipe) -> bool {
        !self.situation().holds(&recipe.when)
    }

    /// The text and the place of the nearest sign that the player stands beside.
    pub fn sign(&self) -> Option<(&str, Point)> {
        let far = |at: Point| at.distance(self.ctx.player.centre());
        let near = self
            .signs_and_lights
            .iter()
            .filter_map(|thing| match &thing.role {
                Role::Sign(sign) if far(thing.position) <= sign.range => {
                    Some((sign.text.trim(), thing.position))
                }
                _ => None,
            });
        let written = near.filter(|(text, _)| !text.is_empty());
        written.min_by(|a, b| far(a.1).total_cmp(&far(b.1)))
    }

    /// The scene's point lights, each with its place.
    pub fn lights(&self) -> impl Iterator<Item = (LightFields, Point)> {
        self.signs_and_lights
            .iter()
            .filter_map(|thing| match thing.role {
                Role::Light(light) => Some((light, thing.position)),
                _ => None,
            })
    }

    /// What there is to show at the cursor, while it is over the world.
    pub fn cursor(&self) -> Option<Cursor<'_>> {
        self.hand.cursor(&self.ctx, &self.entities)
    }

    pub fn carried_load(&self) -> Option<Load<'_>> {
        self.hand.load(&self.ctx)
    }

    /// How many grains are at the cursor.
    pub fn carried(&self) -> usize {
        self.hand.carried().len()
    }

    /// How far through a swing, stroke or throw the player's arm is, from 0 to 1.
    pub fn swing(&self) -> Option<f32> {
        self.hand.swing()
    }

    /// Whether the player has nothing else that digs as hard as this stack does.
    pub fn is_only_digging_tool(&self, at: BagIndex) -> bool {
        let own = self
            .inventory()
            .stack(at)
            .and_then(|stack| dig_power(stack.definition(self.data())));
        let as_strong = self
            .ctx
            .owned_items()
            .filter(|&item| dig_power(Some(item)) >= own);
        own.is_some() && as_strong.count() == 1
    }

    /// What the player has dropped in the last few seconds, with its centre.
    pub fn just_dropped(&self) -> impl Iterator<Item = (&Stack, Point)> {
        self.entities.items.marked(self.ctx.tick)
    }

    /// Every item that lies in the world, and its centre.
    pub fn world_items(&self) -> impl Iterator<Item = (&Stack, Point)> {
        self.entities.items.iter().map(|(_, stack, at)| (stack, at))
    }

    /// Each merchant's pool, and where he stands.
    pub fn merchants(&self) -> impl Iterator<Item = (&Pool, Point)> {
        let each = |id| {
            Some((
                self.data().pool(self.entities.merchants.pool_of(id)?)?,
                self.actor(id)?.centre,
            ))
        };
        self.entities.merchants.ids().filter_map(each)
    }

    /// The part of the world that the player has been near. Working it out takes a moment.
    pub fn seen(&self) -> Seen {
        self.visited.seen(self.ctx.terrain.area())
    }

    /// The waystones that the player can travel to, from the highest down.
    pub fn waystones(&self) -> Vec<&Structure> {
        self.waystones.found(&self.ctx, &self.entities.structures)
    }

    /// The hints that have been shown, in the data's order.
    pub fn known_hints(&self) -> Vec<&Hint> {
        self.hints.known(&self.situation())
    }

    /// Whether the inventory should list a tool or a structure. It leaves out one that belongs to another campaign.
    pub fn offers(&self, item: &ItemId) -> bool {
        let data = self.data();
        let unlocks = |it: &Progression| it.levels.iter().any(|level| level.unlocks.contains(item));
        let lays = |node: &SceneNode| matches!(&node.role, Role::Item(it) if it.item == *item);
        let is_foreign = self.campaign().is_some_and(|it| !it.levels.is_empty())
            || data.levels.values().any(unlocks);
        !is_foreign
            || unlocks(&data.progression)
            || self.inventory().is_available(data, item)
            || self.things.iter().any(lays)
    }

    /// The nearest merchant that the player stands beside.
    pub fn merchant_in_range(&self) -> Option<ActorId> {
        self.entities.merchants.in_range(self.ctx.player.centre())
    }

    /// The shop whose window is open.
    pub fn shop(&self) -> Option<&Shop> {
        self.entities.merchants.open_shop()
    }

    /// The blasts of the last three quarters of a second.
    pub fn blasts(&self) -> &[Blast] {
        self.entities.charges.blasts()
    }

    /// The blasts of the last [`Blast::SMOKE_TICKS`], oldest first. A save keeps only [`Self::blasts`].
    pub fn smoking_blasts(&self) -> impl Iterator<Item = &Blast> {
        self.entities.charges.smoking()
    }

    /// The hint to show. [`Hint::worded`] gives its text with the keys as they are bound.
    pub fn hint(&self) -> Option<&Hint> {
        self.hints.current(&self.situation())
    }

    /// How many cells of each material there are, solids too: in the world, in flight and carried.
    pub fn grains(&self) -> BTreeMap<MaterialId, i64> {
        let mut tally = self.ctx.terrain.tally_all();
        tally.merge(&self.ctx.terrain.tally(self.hand.carried()), 1);
        tally.grains
    }

    /// All that there is, less all that the ledger explains, which is what the game began with.
    pub fn unaccounted(&self) -> Tally {
        let mut tally = Tally::of(self.inventory());
        tally.grains = self.grains();
        tally.merge(&self.entities.building_tally(), 1);
        for stack in self
            .world_items()
            .map(|(stack, _)| stack)
            .chain(self.entities.chests.stacks())
            .chain(self.entities.machines.stacks())
        {
            tally.add_items(&stack.item, stack.count.into());
        }
        self.entities
            .machines
            .contents()
            .for_each(|it| tally.merge(it, 1));
        self.ctx.ledger.entries().for_each(|it| tally.merge(it, -1));
        tally
    }
}
