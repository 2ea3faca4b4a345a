use super::yard::*;
use crate::{
    inventory::{Command as Bag, SlotIndex},
    play::{Command, Controls, Event},
    scene::Area,
};

const HEAP: Area = Area::new(124, FLOOR - 60, 60, 60);

/// A walled bin of loose grains within reach.
fn bin(material: &str) -> Yard {
    let mut yard = Yard::new();
    yard.fill("stone", 128, FLOOR - 24, 34, 24);
    yard.fill(material, 130, FLOOR - 24, 30, 24);
    yard.wait(5);
    yard
}

#[test]
fn the_grabber_carries_loose_grains_and_never_digs() {
    let mut yard = bin("sand");
    yard.hold(10, at(60, FLOOR + 4));
    assert_eq!(yard.game.carried(), 0);
    yard.hold(10, at(145, FLOOR - 12));
    let carried = yard.game.carried();
    assert!((200..=230).contains(&carried));
    yard.hold(1, at(50, FLOOR - 30));
    yard.wait(90);
    assert_eq!(yard.grains_in("sand", Area::new(0, 0, 100, FLOOR)), carried);
}

#[test]
fn a_load_let_go_inside_rock_comes_out_in_the_open() {
    let mut yard = bin("sand");
    yard.drag(at(145, FLOOR - 12), at(80, FLOOR + 40));
    yard.wait(60);
    assert_eq!(yard.grains_in("sand", Area::new(0, 0, 384, FLOOR)), 30 * 24);
}

#[test]
fn changing_tool_with_a_load_puts_it_down_and_does_not_start_the_new_tool() {
    let mut yard = bin("sand");
    yard.give("shovel", 1);
    yard.hold(3, at(145, FLOOR - 12));
    yard.apply(Bag::Select(SlotIndex::new(1).unwrap()));
    assert_eq!(
        (yard.game.carried(), yard.grains_in("sand", HEAP)),
        (0, 30 * 24)
    );
    yard.hold(20, at(70, FLOOR + 3));
    assert_eq!(yard.grains("dirt"), 0);
}

#[test]
fn a_load_stays_in_hand_while_the_cursor_is_over_a_panel_and_within_reach_when_it_is_far() {
    let mut yard = bin("sand");
    yard.hold(3, at(145, FLOOR - 12));
    yard.hold(1, at(380, FLOOR - 8));
    yard.run(
        5,
        Controls {
            primary: true,
            ..Controls::default()
        },
    );
    assert_eq!(
        yard.game.carried_load().unwrap().at,
        at(START + 96, FLOOR - 8)
    );
    yard.wait(1);
    assert_eq!(yard.game.carried(), 0);
}

#[test]
fn the_shovel_turns_ground_into_as_much_dirt_and_says_when_rock_is_too_hard() {
    let mut yard = Yard::new();
    let ground = yard.grains("ground");
    yard.wield("shovel");
    yard.hold(40, at(140, FLOOR + 4));
    assert!(yard.grains("dirt") > 100);
    assert_eq!(yard.grains("dirt") + yard.grains("ground"), ground);

    yard.fill("stone", 40, FLOOR, 30, 30);
    for cursor in [at(55, FLOOR + 12), at(300, FLOOR)] {
        yard.wait(1);
        yard.hold(30, cursor);
    }
    assert_eq!(
        yard.refusals(),
        ["Stone is too hard for the Shovel", "That is out of reach"]
    );
    assert_eq!(yard.grains("gravel"), 0);
}

#[test]
fn ore_let_go_over_the_player_is_pocketed_and_the_odd_grains_fall() {
    let mut yard = Yard::new();
    yard.fill("coal", 140, FLOOR - 5, 9, 5);
    yard.drag(at(144, FLOOR - 3), yard.player());
    assert_eq!((yard.owns("coal"), yard.grains("coal")), (2, 5));
}

