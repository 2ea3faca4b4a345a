//! The console's `spawn` and `level`, and the rare loot that they help a designer to try.

use super::test_game::*;
use crate::{
    play::Command::{Level, Spawn},
    test_data::{edited_file, test_data},
};

#[test]
fn a_spawned_creature_stands_beside_the_player_is_saved_and_does_not_come_back() {
    let mut test = TestGame::new();
    test.apply(Spawn("cow".into()));
    test.reopen_with(test_data());
    assert_eq!(test.creatures(), [at(START + 23, FLOOR - 7)]);
    test.hit_all_creatures(1_000);
    test.stand_at(300, FLOOR);
    test.wait(61 * 60);
    assert!(test.creatures().is_empty() && test.on_ground("cowhide") > 0);
}

#[test]
fn a_creature_is_not_spawned_beyond_a_wall() {
    let mut test = TestGame::new();
    test.fill("stone", START + 5, FLOOR - 40, 2, 40);
    test.apply(Spawn("slime".into()));
    assert_eq!(test.creatures(), [at(START - 18, FLOOR - 4)]);
}

#[test]
fn loot_is_left_as_often_as_its_chance_says() {
    let drops =
        r#"drops: [(item: "gold_ring", chance: 0.1), (item: "sword", chance: 0), (item: "coal"), "#;
    let mut test = TestGame::of(
        edited_file("creatures.ron", "drops: [", drops).unwrap(),
        [],
        1,
    );
    (0..1000).for_each(|_| test.apply(Spawn("slime".into())));
    test.hit_all_creatures(1_000);
    assert!((70..130).contains(&test.on_ground("gold_ring")));
    assert_eq!((test.on_ground("sword"), test.on_ground("coal")), (0, 1000));
}

#[test]
fn the_levels_before_a_given_one_count_as_done_with_their_unlocks_and_no_gold() {
    let mut test =
        TestGame::with([1, 2, 3, 4].map(|level| bucket(level, 100 + 50 * level as i32, 96)));
    test.apply(Level(3));
    assert_eq!(test.unlocks(), ["belt", "lift", "wall"]);
    test.apply(Level(1));
    assert_eq!((test.game.goal().unwrap().level, test.gold()), (3, 100));
    test.apply(Level(5));
    assert!(test.game.has_won());
}

#[test]
fn a_creature_or_a_level_that_does_not_exist_is_refused_with_the_cure() {
    let mut test = TestGame::new();
    let no_level = "There is no such level: they go from 1 to 4";
    assert_eq!(
        [Spawn("slim".into()), Level(0), Level(6)].map(|it| test
            .game
            .apply(it)
            .unwrap_err()
            .to_string()),
        [
            "There is no creature `slim`: did you mean `slime`?",
            no_level,
            no_level
        ]
    );
}
