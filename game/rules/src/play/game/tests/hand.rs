use overburden_data::text::{Worded, Words};
use overburden_inventory::{Command as Bag, SlotIndex};
use overburden_sand::Area;

use super::test_game::*;
use crate::play::{Command, Controls, Event};

const HEAP: Area = Area::new(124, FLOOR - 60, 60, 60);

/// A walled bin of loose grains within reach.
fn bin(material: &str) -> TestGame {
    let mut test = TestGame::new();
    test.fill("stone", 128, FLOOR - 24, 34, 24);
    test.fill(material, 130, FLOOR - 24, 30, 24);
    test.wait(5);
    test
}

#[test]
fn the_grabber_carries_loose_grains_and_never_digs() {
    let mut test = bin("sand");
    test.hold(10, at(60, FLOOR + 4));
    assert_eq!(test.game.carried(), 0);
    test.hold(10, at(145, FLOOR - 12));
    let carried = test.game.carried();
    assert!((200..=230).contains(&carried));
    test.hold(1, at(50, FLOOR - 30));
    test.wait(90);
    assert_eq!(test.grains_in("sand", Area::new(0, 0, 100, FLOOR)), carried);
}

#[test]
fn a_load_let_go_inside_rock_comes_out_in_the_open() {
    let mut test = bin("sand");
    test.drag(at(145, FLOOR - 12), at(80, FLOOR + 40));
    test.wait(60);
    assert_eq!(test.grains_in("sand", Area::new(0, 0, 384, FLOOR)), 30 * 24);
}

#[test]
fn changing_tool_with_a_load_puts_it_down_and_does_not_start_the_new_tool() {
    let mut test = bin("sand");
    test.give("shovel", 1);
    test.hold(3, at(145, FLOOR - 12));
    test.apply(Bag::Select(SlotIndex::new(1).unwrap()));
    assert_eq!(
        (test.game.carried(), test.grains_in("sand", HEAP)),
        (0, 30 * 24)
    );
    test.hold(20, at(70, FLOOR + 3));
    assert_eq!(test.grains("dirt"), 0);
}

#[test]
fn a_load_stays_in_hand_while_the_cursor_is_over_a_panel_and_within_reach_when_it_is_far() {
    let mut test = bin("sand");
    test.hold(3, at(145, FLOOR - 12));
    test.hold(1, at(380, FLOOR - 8));
    test.run(
        5,
        Controls {
            primary: true,
            ..IDLE
        },
    );
    assert_eq!(
        test.game.carried_load().unwrap().at,
        at(START + 96, FLOOR - 8)
    );
    test.wait(1);
    assert_eq!(test.game.carried(), 0);
}

#[test]
fn the_shovel_turns_ground_into_as_much_dirt_and_says_when_rock_is_too_hard() {
    let mut test = TestGame::new();
    let ground = test.grains("ground");
    test.wield("shovel");
    test.hold(40, at(140, FLOOR + 4));
    assert!(test.grains("dirt") > 100);
    assert_eq!(test.grains("dirt") + test.grains("ground"), ground);

    test.fill("stone", 40, FLOOR, 30, 30);
    for cursor in [at(55, FLOOR + 12), at(300, FLOOR)] {
        test.wait(1);
        test.hold(30, cursor);
    }
    assert_eq!(
        test.refusals(),
        ["Stone is too hard for the Shovel", "That is out of reach"]
    );
    assert_eq!(test.grains("gravel"), 0);
}

#[test]
fn ore_let_go_over_the_player_is_pocketed_and_the_odd_grains_fall() {
    let mut test = TestGame::new();
    test.fill("coal", 140, FLOOR - 5, 9, 5);
    test.drag(at(144, FLOOR - 3), test.player());
    assert_eq!((test.owns("coal"), test.grains("coal")), (2, 5));
}

#[test]
fn with_a_full_bag_pocketing_says_so_and_the_grains_fall() {
    let mut test = TestGame::new();
    test.fill_bag();
    test.wield("grabber");
    test.fill("coal", 140, FLOOR - 5, 9, 5);
    test.drag(at(144, FLOOR - 3), test.player());
    assert_eq!(test.grains("coal"), 45);
    assert_eq!(test.refusals(), ["Your bag is full: no room for Coal"]);
}

