//! The stats speed and jump, and boosts that last a while.

use super::test_game::*;
use crate::{play::Event, test_data::with_items};

const ITEMS: &str = r#"[
    (id: "haste", extends: "potion", name: "Haste", use: Boost(stats: (speed: 50), seconds: 30)),
    (id: "tonic", extends: "haste", use: Boost(stats: (speed: 25, health: 20), seconds: 2)),
    (id: "boots", extends: "copper_helmet", worn: Feet, stats: (speed: 20, jump: 50)),
    (id: "chains", extends: "boots", stats: (speed: -100, jump: -100)),
]"#;

fn start() -> TestGame {
    TestGame::of(with_items(ITEMS), [], 1)
}

/// The cells walked in a second, once at full speed.
fn pace(test: &mut TestGame) -> f32 {
    test.stand_at(20, FLOOR);
    test.walk(30, 1.0);
    let from = test.player().x;
    test.walk(60, 1.0);
    (test.player().x - from).round()
}

fn seconds(test: &TestGame) -> Vec<(&str, u32)> {
    test.game
        .statuses()
        .map(|it| (it.source.id(), it.seconds.unwrap()))
        .collect()
}

#[test]
fn speed_and_jump_are_percentages_and_never_pin_the_player_down() {
    for (gear, speed, height) in [
        ("copper_helmet", 72.0, 26),
        ("boots", 86.0, 39),
        ("chains", 7.0, 3),
    ] {
        let mut test = start();
        test.give(gear, 1);
        test.put_on(gear);
        assert_eq!(pace(&mut test), speed);
        assert!((test.leap(60) - height).abs() <= 1, "{gear}");
    }
}

#[test]
fn a_boost_acts_for_its_time_and_then_says_that_it_has_ended() {
    let mut test = start();
    test.use_one("haste");
    assert_eq!(
        (seconds(&test), test.owns("haste")),
        (vec![("haste", 30)], 0)
    );
    assert_eq!(pace(&mut test), 108.0);
    test.wait(28 * 60);
    assert_eq!(seconds(&test), [("haste", 1)]);
    test.wait(30);
    assert_eq!((pace(&mut test), seconds(&test)), (72.0, vec![]));
    assert_eq!(test.count(|it| matches!(it, Event::BoostEnded(_))), 1);
}

#[test]
fn a_held_button_drinks_one_and_another_of_the_same_only_starts_the_time_again() {
    let mut test = start();
    test.give("haste", 5);
    test.wield("haste");
    test.hold(600, test.player());
    test.wait(1);
    assert_eq!(
        (seconds(&test), test.owns("haste")),
        (vec![("haste", 20)], 4)
    );
    test.use_one("haste");
    test.use_one("tonic");
    assert_eq!(seconds(&test), [("haste", 30), ("tonic", 2)]);
    assert_eq!((test.game.stats().speed, test.game.health().max), (75, 120));
}

#[test]
fn a_boost_is_saved_and_follows_a_rename_and_new_stats() {
    let mut test = start();
    test.use_one("haste");
    test.wait(600);
    let edited = ITEMS
        .replace(r#"id: "haste","#, r#"id: "hurry", was: ["haste"],"#)
        .replace("speed: 50", "speed: 100");
    test.reopen_with(with_items(&edited));
    assert_eq!(seconds(&test), [("hurry", 20)]);
    assert_eq!(pace(&mut test), 144.0);
}
