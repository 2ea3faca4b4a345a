//! The inventory window, by mouse and by keyboard.

use crate::{harness::Game, hotbar::equipped};

fn inventory_with(gifts: &str) -> Game {
    let mut game = Game::start();
    game.send(&format!("{gifts}; key Tab"));
    game
}

#[test]
fn tab_or_i_toggles_it_and_escape_or_its_button_closes_it() {
    let mut game = equipped();
    game.send("key Digit3");
    for open in ["key Tab", "key KeyI"] {
        for close in ["key Tab", "key KeyI", "key Escape", "click close"] {
            let state = game.run(open);
            assert_eq!(state.assert_shows("INVENTORY").window(), Some("inventory"));
            let state = game.run(close);
            assert_eq!(state.assert_hides("INVENTORY").window(), None, "{close}");
            assert_eq!(state.hand(), (3, "belt"));
        }
    }
}

#[test]
fn the_world_runs_and_a_and_d_walk_but_arrows_and_wheel_are_the_windows() {
    let mut game = equipped();
    let before = game.run("key Tab");
    game.send("keydown ArrowRight; keydown ArrowUp; move bag:3; wheel -1; wait 10");
    let state = game.run("keyup ArrowRight; keyup ArrowUp");
    state.assert_same(&before, "player selected equipped");
    assert!(state.number("tick") > before.number("tick") + 10);
    let right = game.run("keydown KeyD; wait 20; keyup KeyD").player().0;
    let left = game.run("keydown KeyA; wait 60; keyup KeyA").player().0;
    assert!(left < before.player().0 && before.player().0 < right);
}

#[test]
fn every_tool_and_structure_is_listed_with_how_to_get_it() {
    let state = inventory_with("").state();
    for run in [
        &["TOOLS", "Grabber"][..],
        &["Shovel", "(not collected)", "It lies near the start."],
        &[
            "STRUCTURES",
            "Conveyor Belt",
            "(locked)",
            "Fill the first bucket.",
        ],
        &["Lift", "(locked)"],
        &["Wall", "(locked)"],
        &["Furnace", "(locked)"],
        &["Press", "(locked)"],
    ] {
        state.assert_shows_in_order(run);
    }
}

#[test]
fn a_grey_entry_cannot_be_assigned_until_it_is_unlocked_under_the_open_window() {
    let mut game = inventory_with("");
    let before = game.state();
    for item in ["wall", "shovel"] {
        game.send(&format!(
            "drag item:{item} slot:5; click item:{item}; key Digit5"
        ));
        let state = game.run(&format!(
            "keydown ShiftLeft; click item:{item}; keyup ShiftLeft"
        ));
        state.assert_same(&before, "hotbar selected equipped");
    }
    let state = game.run("unlock wall; drag item:wall slot:2");
    assert_eq!(state.hotbar(), ["grabber", "wall", "belt", "lift", "-"]);
}

#[test]
fn hovering_shows_the_name_and_description_above_the_advice_to_drag() {
    let mut game = inventory_with("give cowhide");
    let state = game.run("move item:belt");
    let line = |words| state.texts().iter().position(|text| text.contains(words));
    let description = line("Moves material sideways").unwrap();
    assert!(description < line("Drag items onto the hotbar").unwrap());
    let state = game.run("move bag:0");
    state.assert_shows_in_order(&["Cowhide", "Material"]);
    state.assert_hides("Moves material sideways");
}

#[test]
fn dragging_onto_a_slot_replaces_what_it_pointed_at_and_a_thing_has_one_slot() {
    let mut game = inventory_with("give coal 5");
    let state = game.run("move bag:0; press left; move slot:2");
    assert_eq!(state["holding"], "coal");
    let state = game.run("release left");
    assert_eq!(state.hotbar(), ["grabber", "coal", "belt", "lift", "-"]);
    assert_eq!(state.bag(), [(0, "coal", 5)]);
    let state = game.run("drag bag:0 slot:5; drag item:grabber slot:3");
    assert_eq!(state.hotbar(), ["-", "-", "grabber", "lift", "coal"]);
    assert_eq!(game.run("drag bag:0 slot:1").hand(), (1, "coal"));
}

