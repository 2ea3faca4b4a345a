//! A small flat scene to test in. Every test ends by checking that nothing was made or lost.

use std::sync::Arc;

use overburden_data::{Data, Goods, text::Words};
use overburden_inventory as inventory;
use overburden_inventory::{BagIndex, ItemData, SlotIndex, SlotTarget};
use overburden_loader::{Catalog, Entry, Picture};
use overburden_sand::{Area, Block, Facing, Point};

use crate::{
    play::{ActorKind, Command, Controls, Event, Game, Refusal, Structure, Tally},
    scene::{
        AreaFields, BucketFields, ItemFields, MerchantFields, PlayerFields, Role, SceneLayout,
        SceneNode, StructureFields,
    },
    test_data::{test_data, with_files},
};

pub use overburden_sand::Facing::{Left, Right};

/// The first row of the ground, and where on it the player starts.
pub const FLOOR: i32 = 128;
pub const START: i32 = 100;

pub const IDLE: Controls = Controls {
    walk: 0.0,
    jump: false,
    down: false,
    cursor: None,
    primary: false,
    secondary: false,
    pocket: false,
};
pub const JUMP: Controls = Controls { jump: true, ..IDLE };
pub const DOWN: Controls = Controls { down: true, ..IDLE };

/// In ticks.
pub const MINUTE: u32 = 3_600;

pub fn pointing(at: Point) -> Controls {
    let cursor = Some(at);
    Controls { cursor, ..IDLE }
}

pub fn at(x: i32, y: i32) -> Point {
    Point::new(x as f32, y as f32)
}

pub fn bucket(level: u32, x: i32, rim: i32) -> (Role, Point) {
    (
        Role::Bucket(BucketFields {
            level,
            ..BucketFields::default()
        }),
        at(x, rim + 16),
    )
}

pub fn lying(item: &str, count: u32, x: i32) -> (Role, Point) {
    (
        Role::Item(ItemFields {
            item: item.into(),
            count,
            quality: None,
        }),
        at(x, FLOOR - 3),
    )
}

pub fn creature(kind: &str, x: i32) -> (Role, Point) {
    (Role::Creature(kind.into()), at(x, FLOOR - 8))
}

pub fn built(item: &str, columns: u32, x: i32, y: i32) -> (Role, Point) {
    let fields = StructureFields {
        columns,
        ..StructureFields::new(item.into())
    };
    (Role::Structure(fields), at(x, y))
}

/// A place 16 cells wide and 32 high, which stands on the ground.
pub fn place(x: i32) -> (Role, Point) {
    (
        Role::Area(AreaFields {
            width: 16,
            height: 32,
        }),
        at(x, FLOOR - 16),
    )
}

pub fn merchant(x: i32) -> (Role, Point) {
    merchant_of("general", x)
}

pub fn merchant_of(pool: &str, x: i32) -> (Role, Point) {
    let fields = MerchantFields {
        pool: pool.into(),
        range: MerchantFields::DEFAULT_RANGE,
    };
    (Role::Merchant(fields), at(x, FLOOR - 9))
}

/// The player is `Node0` with key 0, and the other things follow in order.
pub fn flat_scene(data: &Data, things: impl IntoIterator<Item = (Role, Point)>) -> SceneLayout {
    let colour = |id| data.materials.find(id).unwrap().terrain_key().rgba();
    let (ground, bedrock) = (colour("ground"), colour("bedrock"));
    let terrain = Picture::from_fn(384, 192, |_, y| match y as i32 {
        ..FLOOR => [0; 4],
        FLOOR..184 => ground,
        _ => bedrock,
    });
    let player = (Role::Player(PlayerFields::default()), at(START, FLOOR - 8));
    let things = (0..).zip([player].into_iter().chain(things));
    let things = things.map(|(key, (role, position))| SceneNode {
        name: format!("Node{key}"),
        key,
        position,
        role,
    });
    SceneLayout {
        campaign: None,
        name: "test.rgs".to_owned(),
        terrain,
        things: things.collect(),
    }
}

pub fn gift(item: &str, count: u32, quality: Option<&str>) -> Command {
    Command::Give {
        item: item.into(),
        count,
        quality: quality.map(Into::into),
        modifiers: Vec::new(),
    }
}

pub fn choose_recipe(machine: Block, recipe: &str) -> Command {
    let recipe = Some(recipe.into());
    Command::ChooseRecipe { machine, recipe }
}

pub fn transfer(other: Block, transfer: inventory::Transfer) -> Command {
    let other = Some(other);
    Command::Transfer { other, transfer }
}

/// The tests' data, with a change.
pub fn changed(change: impl FnOnce(&mut Data)) -> Arc<Data> {
    let mut data = Data::clone(&test_data());
    change(&mut data);
    Arc::new(data)
}

pub fn edit<T: Entry + Clone>(catalog: &mut Catalog<T>, change: impl FnOnce(&mut Vec<T>)) {
    let mut entries = catalog.to_vec();
    change(&mut entries);
    *catalog = entries.into_iter().collect();
}

