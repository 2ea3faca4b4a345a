//! The numbers of feel: each changes play, also on a reload, and works at both ends of its range.

use std::sync::Arc;

use overburden_data::Data;
use overburden_loader::Problems;

use super::test_game::*;
use crate::{
    play::Controls,
    test_data::{edited_file, test_data},
};

/// Each record, with every one of its fields and the most that the field can be.
const RECORDS: [(&str, &str); 5] = [
    (
        "movement",
        "run_up=5 run_up_in_air=5 air_drag=5 jump_grace=1 jump_cut=1 wading=2",
    ),
    ("swimming", "speed=4 sinking_speed=260 leap=2"),
    (
        "knockback",
        "wound_across=1000 wound_up=1000 blast=1000 tool=1000 creature_up=2",
    ),
    ("handling", "stroke_seconds=5 feed_seconds=5"),
    (
        "behaviour",
        "min_rest=600 max_rest=600 min_wander=600 max_wander=600 chase_seconds=600 \
         flee_seconds=600 retreat_seconds=600 crouch_seconds=60 stagger_seconds=60 \
         hurry=10 step_height=16 deepest_drop=64 scramble=10 patience_seconds=600 \
         give_up_seconds=600 spacing=64",
    ),
];

fn data_with(record: &str, field: &str, value: u32) -> Result<Arc<Data>, Problems> {
    let (file, before) = match (record, field) {
        (
            "behaviour",
            "chase_seconds" | "retreat_seconds" | "crouch_seconds" | "scramble"
            | "patience_seconds" | "give_up_seconds",
        ) => ("creatures.ron", "name: \"Slime"),
        ("behaviour", _) => ("creatures.ron", "name: \"Cow"),
        _ => ("tuning.ron", "bare_hands"),
    };
    edited_file(
        file,
        before,
        &format!("{record}: ({field}: {value}), {before}"),
    )
}

/// Plays through all that the numbers govern, and records where everything was along the way.
fn tour(first: Arc<Data>, reloaded: Arc<Data>) -> String {
    let creatures = [
        creature("cow", 330),
        creature("slime", 10),
        creature("cow", 372),
    ];
    let mut test = TestGame::of(first, creatures, 1);
    test.game.set_data(reloaded).unwrap();
    test.fill("stone", 40, 0, 4, FLOOR);
    test.fill("air", 40, FLOOR - 9, 4, 7);
    test.fill("air", 110, FLOOR, 60, 50);
    test.fill("water", 110, FLOOR + 14, 60, 36);
    test.fill("stone", 190, 0, 40, FLOOR - 18);
    test.fill("sand", 190, FLOOR - 18, 40, 18);
    test.fill("air", 300, FLOOR, 22, 5);
    test.fill("stone", 342, FLOOR - 4, 20, 4);
    test.build("furnace", Right, (72, FLOOR - 8), (72, FLOOR - 8));
    test.give("coal", 30);
    let mut record = String::new();
    // Each row is where the player starts, what they hold, how they walk and when they jump.
    for (x, item, walk, jumping, ticks) in [
        (50, "grabber", 0.0, 0..0, 0),
        (START, "grabber", 1.0, 14..16, 60),
        (120, "grabber", 1.0, 60..140, 140),
        (180, "grabber", 1.0, 0..0, 40),
        (260, "grabber", 0.0, 0..0, 600),
        (90, "coal", 0.0, 0..0, 20),
        (6, "grabber", 0.0, 0..0, 120),
        (250, "grabber", 0.0, 0..0, 120),
        (50, "grabber", 0.0, 0..0, 300),
        (0, "copper_pickaxe", 0.0, 0..0, 30),
        (0, "dynamite", 0.0, 0..0, 100),
    ] {
        test.wield(item);
        // With no place given, the player stands by the cow and aims at it.
        let cow = test.creatures()[0];
        test.stand_at(if x == 0 { cow.x as i32 - 12 } else { x }, FLOOR);
        let cursor = Some(if x == 0 { cow } else { at(72, FLOOR - 8) });
        for tick in 0..ticks + 50 {
            let (walk, jump) = (
                if tick < ticks { walk } else { 0.0 },
                jumping.contains(&tick) || tick == ticks && walk > 0.0,
            );
            let primary = item != "grabber" && tick < ticks;
            test.run(
                1,
                Controls {
                    walk,
                    jump,
                    cursor,
                    primary,
                    ..Controls::default()
                },
            );
            let centres: Vec<_> = test.game.actors().map(|actor| actor.centre).collect();
            assert!(centres.iter().all(|centre| centre.is_finite()));
            record += &format!("{centres:?}{}", test.owns("coal"));
        }
    }
    record
}

#[test]
fn each_number_changes_play_at_the_start_or_on_a_reload_and_works_at_both_ends_of_its_range() {
    let mut no_effect = Vec::new();
    for (record, fields) in RECORDS {
        for (field, most) in fields.split(' ').filter_map(|it| it.split_once('=')) {
            let most: u32 = most.parse().unwrap();
            assert!(data_with(record, field, most + 1).is_err(), "{field}");
            let [low, high] = [0, most].map(|it| data_with(record, field, it).unwrap());
            let reloaded = tour(test_data(), high.clone());
            assert!(reloaded == tour(high.clone(), high), "{field}");
            no_effect.extend((reloaded == tour(test_data(), low)).then_some(field));
        }
    }
    assert!(no_effect.is_empty(), "{no_effect:?}");
}
