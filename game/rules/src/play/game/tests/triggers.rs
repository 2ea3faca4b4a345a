//! Triggers: which events set them off, and that their effects happen whole or not at all.

use overburden_data::check;
use overburden_sand::Area;

use super::test_game::*;
use crate::{
    play::{Command, Event, Refusal},
    test_data::folder_with,
};

/// `Node1` is beside the player, `Node2` a walk to the right, and `Node3` far off.
fn with(triggers: &str) -> TestGame {
    TestGame::with_files(
        &[("triggers.ron", triggers)],
        [place(START + 18), place(START + 70), place(320)],
    )
}

fn said(test: &TestGame) -> Vec<&str> {
    test.game
        .journal()
        .iter()
        .map(|it| it.text.as_str())
        .collect()
}

#[test]
fn a_locked_door_takes_its_key_once_and_stays_open_through_a_save() {
    let mut test = with(
        r#"[
        (id: "shut", on: Start, then: [Fill(node: "Node1", material: "bedrock")]),
        (id: "door", on: Use(node: "Node1"), once: true, when: [Has(item: "cowhide")],
         then: [Take(item: "cowhide"), Fill(node: "Node1", material: "air"), Set(flag: "open")], otherwise: [Say(text: "Locked.")])]"#,
    );
    test.walk(40, 1.0);
    test.apply(Command::Interact);
    assert!(test.player().x < (START + 10) as f32);
    assert_eq!((said(&test), test.flags()), (vec!["Locked."], vec![]));

    test.give("cowhide", 2);
    test.apply(Command::Interact);
    test.reopen();
    assert_eq!(
        test.game.apply(Command::Interact),
        Err(Refusal::NothingToUse)
    );
    test.walk(40, 1.0);
    assert!(test.player().x > (START + 30) as f32);
    assert_eq!((test.owns("cowhide"), test.flags()), (1, vec!["open"]));
}

#[test]
fn nothing_of_a_list_happens_if_a_later_effect_cannot() {
    for short in [
        r#"Take(item: "cowhide", count: 2)"#,
        "Gold(amount: -500)",
        "Repair",
    ] {
        let mut test = with(&format!(
            r#"[(id: "a", on: Use(node: "Node1"), then: [Set(flag: "x"), Give(item: "sword"), Take(item: "cowhide"), {short}])]"#
        ));
        test.give("cowhide", 2);
        test.apply(Command::Interact);
        assert_eq!(
            (test.flags().len(), test.owns("sword"), test.owns("cowhide")),
            (0, 0, 2),
            "{short}"
        );
        assert_eq!(test.refusals().len(), 1, "{short}");
    }
}

#[test]
fn a_gift_that_does_not_fit_falls_at_the_players_feet() {
    let mut test =
        with(r#"[(id: "a", on: Use(node: "Node1"), then: [Give(item: "potion", count: 3)])]"#);
    test.fill_bag();
    test.apply(Command::Interact);
    assert_eq!((test.owns("potion"), test.on_ground("potion")), (0, 3));
}

#[test]
fn entering_counts_once_for_each_visit_and_a_save_is_no_visit() {
    let mut test = with(r#"[(id: "toll", on: Enter(node: "Node2"), then: [Gold(amount: -10)])]"#);
    for gold in [90, 80] {
        test.stand_at(START + 70, FLOOR);
        test.wait(30);
        test.reopen();
        test.wait(30);
        assert_eq!(test.gold(), gold);
        test.stand_at(START, FLOOR);
        test.wait(1);
    }
}

#[test]
fn a_timer_keeps_its_pace_through_saves_and_spawns_no_more_than_its_most() {
    let mut test = with(
        r#"[(id: "wage", on: Every(seconds: 0.5), then: [Gold(amount: 1), Spawn(creature: "cow", at: "Node3", max: 3)])]"#,
    );
    for _ in 0..10 {
        test.wait(31);
        test.reopen();
    }
    assert_eq!((test.gold(), test.creatures().len()), (110, 3));
}

#[test]
fn a_kill_sets_a_flag_that_completes_a_level_with_no_bucket() {
    let levels = r#"(levels: [(name: "Hunt", goal: "Kill it", until: [Flag(name: "dead")], then: [Give(item: "gold_ring")], gold: 5)], ending: "Done.")"#;
    let triggers = r#"[(id: "kill", on: Killed(creature: "cow"), then: [Set(flag: "dead")]),
        (id: "home", on: Completed(level: 1), then: [Teleport(node: "Node2")])]"#;
    let mut test = TestGame::with_files(
        &[("triggers.ron", triggers), ("progression.ron", levels)],
        [creature("cow", START + 16), place(300)],
    );
    assert!(!test.game.has_won());
    test.wield("sword");
    while let Some(&cow) = test.creatures().first() {
        test.stand_at(cow.x as i32 - 14, FLOOR);
        test.hold(5, cow);
    }
    test.wait(2);
    assert!(test.game.has_won());
    assert_eq!((test.owns("gold_ring"), test.player().x), (1, 300.0));
}

#[test]
fn a_solid_that_fills_the_players_place_moves_them_out() {
    let mut test = with(
        r#"[(id: "trap", on: Enter(node: "Node2"), once: true, then: [Fill(node: "Node2", material: "stone")])]"#,
    );
    test.stand_at(START + 70, FLOOR);
    test.wait(2);
    assert_eq!(
        test.grains_in("stone", Area::new(START + 62, FLOOR - 32, 16, 32)),
        16 * 32
    );
    assert_eq!(test.grains_in("stone", test.game.ctx.player.body.area), 0);
}

const LOOP: &str = r#"[(id: "go", on: Use(node: "Node1"), then: [Set(flag: "a")]),
    (id: "ping", on: Set(flag: "a"), then: [Clear(flag: "a"), Set(flag: "b")]),
    (id: "pong", on: Set(flag: "b"), then: [Clear(flag: "b"), Set(flag: "a")])]"#;

