//! The state that every part of a game shares.
//!
//! A part keeps its own state private, and is lent the context when it has work to do. The methods
//! here change several shared things together, so that no part forgets an event or the ledger.

use std::{collections::BTreeSet, sync::Arc};

use overburden_data::{Data, Goods, MaterialId, PlayerStats};
use overburden_inventory::{Inventory, Item, ItemId, KeptIn, ModifierId, Stack, Stats};
use overburden_sand::{Area, Grain, Point};
use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::{
    ActorId, Cause, Event, Health, Ledger, Refusal, Structure, Tally, Terrain,
    abilities::Abilities,
    behaviour::{Circumstances, Delayed, DueEffects, Journal, Places, Statuses},
    player::Player,
    production::Production,
};
use crate::clock::ticks;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct PlayContext {
    #[serde(skip)]
    pub data: Arc<Data>,
    #[serde(skip)]
    pub events: Vec<Event>,
    /// It is set when the game is made, and never changes.
    #[serde(default)]
    pub is_sandbox: bool,
    pub tick: u64,
    pub rng: Pcg32,
    pub ledger: Ledger,
    pub terrain: Terrain,
    pub player: Player,
    pub inventory: Inventory,
    #[serde(rename = "boosts")]
    pub statuses: Statuses,
    #[serde(default)]
    pub flags: BTreeSet<String>,
    #[serde(default)]
    pub journal: Journal,
    /// The modifiers whose `when` held at the end of the last tick or command.
    #[serde(skip)]
    pub bonuses: Vec<ModifierId>,
    /// Whether the hand then had grains at the cursor.
    #[serde(skip)]
    pub is_carrying: bool,
    #[serde(skip)]
    pub places: Arc<Places>,
    #[serde(skip)]
    pub due: Vec<DueEffects>,
    #[serde(default)]
    pub delayed: Delayed,
    pub production: Production,
    last_actor: ActorId,
    /// For the subject of each recent warning, the tick from which it may be repeated.
    warnings: Vec<(Warning, u64)>,
}

/// The subject of a warning that could otherwise come in every tick.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Warning {
    /// This bucket throws grains out.
    Bucket(ActorId),
    NoRoomFor(ItemId),
    /// Triggers set each other off for ever.
    Loop,
    /// What the level takes is not there.
    Level,
    /// A tunnel has come to rock that the tool does not dig.
    TooHard,
    /// The player reaches for grains that cannot be carried.
    OnlyFlows,
    /// This bucket, which serves all levels, throws out waste. A working factory may go on like that.
    Waste(ActorId),
    /// A drag has left a gap at a merchant's stall.
    Stall,
}

impl Warning {
    /// The seconds before it is given again.
    fn pause(&self) -> f32 {
        match self {
            Self::Waste(_) => 120.0,
            _ => 4.0,
        }
    }
}

impl PlayContext {
    pub fn new(data: Arc<Data>, terrain: Terrain, player: Player, seed: u64) -> Self {
        Self {
            inventory: Inventory::new(&data, player.fields.loadout(&data)),
            data,
            events: Vec::new(),
            is_sandbox: false,
            tick: 0,
            rng: Pcg32::seed_from_u64(seed),
            ledger: Ledger::default(),
            terrain,
            player,
            statuses: Statuses::default(),
            flags: BTreeSet::new(),
            journal: Journal::default(),
            bonuses: Vec::new(),
            is_carrying: false,
            places: Arc::default(),
            due: Vec::new(),
            delayed: Delayed::default(),
            production: Production::default(),
            last_actor: ActorId::PLAYER,
            warnings: Vec::new(),
        }
    }

    pub fn new_actor(&mut self) -> ActorId {
        self.last_actor = self.last_actor.next();
        self.last_actor
    }

    /// Counts goods that the factory has made, or with a negative count used up.
    pub fn record(&mut self, cause: Cause, goods: &Goods, count: i64) {
        if count != 0 {
            self.ledger.of(cause).add(goods, count);
            self.production.count(self.tick, goods, count);
        }
    }

