//! Goals in an order that the player chooses, at one bucket that serves them all.

use std::sync::Arc;

use overburden_data::{Condition, Data, text::Words};
use overburden_sand::Area;

use super::{test_factory::*, test_game::*};
use crate::play::{Command, Event, Refusal};

pub fn course(text: &str) -> Arc<Data> {
    factory_data_with(&[("progression.ron", text)])
}

/// A level whose `after` is the names in a list, or is left out for `-`.
pub fn level(name: &str, after: &str, rest: &str) -> String {
    let after = match after {
        "-" => String::new(),
        _ => format!("after: {:?},", Vec::from_iter(after.split_whitespace())),
    };
    format!(r#"(name: "{name}", goal: "Do it", {after} {rest}),"#)
}

pub fn items(item: &str, count: u32) -> String {
    format!(r#"wants: Items(item: "{item}", count: {count})"#)
}

fn grains(material: &str, count: u32) -> String {
    format!(r#"wants: Grains(material: "{material}", count: {count})"#)
}

impl TestGame {
    /// The bucket is sunk so that a belt on the ground which ends at column 14 tips into it.
    pub fn town(data: Arc<Data>, parts: &str) -> Self {
        let things = line(4, parts).into_iter().chain([bucket(0, 132, FLOOR)]);
        let mut test = Self::of(data, things, 1);
        test.fill("air", 116, FLOOR, 32, 32);
        test
    }

    pub fn open(&self) -> Vec<u32> {
        self.game.open_goals().map(|it| it.level).collect()
    }

    fn counts(&self) -> Vec<u32> {
        self.game.open_goals().map(|it| it.count).collect()
    }

    pub fn bring(&mut self, item: &str, count: u32) {
        self.give(item, count);
        self.click(at(132, FLOOR + 10));
    }

    pub fn pour(&mut self, material: &str, rows: i32) {
        self.fill(material, 127, FLOOR + 4, 10, rows);
        self.wait(90);
    }

    pub fn holds(&self, condition: Condition) -> bool {
        self.game.situation().holds(&[condition])
    }
}

fn town(levels: &[String], parts: &str) -> TestGame {
    TestGame::town(course(&format!("(levels: [{}])", levels.concat())), parts)
}

fn diamond() -> [String; 4] {
    [
        level("Hides", "", &items("cowhide", 2)),
        level(
            "Gel",
            "",
            &(items("slime_gel", 2) + r#", unlocks: ["lift"]"#),
        ),
        level("Ingots", "-", &items("copper_ingot", 2)),
        level("End", "Hides Ingots", &items("potion", 1)),
    ]
}

#[test]
fn goals_open_as_those_before_them_are_done_and_the_orders_follow_the_last() {
    let order = level("Order", "-", &items("cowhide", 1));
    let text = format!("(levels: [{}], orders: [{order}])", diamond().concat());
    let mut test = TestGame::town(course(&text), "belt");
    assert_eq!(test.open(), [1, 2]);
    test.bring("slime_gel", 2);
    test.reopen();
    assert_eq!(test.open(), [1, 3]);
    let playing = [1, 2, 3, 4].map(|number| test.holds(Condition::Level { number }));
    let done = [1, 2, 3, 4].map(|level| test.holds(Condition::Completed { level }));
    assert_eq!(playing, [true, false, true, false]);
    assert_eq!(done, [false, true, false, false]);

    test.bring("potion", 1);
    assert_eq!(test.owns("potion"), 1, "a click is for the open goals");
    test.bring("copper_ingot", 2);
    test.bring("cowhide", 3);
    assert_eq!((test.open(), test.game.has_won()), (vec![4], false));
    test.click(at(132, FLOOR + 10));
    assert_eq!(test.game.goal().unwrap().order, Some(1));
    test.click(at(132, FLOOR + 10));
    assert_eq!(test.game.goal().unwrap().order, Some(2));
    assert_eq!(test.count(|it| *it == Event::Won), 1);
}

#[test]
fn of_two_goals_that_want_the_same_the_one_that_lacks_fewer_is_served_first() {
    let levels = [
        level("Large", "", &grains("sand", 100)),
        level("Small", "", &grains("sand", 30)),
    ];
    let mut test = town(&levels, "belt");
    test.pour("sand", 2);
    assert_eq!(test.counts(), [0, 20]);
    test.pour("sand", 2);
    assert_eq!((test.open(), test.counts()), (vec![1], vec![10]));
}

#[test]
fn goods_for_a_later_goal_are_put_by_and_all_others_are_left_to_the_player() {
    let levels = [
        level("Now", "", &items("cowhide", 1)),
        level(
            "Later",
            "-",
            &(grains("sand", 50) + r#", also: [Items(item: "potion", count: 3)]"#),
        ),
    ];
    let mut test = town(&levels, "belt");
    test.let_fall("potion", 2, "normal", at(132, FLOOR - 20));
    test.let_fall("slime_gel", 4, "normal", at(138, FLOOR - 20));
    test.pour("sand", 3);
    test.pour("gravel", 2);
    assert_eq!(
        (test.grains("gravel"), test.on_ground("slime_gel")),
        (20, 4)
    );
    assert_eq!(test.count(|it| matches!(it, Event::Unwanted { .. })), 1);
    test.bring("cowhide", 1);
    assert_eq!(test.counts(), [32]);
}

#[test]
fn a_surplus_of_what_an_open_goal_wants_is_not_called_unwanted() {
    let rate = grains("coal", 10) + ", hold_seconds: 40";
    let mut test = town(&[level("Coal", "", &rate)], "belt");
    test.pour("coal", 8);
    assert!(test.grains("coal") > 0);
    assert_eq!(test.count(|it| matches!(it, Event::Unwanted { .. })), 0);
}

#[test]
fn waste_drops_through_the_floor_once_there_is_room_below() {
    let mut test = town(&[level("Coal", "", &grains("coal", 500))], "belt");
    let bucket = test.game.goal().unwrap().area;
    let below = Area::new(bucket.x, bucket.bottom(), bucket.width, 8);
    test.fill("air", below.x, below.y, below.width, below.height);
    test.pour("gravel", 2);
    assert_eq!(test.grains_in("gravel", below), 20);
}

#[test]
fn only_waste_spoils_a_purity_and_then_only_for_the_goal_that_asks_for_it() {
    let levels = [
        level("Pure", "", &(grains("coal", 500) + ", purity: 0.9")),
        level("Any", "", &grains("sand", 500)),
    ];
    let mut test = town(&levels, "belt");
    test.fill("sand", 127, FLOOR + 14, 10, 5);
    test.pour("coal", 2);
    assert_eq!(test.counts(), [20, 50]);
    test.fill("sand", 127, FLOOR + 14, 10, 1);
    test.fill("gravel", 127, FLOOR + 16, 10, 5);
    test.fill("coal", 127, FLOOR + 4, 10, 2);
    test.wait(2);
    assert_eq!(test.counts(), [20, 60]);
    assert_eq!((test.grains("coal"), test.grains("gravel")), (20, 50));
}

#[test]
fn open_rates_run_at_once_and_take_nothing_from_a_goal_that_counts() {
    let rate = |count| grains("coal", count) + ", hold_seconds: 40";
    let levels = [
        level("Slow", "", &rate(100)),
        level("Fast", "", &rate(300)),
        level("Heap", "", &grains("coal", 400)),
    ];
    let mut test = town(&levels, "drill belt*3 sieve:gravel belt*5");
    test.pit_under(9);
    test.lode("coal_lode", 4);
    // The drill makes 450 a minute, so one after another they would take over two minutes.
    test.wait_until(70 * 60, |test| test.game.has_won());
}

#[test]
fn a_finished_goal_goes_on_buying_what_the_factory_makes_and_nothing_that_is_dug() {
    let buys = r#", buys: [(lot: Grains(material: "coal", count: 20), gold: 3)]"#;
    let levels = [
        level("Coal", "", &(grains("coal", 10) + buys)),
        level("More", "-", &items("potion", 1)),
    ];
    let mut test = town(&levels, "drill belt*3 sieve:gravel belt*5");
    test.pit_under(9);
    let gold = test.gold();
    test.pour("coal", 1);
    test.pour("coal", 4);
    assert_eq!(
        (test.open(), test.gold(), test.grains("coal")),
        (vec![2], gold, 40)
    );
    assert!(test.count(|it| matches!(it, Event::NotBought { .. })) > 0);

    test.lode("coal_lode", 4);
    test.wait(1_200);
    test.reopen();
    test.wait(1_200);
    test.lode("stone", 4);
    test.wait(300);
    let made = test.net(crate::play::Cause::Drill, "coal") as u32;
    assert!(made >= 280, "{made}");
    assert!((made / 20 - 1..=made / 20).contains(&((test.gold() - gold) / 3)));
    assert_eq!(test.game.income(), test.gold() - gold);
}

#[test]
fn the_console_opens_a_level_whatever_it_comes_after() {
    let levels = [
        level("A", "B", &items("potion", 1)),
        level("B", "D", &items("potion", 2)),
        level("C", "", &items("potion", 3)),
        level("D", "", &items("potion", 4)),
    ];
    let mut test = town(&levels, "belt");
    test.apply(Command::Level(2));
    assert_eq!(test.open(), [2, 3]);
    assert_eq!(
        test.game.apply(Command::Level(6)),
        Err(Refusal::NoSuchLevel { last: 4 })
    );
    test.apply(Command::Level(5));
    assert!(test.game.has_won());
}

#[test]
fn progress_stays_with_its_goal_when_a_mod_renumbers_the_levels() {
    let mut test = town(&diamond(), "belt");
    test.bring("slime_gel", 2);
    test.bring("cowhide", 1);
    let first = level("New", "Gel", &items("sword", 1));
    let text = format!("(levels: [{first}{}])", diamond().concat());
    test.reopen_with(course(&text));
    assert_eq!((test.open(), test.counts()), (vec![1, 2, 4], vec![0, 1, 0]));
}

#[test]
fn the_hint_of_one_goal_outlasts_another_goal() {
    let hint = r#"(id: "hides", text: "Hunt", when: [Level(number: 1)], until: Struck)"#;
    let text = format!("(levels: [{}], hints: [{hint}])", diamond().concat());
    let mut test = TestGame::town(course(&text), "belt");
    test.bring("slime_gel", 2);
    assert_eq!(test.game.hint().unwrap().id, "hides");
    test.bring("cowhide", 2);
    assert!(test.game.hint().is_none());
}

#[test]
fn a_summary_has_the_name_the_counts_and_the_unlocks() {
    let mut test = town(&diamond(), "belt");
    test.bring("slime_gel", 1);
    let words = Words::english();
    let summaries = test
        .game
        .open_goals()
        .map(|it| it.summary(&test.game, words));
    assert_eq!(
        Vec::from_iter(summaries),
        ["HIDES\nCowhide 0/2", "GEL\nSlime Gel 1/2\nUnlocks Lift"]
    );
}

#[test]
fn a_course_that_could_not_be_finished_is_refused_with_the_reason() {
    let potion = items("potion", 1);
    for (afters, error) in [
        (["", "Alpah", "-"], "there is no level `Alpah`"),
        (
            ["Gamma", "-", "-"],
            "so these never open: `Alpha`, `Beta`, `Gamma`",
        ),
        (["", "Beta", ""], "so these never open: `Beta`"),
    ] {
        let levels = ["Alpha", "Beta", "Gamma"].into_iter().zip(afters);
        let levels = String::from_iter(levels.map(|(name, after)| level(name, after, &potion)));
        let text = format!("(levels: [{levels}])");
        let problems = crate::test_data::with_files(&[("progression.ron", &text)]).unwrap_err();
        assert_eq!(problems.to_string().matches(error).count(), 1, "{problems}");
    }
}