#[test]
fn a_delay_lasts_through_a_save_and_its_blast_reaches_only_those_at_its_place() {
    let trap = r#"[(id: "trap", on: Use(node: "Node1"), then: [After(seconds: 2, then: [
        Set(flag: "sprung"), Blast(radius: 20, power: 0, damage: 0, on_hit: [Gold(amount: 7)])])])]"#;
    for (direction, paid) in [(0.0, 7), (-1.0, 0)] {
        let mut test = with(trap);
        let gold = test.gold();
        test.apply(Command::Interact);
        test.walk(40, direction);
        test.reopen();
        test.walk(75, 0.0);
        assert!(test.flags().is_empty());
        test.walk(10, 0.0);
        assert_eq!((test.flags(), test.gold()), (vec!["sprung"], gold + paid));
    }
}

#[test]
fn otherwise_happens_when_then_cannot() {
    let mut test = with(
        r#"[(id: "a", on: Use(node: "Node1"), once: true, then: [Take(item: "cowhide"), Set(flag: "paid")], otherwise: [Say(text: "No.")])]"#,
    );
    test.apply(Command::Interact);
    assert_eq!((said(&test), test.flags()), (vec!["No."], vec![]));
    test.give("cowhide", 1);
    test.apply(Command::Interact);
    assert_eq!(test.flags(), ["paid"]);
}

#[test]
fn a_loop_stops_with_a_message_and_the_game_goes_on() {
    let mut test = with(LOOP);
    test.apply(Command::Interact);
    test.walk(30, -1.0);
    assert_eq!(test.count(|it| matches!(it, Event::LoopStopped(_))), 1);
    assert!(test.player().x < (START - 20) as f32);
}

#[test]
fn the_checker_names_each_mistake_of_behaviour() {
    let person = |lines| {
        format!(r#"[(id: "mara", name: "Mara", sheet: "sheet.png", frames: 1, lines: [{lines}])]"#)
    };
    for (file, text, message) in [
        ("triggers.ron", LOOP.to_owned(), "`ping` is in a ring of triggers that set each other off for ever"),
        ("triggers.ron", r#"[(id: "a", on: Start, when: [Not(Any([Flag(name: "opne")]))], then: [Set(flag: "open")])]"#.into(), "nothing ever sets the flag `opne`"),
        ("triggers.ron", r#"[(id: "a", on: Start, then: [Shoot(on_hit: [Give(item: "swrod")])])]"#.into(), "there is no item `swrod`"),
        ("triggers.ron", r#"[(id: "a", on: Start, then: [Play(sound: "gong")])]"#.into(), "there is no sound `gong`"),
        ("triggers.ron", r#"[(id: "a", on: Start, when: [Jumped])]"#.into(), "`Jumped` never holds"),
        ("triggers.ron", r#"[(id: "a", on: Use(node: "N"), then: [After(seconds: 1, then: [Gold(amount: 5)])])]"#.into(), "again and again"),
        ("triggers.ron", r#"[(id: "a", on: Completed(level: 99))]"#.into(), "there is no level 99"),
        ("triggers.ron", r#"[(id: "a", on: Died, prompt: "Rise")]"#.into(), "only a `Use` trigger shows"),
        ("trigger.ron", "[]".into(), "name it `triggers.ron`"),
        ("items_more.ron", r#"[(id: "a", extends: "sword", use: Act(fuse: 1, then: [Damage(amount: 5)]))]"#.into(), "whoever threw it"),
        ("people.ron", person(r#"(say: "Hello."), (say: "Goodbye.")"#), "this line can never be said"),
        ("people.ron", person(r#"(say: "Hello.", choices: [(text: "Hi.", next: "more")])"#), "no line has the label `more`"),
        ("people.ron", person(r#"(say: "Take it.", then: [Give(item: "sword")])"#), "again and again"),
    ] {
        let problems = check(&folder_with(&[(file, &text)]), &[]).problems.to_string();
        assert!(problems.contains(message), "{message} is not in {problems}");
    }
}
