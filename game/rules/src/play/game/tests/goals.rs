//! Levels that want several goods, a purity, a rate or a load in one go.

use super::{test_factory::*, test_game::*};
use crate::play::{Command, Event};

/// A bucket of the one level, sunk so that a belt on the ground which ends at column 14 tips into it.
fn level(stage: &str, parts: &str) -> TestGame {
    let progression = format!(r#"(levels: [(name: "One", goal: "Do it", {stage})])"#);
    let data = factory_data_with(&[("progression.ron", &progression)]);
    let mut test = TestGame::factory_of(
        data,
        line(4, parts).into_iter().chain([bucket(1, 132, FLOOR)]),
    );
    test.fill("air", 116, FLOOR, 32, 32);
    test
}

fn counts(test: &TestGame) -> Vec<u32> {
    Vec::from_iter(
        test.game
            .wants(&test.game.goal().unwrap())
            .iter()
            .map(|it| it.count),
    )
}

#[test]
fn a_level_with_several_wants_is_done_only_when_it_has_all_and_takes_no_more_of_any() {
    let mut test = level(
        r#"wants: Grains(material: "sand", count: 40), also: [Items(item: "cowhide", count: 3)]"#,
        "belt",
    );
    test.fill("sand", 126, FLOOR - 10, 10, 10);
    test.wait(120);
    assert_eq!((counts(&test), test.grains("sand")), (vec![40, 0], 60));
    test.give("cowhide", 5);
    test.stand_at(100, FLOOR);
    test.click(at(132, FLOOR + 10));
    assert!(test.game.has_won());
    assert_eq!(test.owns("cowhide"), 2);
}

#[test]
fn a_mixed_stream_is_thrown_out_until_a_sieve_makes_it_pure() {
    let mut test = level(
        r#"wants: Grains(material: "coal", count: 200), purity: 0.95"#,
        "drill belt*3 sieve belt*5",
    );
    test.pit_under(9);
    test.lode("coal_lode", 4);
    test.wait(3_600);
    let goal = test.game.goal().unwrap();
    assert!(
        goal.count < 10 && goal.purity.is_some_and(|it| it < 0.9),
        "{goal:?}"
    );
    assert!(test.count(|it| matches!(it, Event::Impure { percent: 95, .. })) > 0);
    test.apply(Command::ChooseMaterial {
        sieve: on_floor(9),
        material: Some("gravel".into()),
    });
    test.wait_until(7_200, |test| test.game.has_won());
}

#[test]
fn grains_that_must_come_in_one_go_count_only_briefly_until_all_have_come() {
    let mut test = level(
        r#"wants: Grains(material: "sand", count: 100), within_seconds: 2, also: [Items(item: "cowhide")]"#,
        "belt",
    );
    test.give("cowhide", 1);
    for _ in 0..3 {
        test.fill("sand", 126, FLOOR - 10, 10, 6);
        test.wait(60);
        assert_eq!(counts(&test), [60, 0]);
        test.wait(180);
        assert_eq!(counts(&test), [0, 0]);
    }
    // These arrive in every tick, also in the one in which a second ends.
    for _ in 0..2 {
        for _ in 0..50 {
            test.fill("sand", 130, FLOOR + 4, 1, 1);
            test.wait(1);
        }
        test.reopen();
    }
    test.wait(600);
    assert_eq!(counts(&test), [100, 0]);
    test.stand_at(100, FLOOR);
    test.click(at(132, FLOOR + 10));
    assert!(test.game.has_won());
}

const RATE: &str = r#"wants: Grains(material: "coal", count: 400), hold_seconds: 45"#;

#[test]
fn a_rate_is_met_by_a_drill_and_starts_again_after_a_break() {
    let mut test = level(RATE, "drill belt*3 sieve:gravel belt*5");
    test.pit_under(9);
    test.lode("coal_lode", 4);
    test.wait(3_000);
    assert!(counts(&test)[0].abs_diff(450) < 10 && test.game.goal().unwrap().count > 10);
    test.lode("stone", 4);
    test.wait(600);
    let goal = test.game.goal().unwrap();
    let flow = test.game.wants(&goal)[0].flow.unwrap();
    assert!(goal.count == 0 && flow.made < flow.arriving, "{flow:?}");
    test.lode("coal_lode", 4);
    let ticks = test.wait_until(6_000, |test| test.game.has_won());
    assert!(ticks > 45 * 60);
}

#[test]
fn twice_the_rate_shortens_the_hold_only_where_a_surplus_counts() {
    let seconds = [false, true].map(|counts| {
        let rate = RATE.replace("400", "200") + &format!(", surplus_counts: {counts}");
        let mut test = level(&rate, "drill belt*3 sieve:gravel belt*5");
        test.pit_under(9);
        test.lode("coal_lode", 4);
        test.wait_until(6_000, |test| test.game.has_won()) / 60
    });
    assert!(
        seconds[0] > 55 && (40..seconds[0] - 10).contains(&seconds[1]),
        "{seconds:?}"
    );
}

#[test]
fn a_stockpile_neither_meets_a_rate_nor_is_taken_for_it_whether_it_is_dumped_or_trickled() {
    for (grains_across, ticks) in [(24, 3_000), (2, 60)] {
        let mut test = level(RATE, "belt");
        for _ in 0..9_000 / ticks {
            test.fill("coal", 120, FLOOR - 30, grains_across, 20);
            test.wait(ticks);
            assert_eq!(test.game.goal().unwrap().count, 0);
        }
        assert_eq!(test.count(|it| matches!(it, Event::Filled { .. })), 0);
    }
}

#[test]
fn a_level_that_is_added_to_a_won_game_takes_the_place_of_its_orders() {
    let with = |more: &str| {
        let first = r#"(name: "One", goal: "Do it", wants: Grains(material: "coal", count: 5))"#;
        let text = format!("(levels: [{first}, {more}], orders: [{first}])");
        factory_data_with(&[("progression.ron", &text)])
    };
    let mut test = TestGame::of(with(""), [bucket(1, 132, FLOOR)], 1);
    test.apply(Command::Level(2));
    assert_eq!(test.game.goal().unwrap().order, Some(1));
    let second = r#"(name: "Two", goal: "Again", wants: Grains(material: "mud", count: 5), unlocks: ["sieve"])"#;
    let data = with(second);
    let scene = flat_scene(&data, [bucket(1, 132, FLOOR), bucket(2, 200, FLOOR)]);
    let game = reopened(&test.game, data, &scene);
    assert_eq!(
        game.goal().map(|goal| (goal.level, goal.order)),
        Some((2, None))
    );
}