#[test]
fn with_a_full_bag_pocketing_says_so_and_the_grains_fall() {
    let mut yard = Yard::new();
    yard.fill_bag();
    yard.wield("grabber");
    yard.fill("coal", 140, FLOOR - 5, 9, 5);
    yard.drag(at(144, FLOOR - 3), yard.player());
    assert_eq!(yard.grains("coal"), 45);
    assert_eq!(yard.refusals(), ["Your bag is full: no room for Coal"]);
}

#[test]
fn pouring_and_pocketing_again_gives_back_the_same() {
    let mut yard = Yard::new();
    yard.give("tin_ore", 2);
    yard.wield("tin_ore");
    yard.hold(60, at(140, FLOOR - 4));
    assert_eq!(
        (
            yard.owns("tin_ore"),
            yard.grains("tin_ore"),
            yard.game.carried()
        ),
        (0, 40, 0)
    );
    yard.wait(30);
    (125..155).for_each(|x| yard.hold(1, at(x, FLOOR - 3)));
    yard.click(yard.player());
    assert_eq!((yard.owns("tin_ore"), yard.grains("tin_ore")), (2, 0));
}

#[test]
fn an_open_shop_stills_the_player_and_closes_when_they_are_taken_away() {
    let mut yard = Yard::with([merchant(START + 60)]);
    assert_eq!(
        yard.game.apply(Command::OpenShop).unwrap_err().to_string(),
        "There is no merchant here"
    );
    yard.apply(Command::Goto("Node1".into()));
    yard.apply(Command::OpenShop);
    let stood = yard.player().x;
    yard.walk(30, 1.0);
    assert_eq!(yard.player().x, stood);
    yard.stand_at(10, FLOOR);
    yard.wait(1);
    assert!(yard.game.shop().is_none() && yard.events.contains(&Event::ShopClosed));
}

#[test]
fn a_mistyped_console_command_names_the_nearest_and_changes_nothing() {
    let mut yard = Yard::new();
    let before = serde_json::to_string(&yard.game).unwrap();
    let mut said = |command| yard.game.apply(command).unwrap_err().to_string();
    assert_eq!(
        said(Command::Goto("Nod0".into())),
        "There is no node `Nod0`: did you mean `Node0`?"
    );
    assert_eq!(
        said(Command::Unlock("blet".into())),
        "There is no item `blet`: did you mean `belt`?"
    );
    let give = Command::Give {
        item: "sword".into(),
        count: 1,
        quality: Some("shiny".into()),
    };
    assert_eq!(said(give), "There is no quality `shiny`");
    assert!(serde_json::to_string(&yard.game).unwrap() == before);
}

#[test]
fn hints_show_in_turn_name_the_bound_keys_and_stay_gone() {
    let mut yard = Yard::with([lying("shovel", 1, 140), bucket(1, 300, FLOOR - 32)]);
    let shown = |yard: &Yard| {
        yard.game
            .hint()
            .map(|hint| hint.worded(&crate::settings::Bindings::default()))
    };
    assert!(shown(&yard).unwrap().starts_with("Walk with A and D"));
    yard.walk(40, 1.0);
    assert_eq!(shown(&yard).unwrap(), "Press 2 to take up the shovel.");
    yard.apply(Bag::Select(SlotIndex::new(1).unwrap()));
    yard.apply(Bag::Select(SlotIndex::new(0).unwrap()));
    assert_eq!(shown(&yard), None);
}

#[test]
fn a_scrap_that_is_cut_loose_falls_but_a_slab_or_what_holds_to_stone_stays() {
    let left_of_a_bar = |length, tip| {
        let mut yard = Yard::new();
        yard.fill("ground", 120, 90, length, 2);
        yard.fill(tip, 120 + length, 90, 1, 2);
        yard.wield("shovel");
        yard.hold(20, at(120, 90));
        yard.grains_in("ground", crate::scene::Area::new(120, 90, 60, 2))
    };
    assert_eq!(left_of_a_bar(20, "air"), 0);
    assert!(left_of_a_bar(50, "air") > 70);
    assert!(left_of_a_bar(20, "stone") > 10);
}
