//! A merchant's place in the world, and that of the scenery round him.

use overburden_sand::{Area, Fit};

use super::test_game::*;

#[test]
fn nothing_is_built_on_a_merchant_or_in_his_stall() {
    let mut test = TestGame::with([merchant(140)]);
    for x in [140, 120, 160] {
        test.build("furnace", Right, (x, FLOOR - 24), (x, FLOOR - 24));
    }
    assert_eq!(test.refusals(), ["The merchant's stall is in the way"; 3]);
    test.run(1, pointing(at(140, FLOOR - 8)));
    assert_eq!(
        test.game.cursor().unwrap().preview.unwrap().fit,
        Fit::Blocked
    );
    test.build("belt", Right, (108, FLOOR - 4), (180, FLOOR - 4));
    assert_eq!((test.blocks("furnace"), test.blocks("belt")), (0, 3));
}

#[test]
fn a_merchant_falls_when_his_ground_is_dug_away() {
    let mut test = TestGame::with([merchant(140)]);
    test.wait(30);
    test.fill("air", 130, FLOOR, 20, 20);
    test.wait(60);
    assert_eq!(test.game.actor_of(1).unwrap().centre, at(140, FLOOR + 11));
}

#[test]
fn scenery_loses_its_ground_when_the_middle_or_most_of_it_is_dug() {
    let tree = Area::new(200, FLOOR - 56, 42, 56);
    let stands_after = |dug: &[(i32, i32)]| {
        let mut test = TestGame::new();
        for &(x, width) in dug {
            test.fill("air", x, FLOOR, width, 8);
            test.fill("dirt", x, FLOOR, width, 8);
        }
        assert!(
            test.game.has_ground_under(tree.moved(0, -30)),
            "it never had any"
        );
        test.game.has_ground_under(tree)
    };
    assert!(stands_after(&[]) && stands_after(&[(196, 16)]));
    assert!(!stands_after(&[(213, 16)]) && !stands_after(&[(200, 14), (228, 14)]));
}
