//! What reactions and decay do, and that they let the world sleep.

use super::*;
use crate::{Reacted, Reaction};

fn reacting(reactions: impl IntoIterator<Item = Reaction>) -> World {
    World::empty(100, 40, materials().with_reactions(reactions), 1).unwrap()
}

fn wash(chance: f32) -> Reaction {
    Reaction {
        of: CLAY,
        touching: Some(WATER),
        into: SAND,
        other_into: Some(SEED),
        chance,
    }
}

#[test]
fn each_pair_that_reacts_is_counted_and_then_the_world_sleeps() {
    let mut world = reacting([wash(0.01)]);
    world.fill(Area::new(0, 39, 100, 1), CLAY);
    world.fill(Area::new(0, 30, 100, 9), WATER);
    settle(&mut world, 5_000);
    let washed = count(&world, SAND) as u32;
    assert!(washed > 60, "{washed}");
    let (made, used) = (
        Reacted {
            made: washed,
            used: 0,
        },
        Reacted {
            made: 0,
            used: washed,
        },
    );
    assert_eq!(
        Vec::from_iter(world.take_reacted()),
        [(SAND, made), (CLAY, used), (SEED, made), (WATER, used)]
    );
    assert_eq!(world.take_reacted().count(), 0);
}

#[test]
fn materials_that_could_react_but_do_not_touch_sleep() {
    let mut world = reacting([wash(1.0)]);
    world.fill(Area::new(0, 36, 30, 4), CLAY);
    world.fill(Area::new(50, 0, 1, 40), STONE);
    world.fill(Area::new(51, 30, 49, 10), WATER);
    settle(&mut world, 200);
    assert_eq!(count(&world, SAND), 0);
}

#[test]
fn a_sealed_gas_decays_at_its_rate_even_in_a_world_that_was_loaded_so() {
    let decay = Reaction {
        of: STEAM,
        touching: None,
        into: STONE,
        other_into: None,
        chance: 0.01,
    };
    let mut world = World::new(
        128,
        64,
        &[STEAM; 128 * 64],
        materials().with_reactions([decay]),
        1,
    )
    .unwrap();
    run(&mut world, 69);
    let left = count(&world, STEAM) as f32 / (128.0 * 64.0);
    assert!((left - 0.5).abs() < 0.03, "{left}");
    settle(&mut world, 3_000);
    assert_eq!(count(&world, STEAM), 0);
}

#[test]
fn a_ghost_is_built_when_a_reaction_clears_its_last_cell() {
    let melt = Reaction {
        of: GROUND,
        touching: None,
        into: WATER,
        other_into: None,
        chance: 0.5,
    };
    let mut world = reacting([melt]);
    world.fill(Area::new(8, 8, 8, 8), GROUND);
    assert_eq!(world.place(Block::new(1, 1), wall()), Fit::Waits);
    settle(&mut world, 100);
    assert!(!world.structure(Block::new(1, 1)).unwrap().ghost);
}

#[test]
fn every_cell_that_a_step_changes_is_in_a_reported_area() {
    edits::for_scripts(30, |script| {
        let mut player = edits::Player::new(&script);
        for edit in &script.edits {
            player.apply(edit);
            for _ in 0..edits::steps(edit).min(12) {
                let (world, mut areas) = (&mut player.world, Vec::new());
                let before = world.grid.clone();
                world.step();
                world.for_each_change(|area| areas.push(area));
                for (x, y) in world.bounds().cells() {
                    let is_reported = || areas.iter().any(|it| it.contains((x, y)));
                    assert!(before.at(x, y) == world.grid.at(x, y) || is_reported());
                }
            }
        }
    });
}
