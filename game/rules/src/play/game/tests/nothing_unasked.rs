//! Nothing that the player owns is sold, used up or destroyed unless they asked for that.

use overburden_inventory as inventory;
use overburden_inventory::{Amount, Cell, Side, Trade, Transfer};

use super::{test_factory::*, test_game::*};
use crate::{
    play::{Command, Event, Refusal},
    save::migration::Repairs,
};

fn beside(parts: &str) -> TestGame {
    TestGame::of(factory_data(), line(15, parts), 1)
}

fn lock(test: &mut TestGame, item: &str) {
    test.apply(inventory::Command::ToggleLock(test.find(item).unwrap()));
}

/// Locks or unlocks the first cell of the chest in this column.
fn toggle_first(test: &mut TestGame, x: i32) {
    let first = Cell(Side::Other, Default::default());
    test.apply(transfer(machine_at(x), Transfer::ToggleLock(first)));
}

/// The player stands on a belt that runs into a bin, and has built `item` behind it.
fn on_a_belt_to_a_bin(item: &str) -> TestGame {
    let mut test = TestGame::factory(line(10, "belt*8 hopper"));
    test.stand_at(100, FLOOR - 8);
    test.build(item, Left, (56, FLOOR - 8), (56, FLOOR - 8));
    test
}

#[test]
fn a_click_on_a_bin_sells_nothing_and_says_what_would() {
    let mut test = beside("hopper");
    test.wield("coal");
    test.click(at(128, FLOOR - 8));
    test.wait(60);
    assert_eq!((test.owns("coal"), test.gold()), (1, 100));
    assert_eq!(
        test.refusals(),
        ["Hold the button down to put Coal in the Hopper"]
    );
}

#[test]
fn a_hold_that_strays_from_a_machine_onto_a_bin_sells_nothing() {
    let mut test = beside("furnace hopper");
    test.give("coal", 20);
    test.wield("coal");
    test.hold(20, at(128, FLOOR - 8));
    test.hold(60, at(144, FLOOR - 8));
    assert_eq!(
        (
            test.inside(machine_at(15), "coal"),
            test.owns("coal"),
            test.gold()
        ),
        (1, 19, 100)
    );
}

#[test]
fn a_building_that_a_full_bag_has_no_room_for_waits_on_the_belt_until_there_is() {
    let mut test = on_a_belt_to_a_bin("drill");
    test.fill_bag();
    test.apply(Command::Undo);
    assert_eq!(test.count(|it| matches!(it, Event::SetAside(_))), 1);
    test.stand_at(3, FLOOR);
    test.wait(300);
    test.reopen_with(factory_data());
    test.wait(300);
    assert_eq!((test.on_ground("drill"), test.gold()), (1, 100));
    test.drop_stack("sword");
    test.stand_at(100, FLOOR - 8);
    test.wait(2);
    assert_eq!(test.owns("drill"), 1);
}

#[test]
fn the_ore_in_a_machine_is_safe_too_when_it_is_emptied_with_a_full_bag() {
    let mut test = on_a_belt_to_a_bin("furnace");
    test.fill("copper_ore", 48, FLOOR - 20, 15, 4);
    test.wait(60);
    test.fill_bag();
    test.apply(Command::EmptyMachine(machine_at(6)));
    test.wait(300);
    assert_eq!((test.on_ground("copper_ore"), test.gold()), (3, 100));
}

#[test]
fn a_locked_stack_keeps_its_lock_when_its_chest_is_taken_down_with_a_full_bag() {
    let mut test = on_a_belt_to_a_bin("crate");
    test.put_in(machine_at(6), "gold_ring", 1);
    toggle_first(&mut test, 6);
    test.fill_bag();
    test.apply(Command::TakeDown(machine_at(6)));
    test.wait(300);
    let ring = test
        .game
        .world_items()
        .find(|(it, _)| it.item == "gold_ring");
    assert_eq!(
        (ring.map(|(it, _)| it.locked), test.gold()),
        (Some(true), 100)
    );
}

#[test]
fn what_is_dropped_beside_a_bin_is_not_sold_but_what_is_dropped_on_its_belt_is() {
    for (parts, first, feet, gold) in [
        ("hopper", 14, FLOOR, 100),
        ("belt*6 hopper", 11, FLOOR - 8, 120),
    ] {
        let mut test = TestGame::of(factory_data(), line(first, parts), 1);
        test.stand_at(START, feet);
        test.give("sword", 1);
        test.drop_stack("sword");
        test.wait(120);
        assert_eq!(test.gold(), gold, "{parts}");
    }
}

