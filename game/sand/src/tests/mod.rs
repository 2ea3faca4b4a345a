//! Tests of the whole simulation. They are inside the crate to reach the plain rules.

mod belts;
mod bodies;
mod building;
mod carrying;
mod edits;
mod fluids;
mod lifts;
mod oracle;
mod powders;
mod reactions;
mod snapshots;

use crate::{Area, Block, Facing, Fit, MaterialId, Materials, Physics, Structure, World};

const AIR: MaterialId = MaterialId::AIR;
const STONE: MaterialId = MaterialId(1);
const GROUND: MaterialId = MaterialId(2);
const SAND: MaterialId = MaterialId(3);
const CLAY: MaterialId = MaterialId(4);
const SEED: MaterialId = MaterialId(5);
const WATER: MaterialId = MaterialId(6);
const OIL: MaterialId = MaterialId(7);
const STEAM: MaterialId = MaterialId(8);
const SMOKE: MaterialId = MaterialId(9);

fn physics() -> Vec<Physics> {
    vec![
        Physics::solid(false),
        Physics::solid(true),
        Physics::powder(1.6, 0.7),
        Physics::powder(1.8, 0.2),
        Physics::powder(0.9, 1.0),
        Physics::liquid(1.0, 1.0),
        Physics::liquid(0.8, 0.2),
        Physics::gas(0.1, 0.6),
        Physics::gas(0.2, 0.3),
    ]
}

fn materials() -> Materials {
    Materials::new(physics()).unwrap()
}

fn empty(width: u32, height: u32) -> World {
    World::empty(width, height, materials(), 1).unwrap()
}

fn blocks_body(world: &World, body: Area) -> bool {
    body.cells().any(|(x, y)| world.blocks(x, y))
}

fn belt(towards: Facing, speed: f32) -> Structure {
    Structure::Belt { towards, speed }
}

fn lift(throws: Facing, speed: f32) -> Structure {
    Structure::Lift { throws, speed }
}

fn wall() -> Structure {
    Structure::Wall
}

/// Builds on every block of a rectangle that is measured in blocks.
fn build(world: &mut World, blocks: Area, structure: Structure) {
    for (x, y) in blocks.cells() {
        assert_eq!(world.place(Block::new(x, y), structure), Fit::Fits);
    }
}

fn run(world: &mut World, steps: u32) {
    (0..steps).for_each(|_| world.step());
}

fn is_asleep(world: &World) -> bool {
    world.grid.wake.is_quiet() && world.particles.is_empty() && !world.layer.has_busy_shaft
}

/// Steps until all sleeps, and returns how long that took.
#[track_caller]
fn settle(world: &mut World, limit: u32) -> u32 {
    let asleep = |_: &u32| {
        world.step();
        is_asleep(world)
    };
    (1..=limit)
        .find(asleep)
        .expect("the world should come to rest")
}

fn cells_of(world: &World, material: MaterialId) -> Vec<(i32, i32)> {
    world
        .bounds()
        .cells()
        .filter(|&(x, y)| world.get(x, y) == material)
        .collect()
}

fn count_in(world: &World, area: Area, material: MaterialId) -> usize {
    area.cells()
        .filter(|&(x, y)| world.get(x, y) == material)
        .count()
}

fn count(world: &World, material: MaterialId) -> u64 {
    world.counts()[material.index()]
}
