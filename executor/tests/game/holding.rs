//! Rearranging the hotbar, in play and with the inventory open, and dropping from it.

use crate::{
    harness::{DataCopy, Game, State},
    hotbar::equipped,
};

const START: [&str; 5] = ["grabber", "shovel", "belt", "lift", "-"];

fn in_play_and_in_the_inventory(test: impl Fn(&mut Game)) {
    test(&mut equipped());
    let mut game = equipped();
    game.send("key Tab");
    test(&mut game);
    assert_eq!(game.state().window(), Some("inventory"));
}

/// Returns how far to the right of the player an item lies.
fn offset(state: &State, item: &str) -> f64 {
    let mut lying = state.list("world_items").iter();
    let lying = lying.rfind(|lying| lying["item"] == item).unwrap();
    lying["x"].as_f64().unwrap() - state.player().0
}

#[test]
fn a_held_slot_looks_empty_and_the_model_is_untouched() {
    in_play_and_in_the_inventory(|game| {
        assert!(game.run("click slot:5")["held"].is_null());
        let state = game.run("click slot:3");
        assert_eq!(state["held"], 3);
        assert_eq!((state.hotbar(), state.hand().0), (START.into(), 1));
        state.assert_shows_in_order(&["3", "4", "Lift"]);
    });
}

#[test]
fn two_clicks_or_a_drag_swap_slots_or_move_into_an_empty_one() {
    in_play_and_in_the_inventory(|game| {
        let state = game.run("click slot:2; click slot:4");
        assert_eq!(state.hotbar(), ["grabber", "lift", "belt", "shovel", "-"]);
        assert!(state["held"].is_null());
        let state = game.run("click slot:3; click slot:5");
        assert_eq!(state.hotbar(), ["grabber", "lift", "-", "shovel", "belt"]);
        let state = game.run("drag slot:5 slot:3; drag slot:4 slot:2");
        assert_eq!(state.hotbar(), START);
        assert!(state["held"].is_null());
    });
}

#[test]
fn a_hold_is_cancelled_by_its_own_slot_a_right_click_escape_or_a_blur() {
    in_play_and_in_the_inventory(|game| {
        let window = game.state()["window"].clone();
        for cancel in [
            "click slot:2",
            "click slot:4 right",
            "click screen:60,620 right",
            "key Escape",
            "blur",
        ] {
            assert_eq!(game.run("click slot:2")["held"], 2);
            let state = game.run(cancel);
            assert!(state["held"].is_null(), "{cancel}");
            assert_eq!((state.hotbar(), &state["window"]), (START.into(), &window));
        }
        let state = game.run("drag slot:2 slot:2");
        assert_eq!(state.hotbar(), START);
        assert_eq!(state["held"].as_u64(), None);
    });
}

#[test]
fn a_number_key_or_the_wheel_cancels_a_hold_and_then_selects() {
    in_play_and_in_the_inventory(|game| {
        for (input, slot) in [("key Digit3", 3), ("wheel -1", 4), ("key Digit5", 4)] {
            let state = game.run(&format!("click slot:2; {input}"));
            assert!(state["held"].is_null(), "{input}");
            assert_eq!((state.hotbar(), state.hand().0), (START.into(), slot));
        }
    });
}

#[test]
fn the_selection_keeps_its_number_so_a_swap_changes_the_hand() {
    let mut game = equipped();
    let state = game.run("drag slot:1 slot:3");
    assert_eq!(state.hand(), (1, "belt"));
    assert_eq!(state["placing"], true);
    let state = game.run("drag slot:2 slot:1");
    assert_eq!(state.hand(), (1, "shovel"));
    assert_eq!(state["placing"], false);
    assert_eq!(game.run("drag slot:1 slot:5").hand(), (1, "grabber"));
}

#[test]
fn a_click_on_the_world_drops_the_whole_stack() {
    in_play_and_in_the_inventory(|game| {
        let state = game.run("give dynamite 7; click slot:5; click screen:60,620");
        assert_eq!((state.hotbar(), state.bag()), (START.into(), vec![]));
        assert_eq!(state.count("world_items", "dynamite"), 7);
    });
}

#[test]
fn the_click_that_drops_neither_digs_nor_builds() {
    let mut game = equipped();
    let drop = |at| format!("give dynamite; click slot:5; move {at}; press left; wait 20");
    let state = game.run(&format!(
        "key Digit2; {}; release left",
        drop("world:30,14")
    ));
    assert_eq!((state.grains("dirt"), state.hotbar()[4]), (0, "-"));
    let state = game.run(&format!(
        "key Digit3; {}; release left",
        drop("world:30,-20")
    ));
    assert_eq!((state.structures("belt"), state.hotbar()[4]), (0, "-"));
}

