//! Each event has one owner: Escape's order, losing the focus, and what windows keep from the world.

use crate::{harness::Game, hotbar::equipped};

const CARRY: &str = "fill sand 30 2 10 6; move world:35,5; press left; wait 5";

#[test]
fn escape_does_one_thing_a_press() {
    let mut game = equipped();
    game.send("key Digit2; key Digit3; key Tab; click slot:4");
    let state = game.run("key Escape");
    assert_eq!(state["held"].as_u64(), None);
    assert_eq!(state.window(), Some("inventory"));
    let state = game.run("keydown Escape; wait 60; keyup Escape");
    assert_eq!((state.window(), state.hand()), (None, (3, "belt")));
    let state = game.run("key Escape");
    assert_eq!((state.window(), state.hand()), (None, (2, "shovel")));
    assert_eq!(game.run("key Escape").window(), Some("settings"));
    assert_eq!(game.run("key Escape").window(), None);
}

#[test]
fn leaving_placement_falls_back_to_the_first_tool_and_then_to_bare_hands() {
    let mut game = equipped();
    game.send("key Digit2; key Digit3; drag slot:1 slot:5; drag slot:2 world:0,-40");
    assert_eq!(game.run("key Escape").hand(), (5, "grabber"));
    let state = game.run("key Digit3; drag slot:5 world:0,-40; key Escape");
    assert_eq!((state.hand().1, state.window()), ("grabber", None));
    assert_eq!(state["placing"], false);
}

#[test]
fn the_menu_alone_pauses_and_takes_all_input() {
    let mut game = equipped();
    let before = game.run("key Digit2; fill sand 30 -40 4 4; key Escape");
    game.send("keydown KeyD; key Digit1; wheel -1; key Tab; drag slot:1 slot:5; wait 30");
    let state = game.run("move screen:20,500; press left; wait 10; release left; keyup KeyD");
    state.assert_same(&before, "tick player selected hotbar grains window");
    let state = game.run("click menu:resume; wait 10");
    assert!(state.window().is_none() && state.number("tick") > before.number("tick"));
    assert_eq!(state.grains("dirt"), 0);
}

#[test]
fn no_click_digs_or_builds_behind_a_window_or_the_hotbar() {
    let mut game = equipped();
    let long_click = |at| format!("move {at}; press left; wait 10; release left");
    for (node, open) in [("Clearing", "key Tab"), ("Merchant", "key Space")] {
        for (slot, at) in [
            (2, "world:-20,14"),
            (3, "world:-20,-20"),
            (2, "world:-90,70"),
        ] {
            game.send(&format!(
                "goto {node}; key Digit{slot}; {open}; {}",
                long_click(at)
            ));
            game.send("move close; press left; move world:-20,14; wait 10; release left");
        }
    }
    game.send(&format!("key Digit2; {}", long_click("screen:538,645")));
    let state =
        game.run("key Digit3; move screen:538,645; press left; move world:0,-20; release left");
    assert_eq!((state.grains("dirt"), state.structures("belt")), (0, 0));
    game.send("key Digit2");
    assert!(game.run(&long_click("world:-20,14")).grains("dirt") > 0);
}

#[test]
fn opening_a_window_ends_the_work_of_a_held_button() {
    let mut game = equipped();
    let dug = game.run("key Digit2; move world:30,14; press left; wait 3; key Tab");
    assert!(dug.grains("dirt") > 0);
    let state = game.run("wait 20; key Tab; move world:50,14; wait 20");
    assert_eq!(state.grains("dirt"), dug.grains("dirt"));
}

#[test]
fn a_load_is_let_go_over_a_panel_behind_a_window_or_when_the_focus_goes() {
    let mut game = equipped();
    for end in [
        "move slot:3; release left",
        "key Tab; release left; key Tab",
        "blur",
    ] {
        let before = game.run(CARRY);
        assert!(before.number("carried") > 0);
        let state = game.run(&format!("{end}; wait 30"));
        assert_eq!(
            (state.number("carried"), state["held"].as_u64()),
            (0, None),
            "{end}"
        );
        assert_eq!(state.grains("sand"), before.grains("sand"));
    }
}