#[test]
fn a_number_key_assigns_what_is_under_the_pointer_and_otherwise_selects() {
    let mut game = inventory_with("give coal 5");
    let state = game.run("move item:grabber; key Digit5; move bag:0; key Digit2");
    assert_eq!(state.hotbar(), ["-", "coal", "belt", "lift", "grabber"]);
    assert_eq!(state.hand().0, 1);
    assert_eq!(game.run("move bag:9; key Digit2").hand(), (2, "coal"));
}

#[test]
fn a_drag_that_ends_elsewhere_or_is_cut_short_changes_nothing() {
    let mut game = inventory_with("give coal 120");
    let before = game.state();
    for from in ["bag:1", "item:grabber"] {
        for end in [
            "move screen:60,620; release left",
            "move close; release left",
            "move item:lift; release left",
            "move bag:0; release left",
            &format!("move {from}; release left"),
            "key Escape; release left",
            "blur; release left",
            "key Tab; release left; key Tab",
            "key Tab; key Tab; release left",
        ] {
            if (from, end) == ("bag:1", "move bag:0; release left") {
                continue;
            }
            let state = game.run(&format!("move {from}; press left; move slot:5; {end}"));
            assert_eq!(
                (state.bag(), state.hotbar()),
                (before.bag(), before.hotbar()),
                "{end}"
            );
            assert_eq!(state.window(), Some("inventory"), "{end}");
            assert!(state["holding"].is_null());
        }
    }
}

#[test]
fn a_drag_in_the_bag_moves_swaps_or_merges_and_a_right_drag_takes_half() {
    let mut game = inventory_with("give coal 9; give cowhide 2");
    let state = game.run("drag bag:0 bag:24");
    assert_eq!(state.bag(), [(1, "cowhide", 2), (24, "coal", 9)]);
    let state = game.run("drag bag:1 bag:24");
    assert_eq!(state.bag(), [(1, "coal", 9), (24, "cowhide", 2)]);
    let split = [(1, "coal", 4), (7, "coal", 5), (24, "cowhide", 2)];
    assert_eq!(game.run("drag bag:1 bag:7 right").bag(), split);
    assert_eq!(game.run("drag bag:1 bag:24 right").bag(), split);
    let state = game.run("drag bag:7 bag:1");
    assert_eq!(state.bag(), [(1, "coal", 9), (24, "cowhide", 2)]);
}

#[test]
fn a_merge_into_a_full_or_nearly_full_stack_keeps_the_rest() {
    let mut game = inventory_with("give coal 120");
    assert_eq!(game.run("drag bag:1 bag:0").count("bag", "coal"), 120);
    let state = game.run("click button:sort; drag bag:0 bag:1");
    assert_eq!(state.bag(), [(0, "coal", 21), (1, "coal", 99)]);
}

#[test]
fn shift_click_wears_swaps_takes_off_or_puts_on_the_hotbar() {
    let mut game = inventory_with("give tin_helmet; give bronze_helmet 1 mythic; give coal");
    let state = game.run("keydown ShiftLeft; click bag:0");
    assert_eq!(state["worn"]["head"]["item"], "tin_helmet");
    assert!(
        !state.shows_in_order(&["Defence", "0", "Health"]),
        "{:?}",
        state.texts()
    );
    let state = game.run("click bag:1");
    assert_eq!(state["worn"]["head"]["quality"], "mythic");
    assert_eq!(state.count("bag", "tin_helmet"), 1);
    let state = game.run("click worn:head; click bag:2");
    assert!(state["worn"]["head"].is_null() && state.shows_in_order(&["Defence", "0", "Health"]));
    assert_eq!((state.hotbar()[4], state.bag().len()), ("coal", 3));
}

