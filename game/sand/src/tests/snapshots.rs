//! Making, saving and restoring worlds, and swapping their materials.

use super::*;
use crate::{MaterialsError, Snapshot, WorldError};
use serde_json::{Value, json};

/// A world in the middle of a little of everything.
fn busy() -> World {
    let mut world = empty(70, 64);
    build(&mut world, Area::new(1, 3, 1, 4), lift(Facing::Right, 0.7));
    build(&mut world, Area::new(2, 7, 5, 1), belt(Facing::Left, 0.3));
    world.set_barrier(Area::new(60, 40, 2, 9), true);
    for (row, material) in (0..).zip([SAND, WATER, CLAY, STEAM, OIL]) {
        world.fill(Area::new(8, 10 * row, 50, 5), material);
    }
    run(&mut world, 12);
    assert!(!world.particles().is_empty());
    world
}

#[test]
fn a_snapshot_survives_text_and_a_reordered_table_of_materials() {
    let mut world = busy();
    let text = serde_json::to_string(&world.snapshot()).unwrap();
    let reversed = Materials::new(physics().into_iter().rev()).unwrap();
    let flip = |id: Grain| Grain(10 - id.0);
    let mut restored =
        World::restore(&serde_json::from_str(&text).unwrap(), reversed, flip).unwrap();
    run(&mut world, 200);
    run(&mut restored, 200);
    restored.set_materials(materials(), flip).unwrap();
    assert!(restored.snapshot() == world.snapshot());
}

#[test]
fn changing_a_phase_while_running_loses_nothing_and_takes_effect() {
    let mut world = busy();
    let counts = world.counts();
    let with_sand = |sand| {
        let mut table = physics();
        table[SAND.index() - 1] = sand;
        Materials::new(table).unwrap()
    };
    world
        .set_materials(with_sand(Physics::solid(true)), |id| id)
        .unwrap();
    let frozen = cells_of(&world, SAND);
    run(&mut world, 50);
    assert!(frozen.iter().all(|&(x, y)| world.get(x, y) == SAND));
    world
        .set_materials(with_sand(Physics::gas(0.01, 1.0)), |id| id)
        .unwrap();
    run(&mut world, 500);
    assert!(count_in(&world, Area::new(0, 0, 70, 1), SAND) > 60);
    assert_eq!(world.counts(), counts);
}

#[test]
fn a_table_that_lacks_a_material_in_use_is_refused_and_changes_nothing() {
    let mut world = busy();
    let before = world.snapshot();
    let short = Materials::new(physics().into_iter().take(7)).unwrap();
    assert_eq!(
        world.set_materials(short, |id| id),
        Err(WorldError::UnknownMaterial(STEAM))
    );
    assert!(world.snapshot() == before);
}

#[test]
fn a_damaged_snapshot_is_an_error_and_never_a_panic() {
    let good = serde_json::to_value(busy().snapshot()).unwrap();
    let damages: [(&str, Value); 7] = [
        ("/width", json!(u32::MAX)),
        ("/height", json!(63)),
        ("/legend", json!([])),
        ("/particles/0/position", json!([-0.5, 1e9])),
        ("/particles/0/material", json!(200)),
        ("/structures/0/0", json!("32767,0")),
        ("/waiting", json!([{"x": -7, "y": 0, "grains": [3]}])),
    ];
    for (place, damage) in damages {
        let mut value = good.clone();
        *value.pointer_mut(place).unwrap() = damage;
        let snapshot: Snapshot = serde_json::from_value(value).unwrap();
        assert!(
            World::restore(&snapshot, materials(), |id| id).is_err(),
            "{place}"
        );
    }
}

#[test]
fn a_world_needs_a_size_within_the_limits_and_cells_to_match() {
    let error =
        |width, height, cells: &[_]| World::new(width, height, cells, materials(), 0).unwrap_err();
    assert!(matches!(error(0, 5, &[]), WorldError::BadSize { .. }));
    assert!(matches!(
        error(30_000, 30_000, &[]),
        WorldError::BadSize { .. }
    ));
    assert_eq!(
        error(2, 2, &[AIR]),
        WorldError::WrongCellCount {
            expected: 4,
            found: 1
        }
    );
    assert_eq!(
        error(1, 1, &[Grain(10)]),
        WorldError::UnknownMaterial(Grain(10))
    );
}

#[test]
fn a_full_table_keeps_every_material_apart_and_one_more_is_refused() {
    let (solid, powder, gas) = (
        Physics::solid(true),
        Physics::powder(2.0, 0.5),
        Physics::gas(0.1, 0.5),
    );
    let full = [
        [solid; 32].as_slice(),
        &[powder; 16],
        &[Physics::liquid(1.0, 1.0); 14],
        &[gas],
    ]
    .concat();
    let cells: Vec<_> = (0..64).map(Grain).collect();
    let mut world = World::new(8, 8, &cells, Materials::new(full.clone()).unwrap(), 0).unwrap();
    run(&mut world, 20);
    assert_eq!(world.counts()[1..], [1; 63]);
    let one_more = |extra| Materials::new(full.iter().copied().chain([extra])).unwrap_err();
    let errors = [
        MaterialsError::TooManySolids,
        MaterialsError::TooManyPowders,
        MaterialsError::TooManyFluids,
    ];
    assert_eq!([solid, powder, gas].map(one_more), errors);
}
