//! Tests of whole worlds, made from a recipe of the tests' own.

mod recipes;
mod walker;
mod worlds;

use std::sync::{Arc, LazyLock};

use overburden_data::{Data, Material};
use overburden_sand::Point;

use super::{Generated, generate};
use crate::{
    play::Game,
    scene::{PlayerFields, Role, SceneLayout, SceneNode},
    test_data::with_files,
};

const MATERIALS: &str = r##"[
    (id: "basalt", extends: "stone", colour: "#54383f", occurs: []),
    (id: "vent", extends: "stone", colour: "#a8482c", occurs: [], damage: 5),
    (id: "top_lode", name: "Lode", colour: "#000001", phase: Solid, yields: [(material: "coal")]),
    (id: "stone_lode", extends: "top_lode", colour: "#000002"),
    (id: "basalt_lode", extends: "top_lode", colour: "#000003"),
    (id: "lava", name: "Lava", colour: "#d8401c", phase: Liquid, density: 3, damage: 30),
    (id: "fire", name: "Fire", colour: "#f07020", phase: Gas, decays: (into: "air", seconds: 1)),
]"##;

const REACTIONS: &str = r#"[
    (id: "cools", of: "lava", touching: "water", into: "basalt"),
    (id: "flames", of: "vent", touching: "air", into: "vent", other_into: "fire"),
    (id: "melts", of: "copper_vein", touching: "lava", into: "lava"),
]"#;

/// It crowds together all that reacts.
const WORLDS: &str = r#"[(
    id: "test", width: 1024, height: 640, border: "bedrock",
    surface: (sky: 0.2, hills: 60, mouths: 2, lakes: [(material: "water")], lodes: [(material: "top_lode", near: Start)]),
    strata: [
        (name: "soil", rock: "ground", thickness: 0.3, inclusions: [(material: "sand", form: Lens, share: 0.1)]),
        (name: "stone", rock: "stone", caves: (caverns: 2, sealed: 0),
            inclusions: [(material: "gas", near: Crest), (material: "coal_vein", form: Lens, length: 300)],
            lakes: [(material: "sand")],
            lodes: [(material: "stone_lode", count: 2, near: Trough, veins: "coal_vein")]),
        (name: "basalt", rock: "basalt", caves: (caverns: 2, sealed: 0),
            inclusions: [
                (material: "vent", share: 0.01), (material: "copper_vein", form: Vein, share: 0.03, near: Fault),
                (material: "lava", form: Vein, share: 0.02), (material: "water", share: 0.02),
            ],
            lakes: [(material: "lava")],
            lodes: [(material: "basalt_lode", near: Fault)]),
    ],
)]"#;

fn files(worlds: &str) -> [(&str, &str); 3] {
    [
        ("materials_more.ron", MATERIALS),
        ("reactions.ron", REACTIONS),
        ("worlds.ron", worlds),
    ]
}

static DATA: LazyLock<Arc<Data>> = LazyLock::new(|| with_files(&files(WORLDS)).unwrap());

/// A generated world as a scene with a player in it.
struct TestWorld {
    data: Arc<Data>,
    scene: SceneLayout,
    cells: Vec<u8>,
    standing: (i32, i32),
}

impl TestWorld {
    /// The test recipe at its own size.
    fn new(seed: u64) -> Self {
        Self::of(&DATA, Some("test"), (1024, 640), seed)
    }

    fn of(data: &Arc<Data>, world: Option<&str>, (width, height): (u32, u32), seed: u64) -> Self {
        let generated = generate(data, world.map(Into::into).as_ref(), width, height, seed);
        let Generated { terrain, standing } = generated.unwrap();
        let player = SceneNode {
            name: "Player".into(),
            key: 0,
            position: standing + Point::new(0.0, -8.0),
            role: Role::Player(PlayerFields::default()),
        };
        let scene = SceneLayout {
            name: "test.rgs".into(),
            campaign: None,
            terrain,
            things: vec![player],
        };
        Self {
            data: data.clone(),
            cells: scene.cells(data).unwrap(),
            scene,
            standing: standing.cell(),
        }
    }

    /// `None` for air.
    fn at(&self, (x, y): (i32, i32)) -> Option<&Material> {
        let cell = self.cells[(y * self.scene.area().width + x) as usize];
        Some(&self.data.materials[..][usize::from(cell).checked_sub(1)?])
    }

    fn is(&self, cell: (i32, i32), id: &str) -> bool {
        self.at(cell).is_some_and(|it| it.id == id)
    }

    fn cells_of(&self, id: &str) -> Vec<(i32, i32)> {
        let number = self.data.materials.position(&id.into()).unwrap() as u8 + 1;
        let width = self.scene.area().width;
        let found = (0..).zip(&self.cells).filter(|(_, cell)| **cell == number);
        found.map(|(at, _)| (at % width, at / width)).collect()
    }

    /// The top left cell of each lode of a material.
    fn lodes(&self, id: &str) -> Vec<(i32, i32)> {
        let mut cells = self.cells_of(id);
        cells.retain(|&(x, y)| !(x - 1..=x).any(|x| self.is((x, y - 1), id)));
        cells.retain(|&(x, y)| !self.is((x - 1, y), id));
        cells
    }

    /// Runs the real simulation, which must change nothing and go to sleep.
    fn assert_at_rest(&self, what: &str) {
        let game = Game::new(self.data.clone(), &self.scene, 1).unwrap();
        let mut world = game.world().clone();
        (0..8).for_each(|_| world.step());
        let mut awake = Vec::new();
        world.for_each_change(|area| awake.push(area));
        assert_eq!(awake, [], "{what}");
        let mut cells = world.bounds().cells().zip(&self.cells);
        let moved = cells.find(|&((x, y), cell)| world.get(x, y).0 != *cell);
        assert_eq!(moved, None, "{what}");
    }

    /// The start is level, under the open sky, and on plain rock that is dry all round.
    fn assert_safe_start(&self, what: &str) {
        let (middle, feet) = self.standing;
        assert!(feet >= 48 && feet % 8 == 0, "{what}");
        for x in middle - 40..middle + 40 {
            assert!((0..feet).all(|y| self.at((x, y)).is_none()), "{what}");
            let is_firm = |it: &Material| it.hosts_veins() && it.damage == 0;
            let mut below = (feet..feet + 32).map(|y| self.at((x, y)));
            assert!(below.all(|it| it.is_some_and(is_firm)), "{what}");
        }
    }
}
