//! The tests' data with lodes, machinery and reactions added, and lines that are built of them.

use std::sync::{Arc, LazyLock};

use overburden_data::{Data, Goods, text::Words};
use overburden_inventory::{Amount, Cell, Side, Stack, Transfer};
use overburden_sand::{Block, Point};

use super::test_game::*;
use crate::{
    play::{Cause, Command, CopyMode, MachineState, StoppageCause, abilities::Place},
    scene::{Role, StructureFields},
    test_data::with_files,
};

const MATERIALS: &str = r##"[
    (id: "coal_lode", name: "Coal Lode", colour: "#000001", phase: Solid, yields: [(material: "coal", share: 3), (material: "gravel")]),
    (id: "mud_lode", name: "Mud Lode", colour: "#000002", phase: Solid, yields: [(material: "mud", share: 3), (material: "gravel")]),
    (id: "hard_lode", name: "Hard Lode", colour: "#000003", phase: Solid, hardness: 2, yields: [(material: "coal")]),
    (id: "spring", name: "Spring", colour: "#000004", phase: Solid, yields: [(material: "water")]),
    (id: "mud", name: "Mud", colour: "#000005", phase: Powder, density: 1.9),
    (id: "silt", name: "Silt", colour: "#000006", phase: Powder, density: 1.3),
    (id: "slag", name: "Slag", colour: "#000007", phase: Powder, density: 2),
    (id: "fire", name: "Fire", colour: "#000008", phase: Gas, density: 0.01, damage: 10, decays: (into: "air", seconds: 0.3)),
    (id: "steam", name: "Steam", colour: "#000009", phase: Gas, density: 0.05, decays: (into: "water", seconds: 1)),
    (id: "tar", name: "Tar", colour: "#0000f0", phase: Liquid, only_flows: true),
]"##;
const REACTIONS: &str = r#"[
    (id: "wash", of: "mud", touching: "water", into: "copper_ore", other_into: "silt", chance: 0.3),
    (id: "burn", of: "oil", touching: "fire", into: "fire", chance: 0.4),
    (id: "boil", of: "fire", touching: "water", into: "air", other_into: "steam"),
]"#;
const ITEMS: &str = r#"[
    (id: "drill", name: "Drill", icon: "icon.png", category: Building, price: 100, use: Place(structure: Drill, size: 2, speed: 10, sheet: "sheet.png")),
    (id: "sieve", name: "Sieve", icon: "icon.png", category: Structure, use: Place(structure: Sieve, speed: 90, sheet: "sheet.png")),
    (id: "ladder", extends: "sieve", use: Place(structure: Ladder)),
    (id: "splitter", extends: "sieve", use: Place(structure: Splitter)),
    (id: "pit", extends: "sieve", use: Place(structure: Pit)),
    (id: "bin", extends: "sieve", use: Place(structure: Bin, size: 2, pool: "general")),
    (id: "smelter", extends: "sieve", use: Place(structure: Machine, size: 2, speed: 1)),
    (id: "chest", extends: "drill", use: Place(structure: Chest, cells: 1)),
    (id: "crate", extends: "chest", name: "Crate", use: Place(cells: 25)),
    (id: "hopper", extends: "bin", name: "Hopper", category: Building, price: 100),
    (id: "fast_belt", extends: "belt", category: Building, price: 8, use: Place(speed: 180)),
    (id: "fast_lift", extends: "lift", category: Building, price: 8, use: Place(speed: 144)),
    (id: "torch", extends: "drill", use: Place(structure: Fixture, size: 1)),
    (id: "waystone", extends: "drill", use: Place(structure: Waystone)),
    (id: "chute", extends: "sieve", use: Place(structure: Chute, speed: 60, span: 3)),
    (id: "crossing", extends: "sieve", use: Place(structure: Crossing, size: 2)),
    (id: "filter", extends: "sieve", use: Place(structure: Filter)),
    (id: "gate", extends: "sieve", use: Place(structure: Gate, span: 12)),
    (id: "sensor", extends: "sieve", use: Place(structure: Sensor)),
    (id: "silo", extends: "sieve", use: Place(structure: Silo, size: 2, speed: 20, holds: 300)),
    (id: "pump", extends: "sieve", use: Place(structure: Pump, speed: 20, span: 48)),
    (id: "pipe", extends: "sieve", use: Place(structure: Pipe)),
    (id: "hearth", extends: "smelter", use: Place(needs_beneath: "gravel", drowns: true, clogs: true, pile: 3)),
]"#;
const RECIPES: &str = r#"[
    (id: "smelt", machine: "smelter", output: "copper_ingot", seconds: 3, automatic: true,
        inputs: [Items(item: "copper_ore", count: 2), Items(item: "coal")], outputs: [Grains(material: "slag", count: 15)]),
    (id: "roast", extends: "smelt", machine: "hearth", seconds: 1, inputs: [Items(item: "copper_ore", count: 2)]),
]"#;

