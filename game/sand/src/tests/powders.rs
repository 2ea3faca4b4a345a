//! Falling and piling.

use super::*;
use crate::world::step::plain;

/// Pours a grain a step down the middle of a world of odd width.
fn pile(material: Grain, seed: u64) -> World {
    let mut world = World::empty(161, 70, materials(), seed).unwrap();
    for _ in 0..800 {
        world.set(80, 0, material);
        world.step();
    }
    settle(&mut world, 1000);
    world
}

#[test]
fn piles_lean_to_neither_side_on_average() {
    for material in [SAND, CLAY, SEED] {
        let offsets: Vec<_> = (0..24)
            .flat_map(|seed| cells_of(&pile(material, seed), material))
            .collect();
        let lean =
            offsets.iter().map(|&(x, _)| f64::from(x - 80)).sum::<f64>() / offsets.len() as f64;
        assert!(lean.abs() < 0.2, "{material:?} leans by {lean} cells");
    }
}

#[test]
fn a_powder_that_slides_more_makes_a_lower_pile() {
    let [clay, sand, seed] =
        [CLAY, SAND, SEED].map(|material| 70 - cells_of(&pile(material, 1), material)[0].1);
    assert!(
        clay > sand + 3 && sand > seed + 1,
        "heights {clay}, {sand}, {seed}"
    );
    // 800 grains at one in two stand 20 high.
    assert!((19..=21).contains(&seed));
}

#[test]
fn every_grain_over_air_falls_in_each_step_and_gathers_speed() {
    let mut world = empty(70, 300);
    world.fill(Area::new(0, 0, 70, 1), SAND);
    let mut rows = [0; 70];
    for _ in 0..50 {
        world.step();
        for (x, y) in cells_of(&world, SAND) {
            assert!((1..=4).contains(&(y - rows[x as usize])));
            rows[x as usize] = y;
        }
    }
    assert!(rows.iter().sum::<i32>() > 70 * 150);
}

#[test]
fn a_sleeping_column_falls_as_one_across_chunk_borders() {
    let mut world = empty(66, 200);
    world.fill(Area::new(0, 0, 66, 200), STONE);
    world.fill(Area::new(31, 0, 2, 190), SAND);
    settle(&mut world, 3);
    world.fill(Area::new(31, 190, 2, 1), AIR);
    world.step();
    assert_eq!(count_in(&world, Area::new(31, 1, 2, 190), SAND), 380);
}

#[test]
fn digging_beside_a_chunk_border_wakes_the_sand_across_it() {
    for (sand, plug) in [(0, 32), (32, 31)] {
        let mut world = empty(64, 40);
        world.fill(Area::new(plug, 20, 1, 20), STONE);
        world.fill(Area::new(sand, 20, 32, 20), SAND);
        settle(&mut world, 3);
        world.fill(Area::new(plug, 20, 1, 20), AIR);
        settle(&mut world, 1000);
        assert!(count_in(&world, Area::new(32 - sand, 0, 32, 40), SAND) > 50);
    }
}

#[test]
fn nothing_hangs_or_could_still_move_once_all_sleeps() {
    edits::for_scripts(40, |mut script| {
        // Random reactions may feed each other for ever.
        script.reactions.clear();
        let mut player = edits::Player::new(&script);
        for edit in &script.edits {
            player.apply(edit);
            run(&mut player.world, edits::steps(edit));
        }
        let mut world = player.world;
        // Belts and lifts may keep grains moving for ever.
        for placed in world.structures().collect::<Vec<_>>() {
            world.remove(placed.block);
        }
        settle(&mut world, 50_000);
        for (x, y) in world.bounds().cells() {
            assert!(
                !world
                    .materials
                    .displaces(world.grid.at(x, y), world.grid.at(x, y + 1)),
                "({x}, {y}) hangs"
            );
        }
        let asleep = world.grid.spans.clone();
        world.overflow.waiting.clear();
        (0..8).for_each(|_| plain::step(&mut world));
        assert!(world.grid.spans == asleep);
    });
}

#[test]
fn a_world_loaded_at_rest_sleeps_from_the_start() {
    let cells: Vec<_> = [AIR, WATER, SAND]
        .into_iter()
        .flat_map(|id| [id; 64 * 10])
        .collect();
    let mut world = World::new(64, 30, &cells, materials(), 1).unwrap();
    assert_eq!(settle(&mut world, 3), 2);
    let asleep = world.grid.spans.clone();
    run(&mut world, 10);
    assert!(world.grid.spans == asleep);
}
