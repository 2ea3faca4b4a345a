//! Like items that come to rest together become one pile.

use super::{test_factory::*, test_game::*};

#[test]
fn a_line_that_ends_on_the_floor_or_at_a_wall_makes_one_pile_of_each_thing() {
    for has_wall in [false, true] {
        let mut test = TestGame::factory(line(8, "belt*4"));
        if has_wall {
            test.fill("stone", 96, FLOOR - 40, 8, 40);
        }
        for _ in 0..150 {
            for (item, quality) in [
                ("copper_ingot", "normal"),
                ("sword", "normal"),
                ("sword", "mythic"),
            ] {
                test.let_fall(item, 1, quality, at(70, FLOOR - 12));
                test.wait(3);
            }
        }
        test.wait(60);
        assert_eq!(
            Vec::from_iter(test.game.world_items().map(|(it, _)| it.count)),
            [150; 3]
        );
    }
}

#[test]
fn ten_thousand_items_become_a_pile_from_which_the_bag_takes_whole_stacks() {
    let mut test = TestGame::factory([]);
    (0..10_000).for_each(|_| test.let_fall("copper_ingot", 1, "normal", at(200, FLOOR - 3)));
    test.wait(3);
    assert_eq!(test.game.world_items().count(), 1);
    test.stand_at(200, FLOOR);
    test.wait(1);
    assert!(test.game.inventory().stacks().all(|it| it.count == 99));
    assert_eq!(test.on_ground("copper_ingot"), 10_000 - 25 * 99);
}

#[test]
fn the_items_of_a_scene_stay_apart() {
    let mut test = TestGame::with([lying("coal", 1, 200), lying("coal", 1, 202)]);
    test.wait(10);
    assert!(
        [1, 2]
            .into_iter()
            .all(|key| test.game.actor_of(key).is_some())
    );
}