pub fn factory_data() -> Arc<Data> {
    static DATA: LazyLock<Arc<Data>> = LazyLock::new(|| factory_data_with(&[]));
    DATA.clone()
}

pub fn factory_data_with(more: &[(&str, &str)]) -> Arc<Data> {
    let files = [
        ("materials_more.ron", MATERIALS),
        ("reactions.ron", REACTIONS),
        ("items_more.ron", ITEMS),
        ("recipes_more.ron", RECIPES),
    ];
    with_files(&[&files, more].concat()).unwrap()
}

/// The block of the first row above the ground, in this column.
pub const fn on_floor(x: i32) -> Block {
    Block::new(x, FLOOR / 8 - 1)
}

/// The top left block of a machine that stands on the ground, from this column.
pub const fn machine_at(x: i32) -> Block {
    Block::new(x, FLOOR / 8 - 2)
}

/// The width and height of a structure, in cells.
pub fn side_of(item: &str) -> i32 {
    let data = factory_data();
    Place::of(&data, &item.into()).map_or(1, |it| it.size as i32) * 8
}

/// Structures that stand side by side on the ground, from a column of blocks rightwards. `belt*3`
/// is three, and `sieve:coal` is set to coal.
pub fn line(first: i32, parts: &str) -> Vec<(Role, Point)> {
    let mut x = first * 8;
    let part = |text: &str| {
        let (text, count) = text
            .split_once('*')
            .map_or((text, 1), |(text, count)| (text, count.parse().unwrap()));
        let (item, material) = text
            .split_once(':')
            .map_or((text, None), |(item, id)| (item, Some(id.into())));
        let side = side_of(item);
        let centre = at(x + side * count / 2, FLOOR - side / 2);
        x += side * count;
        let fields = StructureFields {
            columns: count as u32,
            material,
            ..StructureFields::new(item.into())
        };
        (Role::Structure(fields), centre)
    };
    parts.split(' ').map(part).collect()
}

impl TestGame {
    /// The player stands out of the way, at the left edge.
    pub fn factory(things: impl IntoIterator<Item = (Role, Point)>) -> Self {
        Self::factory_of(factory_data(), things)
    }

    pub fn factory_of(data: Arc<Data>, things: impl IntoIterator<Item = (Role, Point)>) -> Self {
        let mut test = Self::of(data, things, 1);
        test.stand_at(3, FLOOR);
        test
    }

    /// Builds a plan whose top left is this block, with a character for each block. A larger piece is
    /// named in its top left block.
    pub fn draw(&mut self, left: i32, top: i32, rows: &[&str]) {
        for (y, row) in (top..).zip(rows) {
            for (x, sign) in (left..).zip(row.chars()) {
                let (item, material) = match sign {
                    '.' | '-' => continue,
                    '>' | '<' => ("belt", None),
                    'L' | 'J' => ("lift", None),
                    '#' => ("wall", None),
                    'a' => ("sieve", Some("ash")),
                    'o' => ("sieve", Some("copper_ore")),
                    'v' => ("sieve", Some("gravel")),
                    'c' => ("chute", None),
                    'f' => ("filter", None),
                    'g' => ("gate", None),
                    's' => ("sensor", None),
                    'p' => ("pipe", None),
                    'u' => ("pit", None),
                    'P' => ("pump", None),
                    'X' => ("crossing", None),
                    'O' => ("silo", None),
                    'D' => ("drill", None),
                    'H' => ("hearth", None),
                    'B' => ("burner", None),
                    'N' => ("hammer", None),
                    'W' => ("wheel", None),
                    '$' => ("bin", None),
                    _ => panic!("{sign} stands for nothing"),
                };
                let fields = StructureFields {
                    facing: if "<J".contains(sign) { Left } else { Right },
                    material: material.map(Into::into),
                    ..StructureFields::new(item.into())
                };
                let game = &mut self.game;
                let half = Place::of(game.data(), &item.into()).unwrap().size as i32 * 4;
                game.entities.add_from_scene(
                    &mut game.ctx,
                    &fields,
                    at(x * 8 + half, y * 8 + half),
                );
                assert_eq!(game.structure_at(at(x * 8, y * 8)).unwrap().item, item);
            }
        }
        self.began_with = self.game.unaccounted();
    }

