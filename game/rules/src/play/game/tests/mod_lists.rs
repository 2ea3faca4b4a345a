//! A mod adds a stat, a second place for a ring and a category, and the rules go by them.

use std::sync::Arc;

use overburden_data::Data;
use overburden_inventory::{Amount, Command as Bag, Stack, Trade};

use super::test_game::*;
use crate::{
    play::Command,
    test_data::{test_data, with_files},
};

fn lucky() -> Arc<Data> {
    with_files(&[
    ("mods/lucky/stats.ron", r#"[(id: "luck", name: "Luck", description: "Better finds.")]"#),
    ("mods/lucky/slots.ron", r#"[(id: "ring2", name: "Other ring", takes: ["ring"])]"#),
    ("mods/lucky/categories.ron", r#"[(id: "food", name: "Food", stack: 20)]"#),
    ("mods/lucky/items.ron", r#"[
        (id: "clover", extends: "gold_ring", name: "Clover Ring", stats: (luck: 4, light: 0)),
        (id: "bread", extends: "cowhide", name: "Bread", category: Food, price: 10, use: Boost(stats: (luck: 2), seconds: 30)),
    ]"#),
    ("mods/lucky/merchants.ron", r#"[(patch: "general", buys: [(category: Food, ratio: 0.8), (category: Accessory)])]"#),
]).unwrap()
}

fn wearing(rings: &[&str]) -> TestGame {
    let mut test = TestGame::of(lucky(), [merchant(110)], 1);
    for ring in rings {
        test.give(ring, 1);
        test.put_on(ring);
    }
    test
}

fn rings(test: &TestGame) -> [Option<&str>; 2] {
    ["ring", "ring2"].map(|slot| Some(test.game.inventory().worn(&slot.into())?.item.as_str()))
}

fn luck(test: &TestGame) -> i32 {
    test.game.inventory().stats(test.game.data()).get("luck")
}

#[test]
fn two_rings_are_worn_and_both_count() {
    let test = wearing(&["clover", "clover"]);
    assert_eq!(rings(&test), [Some("clover"); 2]);
    assert_eq!((luck(&test), test.game.stats().gold_find), (8, 100));
}

#[test]
fn a_ring_is_compared_with_nothing_while_a_place_is_free_and_then_with_the_one_that_it_replaces() {
    let compared = |test: &TestGame| {
        let royal = Stack::new("clover".into(), 1, "mythic".into());
        let lines = test.game.inventory().compare(test.game.data(), &royal);
        Vec::from_iter(
            lines
                .iter()
                .map(|it| format!("{} {:+}", it.stat.name, it.change)),
        )
        .join(", ")
    };
    assert_eq!(
        compared(&wearing(&["gold_ring"])),
        "Gold find +100, Luck +8"
    );
    let mut test = wearing(&["gold_ring", "clover"]);
    assert_eq!(compared(&test), "Light -60, Gold find +50, Luck +8");
    test.apply(gift("clover", 1, Some("mythic")));
    test.put_on("clover");
    assert_eq!((luck(&test), test.find("gold_ring").is_some()), (12, true));
}

#[test]
fn food_stacks_to_twenty_sorts_last_and_sells_by_its_own_rule() {
    let mut test = wearing(&[]);
    for (item, count) in [("bread", 30), ("cowhide", 1), ("sword", 1)] {
        test.give(item, count);
    }
    test.apply(Bag::Sort);
    let bag = test
        .game
        .inventory()
        .stacks()
        .map(|it| (it.item.as_str(), it.count));
    assert_eq!(
        Vec::from_iter(bag),
        [("sword", 1), ("cowhide", 1), ("bread", 20), ("bread", 10)]
    );
    test.apply(Command::OpenShop);
    test.apply(Trade::Sell(test.find("bread").unwrap(), Amount::All));
    assert_eq!(test.gold(), 100 + 20 * 8);
    let refusal = test
        .game
        .apply(Trade::Sell(test.find("cowhide").unwrap(), Amount::One));
    assert_eq!(
        refusal.unwrap_err().to_string(),
        "This merchant does not buy Cowhide, only: Food, Accessory"
    );
}

#[test]
fn the_mods_ring_and_food_wait_in_a_save_while_it_is_off() {
    let mut test = wearing(&["gold_ring", "clover"]);
    test.give("bread", 30);
    let before = test.game.inventory().clone();
    for _ in 0..2 {
        test.reopen_with(test_data());
        test.wait(10);
        assert_eq!((luck(&test), test.game.stats().gold_find), (0, 50));
    }
    test.reopen_with(lucky());
    assert_eq!((test.game.inventory(), luck(&test)), (&before, 4));
}

#[test]
fn the_games_own_ring_in_the_mods_slot_goes_to_its_own_slot_the_bag_or_the_ground() {
    for (first, is_bag_full, expected) in [
        (None, true, (Some("gold_ring"), 1, 0)),
        (Some("clover"), false, (Some("clover"), 1, 0)),
        (Some("clover"), true, (Some("clover"), 0, 1)),
    ] {
        let mut test = wearing(first.as_slice());
        test.give("gold_ring", 1);
        let (from, slot) = (test.find("gold_ring").unwrap(), Some("ring2".into()));
        test.apply(Bag::Wear { from, slot });
        if is_bag_full {
            test.fill_bag();
        }
        test.reopen_with(test_data());
        test.wait(10);
        let [ring, second] = rings(&test);
        assert_eq!(
            (ring, test.owns("gold_ring"), test.on_ground("gold_ring")),
            expected
        );
        assert_eq!(second, None);
    }
}
