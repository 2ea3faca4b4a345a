//! Affixes, set bonuses, statuses and durability.

use overburden_inventory::Stack;

use super::test_game::*;
use crate::play::Command;

const MODIFIERS: &str = r#"[
    (id: "bear", name: "{item} of the Bear", rolls_on: ["weapon"], chance: 0.5, stats: (health: 20), price_factor: 2),
    (id: "fiery", name: "Fiery {item}", rolls_on: ["weapon"], chance: 0.5, on_hit: [Apply(modifier: "burning", seconds: 3)]),
    (id: "pair", name: "Pair", when: [Wearing(tag: "bone", count: 2)], stats: (speed: 50)),
    (id: "burning", name: "Burning", every: 1, then: [Damage(amount: 3)])]"#;
const ITEMS: &str = r#"[
    (id: "glass", extends: "sword", name: "Glass", durability: 2, stats: (attack: 1), use: Strike(knockback: 0)),
    (id: "skull", extends: "copper_helmet", tags: ["bone"], durability: 1),
    (id: "knuckle", extends: "gold_ring", tags: ["bone"]),
    (id: "kit", extends: "potion", use: Act(used_up: true, then: [Repair])),
    (id: "acid", extends: "potion", use: Act(used_up: true, then: [Apply(modifier: "burning", seconds: 2)]))]"#;
const POST: &str = r#"[(id: "post", name: "Post", width: 8, height: 16, health: 100, speed: 0)]"#;
const FILES: [(&str, &str); 3] = [
    ("modifiers.ron", MODIFIERS),
    ("items_more.ron", ITEMS),
    ("creatures_more.ron", POST),
];

fn give_with(test: &mut TestGame, item: &str, modifiers: &[&str]) {
    let modifiers = modifiers.iter().map(|&it| it.into()).collect();
    test.apply(Command::Give {
        item: item.into(),
        count: 1,
        quality: None,
        modifiers,
    });
    test.wield(item);
}

fn stack<'a>(test: &'a TestGame, item: &str) -> &'a Stack {
    test.game
        .inventory()
        .stack(test.find(item).unwrap())
        .unwrap()
}

fn strike(test: &mut TestGame) -> u32 {
    test.click(test.creatures()[0]);
    test.wait(40);
    test.game.creatures().next().unwrap().health.unwrap().now
}

#[test]
fn affixes_give_a_name_stats_and_a_price_and_outlast_data_that_has_lost_them() {
    let mut test = TestGame::with_files(&FILES, []);
    give_with(&mut test, "sword", &["bear", "fiery"]);
    let data = test.game.data().clone();
    let facts = |test: &TestGame| {
        let (sword, data) = (stack(test, "sword"), test.game.data());
        (
            sword.name(data).into_owned(),
            sword.price(data),
            test.game.health().max,
        )
    };
    assert_eq!(
        facts(&test),
        ("Fiery Sword of the Bear".into(), Some(80), 120)
    );
    test.reopen_with(crate::test_data::test_data());
    assert_eq!(facts(&test), ("Sword".into(), Some(40), 100));
    test.reopen_with(data);
    assert_eq!(facts(&test).0, "Fiery Sword of the Bear");
}

#[test]
fn affixes_roll_on_the_gear_that_they_name_and_on_no_other() {
    let pools =
        r#"[(id: "general", draw: 2, entries: [(item: "sword"), (item: "copper_helmet")])]"#;
    let mut test = TestGame::with_files(
        &[FILES[0], FILES[1], ("merchants.ron", pools)],
        [merchant(START + 10)],
    );
    test.apply(Command::OpenShop);
    let mut seen = std::collections::BTreeSet::new();
    for _ in 0..60 {
        test.apply(Command::Restock);
        let wares = test.game.shop().unwrap().stock().iter().flatten();
        seen.extend(wares.map(|it| it.stack.name(test.game.data()).into_owned()));
    }
    assert_eq!(
        Vec::from_iter(seen),
        [
            "Fiery Sword",
            "Fiery Sword of the Bear",
            "Helmet",
            "Sword",
            "Sword of the Bear"
        ]
    );
}

#[test]
fn a_status_wounds_in_turns_until_it_ends() {
    let mut test = TestGame::with_files(&FILES, [creature("post", START + 14)]);
    give_with(&mut test, "sword", &["fiery"]);
    strike(&mut test);
    test.reopen();
    test.wait(400);
    assert_eq!(
        test.game.creatures().next().unwrap().health.unwrap().now,
        100 - 7 - 3 * 3
    );
    test.use_one("acid");
    test.wait(200);
    assert_eq!(
        (test.game.health().now, test.game.statuses().count()),
        (100 - 2 * 3, 0)
    );
}

#[test]
fn a_worn_out_weapon_stays_in_the_bag_and_works_again_once_it_is_repaired() {
    let mut test = TestGame::with_files(&FILES, [creature("post", START + 14)]);
    test.wield("glass");
    assert_eq!([(); 3].map(|()| strike(&mut test)), [99, 98, 98]);
    assert_eq!(test.refusals(), ["Glass is worn out, and needs repair"]);
    assert_eq!(stack(&test, "glass").price(test.game.data()), Some(20));
    test.use_one("kit");
    test.wait(40);
    test.wield("glass");
    assert_eq!(strike(&mut test), 97);
}

#[test]
fn a_set_counts_while_enough_pieces_are_worn_and_not_worn_out() {
    let mut test = TestGame::with_files(&FILES, []);
    for (piece, speed) in [("skull", 0), ("knuckle", 50)] {
        test.give(piece, 1);
        test.put_on(piece);
        assert_eq!(test.game.stats().speed, speed);
    }
    test.apply(Command::Spawn("slime".into()));
    test.wait_until(900, |test| test.game.health().missing() > 0);
    test.wait(1);
    assert_eq!((test.game.stats().speed, test.owns("skull")), (0, 1));
}