    /// What the piece that covers a block says of itself.
    pub fn summary(&self, block: Block) -> String {
        let status = self.game.machine(block).unwrap();
        status.summary(self.game.data(), Words::english())
    }

    /// Lays a lode under the two blocks from this column.
    pub fn lode(&mut self, material: &str, x: i32) {
        self.fill(material, x * 8, FLOOR, 16, 4);
    }

    /// Digs the block under this column, and builds a pit in the one below that.
    pub fn pit_under(&mut self, x: i32) {
        self.fill("air", x * 8, FLOOR, 8, 16);
        let back = self.player();
        self.stand_at(x * 8, FLOOR - 40);
        self.apply(Command::Unlock("pit".into()));
        self.build(
            "pit",
            Right,
            (x * 8 + 4, FLOOR + 12),
            (x * 8 + 4, FLOOR + 12),
        );
        self.game.move_actor(self.game.player().id, back);
    }

    /// Lets a stack fall from a point, as if a creature had left it.
    pub fn let_fall(&mut self, item: &str, count: u32, quality: &str, from: Point) {
        let (game, stack) = (
            &mut self.game,
            Stack::new(item.into(), count, quality.into()),
        );
        game.ctx
            .ledger
            .of(Cause::Console)
            .add_items(&stack.item, count.into());
        game.entities
            .items
            .spawn(&mut game.ctx, stack, from, Point::default(), None);
    }

    /// Puts items into a chest or a machine by hand, and goes back to where the player stood.
    pub fn put_in(&mut self, block: Block, item: &str, count: u32) {
        let back = self.player();
        self.stand_at(block.x * 8, FLOOR - 40);
        self.give(item, count);
        let from = Cell(Side::Bag, self.find(item).unwrap());
        let amount = Amount::All;
        self.apply(transfer(block, Transfer::Send { from, amount }));
        self.game.move_actor(self.game.player().id, back);
    }

    /// How many of an item are in a chest or a machine.
    pub fn inside(&self, block: Block, item: &str) -> u32 {
        self.game.container(block).unwrap().count_of(&item.into())
    }

    /// Copies the structures that touch the box between two points, and goes on to pasting.
    pub fn copy(&mut self, from: Point, to: Point) {
        self.apply(Command::SetCopyMode(Some(CopyMode::Selecting)));
        self.drag(from, to);
    }

    pub fn state(&self, block: Block) -> MachineState {
        self.game.machine(block).unwrap().state
    }

    pub fn state_at(&self, x: i32) -> MachineState {
        self.state(on_floor(x))
    }

    /// The material that the sieve on the ground in this column is set to.
    pub fn sifted(&self, x: i32) -> &str {
        let sieve = self.game.machine(on_floor(x)).unwrap();
        sieve.material.unwrap().id.as_str()
    }

    pub fn stoppage_causes(&self) -> Vec<StoppageCause> {
        let found = self.game.stoppages_in(self.scene.area());
        found.iter().map(|it| it.cause).collect()
    }

    /// The grains of a material that a cause has made, less those that it has used up.
    pub fn net(&self, cause: Cause, material: &str) -> i64 {
        self.game
            .ctx
            .ledger
            .net(cause)
            .count(&Goods::Grains(material.into()))
    }
}