#[test]
fn a_bin_that_is_built_where_something_was_dropped_does_not_sell_it() {
    let mut test = TestGame::of(factory_data(), [], 1);
    test.give("sword", 1);
    test.drop_stack("sword");
    test.wait(10);
    test.build("hopper", Right, (128, FLOOR - 8), (128, FLOOR - 8));
    test.wait(120);
    assert_eq!((test.on_ground("sword"), test.gold()), (1, 100));
}

#[test]
fn a_bin_that_is_built_beside_a_stocked_chest_sells_only_what_is_then_unlocked() {
    let mut test = beside("crate");
    test.put_in(machine_at(15), "gold_ring", 1);
    assert!(!test.game.chest_sells(machine_at(15)));
    test.build("hopper", Right, (144, FLOOR - 8), (144, FLOOR - 8));
    test.wait(120);
    assert!(test.game.chest_sells(machine_at(15)));
    assert_eq!(test.count(|it| matches!(it, Event::ChestLocked(_))), 1);
    assert_eq!(
        (test.inside(machine_at(15), "gold_ring"), test.gold()),
        (1, 100)
    );
    toggle_first(&mut test, 15);
    test.wait(120);
    assert_eq!(test.gold(), 175);
}

#[test]
fn stacking_onto_the_chests_in_reach_leaves_out_one_that_feeds_a_bin() {
    for parts in ["crate hopper", "crate belt*3 pit belt hopper"] {
        let mut test = beside(parts);
        test.put_in(machine_at(15), "cowhide", 1);
        test.give("cowhide", 50);
        assert_eq!(
            test.game.apply(Command::StackToChests),
            Err(Refusal::ChestSells)
        );
        assert_eq!(test.owns("cowhide"), 50);
    }
}

#[test]
fn a_chest_that_stood_behind_a_bin_in_an_earlier_release_is_locked_and_not_sold() {
    let mut test = beside("crate hopper");
    test.put_in(machine_at(15), "gold_ring", 1);
    Repairs::default().apply(&mut test.game);
    test.wait(120);
    assert_eq!(
        (test.inside(machine_at(15), "gold_ring"), test.gold()),
        (1, 100)
    );
    toggle_first(&mut test, 15);
    test.reopen_with(factory_data());
    test.wait(120);
    assert_eq!(test.gold(), 175);
}

#[test]
fn undo_leaves_a_full_chest_that_is_far_away_and_tells_of_an_empty_one() {
    let mut test = TestGame::of(factory_data(), [], 1);
    test.build("crate", Right, (128, FLOOR - 8), (128, FLOOR - 8));
    test.put_in(machine_at(15), "cowhide", 5);
    test.stand_at(340, FLOOR);
    test.reopen_with(factory_data());
    assert_eq!(
        test.game.apply(Command::Undo),
        Err(Refusal::HoldsGoods("Crate".into()))
    );
    test.stand_at(START, FLOOR);
    test.apply(transfer(machine_at(15), Transfer::TakeAll));
    test.stand_at(340, FLOOR);
    test.events.clear();
    test.apply(Command::Undo);
    test.apply(Command::Redo);
    assert_eq!(
        test.notices(),
        ["Undone, 25 m away: Crate", "Redone, 25 m away: Crate"]
    );
}

fn with_bucket(wants: &str) -> TestGame {
    let levels = format!(
        r#"(levels: [(name: "One", goal: "Do it", wants: Items(item: "copper_ingot", count: 20), {wants})])"#
    );
    let data = factory_data_with(&[("progression.ron", &levels)]);
    TestGame::of(data, [bucket(1, 160, FLOOR - 32)], 1)
}

#[test]
fn a_bucket_that_wants_a_rate_takes_no_stockpile_by_click_hold_or_fall() {
    let mut test = with_bucket("hold_seconds: 40");
    test.give("copper_ingot", 99);
    test.wield("copper_ingot");
    test.click(at(160, FLOOR - 16));
    test.hold(60, at(160, FLOOR - 16));
    test.let_fall("copper_ingot", 50, "normal", at(160, FLOOR - 50));
    test.wait(200);
    assert_eq!(
        (test.owns("copper_ingot"), test.on_ground("copper_ingot")),
        (99, 50)
    );
    assert_eq!(test.refusals(), vec![Refusal::WantsARate.to_string(); 2]);
}

