//! What every generated world promises.

use overburden_sand::Area;

use super::{DATA, TestWorld, WORLDS, files, generate, walker::round_trips};
use crate::{
    scene::GenerateError,
    test_data::{test_data, with_files},
};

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
    assert_eq!(
        [1, 1, 2].map(checksum),
        [2337370948, 2337370948, 3695556121]
    );
}

#[test]
fn a_world_starts_at_rest_with_or_without_a_recipe() {
    for seed in 0..4 {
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
    let sizes = [(128, 128), (131, 400), (700, 129), (333, 257), (512, 320)];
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
                let around = Area::new(left - 24, top, 96, 20).within(world.scene.area());
                let amount = |id: &&str| around.cells().filter(|&it| world.is(it, id)).count();
                let commonest = LODES.map(|it| it.1).into_iter().max_by_key(amount);
                assert!(id == "top_lode" || commonest == Some(rock), "{what}");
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

/// A lode that no tunnel could reach is in a sealed cavern, which in a world this small is not rare.
#[test]
fn the_player_can_walk_to_nine_lodes_in_ten_and_back() {
    let (mut all, mut missed) = (0, Vec::new());
    for seed in 0..16 {
        let world = TestWorld::new(seed);
        let places = round_trips(&world);
        for lode in LODES.iter().flat_map(|(id, ..)| world.lodes(id)) {
            all += 1;
            missed.extend((!places.contains(&lode)).then_some((seed, lode)));
        }
    }
    assert!(all == 64 && missed.len() <= 6, "{all}, {missed:?}");
}

#[test]
fn other_inclusions_move_no_cave() {
    let fewer = WORLDS.replace(r#"(material: "gas", near: Crest), "#, "");
    let data = with_files(&files(&fewer)).unwrap();
    let [before, after] = [&*DATA, &data].map(|it| TestWorld::of(it, Some("test"), (1024, 640), 3));
    assert!(after.cells_of("gas").is_empty());
    assert!(round_trips(&before) == round_trips(&after));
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
