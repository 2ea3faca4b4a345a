//! The state of a whole game, how it starts, and the order of a tick.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use overburden_sand::World;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::{
    ActorId, Blast, Block, Controls, Event, Facing, Grain, Ledger,
    bucket::{Bucket, Progress},
    building::{History, Structures},
    charge::Charge,
    creature::Creature,
    hand::Hand,
    machine::Machine,
    merchant::Merchant,
    nodes::{Node, Nodes},
    player::Player,
    spare::Spare,
    terrain::Terrain,
    ticks,
    world_item::WorldItem,
};
use crate::{
    data::{Data, Material, Picture},
    inventory::{Inventory, Stack},
    scene::{Fault, Placed, PlayerFields, Point, Role, SceneLayout, SceneProblems},
};

/// Seconds before the same complaint is made again.
const NAG: f32 = 4.0;

/// It serialises without its data and its level: after deserialising one, call [`Game::resume`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Game {
    #[serde(skip)]
    pub(super) data: Arc<Data>,
    #[serde(skip)]
    pub(super) events: Vec<Event>,
    #[serde(skip)]
    pub(super) first_terrain: Picture,
    scene: String,
    pub(super) tick: u64,
    pub(super) rng: Pcg32,
    pub(super) nodes: Nodes,
    pub(super) last_actor: ActorId,
    pub(super) ledger: Ledger,

    pub(super) player: Player,
    pub(super) inventory: Inventory,
    pub(super) hand: Hand,
    pub(super) progress: Progress,
    /// The ids of the hints that have been followed.
    pub(super) followed: BTreeSet<String>,
    /// What has been complained of lately, and until which tick not again.
    nags: BTreeMap<String, u64>,
    /// The merchant whose window is open.
    pub(super) trading: Option<ActorId>,

    pub(super) merchants: BTreeMap<ActorId, Merchant>,
    pub(super) items: BTreeMap<ActorId, WorldItem>,
    pub(super) spares: Vec<Spare>,
    pub(super) buckets: BTreeMap<ActorId, Bucket>,
    pub(super) creatures: BTreeMap<ActorId, Creature>,
    pub(super) charges: BTreeMap<ActorId, Charge>,
    pub(super) blasts: Vec<Blast>,

    pub(super) structures: Structures,
    /// By the top left block of each.
    pub(super) machines: BTreeMap<Block, Machine>,
    pub(super) history: History,
    pub(super) build_facing: Facing,
    pub(super) terrain: Terrain,
}

impl Game {
    /// A new game, or everything that [`SceneLayout::check`] finds wrong with the level.
    pub fn new(data: Arc<Data>, level: &SceneLayout, seed: u64) -> Result<Self, SceneProblems> {
        let player = level.things.iter().find_map(|thing| match &thing.role {
            Role::Player(fields) => Some((fields, thing.position)),
            _ => None,
        });
        let sound = level.check_nodes(&data).is_empty();
        let (true, Some((fields, start)), Ok(cells)) = (sound, player, level.cells(&data)) else {
            return Err(SceneProblems(level.check(&data)));
        };
        let terrain = Terrain::new(&data, level.area(), cells, seed)
            .map_err(|why| SceneProblems(vec![level.problem(None, Fault::BadTerrain(why))]))?;
        let mut game = Self {
            events: Vec::new(),
            first_terrain: level.terrain.clone(),
            scene: level.name.clone(),
            tick: 0,
            rng: Pcg32::seed_from_u64(seed),
            nodes: Nodes::default(),
            last_actor: ActorId::PLAYER,
            ledger: Ledger::default(),
            player: Player::new(fields.clone(), start, &terrain),
            inventory: Inventory::new(&data, &fields.hotbar),
            hand: Hand::default(),
            progress: Progress::default(),
            followed: BTreeSet::new(),
            nags: BTreeMap::new(),
            trading: None,
            merchants: BTreeMap::new(),
            items: BTreeMap::new(),
            spares: Vec::new(),
            buckets: BTreeMap::new(),
            creatures: BTreeMap::new(),
            charges: BTreeMap::new(),
            blasts: Vec::new(),
            structures: Structures::default(),
            machines: BTreeMap::new(),
            history: History::default(),
            build_facing: Facing::Right,
            terrain,
            data,
        };
        let nodes = level
            .things
            .iter()
            .map(|thing| Node::new(thing, game.place(thing)));
        game.nodes = nodes.collect::<Vec<_>>().into();
        game.set_up_buckets();
        Ok(game)
    }

