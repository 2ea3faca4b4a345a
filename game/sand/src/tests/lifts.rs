//! Lifts, alone and in loops.

use super::*;
use crate::bench::{Scene, Setup};

const SHAFT: Area = Area::new(64, 40, 8, 40);

/// A full lift that throws to a side.
fn loaded(throws: Facing) -> World {
    let mut world = empty(136, 160);
    build(&mut world, Area::new(8, 5, 1, 5), lift(throws, 1.0));
    world.fill(SHAFT, SAND);
    world
}

#[test]
fn a_lift_throws_all_of_its_load_to_its_own_side_and_then_sleeps() {
    for (side, x) in [(Facing::Left, 0), (Facing::Right, 68)] {
        let mut world = loaded(side);
        settle(&mut world, 400);
        assert_eq!(count_in(&world, Area::new(x, 80, 68, 80), SAND), 320);
    }
}

#[test]
fn a_grain_in_a_lift_rises_by_its_speed_and_no_more() {
    let mut world = empty(24, 104);
    build(&mut world, Area::new(1, 2, 1, 11), lift(Facing::Right, 1.5));
    world.set(10, 100, SAND);
    run(&mut world, 40);
    assert_eq!(cells_of(&world, SAND), [(10, 40)]);
}

#[test]
fn a_lift_top_does_not_clog_under_a_roof_behind_a_step_or_under_a_pile() {
    let obstacles = [
        (Area::new(56, 32, 32, 8), STONE),
        (Area::new(72, 32, 8, 48), STONE),
        (Area::new(64, 34, 8, 6), SAND),
    ];
    for (area, material) in obstacles {
        let mut world = loaded(Facing::Right);
        world.fill(area, material);
        settle(&mut world, 1000);
        assert_eq!(count_in(&world, SHAFT, SAND), 0, "{area:?}");
    }
}

#[test]
fn a_walled_in_lift_holds_its_load_without_bouncing_it_until_dug_free() {
    let mut world = loaded(Facing::Right);
    world.fill(Area::new(72, 0, 4, 80), GROUND);
    settle(&mut world, 5);
    assert_eq!(count_in(&world, SHAFT, SAND), 320);
    world.fill(Area::new(72, 0, 4, 44), AIR);
    settle(&mut world, 1000);
    assert_eq!(count_in(&world, SHAFT, SAND), 0);
}

#[test]
fn a_belt_lift_belt_loop_runs_10_000_steps_without_clogging_or_leaking() {
    let mut world = empty(160, 96);
    build(&mut world, Area::new(2, 3, 1, 6), lift(Facing::Right, 1.0));
    build(&mut world, Area::new(3, 3, 10, 1), belt(Facing::Right, 0.5));
    build(&mut world, Area::new(3, 9, 14, 1), belt(Facing::Left, 0.5));
    world.fill(Area::new(24, 64, 100, 8), SAND);
    for thousand in 0..10 {
        let mut passed = 0;
        for _ in 0..1000 {
            world.step();
            passed += count_in(&world, Area::new(16, 40, 8, 1), SAND);
        }
        assert!(
            passed > 1500,
            "{passed} grains went up in thousand {thousand}"
        );
    }
    assert_eq!(count(&world, SAND), 800);
    assert_eq!(count_in(&world, Area::new(0, 72, 160, 24), SAND), 0);
}

#[test]
fn the_benchmark_factory_has_5_000_blocks_and_keeps_its_sand_on_them() {
    let setup = Setup {
        materials: materials(),
        sand: SAND,
        water: WATER,
        belt_speed: 0.5,
        lift_speed: 1.0,
        seed: 1,
    };
    let mut world = Scene::Factory.world(&setup).unwrap();
    assert_eq!(world.structures().count(), 5000);
    let before = world.counts();
    run(&mut world, 400);
    assert_eq!(world.counts(), before);
    assert_eq!(count_in(&world, Area::new(0, 1023, 2048, 1), SAND), 0);
    assert!(world.particles().len() > 3000);
}

#[test]
fn a_lift_that_is_choked_by_its_own_heap_stops_and_builds_no_spire() {
    // The wall stands nowhere, two blocks from the lift, or three cells from it.
    for (powder, wall) in [
        (SAND, None),
        (CLAY, None),
        (CLAY, Some(88)),
        (SAND, Some(75)),
    ] {
        let mut world = empty(200, 240);
        build(&mut world, Area::new(1, 29, 7, 1), belt(Facing::Right, 1.5));
        build(&mut world, Area::new(8, 26, 1, 4), lift(Facing::Right, 2.4));
        if let Some(x) = wall {
            world.fill(Area::new(x, 184, 8, 56), STONE);
        }
        let mut oracle = world.clone();
        for step in 0..900 {
            for world in [&mut world, &mut oracle] {
                world.put(20, 220, [powder; 3]);
            }
            world.step();
            crate::world::step::plain::step(&mut oracle);
            // The lift's top is at 208, and its throw rises by 14.
            let too_high = count_in(&world, Area::new(72, 0, 128, 208 - 32), powder);
            assert_eq!(too_high, 0, "step {step}, with {wall:?}");
        }
        assert_eq!(cells_of(&world, powder), cells_of(&oracle, powder));
        run(&mut world, 5_000);
        assert!(world.is_blocked_lift_top(Block::new(8, 26)), "{wall:?}");
        assert_eq!(world.particles(), []);
    }
}