/// Puts an item in another category, with that one's stack size.
pub fn set_category(data: &mut Data, item: usize, category: &str, worn: Option<&str>) {
    let mut items = data.items.clone();
    let item = &mut items.entries_mut()[item];
    (item.category, item.stack, item.worn) = (category.into(), 0, worn.map(Into::into));
    data.inventory.items = ItemData::new(items, data.categories.clone()).items;
}

/// The game as it comes back from a save, with this data and this scene.
pub fn reopened(game: &Game, data: Arc<Data>, scene: &SceneLayout) -> Game {
    let mut game: Game = rmp_serde::from_slice(&rmp_serde::to_vec_named(game).unwrap()).unwrap();
    game.resume(data, scene).unwrap();
    game
}

pub struct TestGame {
    pub game: Game,
    pub scene: SceneLayout,
    /// All that has happened.
    pub events: Vec<Event>,
    pub began_with: Tally,
}

impl Drop for TestGame {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            assert_eq!(self.game.unaccounted(), self.began_with);
        }
    }
}

impl TestGame {
    pub fn new() -> Self {
        Self::with([])
    }

    pub fn with(things: impl IntoIterator<Item = (Role, Point)>) -> Self {
        Self::of(test_data(), things, 1)
    }

    /// With these files added to the tests' data, each given as a name and a text.
    pub fn with_files(
        files: &[(&str, &str)],
        things: impl IntoIterator<Item = (Role, Point)>,
    ) -> Self {
        Self::of(
            with_files(files).unwrap_or_else(|why| panic!("{why}")),
            things,
            1,
        )
    }

    /// Goes on from a save of the game.
    pub fn reopen(&mut self) {
        self.reopen_with(self.game.data().clone());
    }

    pub fn reopen_with(&mut self, data: Arc<Data>) {
        self.game = reopened(&self.game, data, &self.scene);
    }

    pub fn flags(&self) -> Vec<&str> {
        self.game.flags().iter().map(String::as_str).collect()
    }

    pub fn of(data: Arc<Data>, things: impl IntoIterator<Item = (Role, Point)>, seed: u64) -> Self {
        let scene = flat_scene(&data, things);
        Self::playing(Game::new(data, &scene, seed).unwrap(), scene)
    }

    pub fn playing(game: Game, scene: SceneLayout) -> Self {
        Self {
            began_with: game.unaccounted(),
            game,
            scene,
            events: Vec::new(),
        }
    }

    pub fn run(&mut self, ticks: u32, controls: Controls) {
        (0..ticks).for_each(|_| self.game.tick(&controls));
        self.events.extend(self.game.take_events());
    }

    pub fn wait(&mut self, ticks: u32) {
        self.run(ticks, Controls::default());
    }

    /// Waits for at most `ticks`, and returns how many it took.
    #[track_caller]
    pub fn wait_until(&mut self, ticks: u32, done: impl Fn(&Self) -> bool) -> u32 {
        let taken = (0..ticks).find(|_| {
            self.wait(1);
            done(self)
        });
        taken.expect("it never happened")
    }

    pub fn walk(&mut self, ticks: u32, walk: f32) {
        self.run(ticks, Controls { walk, ..IDLE });
    }

    /// Holds the jump key for the first `held` ticks of a second, and returns the greatest height.
    pub fn leap(&mut self, held: u32) -> i32 {
        let rise = |tick| {
            self.run(1, if tick < held { JUMP } else { IDLE });
            FLOOR - self.feet()
        };
        (0..60).map(rise).max().unwrap()
    }

    pub fn hit_all_creatures(&mut self, damage: u32) {
        let (ctx, entities) = (&mut self.game.ctx, &mut self.game.entities);
        (entities.creatures).hit(ctx, &mut entities.items, |_| true, damage, at(0, 0), 0.0);
    }

    pub fn hold(&mut self, ticks: u32, cursor: Point) {
        let mut controls = pointing(cursor);
        controls.primary = true;
        self.run(ticks, controls);
    }

    pub fn right_hold(&mut self, cursor: Point) {
        let mut controls = pointing(cursor);
        controls.secondary = true;
        self.run(1, controls);
    }

    pub fn click(&mut self, cursor: Point) {
        self.drag(cursor, cursor);
    }

    pub fn drag(&mut self, from: Point, to: Point) {
        self.hold(1, from);
        self.hold(1, to);
        self.wait(1);
    }

    pub fn right_drag(&mut self, from: Point, to: Point) {
        for cursor in [from, to] {
            self.right_hold(cursor);
        }
        self.wait(1);
    }

    #[track_caller]
    pub fn apply(&mut self, command: impl Into<Command>) {
        self.game.apply(command).unwrap();
        self.events.extend(self.game.take_events());
    }

