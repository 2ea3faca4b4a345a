use overburden_sand::{Area, Fit};

use super::test_game::*;
use crate::{
    play::{Command, Controls, Refusal},
    test_data::edited_file,
};

#[test]
fn a_fast_drag_leaves_no_gap_and_belts_keep_their_row_and_lifts_their_column() {
    let mut test = TestGame::new();
    test.build("belt", Left, (60, 100), (140, 60));
    test.build("lift", Left, (156, 100), (120, 68));
    assert_eq!((test.blocks("belt"), test.blocks("lift")), (11, 5));
    assert!(test.structures().iter().all(|it| if it.item == "belt" {
        it.block.y == 12
    } else {
        it.block.x == 19
    }));
}

#[test]
fn a_drag_beyond_reach_goes_on_without_a_gap_as_the_player_walks() {
    let mut test = TestGame::new();
    test.wield("belt");
    test.hold(1, at(120, 100));
    test.run(
        150,
        Controls {
            walk: 1.0,
            primary: true,
            ..pointing(at(300, 100))
        },
    );
    assert_eq!(test.blocks("belt"), 23);
}

#[test]
fn the_preview_says_fits_waits_or_blocked_and_placing_agrees() {
    let mut test = TestGame::new();
    test.wield("wall");
    for (cursor, fit, blocks) in [
        (at(140, 100), Fit::Fits, 1),
        (at(140, FLOOR + 4), Fit::Waits, 2),
        (at(100, 188), Fit::Blocked, 2),
        (at(300, 100), Fit::Blocked, 2),
    ] {
        test.run(1, pointing(cursor));
        assert_eq!(test.game.cursor().unwrap().preview.unwrap().fit, fit);
        test.click(cursor);
        assert_eq!(test.blocks("wall"), blocks);
    }
    assert_eq!(
        test.refusals(),
        ["Bedrock is in the way", "That is out of reach"]
    );
}

#[test]
fn a_ghost_is_finished_by_digging_it_clear() {
    let mut test = TestGame::new();
    test.build("belt", Right, (140, FLOOR + 4), (140, FLOOR + 4));
    assert!(test.game.is_ghost(&test.structures()[0]));
    test.wield("shovel");
    test.hold(60, at(140, FLOOR + 4));
    assert!(!test.game.is_ghost(&test.structures()[0]));
}

#[test]
fn undo_and_redo_take_whole_drags_of_placing_turning_and_removing() {
    let mut test = TestGame::new();
    let mut states = vec![test.structures()];
    test.build("belt", Right, (60, 100), (140, 100));
    states.push(test.structures());
    test.build("belt", Left, (100, 100), (156, 100));
    states.push(test.structures());
    test.right_drag(at(76, 100), at(124, 100));
    states.push(test.structures());
    assert_eq!(test.blocks("belt"), 6);
    for state in states.iter().rev().skip(1) {
        test.apply(Command::Undo);
        assert_eq!(test.structures(), *state);
    }
    assert_eq!(test.game.apply(Command::Undo), Err(Refusal::NothingToUndo));
    for state in &states[1..] {
        test.apply(Command::Redo);
        assert_eq!(test.structures(), *state);
    }
    test.apply(Command::Undo);
    test.click(at(60, 60));
    assert_eq!(test.game.apply(Command::Redo), Err(Refusal::NothingToRedo));
}

#[test]
fn turning_works_only_in_placement_and_picking_takes_kind_and_direction() {
    let mut test = TestGame::new();
    assert_eq!(test.game.apply(Command::Turn), Err(Refusal::NotPlacing));
    test.build("belt", Left, (60, 100), (60, 100));
    test.apply(Command::Turn);
    test.wield("grabber");
    test.apply(Command::Pick(at(60, 100)));
    assert_eq!(
        (test.game.ctx.equipped().unwrap().id.as_str(), test.facing()),
        ("belt", Left)
    );
}

#[test]
fn a_block_placed_at_the_players_feet_lifts_them_onto_it() {
    let mut test = TestGame::new();
    test.build(
        "wall",
        Right,
        (START - 8, FLOOR - 4),
        (START + 8, FLOOR - 4),
    );
    assert_eq!(test.feet(), FLOOR - 8);
}

#[test]
fn a_faster_belt_added_with_ron_alone_moves_sand_further() {
    let fast = r#"[(id: "fast_belt", extends: "belt", name: "Fast", use: Place(speed: 180)),"#;
    let data = edited_file("items.ron", "[", fast).unwrap();
    let moved = |belt| {
        let mut test = TestGame::of(data.clone(), [], 1);
        test.build(belt, Right, (20, 100), (180, 100));
        test.fill("sand", 30, 95, 1, 1);
        test.wait(30);
        (0..384)
            .find(|&x| test.grains_in("sand", Area::new(x, 0, 1, 96)) > 0)
            .unwrap()
            - 30
    };
    assert!((85..=91).contains(&moved("fast_belt")));
    assert!(moved("belt") < 70);
}
