//! Climbing.

use overburden_sand::Area;

use super::{test_factory::*, test_game::*};

const BOTTOM: i32 = FLOOR + 48;

/// The player stands at the foot of a ladder, in a shaft that is too deep to jump out of.
fn shaft() -> TestGame {
    let mut test = TestGame::of(factory_data(), [], 1);
    test.fill("air", 90, FLOOR, 20, 48);
    test.wait(60);
    test.build("ladder", Right, (100, BOTTOM - 4), (130, FLOOR + 4));
    assert_eq!((test.blocks("ladder"), test.feet()), (6, BOTTOM));
    test
}

#[test]
fn the_player_climbs_hangs_stands_on_the_top_and_walks_off() {
    let mut test = shaft();
    test.run(30, JUMP);
    let halfway = test.feet();
    test.reopen();
    test.wait(60);
    assert!(test.feet() == halfway && (FLOOR + 10..BOTTOM - 20).contains(&halfway));
    test.run(60, JUMP);
    assert_eq!(test.feet(), FLOOR);
    test.wait(30);
    test.run(12, JUMP);
    assert!(test.feet() < FLOOR - 15, "a new press jumps");
    test.wait(60);
    assert_eq!(test.feet(), FLOOR);
    test.run(60, DOWN);
    assert_eq!(test.feet(), BOTTOM);
    test.run(90, JUMP);
    test.walk(40, 1.0);
    assert!(test.feet() == FLOOR && test.player().x > 120.0);
}

#[test]
fn grains_and_items_fall_through_and_a_buried_ladder_holds_nobody() {
    let mut test = shaft();
    test.stand_at(30, FLOOR);
    test.fill("sand", 98, FLOOR - 8, 4, 4);
    test.let_fall("cowhide", 1, "normal", at(100, FLOOR - 20));
    test.wait(120);
    assert_eq!(test.grains_in("sand", Area::new(90, BOTTOM - 6, 20, 6)), 16);
    assert!(
        test.game
            .world_items()
            .all(|(_, it)| it.y > (BOTTOM - 10) as f32)
    );

    test.fill("stone", 96, FLOOR, 1, 48);
    test.stand_at(103, FLOOR);
    test.wait(90);
    assert!(test.feet() > BOTTOM - 6);
}
