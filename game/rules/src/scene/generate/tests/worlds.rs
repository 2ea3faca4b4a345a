//! What every generated world promises.

use super::{DATA, TestWorld, generate, walker::round_trips};
use crate::{scene::GenerateError, test_data::test_data};

/// Each lode of the test recipe, with the rock of its stratum and how many there are.
const LODES: [(&str, &str, usize); 3] = [
    ("top_lode", "ground", 1),
    ("stone_lode", "stone", 2),
    ("basalt_lode", "basalt", 1),
];

/// If this fails, every seed now gives another world than it did, or this platform computes differently.
#[test]
fn a_seed_gives_the_same_world_everywhere_and_another_seed_another() {
    let checksum = |seed| crc32fast::hash(TestWorld::new(seed).scene.terrain.rgba());
    assert_eq!([1, 1, 2].map(checksum), [0, 0, 0]);
}

#[test]
fn a_world_starts_at_rest_with_or_without_a_recipe() {
    for seed in 0..8 {
        let world = TestWorld::new(seed);
        for loose in ["water", "lava", "sand", "gas", "vent"] {
            assert!(
                !world.cells_of(loose).is_empty(),
                "seed {seed} has no {loose}"
            );
        }
        world.assert_at_rest(&format!("seed {seed}"));
        TestWorld::of(&DATA, None, (640, 400), seed)
            .assert_at_rest(&format!("occurs, seed {seed}"));
    }
}

#[test]
fn the_start_is_safe_and_dry_over_a_hundred_seeds_at_any_size() {
    let sizes = [(128, 128), (131, 400), (700, 129), (333, 257), (640, 400)];
    for (seed, size) in (0..100).zip(sizes.into_iter().cycle()) {
        for recipe in [Some("test"), None] {
            let what = format!("{recipe:?}, {size:?}, seed {seed}");
            let world = TestWorld::of(&DATA, recipe, size, seed);
            world.assert_safe_start(&what);
            world.assert_at_rest(&what);
        }
    }
}

#[test]
fn each_stratum_holds_its_lodes_with_level_room_for_a_drill() {
    for seed in 0..12 {
        let world = TestWorld::new(seed);
        for (id, rock, count) in LODES {
            let lodes = world.lodes(id);
            assert_eq!(lodes.len(), count, "seed {seed}, {id}");
            for (left, top) in lodes {
                let what = format!("seed {seed}, {id} at {left}, {top}");
                assert_eq!(top % 8, 0, "{what}");
                for x in left..left + 16 {
                    assert!(world.is((x, top), id), "{what}");
                    assert!(
                        (top - 16..top).all(|y| world.at((x, y)).is_none()),
                        "{what}"
                    );
                }
                let mut beside =
                    (left - 24..left).flat_map(|x| (top..top + 8).map(move |y| (x, y)));
                assert!(
                    id == "top_lode" || beside.any(|it| world.is(it, rock)),
                    "{what}"
                );
            }
        }
    }
}

#[test]
fn a_world_too_small_for_caverns_has_its_lodes_buried() {
    for seed in 0..20 {
        let world = TestWorld::of(&DATA, Some("test"), (200, 220), seed);
        for (id, ..) in &LODES[1..] {
            assert_eq!(world.lodes(id).len(), 1, "seed {seed}, {id}");
        }
    }
}

#[test]
fn the_player_can_walk_to_every_lode_and_back() {
    for seed in 0..12 {
        let world = TestWorld::new(seed);
        let places = round_trips(&world);
        for lode in LODES.iter().flat_map(|(id, ..)| world.lodes(id)) {
            assert!(places.contains(&lode), "seed {seed}, {lode:?}");
        }
    }
}

#[test]
fn with_no_recipe_there_are_caves_and_all_that_occurs_with_copper_above_coal() {
    let data = test_data();
    let world = TestWorld::of(&data, None, (768, 512), 5);
    let mean_row = |id: &str| {
        let cells = world.cells_of(id);
        (cells.iter().map(|it| it.1).sum::<i32>()).checked_div(cells.len() as i32)
    };
    for material in &data.materials {
        let (id, occurs) = (material.id.as_str(), !material.occurs.is_empty());
        assert_eq!(mean_row(id).is_some(), occurs, "{id}");
    }
    assert!(mean_row("copper_vein") < mean_row("coal_vein"));
    let deepest = round_trips(&world).into_iter().map(|(_, y)| y).max();
    assert!(deepest > Some(world.standing.1 + 150), "{deepest:?}");
}

#[test]
fn an_absurd_size_an_unknown_world_or_no_solid_is_refused() {
    let refusal = |data, world: Option<&str>, width| {
        generate(data, world.map(Into::into).as_ref(), width, 256, 1).unwrap_err()
    };
    assert_eq!(refusal(&DATA, None, 127), GenerateError::Size);
    assert_eq!(refusal(&DATA, Some("test"), u32::MAX), GenerateError::Size);
    let unknown = refusal(&DATA, Some("tset"), 256).to_string();
    assert_eq!(unknown, "worlds.ron has no world \"tset\"");
    let empty = Default::default();
    assert_eq!(refusal(&empty, None, 256), GenerateError::NoSolid);
}

#[test]
#[ignore]
fn scratch_frontier() {
    let data = std::sync::Arc::new(
        overburden_data::load(&overburden_loader::DataFolder::open(
            crate::test_data::path(&std::env::var("D").unwrap_or("../../data".into())),
        ))
        .unwrap(),
    );
    let n: u64 = std::env::var("N").unwrap().parse().unwrap();
    let (mut all, mut lost, mut whole) = (0, 0, 0);
    for seed in 1..=n {
        let world = TestWorld::of(&data, Some("frontier"), (4096, 2048), seed);
        if std::env::var("REST").is_ok() {
            world.assert_safe_start(&seed.to_string());
            world.assert_at_rest(&seed.to_string());
        }
        let places = round_trips(&world);
        let lodes = Vec::from_iter(
            [
                "coal_lode",
                "copper_lode",
                "spring",
                "mud_lode",
                "gold_lode",
            ]
            .iter()
            .flat_map(|id| world.lodes(id)),
        );
        let missed = Vec::from_iter(lodes.iter().filter(|it| !places.contains(it)));
        all += lodes.len();
        lost += missed.len();
        whole += usize::from(missed.is_empty());
        if !missed.is_empty() || lodes.len() != 21 {
            println!("seed {seed}: {} lodes, missed {missed:?}", lodes.len());
            dump(&world, &format!("f{seed}"));
        }
    }
    println!("{lost} of {all} lost; {whole} whole");
    for seed in 0..60 {
        let world = TestWorld::new(seed);
        let places = round_trips(&world);
        let missed = Vec::from_iter(
            LODES
                .iter()
                .flat_map(|(id, ..)| world.lodes(id))
                .filter(|it| !places.contains(it)),
        );
        if !missed.is_empty() {
            println!("test {seed} {missed:?}");
            dump(&world, &format!("t{seed}"));
        }
    }
}
fn dump(world: &TestWorld, name: &str) {
    let places = round_trips(world);
    let t = &world.scene.terrain;
    let mut p = t.clone();
    let w = t.width() as i32;
    let px = p.rgba_mut().as_chunks_mut::<4>().0;
    for (x, y) in places {
        for d in 1..8 {
            px[((y - d) * w + x + 3) as usize] = [0, 200, 0, 255];
        }
    }
    std::fs::write(format!("/tmp/worlds/walk-{name}.png"), p.encode().unwrap()).unwrap();
}