#[test]
fn a_click_on_a_bucket_gives_its_goods_or_says_why_not_and_never_uses_what_is_in_the_hand() {
    for item in ["grabber", "sword", "dynamite", "coal", "belt"] {
        let mut test = with_bucket("");
        test.wield(item);
        test.give("copper_ingot", 7);
        let owned = test.owns(item);
        (0..2).for_each(|_| test.click(at(160, FLOOR - 16)));
        assert_eq!(
            (test.game.goal().unwrap().count, test.owns(item)),
            (7, owned),
            "{item}"
        );
        assert_eq!(
            test.refusals(),
            ["That bucket wants Copper Ingot, and your bag has none to spare"]
        );
    }
}

#[test]
fn a_potion_heals_in_full_after_gear_that_gave_health_is_taken_off() {
    let mut test = TestGame::new();
    test.apply(gift("copper_helmet", 1, Some("mythic")));
    test.put_on("copper_helmet");
    // Its defence of 4 lets five sixths of this through, which is 115 of 120.
    test.game.ctx.hurt_player(138, at(0, 0));
    test.apply(inventory::Command::TakeOff {
        slot: "head".into(),
        to: None,
    });
    assert_eq!(test.game.health().now, 1);
    test.give("potion", 1);
    test.apply(Command::Drink);
    assert_eq!(test.game.health().now, 41);
}

#[test]
fn no_potion_is_drunk_for_a_scratch_that_the_health_bar_does_not_show() {
    let mut test = TestGame::new();
    test.give("potion", 1);
    test.game.ctx.hurt_player(1, at(0, 0));
    test.wait_until(1_000, |it| it.game.health().now == 100);
    assert_eq!(test.game.apply(Command::Drink), Err(Refusal::Unhurt));
}

#[test]
fn a_locked_stack_is_the_last_to_be_drunk_from() {
    let mut test = TestGame::new();
    test.give("potion", 100);
    test.apply(inventory::Command::ToggleLock(
        inventory::BagIndex::new(1).unwrap(),
    ));
    test.game.ctx.hurt_player(50, at(0, 0));
    test.apply(Command::Drink);
    let stacks = test
        .game
        .inventory()
        .stacks()
        .map(|it| (it.count, it.locked));
    assert_eq!(Vec::from_iter(stacks), [(98, false), (1, true)]);
}

#[test]
fn a_hold_on_a_bin_says_that_a_locked_stack_is_locked() {
    let mut test = beside("hopper");
    test.wield("coal");
    lock(&mut test, "coal");
    test.hold(60, at(128, FLOOR - 8));
    assert_eq!(
        (test.owns("coal"), test.refusals()),
        (1, vec!["Coal is locked".to_owned()])
    );
}

#[test]
fn a_double_click_uses_up_one_boost() {
    let haste =
        r#"[(id: "haste", extends: "potion", use: Boost(stats: (speed: 50), seconds: 90))]"#;
    let mut test = TestGame::of(crate::test_data::with_items(haste), [], 1);
    test.give("haste", 2);
    (0..2).for_each(|_| test.use_one("haste"));
    assert_eq!(test.owns("haste"), 1);
}

#[test]
fn a_shop_that_is_resumed_still_has_its_buy_backs() {
    let mut test = TestGame::with([merchant(START + 10)]);
    test.give("gold_ring", 1);
    test.apply(Command::OpenShop);
    test.wait(121 * 60);
    test.apply(Trade::Sell(test.find("gold_ring").unwrap(), Amount::One));
    test.apply(Command::CloseShop);
    test.apply(Command::ResumeShop);
    let wares = test.game.shop().unwrap().stock().iter().flatten();
    assert_eq!(wares.filter(|it| it.is_buy_back()).count(), 1);
}

#[test]
fn taking_back_the_unlocks_leaves_what_was_earned_before_and_meanwhile() {
    let mut test = TestGame::with([bucket(1, 300, FLOOR - 32), bucket(2, 350, FLOOR - 32)]);
    test.apply(Command::Unlock("press".into()));
    test.apply(Command::UnlockAll);
    assert_eq!(test.game.inventory().unlocks().iter().count(), 5);
    test.fill("dirt", 290, FLOOR - 20, 20, 5);
    test.wait(4);
    test.reopen();
    test.apply(Command::TakeBackUnlocks);
    assert_eq!(test.unlocks(), ["belt", "press"]);
}
