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

use crate::{
    Area, Block, BlockKind, Facing, Fit, Grain, Materials, Matter, Phase, Physics, World,
    WorldError,
};

const AIR: Grain = Grain::AIR;
const STONE: Grain = Grain(1);
const GROUND: Grain = Grain(2);
const SAND: Grain = Grain(3);
const CLAY: Grain = Grain(4);
const SEED: Grain = Grain(5);
const WATER: Grain = Grain(6);
const OIL: Grain = Grain(7);
const STEAM: Grain = Grain(8);
const SMOKE: Grain = Grain(9);

impl Physics {
    const fn solid(soft: bool) -> Self {
        Self {
            phase: Phase::Solid,
            density: 0.0,
            mobility: 0.0,
            soft,
        }
    }

    const fn powder(density: f32, slide: f32) -> Self {
        Self::loose(Phase::Powder, density, slide)
    }

    const fn liquid(density: f32, flow: f32) -> Self {
        Self::loose(Phase::Liquid, density, flow)
    }

    const fn gas(density: f32, flow: f32) -> Self {
        Self::loose(Phase::Gas, density, flow)
    }

    const fn loose(phase: Phase, density: f32, mobility: f32) -> Self {
        Self {
            phase,
            density,
            mobility,
            soft: true,
        }
    }
}

impl World {
    /// A world of air.
    fn empty(width: u32, height: u32, materials: Materials, seed: u64) -> Result<Self, WorldError> {
        let cells = vec![Grain::AIR; (width * height) as usize];
        Self::new(width, height, &cells, materials, seed)
    }
}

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
    body.cells()
        .any(|(x, y)| matches!(world.matter(x, y), Matter::Hard | Matter::Powder))
}

fn belt(towards: Facing, speed: f32) -> BlockKind {
    BlockKind::Belt { towards, speed }
}

fn lift(throws: Facing, speed: f32) -> BlockKind {
    BlockKind::Lift { throws, speed }
}

fn wall() -> BlockKind {
    BlockKind::Wall
}

/// Builds on every block of a rectangle that is measured in blocks.
fn build(world: &mut World, blocks: Area, structure: BlockKind) {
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

fn cells_of(world: &World, material: Grain) -> Vec<(i32, i32)> {
    world
        .bounds()
        .cells()
        .filter(|&(x, y)| world.get(x, y) == material)
        .collect()
}

fn count_in(world: &World, area: Area, material: Grain) -> usize {
    area.cells()
        .filter(|&(x, y)| world.get(x, y) == material)
        .count()
}

fn count(world: &World, material: Grain) -> u64 {
    world.counts()[material.index()]
}
