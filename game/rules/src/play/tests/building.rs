use std::sync::Arc;

use super::yard::*;
use crate::{
    play::{Command, Controls, Facing, Fit, Refusal, Structure},
    scene::Area,
    test_data::Desk,
};

fn placed(yard: &Yard) -> Vec<Structure> {
    yard.game
        .structures_in(Area::new(0, 0, 384, 192))
        .cloned()
        .collect()
}

#[test]
fn a_fast_drag_leaves_no_gap_and_belts_keep_their_row_and_lifts_their_column() {
    let mut yard = Yard::new();
    yard.build("belt", Facing::Left, at(60, 100), at(140, 60));
    yard.build("lift", Facing::Left, at(156, 100), at(120, 68));
    assert_eq!((yard.blocks("belt"), yard.blocks("lift")), (11, 5));
    assert!(placed(&yard).iter().all(|it| if it.item == "belt" {
        it.block.y == 12
    } else {
        it.block.x == 19
    }));
}

#[test]
fn a_drag_beyond_reach_goes_on_without_a_gap_as_the_player_walks() {
    let mut yard = Yard::new();
    yard.wield("belt");
    yard.hold(1, at(120, 100));
    yard.run(
        150,
        Controls {
            walk: 1.0,
            primary: true,
            cursor: Some(at(300, 100)),
            ..Controls::default()
        },
    );
    assert_eq!(yard.blocks("belt"), 23);
}

#[test]
fn the_preview_says_fits_waits_or_blocked_and_placing_agrees() {
    let mut yard = Yard::new();
    yard.wield("wall");
    for (cursor, fit, blocks) in [
        (at(140, 100), Fit::Fits, 1),
        (at(140, FLOOR + 4), Fit::Waits, 2),
        (at(100, 188), Fit::Blocked, 2),
        (at(300, 100), Fit::Blocked, 2),
    ] {
        yard.run(
            1,
            Controls {
                cursor: Some(cursor),
                ..Controls::default()
            },
        );
        assert_eq!(yard.game.cursor().unwrap().preview.unwrap().fit, fit);
        yard.click(cursor);
        assert_eq!(yard.blocks("wall"), blocks);
    }
    assert_eq!(
        yard.refusals(),
        ["Bedrock is in the way", "That is out of reach"]
    );
}

#[test]
fn a_ghost_is_finished_by_digging_it_clear() {
    let mut yard = Yard::new();
    yard.build(
        "belt",
        Facing::Right,
        at(140, FLOOR + 4),
        at(140, FLOOR + 4),
    );
    assert!(yard.game.is_ghost(&placed(&yard)[0]));
    yard.wield("shovel");
    yard.hold(60, at(140, FLOOR + 4));
    assert!(!yard.game.is_ghost(&placed(&yard)[0]));
}

#[test]
fn undo_and_redo_take_whole_drags_of_placing_turning_and_removing() {
    let mut yard = Yard::new();
    let mut states = vec![placed(&yard)];
    yard.build("belt", Facing::Right, at(60, 100), at(140, 100));
    states.push(placed(&yard));
    yard.build("belt", Facing::Left, at(100, 100), at(156, 100));
    states.push(placed(&yard));
    yard.right_drag(at(76, 100), at(124, 100));
    states.push(placed(&yard));
    assert_eq!(yard.blocks("belt"), 6);
    for state in states.iter().rev().skip(1) {
        yard.apply(Command::Undo);
        assert_eq!(placed(&yard), *state);
    }
    assert_eq!(yard.game.apply(Command::Undo), Err(Refusal::NothingToUndo));
    for state in &states[1..] {
        yard.apply(Command::Redo);
        assert_eq!(placed(&yard), *state);
    }
    yard.apply(Command::Undo);
    yard.click(at(60, 60));
    assert_eq!(yard.game.apply(Command::Redo), Err(Refusal::NothingToRedo));
}

#[test]
fn turning_works_only_in_placement_and_picking_takes_kind_and_direction() {
    let mut yard = Yard::new();
    assert_eq!(yard.game.apply(Command::Turn), Err(Refusal::NotPlacing));
    yard.build("belt", Facing::Left, at(60, 100), at(60, 100));
    yard.apply(Command::Turn);
    yard.wield("grabber");
    yard.apply(Command::Pick(at(60, 100)));
    assert_eq!(
        (
            yard.game.equipped().unwrap().id.as_str(),
            yard.game.build_facing
        ),
        ("belt", Facing::Left)
    );
}

#[test]
fn a_block_placed_at_the_players_feet_lifts_them_onto_it() {
    let mut yard = Yard::new();
    yard.build(
        "wall",
        Facing::Right,
        at(START - 8, FLOOR - 4),
        at(START + 8, FLOOR - 4),
    );
    assert_eq!(yard.feet(), FLOOR - 8);
}

#[test]
fn a_faster_belt_added_with_ron_alone_moves_sand_further() {
    let desk = Desk::new();
    let fast = r#"[(id: "fast_belt", extends: "belt", name: "Fast Belt", use: Place(speed: 180))]"#;
    let data = Arc::new(desk.write("items_fast.ron", fast).load());
    let moved = |belt| {
        let mut yard = Yard::of(data.clone(), [], 1);
        yard.build(belt, Facing::Right, at(20, 100), at(180, 100));
        yard.fill("sand", 30, 95, 1, 1);
        yard.wait(30);
        (0..384)
            .find(|&x| yard.grains_in("sand", Area::new(x, 0, 1, 96)) > 0)
            .unwrap()
            - 30
    };
    assert!((85..=91).contains(&moved("fast_belt")));
    assert!(moved("belt") < 70);
}