    pub(super) fn place(&mut self, Placed { position, role, .. }: &Placed) -> Option<ActorId> {
        let id = match role {
            Role::Marker => return None,
            Role::Player(_) => ActorId::PLAYER,
            Role::Merchant(fields) => {
                let id = self.new_actor();
                self.merchants.insert(
                    id,
                    Merchant::new(fields, *position, self.rng.r#gen(), &self.terrain),
                );
                id
            }
            Role::Item(fields) => {
                let quality = fields.quality.as_ref().unwrap_or(self.data.plain_quality());
                let mut stack = Stack::new(fields.item.clone(), fields.count, quality.clone());
                stack.apply_renames(&self.data);
                let id = self.spawn_item(stack.clone(), *position, Point::default());
                self.spares
                    .extend(Spare::new(stack, *position, id, &self.data));
                id
            }
            Role::Bucket(fields) => {
                let id = self.new_actor();
                self.buckets.insert(id, Bucket::new(*fields, *position));
                id
            }
            Role::Creature(kind) => {
                let id = self.new_actor();
                self.creatures.insert(
                    id,
                    Creature::new(self.data.creatures.get(kind)?, *position, &self.terrain),
                );
                id
            }
        };
        Some(id)
    }

    /// Moves everything on by one tick. While a shop is open the controls are ignored.
    pub fn tick(&mut self, controls: &Controls) {
        let since = self.events.len();
        let controls = if self.trading.is_some() {
            Controls::default()
        } else {
            controls.sanitised()
        };
        self.tick += 1;
        self.player.tick(&controls, &self.terrain, &mut self.events);
        self.tick_hand(&controls);
        self.terrain.world.step();
        self.tick_machines();
        self.tick_items();
        self.tick_buckets();
        self.tick_merchants();
        self.tick_creatures();
        self.tick_charges();
        self.tick_spares();
        self.recover();
        self.conclude(since);
    }

    /// Draws the consequences of a tick or a command, whose events begin at number `since`.
    pub(super) fn conclude(&mut self, since: usize) {
        self.follow_equipped();
        self.relay_inventory_events();
        self.follow_hints(since);
    }

    /// What has happened since the last call, in order.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// Tells of something that goes on happening, but only now and then for each subject.
    pub(super) fn nag(&mut self, subject: String, event: Event) {
        self.nags.retain(|_, until| *until > self.tick);
        self.nags.entry(subject).or_insert_with(|| {
            self.events.push(event);
            self.tick + u64::from(ticks(NAG))
        });
    }

    pub fn data(&self) -> &Arc<Data> {
        &self.data
    }

    /// The name of the level that it started from.
    pub fn scene(&self) -> &str {
        &self.scene
    }

    /// The terrain as the level has it, before any digging.
    pub fn first_terrain(&self) -> &Picture {
        &self.first_terrain
    }

    /// How many ticks have been played.
    pub fn ticks(&self) -> u64 {
        self.tick
    }

    pub fn world(&self) -> &World {
        &self.terrain.world
    }

    /// What a number in the [`world`](Self::world) stands for. `None` is air.
    pub fn material(&self, grain: Grain) -> Option<&Material> {
        self.terrain.material(grain)
    }

    pub fn player_fields(&self) -> &PlayerFields {
        &self.player.fields
    }
}
