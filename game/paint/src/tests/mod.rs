//! Tests of whole pictures, on a small scene with the small data of the rules' tests.

mod day;
mod editor;
mod extras;
mod factory;
mod game;
mod legibility;
mod scene_lights;
mod shadows;
mod shipped_map;
mod sky;
mod walls;

use std::{
    path::PathBuf,
    sync::{Arc, LazyLock},
};

use overburden_data as data;
use overburden_data::Data;
use overburden_inventory as inventory;
use overburden_loader::Picture;
use overburden_rules::{
    play::{Command, Controls, Game},
    scene::{BucketFields, PlayerFields, Role, SceneLayout, SceneNode},
};
use overburden_sand::{Area, Point};

use crate::{Painter, texel::Texel};

const SURFACE: i32 = 96;
const BUCKET: Area = Area::new(160, SURFACE - 32, 32, 32);
const CAVE: Area = Area::new(16, 400, 224, 48);
const VIEW: Area = Area::new(0, 20, 256, 120);

static DATA: LazyLock<Arc<Data>> = LazyLock::new(|| load("../rules/fixtures/data"));

fn path(relative: &str) -> PathBuf {
    PathBuf::from(std::env::var("CARGO_MANIFEST_DIR").unwrap()).join(relative)
}

fn load(folder: &str) -> Arc<Data> {
    let folder = overburden_loader::DataFolder::open(path(folder));
    Arc::new(data::load(&folder).unwrap())
}

/// Its backdrop is that of the first release, which is frozen.
fn painter() -> Painter {
    Painter::new(
        &DATA,
        &overburden_loader::DataFolder::open(path("../../fixtures/first-release/data")),
    )
}

fn colour(material: &str) -> Texel {
    DATA.materials.find(material).unwrap().colour.rgba()
}

/// Flat ground with a pond, a vein and a deep cave.
fn terrain() -> Picture {
    Picture::from_fn(256, 480, |x, y| match (x as i32, y as i32) {
        cell if cell.1 < SURFACE || CAVE.contains(cell) => [0; 4],
        (20..50, ..112) => colour("water"),
        (200..240, 110..125) => colour("copper_vein"),
        (_, ..130) => colour("ground"),
        _ => colour("stone"),
    })
}

struct TestGame {
    game: Game,
    scene: SceneLayout,
    painter: Painter,
}

impl TestGame {
    fn new() -> Self {
        Self::starting_at(Point::new(128.0, SURFACE as f32 - 8.0))
    }

    fn starting_at(start: Point) -> Self {
        Self::on(DATA.clone(), terrain(), start)
    }

    fn on(data: Arc<Data>, terrain: Picture, start: Point) -> Self {
        let roles = [
            (Role::Player(PlayerFields::default()), start),
            (Role::Bucket(BucketFields::default()), BUCKET.centre()),
        ];
        let place = |(key, (role, position))| SceneNode {
            name: format!("Node{key}"),
            key,
            position,
            role,
        };
        let scene = SceneLayout {
            campaign: None,
            name: "test".into(),
            terrain,
            things: (0..).zip(roles).map(place).collect(),
        };
        Self {
            game: Game::new(data, &scene, 1).unwrap(),
            scene,
            painter: painter(),
        }
    }

    fn paint(&mut self, window: Area) -> bool {
        self.painter.paint(&self.game, window)
    }

    fn look(&mut self, window: Area) -> Vec<Texel> {
        self.paint(window);
        self.painter.rgba().as_chunks().0.to_vec()
    }

    fn fill(&mut self, material: &str, area: Area) {
        let (x, y) = self.game.player().centre.cell();
        let (material, area) = (material.into(), area.moved(-x, -y));
        self.game.apply(Command::Fill { material, area }).unwrap();
    }

    fn equip(&mut self, structure: &str) {
        self.game.apply(Command::UnlockAll).unwrap();
        let equip = inventory::Command::Equip(structure.into());
        self.game.apply(equip).unwrap();
    }

    fn point_at(&mut self, (x, y): (i32, i32), primary: bool) {
        self.game.tick(&Controls {
            cursor: Some(Point::of_cell(x, y)),
            primary,
            ..Controls::default()
        });
    }

    fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.game.tick(&Controls::default()));
    }
}

fn covered(texels: &[Texel]) -> usize {
    texels.iter().filter(|texel| texel[3] == 255).count()
}