    /// Fills an area that is given in the world's cells, not from the player.
    pub fn fill(&mut self, material: &str, x: i32, y: i32, width: i32, height: i32) {
        let (px, py) = self.game.ctx.player.body.area.centre().cell();
        self.apply(Command::Fill {
            material: material.into(),
            area: Area::new(x - px, y - py, width, height),
        });
    }

    pub fn give(&mut self, item: &str, count: u32) {
        self.apply(gift(item, count, None));
    }

    /// Puts on a piece of gear from the bag.
    pub fn put_on(&mut self, item: &str) {
        self.apply(inventory::Command::Quick(self.find(item).unwrap()));
    }

    pub fn drop_stack(&mut self, item: &str) {
        self.apply(inventory::Command::DropStack(self.find(item).unwrap()));
    }

    pub fn find(&self, item: &str) -> Option<BagIndex> {
        BagIndex::all().find(|&at| {
            self.game
                .inventory()
                .stack(at)
                .is_some_and(|stack| stack.item == item)
        })
    }

    /// Takes an item in hand, from nowhere if the player has none.
    pub fn wield(&mut self, item: &str) {
        if self.find(item).is_none()
            && !self
                .game
                .inventory()
                .is_available(self.game.data(), &item.into())
        {
            self.give(item, 1);
        }
        let slot = SlotIndex::new(4).unwrap();
        let target = self
            .find(item)
            .map_or(SlotTarget::Item(item.into()), SlotTarget::Stack);
        self.apply(inventory::Command::Assign {
            target,
            slot: Some(slot),
        });
        self.apply(inventory::Command::Select(slot));
    }

    pub fn build(&mut self, item: &str, facing: Facing, from: (i32, i32), to: (i32, i32)) {
        self.wield(item);
        if self.facing() != facing {
            self.apply(Command::Turn);
        }
        self.drag(at(from.0, from.1), at(to.0, to.1));
    }

    /// The way that the equipped structure would face.
    pub fn facing(&self) -> Facing {
        let planned = self
            .game
            .hand
            .builder
            .planned(&self.game.ctx, &self.game.entities, at(0, 0));
        planned.unwrap().facing
    }

    pub fn stand_at(&mut self, x: i32, feet: i32) {
        self.game.move_actor(self.game.player().id, at(x, feet - 8));
    }

    pub fn player(&self) -> Point {
        self.game.player().centre
    }

    pub fn feet(&self) -> i32 {
        self.game.ctx.player.body.area.bottom()
    }

    pub fn grains(&self, material: &str) -> i64 {
        self.game.grains().get(material).copied().unwrap_or(0)
    }

    pub fn grains_in(&self, material: &str, area: Area) -> usize {
        area.cells()
            .filter(|&cell| {
                self.game
                    .ctx
                    .terrain
                    .material_at(cell)
                    .is_some_and(|found| found.id == material)
            })
            .count()
    }

    pub fn owns(&self, item: &str) -> i64 {
        Tally::of(self.game.inventory()).count(&Goods::Item(item.into()))
    }

    pub fn on_ground(&self, item: &str) -> u32 {
        self.game
            .world_items()
            .filter(|(stack, _)| stack.item == item)
            .map(|(stack, _)| stack.count)
            .sum()
    }

    pub fn blocks(&self, item: &str) -> u32 {
        self.game.structure_counts().get(item).copied().unwrap_or(0)
    }

    pub fn structures(&self) -> Vec<Structure> {
        self.game
            .structures_in(self.scene.area())
            .cloned()
            .collect()
    }

    pub fn unlocks(&self) -> Vec<&str> {
        let unlocks = self.game.inventory().unlocks().iter();
        unlocks.map(|it| it.as_str()).collect()
    }

    pub fn gold(&self) -> u32 {
        self.game.inventory().gold()
    }

    pub fn creatures(&self) -> Vec<Point> {
        let creatures = self
            .game
            .actors()
            .filter(|actor| matches!(actor.kind, ActorKind::Creature(_)));
        creatures.map(|actor| actor.centre).collect()
    }

    pub fn count(&self, is_it: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| is_it(event)).count()
    }

    pub fn refusals(&self) -> Vec<String> {
        let refusals = self.events.iter().filter_map(|event| match event {
            Event::Refused(refusal) => Some(refusal),
            _ => None,
        });
        refusals.map(Refusal::to_string).collect()
    }

    /// The notices that the events have given, in English.
    pub fn notices(&self) -> Vec<String> {
        let notice = |it: &Event| Some(it.notice(self.game.data(), Words::english())?.text);
        self.events.iter().filter_map(notice).collect()
    }

    /// Takes one in hand and clicks.
    pub fn use_one(&mut self, item: &str) {
        self.wield(item);
        self.click(self.player());
    }

    /// The items in the open shop's cells.
    pub fn stock(&self) -> Vec<&str> {
        let wares = self.game.shop().unwrap().stock().iter().flatten();
        wares.map(|ware| ware.stack.item.as_str()).collect()
    }

    pub fn fill_bag(&mut self) {
        self.give("sword", 25);
        self.events.clear();
    }
}
