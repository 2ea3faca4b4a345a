//! Everything that can be read from a game. Each answer comes from the part that knows it.

use std::{borrow::Cow, collections::BTreeMap, sync::Arc, time::Duration};

use overburden_data::{
    Data, Goods, Hint, Material, MaterialId, PlayerStats, Progression, Recipe, StructureKind,
};
use overburden_inventory::{BagIndex, Container, Inventory, ItemId, Pool, Shop, Stack, Stats};
use overburden_loader::Picture;
use overburden_sand::{Area, Block, Grain, Point, World};

use super::Game;
use crate::{
    clock::time_of,
    play::{
        Actor, ActorId, Boost, Chest, CopyMode, Health, MachineState, Preview, Seen, Stoppage,
        Structure, Tally, Throughput, Want,
        abilities::dig_power,
        bucket::Goal,
        charge::Blast,
        hand::{Cursor, Load},
        machine::MachineStatus,
    },
    scene::{LightFields, PlayerFields, Role},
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
            .chain(self.entities.creatures.ids())
            .chain(self.entities.items.iter().map(|(id, ..)| id))
            .chain(self.entities.charges.ids())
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

    /// The items, charges and creatures that touch an area. It costs nothing for items that lie still
    /// elsewhere.
    pub fn actors_in(&self, area: Area) -> impl Iterator<Item = Actor<'_>> {
        let others = self
            .entities
            .creatures
            .ids()
            .chain(self.entities.charges.ids())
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

    /// How far the player's light reaches, in cells.
    pub fn light_radius(&self) -> f32 {
        (self.player_fields().light + self.stats().light as f32).max(0.0)
    }

    pub fn inventory(&self) -> &Inventory {
        &self.ctx.inventory
    }

    /// The stats of all that is worn and wielded and of the boosts, added up.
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

    /// The boosts that are acting, in the order of their items' ids.
    pub fn boosts(&self) -> impl Iterator<Item = Boost<'_>> {
        self.ctx.boosts.acting(self.data())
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

    /// The structures that lie at least partly in an area, ghosts too.
    pub fn structures_in(&self, area: Area) -> impl Iterator<Item = &Structure> {
        self.entities.structures.within(area)
    }

    pub fn structure_at(&self, point: Point) -> Option<&Structure> {
        self.entities.structures.at(point)
    }

    /// How many of each structure are placed, ghosts too.
    pub fn structure_counts(&self) -> BTreeMap<ItemId, u32> {
        self.entities.structures.counts().clone()
    }

    /// Whether a structure still waits for some of its cells to be dug clear.
    pub fn is_ghost(&self, structure: &Structure) -> bool {
        self.ctx.terrain.is_ghost(structure)
    }

    /// Why the structures in an area that are not machinery do not work: one entry for each run of
    /// ghosts, each lift with no way out, each belt that presses grains against a wall, and each jammed
    /// chest. It costs one look at each structure in the area.
    pub fn stoppages_in(&self, area: Area) -> Vec<Stoppage> {
        self.entities
            .neighbours()
            .stoppages_in(&self.ctx, &self.entities.items, area)
    }

    /// Whether a piece of scenery that fills this area still has the ground that the scene gave it.
    /// One that never stood on any has lost none.
    pub fn has_ground_under(&self, area: Area) -> bool {
        self.ctx.terrain.has_first_ground_under(area)
    }

    /// The machine that covers a block. [`Data::recipes_of`] lists what it can be set to.
    pub fn machine(&self, block: Block) -> Option<MachineStatus<'_>> {
        let structure = self.entities.structures.covering(block)?;
        self.entities
            .neighbours()
            .status(&self.ctx, &self.entities.items, structure)
    }

    /// All the machinery that is stalled. It costs one look at each.
    pub fn stalled_machines(&self) -> impl Iterator<Item = MachineStatus<'_>> {
        let all = self
            .entities
            .machines
            .blocks()
            .filter_map(|block| self.machine(block));
        all.filter(|status| status.state.is_stalled())
    }

    /// What was made and used up in the last minute.
    pub fn throughput(&self) -> Vec<Throughput> {
        self.ctx.production.last_minute(self.ctx.tick)
    }

    /// The gold that bins have earned in the last minute.
    pub fn income(&self) -> u32 {
        self.ctx.production.income(self.ctx.tick)
    }

    pub fn copy_mode(&self) -> Option<CopyMode> {
        self.hand.copy_mode()
    }

    /// The area that is being picked out to be copied.
    pub fn selection(&self) -> Option<Area> {
        self.hand.selection()
    }

    /// What a click would paste.
    pub fn paste_preview(&self) -> Vec<Preview> {
        let preview = |at| (self.hand.builder).paste_preview(&self.ctx, &self.entities, at);
        self.hand.paste_target().map(preview).unwrap_or_default()
    }

    /// Whether what a machine holds and what the bag could give it make up a batch of a recipe.
    pub fn could_make(&self, machine: Block, recipe: &Recipe) -> bool {
        self.entities
            .machines
            .get(machine)
            .is_some_and(|it| it.could_make(&self.ctx, recipe))
    }

    /// Whether the player can get to the structure at a block. Its window closes once they cannot.
    pub fn can_use(&self, block: Block) -> bool {
        let structure = self.entities.structures.covering(block);
        structure.is_some_and(|it| self.ctx.require_access(it.area()).is_ok())
    }

    /// The chest whose top left block this is.
    pub fn chest(&self, block: Block) -> Option<(&Chest, &Structure)> {
        self.entities
            .chests
            .get(block)
            .zip(self.entities.structures.covering(block))
    }

    /// Whether what is put in the chest whose top left block this is may end up sold.
    pub fn chest_sells(&self, block: Block) -> bool {
        let neighbours = self.entities.neighbours();
        self.chest(block)
            .is_some_and(|(_, it)| neighbours.leads_to_a_seller(&self.ctx, it))
    }

    /// The name that the chest at a point has been given.
    pub fn chest_name_at(&self, point: Point) -> Option<&str> {
        let chest = self.entities.chests.get(self.structure_at(point)?.block)?;
        Some(chest.name()).filter(|name| !name.is_empty())
    }

    /// The cells of the chest or the machine whose top left block this is.
    pub fn container(&self, block: Block) -> Option<Cow<'_, Container>> {
        let of_chest = self
            .entities
            .chests
            .get(block)
            .map(|it| Cow::Borrowed(it.contents()));
        of_chest.or_else(|| {
            Some(Cow::Owned(
                self.entities.machines.get(block)?.container(self.data()),
            ))
        })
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

    /// Whether a structure is machinery that is at work. This is quick enough to draw by.
    pub fn is_working(&self, structure: &Structure) -> bool {
        match structure.kind {
            StructureKind::Machine => self
                .entities
                .machines
                .get(structure.block)
                .is_some_and(|it| it.is_working(&self.ctx)),
            _ => self
                .machine(structure.block)
                .is_some_and(|it| it.state == MachineState::Working),
        }
    }

    /// Every item that lies in the world, and its centre.
    pub fn world_items(&self) -> impl Iterator<Item = (&Stack, Point)> {
        self.entities.items.iter().map(|(_, stack, at)| (stack, at))
    }

    /// Every bucket whose level the data has.
    pub fn buckets(&self) -> impl Iterator<Item = Goal<'_>> {
        self.entities.buckets.goals(self.data())
    }

    /// The level being played, with the nearest of its buckets. `None` once all are done.
    pub fn goal(&self) -> Option<Goal<'_>> {
        self.entities.buckets.current_goal(&self.ctx)
    }

    /// How much a goal has of each of the goods that it wants.
    pub fn wants(&self, goal: &Goal) -> Vec<Want> {
        self.entities.buckets.wants(&self.ctx, goal)
    }

    /// Whether the scene has levels, and all are done.
    pub fn has_won(&self) -> bool {
        self.buckets().next().is_some() && self.goal().is_none_or(|goal| goal.order.is_some())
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

    /// The hints that apply now or are done with, in the data's order.
    pub fn known_hints(&self) -> Vec<&Hint> {
        self.hints.known(&self.situation())
    }

    /// Whether the inventory should list a structure. It leaves out one that belongs to another campaign.
    pub fn offers(&self, structure: &ItemId) -> bool {
        let data = self.data();
        let unlocks = |it: &Progression| {
            it.levels
                .iter()
                .any(|level| level.unlocks.contains(structure))
        };
        let is_foreign = self.campaign().is_some_and(|it| !it.levels.is_empty())
            || data.levels.values().any(unlocks);
        !is_foreign || unlocks(&data.progression) || self.inventory().is_available(data, structure)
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