#[test]
fn each_of_the_seven_worn_slots_takes_only_its_own_gear() {
    let mut game = inventory_with("");
    for (slot, item) in [
        ("head", "tin_helmet"),
        ("chest", "tin_chestplate"),
        ("hands", "tin_gauntlets"),
        ("legs", "tin_leggings"),
        ("feet", "bronze_greaves"),
        ("off_hand", "basic_shield"),
        ("ring", "gold_ring"),
    ] {
        let wrong = if slot == "ring" { "head" } else { "ring" };
        let state = game.run(&format!("give {item}; drag bag:0 worn:{wrong}"));
        assert_eq!(state.assert_shows("goes in the").bag(), [(0, item, 1)]);
        let state = game.run(&format!("drag bag:0 worn:{slot}"));
        assert_eq!(state["worn"][slot]["item"], item);
    }
    let state = game.run("give dagger 25; keydown ShiftLeft; click worn:ring");
    assert_eq!(
        state.assert_shows("bag is full")["worn"]["ring"]["item"],
        "gold_ring"
    );
}

#[test]
fn the_buttons_lock_drop_and_sort() {
    let mut game = inventory_with("give coal 10; give sword; give cowhide 4");
    game.send("drag bag:0 bag:20 right; click bag:1; click button:lock; click button:drop");
    let state = game.state();
    assert_eq!(state.assert_shows("is locked")["bag"][1]["locked"], true);
    let state = game.run("click bag:2; click button:drop; click button:sort");
    assert_eq!(state.bag(), [(0, "sword", 1), (1, "coal", 10)]);
    assert_eq!(state.count("world_items", "cowhide"), 4);
    assert_eq!(state["bag"][0]["locked"], true);
    assert_eq!(state.hotbar()[4], "sword");
}

#[test]
fn the_keyboard_alone_moves_splits_merges_locks_sorts_and_drops() {
    let mut game = inventory_with("give coal 10; give cowhide 2");
    let state = game.run("key Enter; key ArrowDown; key Enter");
    assert_eq!(state.bag(), [(1, "cowhide", 2), (5, "coal", 10)]);
    assert_eq!(state.focus(), Some(("bag", 5)));
    let state = game.run("key KeyH; key ArrowRight; key Enter; key Enter; key ArrowUp; key Enter");
    assert_eq!(
        state.bag(),
        [(1, "coal", 5), (5, "coal", 5), (6, "cowhide", 2)]
    );
    assert_eq!(game.run("key KeyL")["bag"][1]["locked"], true);
    let state = game.run("key KeyL; key KeyR");
    assert_eq!(state.bag(), [(0, "coal", 10), (1, "cowhide", 2)]);
    let state = game.run("key Delete");
    assert_eq!(state.bag().len(), 1);
    assert_eq!(state.count("world_items", "cowhide"), 2);
}

#[test]
fn the_keyboard_alone_wears_takes_off_assigns_and_rearranges() {
    let mut game = inventory_with("give tin_helmet; give coal");
    let shift_enter = "keydown ShiftLeft; key Enter; keyup ShiftLeft";
    assert_eq!(game.run(shift_enter)["worn"]["head"]["item"], "tin_helmet");
    assert_eq!(game.run("key ArrowRight; key Digit2").hotbar()[1], "coal");
    let state = game.run(&format!("{}{shift_enter}", "key ArrowRight;".repeat(4)));
    assert_eq!(state.count("bag", "tin_helmet"), 1);

    game.send("key Tab; key Tab; key ArrowLeft; keydown ArrowUp; wait 60; keyup ArrowUp");
    let state = game.run("key Digit5");
    assert_eq!(state.hotbar(), ["-", "coal", "belt", "lift", "grabber"]);

    game.send("key Tab; key Tab; keydown ArrowDown; wait 60; keyup ArrowDown");
    game.send("keydown ArrowRight; wait 60; keyup ArrowRight");
    let state = game.run("key Enter; key ArrowLeft; key Enter");
    assert_eq!(state.hotbar(), ["-", "coal", "belt", "grabber", "lift"]);
}

#[test]
fn delete_drops_what_is_held_and_not_what_the_focus_is_on() {
    let mut game = Game::start();
    game.send("goto Clearing; give coal 5; give cowhide 5; key Tab");
    let state = game.run("key Enter; key ArrowRight; key Delete");
    assert_eq!(state.bag(), [(1, "cowhide", 5)]);
    assert_eq!(state.count("world_items", "coal"), 5);
}