    /// Moves the grains on by a step, counts what reacted, and lets what burns hurt the player.
    pub fn step_terrain(&mut self) {
        for (material, reacted) in self.terrain.step() {
            let change = i64::from(reacted.made) - i64::from(reacted.used);
            self.ledger
                .of(Cause::Reaction)
                .add_grains(&material, change);
        }
        let mut had_effects = BTreeSet::new();
        for reacted in self.terrain.take_reactions() {
            self.production
                .count_reaction(self.tick, reacted.changes, reacted.times);
            if let Some((id, effects)) = reacted.effects
                && had_effects.insert(id)
            {
                self.bring_about(&effects, Circumstances::at(reacted.at));
            }
        }
        if let Some((damage, from)) = self.terrain.hazard_in(self.player.body.area.grown(1)) {
            self.hurt_player(damage, from);
        }
    }

    /// Reports something that keeps happening, at most once in a few seconds for each subject.
    pub fn warn(&mut self, subject: Warning, event: Event) {
        self.warnings.retain(|(_, until)| *until > self.tick);
        if self.warnings.iter().all(|(known, _)| *known != subject) {
            self.events.push(event);
            let until = self.tick + u64::from(ticks(subject.pause()));
            self.warnings.push((subject, until));
        }
    }

    /// What the player calls an item.
    pub fn name_of(&self, item: &ItemId) -> String {
        self.data.name_of(&Goods::Item(item.clone())).to_owned()
    }

    pub fn equipped(&self) -> Option<&Item> {
        self.inventory.equipped_item(&self.data)
    }