#[test]
fn a_click_on_another_panel_drops_nothing() {
    let mut game = equipped();
    game.send("give dynamite 3");
    // These clicks land between two slots, on the health bar, on the goal, and in the inventory.
    for click in [
        "click screen:538,670",
        "click screen:60,30",
        "click screen:1200,30",
        "key Tab; click slot:5; click screen:640,300",
    ] {
        let state = game.run(&format!("blur; click slot:5; {click}"));
        assert_eq!(state.count("bag", "dynamite"), 3, "{click}");
        assert_eq!(state.hotbar()[4], "dynamite");
    }
}

#[test]
fn a_drop_lands_the_way_the_player_faces_just_out_of_range() {
    let mut game = equipped();
    let radius = game.state()["player"]["pickup_radius"].as_f64().unwrap();
    for (key, item, side) in [("KeyD", "dynamite", 1.0), ("KeyA", "sword", -1.0)] {
        let steps = format!("key {key}; wait 20; give {item}; drag slot:5 world:0,-40; wait 120");
        let state = game.run(&steps);
        let landed = offset(&state, item);
        assert!((landed - side * (radius + 10.0)).abs() <= 1.0, "{landed}");
        assert_eq!(state.bag(), []);
    }
    let state = game.run("keydown KeyA; wait 30; keyup KeyA");
    assert_eq!(state.bag(), [(0, "sword", 1)]);
    assert_eq!(state.hotbar()[4], "sword");
}

#[test]
fn a_wider_pickup_radius_does_not_bounce_drops_back() {
    let data = DataCopy::new();
    let edit = |old, new| data.replace("prefabs/player.rgs", old, new);
    edit("PickupRadius[Value<f32:14>", "PickupRadius[Value<f32:50>");
    edit("DropMargin[Value<f32:10>", "DropMargin[Value<f32:4>");
    let mut game = Game::start_on(&data);
    let state = game.run("goto Clearing; give sword; drag slot:5 world:0,-40; wait 120");
    assert_eq!(state["player"]["pickup_radius"], 50.0);
    assert!((offset(&state, "sword").abs() - 54.0).abs() <= 1.0);
}

#[test]
fn a_drop_at_a_wall_stays_outside_it_and_waits_until_the_player_has_been_away() {
    let mut game = equipped();
    game.send("key KeyD; wait 20; fill stone 9 -60 40 68");
    let state = game.run("give sword; drag slot:5 world:0,-40; wait 180");
    assert_eq!(state.bag(), []);
    assert!(offset(&state, "sword") < 9.0);
    game.send("keydown KeyA; wait 50; keyup KeyA; keydown KeyD; wait 60; keyup KeyD");
    assert_eq!(game.state().bag(), [(0, "sword", 1)]);
}

#[test]
fn a_drop_up_a_slope_does_not_roll_back_into_the_bag() {
    let mut game = equipped();
    game.send("key KeyD; wait 20");
    for step in 0..30 {
        game.send(&format!("fill stone {} {} 40 1", 6 + step, 7 - step));
    }
    let state = game.run("give sword; drag slot:5 world:-30,-40; wait 300");
    assert_eq!(state.bag(), []);
    assert_eq!(state.count("world_items", "sword"), 1);
}

#[test]
fn a_dropped_tool_is_no_longer_collected_until_it_is_picked_up() {
    let mut game = equipped();
    let before = game.state().count("world_items", "shovel");
    let state = game.run("key KeyD; drag slot:2 world:0,-40; wait 60; key Tab");
    assert_eq!(state.count("world_items", "shovel"), before + 1);
    state.assert_shows("(not collected)");
    let state = game.run("keydown KeyD; wait 30; keyup KeyD");
    assert_eq!(state.assert_hides("(not collected)").hotbar(), START);
}

#[test]
fn what_cannot_lie_on_the_ground_only_leaves_its_slot() {
    let mut game = Game::start();
    let lying = game.run("unlock belt").list("world_items").len();
    for slot in 1..=4 {
        game.send(&format!("click slot:{slot}; click world:20,-20"));
    }
    let state = game.state();
    assert_eq!(state.hotbar(), ["-"; 5]);
    assert_eq!(state.hand(), (1, "grabber"));
    assert_eq!(state.list("world_items").len(), lying);
    assert_eq!(state.list("unlocked"), ["belt"]);
}

#[test]
fn a_locked_stack_refuses_to_be_dropped() {
    let mut game = Game::start();
    game.send("give sword; key Tab; move bag:0; key KeyL; key Delete; key Tab");
    let state = game.run("click slot:5; click world:20,-20");
    state.assert_shows("Sword is locked");
    assert_eq!(state.hotbar()[4], "sword");
    assert_eq!(state.bag(), [(0, "sword", 1)]);
}

#[test]
fn what_does_not_fit_stays_on_the_ground_with_a_message() {
    let mut game = equipped();
    game.send("key KeyD; give dynamite 10; drag slot:5 world:0,-40; wait 60");
    let state = game.run("give dynamite 95; give dagger 24; keydown KeyD; wait 20; keyup KeyD");
    assert_eq!(state.count("bag", "dynamite"), 99);
    assert_eq!(state.count("world_items", "dynamite"), 6);
    state.assert_shows("Your bag is full");
}