#[test]
fn losing_the_focus_releases_every_key() {
    let mut game = equipped();
    let stopped = game.run("keydown KeyD; keydown ShiftLeft; wait 10; blur; wait 20");
    assert_eq!(game.run("wait 20").player(), stopped.player());
    let state = game.run("give tin_helmet; key Tab; click bag:0");
    assert!(state["worn"]["head"].is_null(), "Shift is stuck");
    assert!(game.run("keydown KeyD; wait 10").player().0 > stopped.player().0);
}

#[test]
fn slots_go_by_the_keys_place_and_not_by_what_it_writes() {
    let mut game = equipped();
    assert_eq!(game.run("type 2").hand().0, 1);
    assert_eq!(game.run("keydown ShiftLeft; key Digit2").hand().0, 2);
}

#[test]
fn messages_name_the_keys_that_are_bound_now() {
    let mut game = Game::start();
    game.send("key Escape; click menu:settings; click menu:controls");
    game.send("click bind:Talk; key KeyT; click bind:Lock; key KeyK; click bind:Slot1; key KeyG");
    let state = game.run("key Escape; key Escape; key Escape; goto Merchant; wait 5");
    state.assert_shows("Press T to trade");
    state.assert_shows_in_order(&["G", "Grab"]);
    assert_eq!(game.run("key Space; wait 60").window(), None);
    assert_eq!(game.run("key KeyT").window(), Some("merchant"));
    game.run("key Escape; key Tab; key ArrowRight")
        .assert_shows("K: lock")
        .assert_hides("L: lock");
}

#[test]
fn the_console_runs_commands_and_keeps_its_keys_from_the_game() {
    let mut game = equipped();
    let before = game.run("key Backquote");
    game.send("key KeyG; key KeyO; key KeyL; key KeyD; key Space; key Digit2; key Digit3");
    let state = game.run("key Digit4; key Backspace; key Tab; wheel -1; key Enter");
    assert_eq!((state.gold(), state.window()), (23, None));
    state.assert_same(&before, "player selected equipped");
    let state = game.run("type give sword 2 mythic; key Enter; key ArrowUp; key Enter");
    assert_eq!(state.count("bag", "sword"), 4);
    assert_eq!(state["bag"][3]["quality"], "mythic");
    let state = game.run("key Escape; key Digit2");
    assert_eq!((&state["console"], state.window()), (&false.into(), None));
    assert_eq!(state.hand().0, 2);
}

#[test]
fn the_console_explains_a_bad_line_and_the_game_goes_on() {
    let mut game = Game::start();
    game.send("key Backquote");
    for (line, answer) in [
        ("give shovle", "did you mean `shovel`?"),
        ("goto Marchant", "did you mean `Merchant`?"),
        ("gold lots", "\"lots\" is not an amount of gold"),
        ("wait 5", "\"wait\" is not a command"),
        ("save", "there is no file to save to"),
    ] {
        game.run(&format!("type {line}; key Enter"))
            .assert_shows(answer);
    }
    assert_eq!(game.run("key Backquote")["console"], false);
}

#[test]
fn widgets_get_messages_only_for_what_has_changed() {
    let mut game = Game::start();
    game.send("goto Merchant; give coal 5; give sword; wait 600");
    for open in ["wait 1", "key Tab", "key Escape; key Escape"] {
        game.send(&format!("{open}; wait 60"));
        assert_eq!(game.messages_in("wait 120"), 0, "after {open}");
    }
    game.send("key Escape; key Space; wait 60");
    let idle = game.messages_in("wait 120");
    assert!((1..=4).contains(&idle), "{idle} for the restock clock");
    let one_key = game.messages_in("key ArrowRight");
    assert!((1..60).contains(&one_key), "{one_key} to move the focus");
}