    pub fn abilities(&self) -> Abilities<'_> {
        Abilities::of(self.equipped())
    }

    pub fn bare_hands(&self) -> Abilities<'_> {
        Abilities::of(self.data.item(&self.data.tuning.bare_hands))
    }

    /// An equipped item that has no reach of its own has that of bare hands.
    pub fn reach(&self) -> f32 {
        let own = self.abilities().reach;
        own.or_else(|| self.bare_hands().reach).unwrap_or(0) as f32
    }

    pub fn is_in_reach(&self, point: Point) -> bool {
        self.player.centre().distance(point) <= self.reach()
    }

    /// Refuses structures that the player would have no way out of, if they were built.
    pub fn refuse_trap<'a>(
        &self,
        planned: impl IntoIterator<Item = &'a Structure>,
    ) -> Result<(), Refusal> {
        let solids = (planned.into_iter()).filter(|it| it.kind.is_solid());
        let (body, solids) = (
            self.player.body.area,
            Vec::from_iter(solids.map(Structure::area)),
        );
        // A structure beside the player can block the way out of another that is just as new.
        let is_at_risk = self.terrain.has_new_solids() || solids.iter().any(|it| it.overlaps(body));
        match is_at_risk && self.terrain.way_out(body, &solids).is_none() {
            true => Err(Refusal::WouldTrap),
            false => Ok(()),
        }
    }

    pub fn stats(&self) -> PlayerStats {
        self.data.player_stats(&self.all_stats())
    }

    /// How much of a recipe's input a machine could take from the bag, which holds no loose grains.
    pub fn takeable(&self, goods: &Goods) -> u32 {
        match goods {
            Goods::Item(item) => self.inventory.takeable(&self.data, item),
            Goods::Grains(_) => 0,
        }
    }

    /// Those too that the game only shows.
    pub fn all_stats(&self) -> Stats {
        let bonuses = self
            .data
            .known_modifiers(&self.bonuses)
            .map(|it| it.stats.clone());
        bonuses
            .chain([
                self.statuses.stats(&self.data),
                self.inventory.stats(&self.data),
            ])
            .sum()
    }

    pub fn health(&self) -> Health {
        self.player.health(self.stats())
    }

    /// A blow, which knocks the player back and wears their armour down. Returns whether it landed,
    /// which it does not so soon after another.
    pub fn hurt_player(&mut self, damage: u32, from: Point) -> bool {
        let lands = !self.is_sandbox && self.player.take_blow(from, &self.data.tuning);
        if lands {
            self.wound_player(damage);
            self.inventory.wear_down_worn(&self.data);
        }
        lands
    }

    pub fn wound_player(&mut self, damage: u32) {
        if self.is_sandbox {
            return;
        }
        let (stats, tuning) = (self.stats(), &self.data.tuning);
        if self
            .player
            .wound(damage, stats, tuning, &self.terrain, &mut self.events)
        {
            self.statuses.end_with_death(&self.data);
        }
    }

    /// Puts a changed copy in the place of the inventory, and the difference into the ledger.
    pub fn swap_inventory(&mut self, changed: Inventory, cause: Cause) {
        self.ledger
            .record_change(cause, &Tally::of(&self.inventory), &Tally::of(&changed));
        self.inventory = changed;
    }

    /// Overwrites an area, and puts the difference into the ledger.
    pub fn fill(&mut self, area: Area, grain: Grain, cause: Cause) {
        let area = area.within(self.terrain.area());
        let before = self.terrain.tally_in(area);
        self.terrain.fill(area, grain);
        self.ledger
            .record_change(cause, &before, &self.terrain.tally_in(area));
    }

    /// The player's collected tools, and what is in the bag or worn.
    pub fn owned_items(&self) -> impl Iterator<Item = &Item> {
        let stacks = self.inventory.stacks().map(|stack| &stack.item);
        let ids = self.inventory.tools().chain(stacks);
        ids.filter_map(|id| self.data.item(id))
    }

    pub fn relay_inventory_events(&mut self) {
        let events = self.inventory.take_events();
        self.events.extend(events.into_iter().map(Event::Inventory));
    }

    /// Gives the player as much as fits of a stack that comes from `at`, and returns how many.
    pub fn give(&mut self, stack: &Stack, at: Point) -> u32 {
        let left = self.inventory.collect(&self.data, stack.clone());
        let taken = stack.count - left.map_or(0, |left| left.count);
        if taken > 0 {
            // What is unlocked is no longer counted as an item.
            if (self.data.item(&stack.item)).is_some_and(|it| it.kept_in() == KeptIn::Unlocks) {
                self.ledger.of(Cause::Console).add_items(&stack.item, -1);
            }
            self.relay_inventory_events();
            let stack = stack.with_count(taken);
            self.events.push(Event::PickedUp { stack, at });
        }
        taken
    }

    pub fn warn_no_room(&mut self, stack: &Stack) {
        let refusal = Refusal::from(self.inventory.no_room_for(&self.data, stack));
        let subject = Warning::NoRoomFor(stack.item.clone());
        self.warn(subject, Event::Refused(refusal));
    }

    pub fn give_gold(&mut self, gold: u32, cause: Cause, at: Point) {
        let gold = self.inventory.add_gold(&self.data, gold);
        if gold > 0 {
            self.ledger.of(cause).gold += i64::from(gold);
            self.events.push(Event::Earned { gold, at });
        }
    }

    /// Turns grains into as many whole items as fit in the bag, and takes those out of `grains`.
    pub fn pocket(&mut self, grains: &mut Tally) {
        let data = self.data.clone();
        for material in grains.grains.clone().keys() {
            let Some(pocket) = data.pocket_of(material) else {
                continue;
            };
            let one = Stack::plain(&data, pocket.item.clone(), 1);
            if let Some(stack) = self.pack(grains, material, self.inventory.room_for(&data, &one)) {
                self.give(&stack, self.player.centre());
                self.events.push(Event::Pocketed);
            }
            if grains
                .grains
                .get(material)
                .is_some_and(|&left| left >= pocket.grains.into())
            {
                self.warn_no_room(&one);
            }
        }
    }

    /// Makes up to `most` whole items out of one material of `grains`. The caller must put them somewhere.
    pub fn pack(&mut self, grains: &mut Tally, material: &MaterialId, most: u32) -> Option<Stack> {
        let pocket = self.data.pocket_of(material)?;
        let each = i64::from(pocket.grains.max(1));
        let whole = (grains.grains.get(material)? / each).min(most.into());
        if whole == 0 {
            return None;
        }
        grains.add_grains(material, -whole * each);
        let entry = self.ledger.of(Cause::Pocketing);
        entry.add_grains(material, -whole * each);
        entry.add_items(&pocket.item, whole);
        Some(Stack::plain(&self.data, pocket.item.clone(), whole as u32))
    }
}
