use overburden_sand::Area;

use super::test_game::*;
use crate::{
    play::{Command, Event, Game},
    save::migration::Repairs,
    test_data::{edited_file, test_data},
};

const RIM: i32 = FLOOR - 32;

fn is_unlocked(test: &TestGame, item: &str) -> bool {
    test.game.inventory().unlocks().contains(&item.into())
}

fn count(test: &TestGame) -> u32 {
    test.game.goal().unwrap().count
}

#[test]
fn digging_and_carrying_fills_the_first_bucket_and_unlocks_the_belt() {
    let mut test = TestGame::with([bucket(1, 160, RIM), bucket(2, 300, RIM)]);
    test.wield("shovel");
    for x in [50, 70] {
        test.hold(45, at(x, FLOOR + 4));
        test.wait(60);
        (x - 15..x + 25).for_each(|x| test.right_hold(at(x, FLOOR + 3)));
        test.right_drag(at(160, RIM - 12), at(160, RIM - 12));
        test.wait(60);
    }
    assert!(is_unlocked(&test, "belt") && !is_unlocked(&test, "lift"));
    assert_eq!(test.game.goal().unwrap().level, 2);
    assert_eq!(
        test.game
            .ctx
            .ledger
            .net(crate::play::ledger::Cause::Bucket)
            .grains["dirt"],
        -100
    );
}

#[test]
fn a_belt_feeds_a_sunken_bucket_and_a_lift_a_high_one() {
    let mut test = TestGame::with([bucket(2, 176, FLOOR), bucket(3, 40, 64)]);
    test.fill("air", 160, FLOOR, 32, 32);
    test.build("belt", Right, (116, FLOOR - 4), (156, FLOOR - 4));
    test.fill("dirt", 130, FLOOR - 12, 20, 4);
    test.build("lift", Left, (60, FLOOR - 4), (60, 60));
    test.fill("sand", 56, FLOOR - 10, 8, 10);
    test.wait(240);
    assert_eq!(
        test.game.goals().map(|goal| goal.count).collect::<Vec<_>>(),
        [80, 80]
    );
}

#[test]
fn grains_do_not_get_in_through_a_buckets_side() {
    let mut test = TestGame::with([bucket(1, 160, RIM)]);
    test.fill("dirt", 124, FLOOR - 20, 20, 20);
    test.wait(120);
    assert_eq!(count(&test), 0);
}

#[test]
fn a_bucket_full_of_the_wrong_thing_throws_it_out_says_why_and_still_fills() {
    let mut test = TestGame::with([bucket(1, 200, RIM)]);
    test.fill("sand", 186, RIM, 28, 30);
    test.wait(420);
    assert_eq!(
        (
            test.grains_in("sand", Area::new(186, RIM, 28, 30)),
            test.grains("sand")
        ),
        (0, 28 * 30)
    );
    let said = test.notices();
    assert!(said.len() <= 2 && said[0] == "That bucket wants Dirt, not Sand");
    test.fill("dirt", 195, RIM - 10, 10, 5);
    test.wait(60);
    assert_eq!(count(&test), 50);
}

#[test]
fn a_bucket_filled_early_counts_when_its_turn_comes_and_takes_no_more_than_it_needs() {
    let mut test = TestGame::with([bucket(1, 160, RIM), bucket(2, 300, RIM)]);
    let extra = 28 * 30 - i64::from(test.game.goals().last().unwrap().target);
    test.fill("dirt", 286, RIM, 28, 30);
    test.wait(10);
    assert!(!is_unlocked(&test, "lift") && test.events.contains(&Event::FilledEarly { first: 1 }));
    assert_eq!(test.grains("dirt"), extra);
    test.fill("dirt", 150, RIM, 10, 10);
    test.wait(10);
    assert!(
        ["belt", "lift", "wall"]
            .iter()
            .all(|item| is_unlocked(&test, item))
    );
    assert!(test.game.has_won());
    assert_eq!(test.count(|event| *event == Event::Won), 1);
}

#[test]
fn ingots_go_in_by_a_drop_or_a_click_and_other_items_stay_out() {
    let mut test = TestGame::with([
        bucket(4, 136, RIM),
        lying("coal", 3, 136),
        lying("copper_ingot", 2, 136),
    ]);
    test.wait(5);
    assert_eq!((count(&test), test.on_ground("coal")), (2, 3));
    let target = test.game.goal().unwrap().target;
    test.give("copper_ingot", target);
    test.click(at(136, RIM + 10));
    assert!(is_unlocked(&test, "press"));
    assert_eq!(test.owns("copper_ingot"), 2);
}

#[test]
fn a_sunken_bucket_is_a_bridge_and_no_trap() {
    let mut test = TestGame::with([bucket(1, 136, FLOOR)]);
    test.fill("air", 120, FLOOR, 32, 32);
    test.walk(70, 1.0);
    assert!(test.player().x > 160.0 && test.feet() == FLOOR);
    test.apply(Command::Goto("Node1".into()));
    assert_eq!((test.player().x, test.feet()), (136.0, FLOOR));
    test.stand_at(136, FLOOR + 32);
    test.run(60, JUMP);
    test.wait(30);
    assert_eq!(test.feet(), FLOOR);
}

#[test]
fn a_scene_that_skips_levels_gives_their_unlocks_when_their_turn_has_passed() {
    let mut test = TestGame::with([bucket(2, 160, RIM), bucket(4, 300, RIM)]);
    let unlocked =
        |test: &TestGame| ["belt", "lift", "furnace", "press"].map(|it| is_unlocked(test, it));
    assert_eq!(unlocked(&test), [true, false, false, false]);
    test.fill("dirt", 146, RIM, 28, 20);
    test.wait(10);
    assert_eq!(unlocked(&test), [true, true, true, false]);
}

#[test]
fn a_bucket_counts_only_what_its_level_wants_now_in_a_save_of_any_age() {
    let mut test = TestGame::with([bucket(1, 160, RIM)]);
    test.fill("dirt", 150, RIM, 10, 5);
    test.wait(10);
    let mut first_release = serde_json::to_value(&test.game).unwrap();
    first_release["entities"]["buckets"]["progress"]["given"] = serde_json::json!({});
    let repairs = serde_json::json!({"filled": {"1": 50}, "swallowed": first_release["ctx"]["ledger"]["Bucket"]});
    let repairs: Repairs = serde_json::from_value(repairs).unwrap();
    let (dirt, ingots) = (
        r#"Grains(material: "dirt", count: 100)"#,
        r#"Items(item: "copper_ingot", count: 10)"#,
    );
    let edited = edited_file("progression.ron", dirt, ingots).unwrap();
    for (data, counted) in [(edited, 0), (test_data(), 50)] {
        let mut old: Game = serde_json::from_value(first_release.clone()).unwrap();
        old.resume(data.clone(), &test.scene).unwrap();
        repairs.clone().apply(&mut old);
        test.game.set_data(data).unwrap();
        test.wait(10);
        assert_eq!(
            (count(&test), old.goal().unwrap().count),
            (counted, counted)
        );
    }
}