#[test]
fn pouring_and_pocketing_again_gives_back_the_same() {
    let mut test = TestGame::new();
    test.give("copper_ore", 2);
    test.wield("copper_ore");
    test.hold(60, at(140, FLOOR - 4));
    assert_eq!(
        (
            test.owns("copper_ore"),
            test.grains("copper_ore"),
            test.game.carried()
        ),
        (0, 40, 0)
    );
    test.wait(30);
    (125..155).for_each(|x| test.hold(1, at(x, FLOOR - 3)));
    test.click(test.player());
    assert_eq!((test.owns("copper_ore"), test.grains("copper_ore")), (2, 0));
}

#[test]
fn an_open_shop_stills_the_player_and_closes_when_they_are_taken_away() {
    let mut test = TestGame::with([merchant(START + 60)]);
    assert_eq!(
        test.game.apply(Command::OpenShop).unwrap_err().to_string(),
        "There is no merchant here"
    );
    test.apply(Command::Goto("Node1".into()));
    test.apply(Command::OpenShop);
    let stood = test.player().x;
    test.walk(30, 1.0);
    assert_eq!(test.player().x, stood);
    test.stand_at(10, FLOOR);
    test.wait(1);
    assert!(test.game.shop().is_none() && test.events.contains(&Event::ShopClosed));
}

#[test]
fn a_mistyped_console_command_names_the_nearest_and_changes_nothing() {
    let mut test = TestGame::new();
    let before = serde_json::to_string(&test.game).unwrap();
    let mut said = |command| test.game.apply(command).unwrap_err().to_string();
    assert_eq!(
        said(Command::Goto("Nod0".into())),
        "There is no node `Nod0`: did you mean `Node0`?"
    );
    assert_eq!(
        said(Command::Unlock("blet".into())),
        "There is no item `blet`: did you mean `belt`?"
    );
    let give = gift("sword", 1, Some("shiny"));
    assert_eq!(said(give), "There is no quality `shiny`");
    assert!(serde_json::to_string(&test.game).unwrap() == before);
}

#[test]
fn hints_show_in_turn_name_the_bound_keys_and_stay_gone() {
    let mut test = TestGame::with([lying("shovel", 1, 140), bucket(1, 300, FLOOR - 32)]);
    let (bindings, words) = (crate::settings::Bindings::default(), Words::english());
    let key_name = |action| Some(bindings.of(action).first()?.worded(words));
    let shown = |test: &TestGame| test.game.hint().map(|hint| hint.worded(key_name, words));
    assert!(shown(&test).unwrap().starts_with("Walk with A and D"));
    test.walk(40, 1.0);
    assert_eq!(shown(&test).unwrap(), "Press 2 to take up the shovel.");
    test.apply(Bag::Select(SlotIndex::new(1).unwrap()));
    test.apply(Bag::Select(SlotIndex::new(0).unwrap()));
    assert_eq!(shown(&test), None);
}

#[test]
fn a_scrap_that_is_cut_loose_falls_but_a_slab_or_what_holds_to_stone_stays() {
    let left_of_a_bar = |length, tip| {
        let mut test = TestGame::new();
        test.fill("ground", 120, 90, length, 2);
        test.fill(tip, 120 + length, 90, 1, 2);
        test.wield("shovel");
        test.hold(20, at(120, 90));
        test.grains_in("ground", overburden_sand::Area::new(120, 90, 60, 2))
    };
    assert_eq!(left_of_a_bar(20, "air"), 0);
    assert!(left_of_a_bar(50, "air") > 70);
    assert!(left_of_a_bar(20, "stone") > 10);
}

#[test]
fn the_cursor_is_too_far_only_where_the_item_in_hand_would_act() {
    let mut test = TestGame::new();
    test.fill("stone", 300, FLOOR, 8, 8);
    test.fill("sand", 320, FLOOR, 8, 8);
    let places = [
        at(280, FLOOR + 4),
        at(304, FLOOR + 4),
        at(324, FLOOR + 4),
        at(280, 60),
        at(130, FLOOR + 4),
    ];
    for (item, expected) in [
        ("grabber", [false, false, true, false, false]),
        ("shovel", [true, false, true, false, false]),
        ("copper_pickaxe", [true, true, true, false, false]),
        ("belt", [true, true, true, true, false]),
        ("sword", [false; 5]),
        ("dynamite", [false; 5]),
    ] {
        test.wield(item);
        let too_far = places.map(|place| {
            test.run(1, pointing(place));
            test.game.cursor().unwrap().too_far
        });
        assert_eq!(too_far, expected, "{item}");
    }
}
