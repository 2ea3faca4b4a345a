//! Copying an area and pasting it.

use super::{test_factory::*, test_game::*};
use crate::play::{Command, CopyMode, Refusal};

/// A drill, two belts and a sieve have been copied. The copy is 40 cells wide and 16 high.
fn copied() -> TestGame {
    let mut test = TestGame::factory(line(4, "drill belt*2 sieve:coal"));
    test.stand_at(110, FLOOR);
    test.apply(Command::UnlockAll);
    test.copy(at(40, FLOOR - 2), at(70, FLOOR - 30));
    assert_eq!(test.game.copy_mode(), Some(CopyMode::Pasting));
    test
}

fn counts(test: &TestGame) -> [u32; 3] {
    ["drill", "belt", "sieve"].map(|item| test.blocks(item))
}

#[test]
fn a_paste_keeps_settings_takes_buildings_from_the_bag_and_is_undone_in_one_step() {
    let mut test = copied();
    test.give("drill", 1);
    test.click(at(148, FLOOR - 8));
    assert_eq!((counts(&test), test.owns("drill")), ([2, 4, 2], 0));
    assert_eq!(test.sifted(20), "coal");
    test.apply(Command::Undo);
    assert_eq!((counts(&test), test.owns("drill")), ([1, 2, 1], 1));
    test.apply(Command::Redo);
    assert_eq!(test.sifted(20), "coal");
}

#[test]
fn a_paste_that_cannot_be_whole_places_nothing_and_says_why() {
    let mut test = copied();
    test.click(at(148, FLOOR - 8));
    test.give("drill", 1);
    test.fill("bedrock", 160, FLOOR - 4, 2, 2);
    test.click(at(148, FLOOR - 8));
    test.click(at(340, FLOOR - 8));
    assert_eq!(
        test.refusals(),
        [
            "Your bag has no Drill to place",
            "Bedrock is in the way",
            "That is out of reach"
        ]
    );
    assert_eq!(counts(&test), [1, 2, 1]);
}

#[test]
fn a_mirrored_paste_runs_the_other_way() {
    let mut test = copied();
    test.give("drill", 1);
    test.apply(Command::Turn);
    test.click(at(148, FLOOR - 8));
    let found = |x| {
        test.game
            .structure_at(at(x, FLOOR - 4))
            .map(|it| (it.item.as_str(), it.facing))
    };
    assert_eq!(
        [found(132), found(140), found(164)],
        [
            Some(("sieve", Left)),
            Some(("belt", Left)),
            Some(("drill", Left))
        ]
    );
}

#[test]
fn what_is_not_unlocked_cannot_be_had_by_copying_and_an_empty_clipboard_says_so() {
    let mut test = TestGame::factory(line(4, "belt*2"));
    assert_eq!(
        test.game
            .apply(Command::SetCopyMode(Some(CopyMode::Pasting))),
        Err(Refusal::NothingCopied)
    );
    test.copy(at(34, FLOOR - 2), at(44, FLOOR - 2));
    test.click(at(70, FLOOR - 20));
    assert_eq!(
        (test.refusals(), test.blocks("belt")),
        (vec!["The Belt is not unlocked yet".to_owned()], 2)
    );
}
