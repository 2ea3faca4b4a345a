//! The language of replays, and what `state` promises.

use std::fs;

use crate::harness::{DataCopy, Game, Home, Outcome, State, test_data};

/// This script has every step but `save` and `screenshot`, and every kind of target.
pub const TOUR: &str = "# A comment, and then a blank line.

goto Clearing # A comment after a step.
give shovel
give sword 1 mythic
give coal 30
gold 500
unlock belt
fill sand 20 -40 30 10
fill water -50 -40 20 10
key Digit2
move world:30,14
press left
wait 30
release left
wheel -1
wheel 40 px
keydown KeyD
wait 10
blur
keyup KeyD
state
key KeyI
drag item:belt slot:5
drag bag:1 bag:24 right
click close
resize 1920 1080
click screen:100,600 middle
goto Merchant
key Space
restock
click stock:0 right
wait 120
state
";

#[test]
fn the_same_script_and_seed_print_the_same_states_from_a_file_or_a_pipe() {
    let (home, data) = (Home::new(), DataCopy::with_random_stock());
    let first = home.replay(data.folder(), TOUR).succeeded();
    assert_eq!((first.stdout.lines().count(), &*first.stderr), (2, ""));
    let mut piped = home.command_on(data.folder(), "replay -");
    piped.stdin(fs::File::open(home.path("script.txt")).unwrap());
    let piped = Outcome::of(piped.env("RAYON_NUM_THREADS", "1"));
    assert_eq!(piped.stdout, first.stdout);
    let reseeded = home.run_on(data.folder(), "replay script.txt --seed 99");
    assert_ne!(reseeded.succeeded().stdout, first.stdout);
}

#[test]
fn a_script_saved_on_windows_or_typed_loosely_is_the_same_script() {
    let (home, script) = (Home::new(), "give coal 3 # é\nkey Tab\nstate\n");
    let plain = home.replay(&test_data(), script).succeeded().stdout;
    let windows = format!("\u{feff}{}", script.replace('\n', "\r\n"));
    let notepad = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let loose = b"\tgive  coal\t3 # \xe9\n\n  key Tab  \nstate".to_vec();
    for form in [windows.into_bytes(), notepad, loose] {
        assert_eq!(home.replay(&test_data(), form).succeeded().stdout, plain);
    }
}

#[test]
fn the_state_has_every_promised_key_in_its_shape() {
    let state = Game::start().run("give sword 1 mythic; goto Merchant; key Space");
    let has = |value: &serde_json::Value, keys: &str| {
        for key in keys.split(' ') {
            assert!(!value[key].is_null(), "no {key} in {value}");
        }
    };
    has(&state["hotbar"][0], "item available");
    has(&state["bag"][0], "item count quality locked");
    has(&state["stock"][0], "item count quality price");
    has(&state["focus"], "grid index");
    has(&state["player"], "x y health pickup_radius");
    has(&state["world_items"][0], "item count x y");
    let lists = ["hotbar", "bag", "stock"].map(|key| state.list(key).len());
    assert_eq!(lists, [5, 25, 25]);
    assert_eq!(state["worn"].as_object().unwrap().len(), 7);
    assert!(state["held"].is_null() && state["structures"].is_object());
    assert!(state["unlocked"].is_array() && state["data_errors"].is_array());
    assert!(state.grains("stone") > 0 && state["grains"]["air"].is_null());
}

#[test]
fn wait_runs_exactly_that_many_ticks_and_state_none() {
    let mut game = Game::start();
    let tick = game.state().number("tick");
    assert_eq!(game.run("wait 0").number("tick"), tick);
    assert_eq!(game.run("wait 37").number("tick"), tick + 37);
}

#[test]
fn give_stops_at_what_fits_and_fill_overwrites_a_rectangle() {
    let mut game = Game::start();
    let before = game.run("goto Clearing");
    let state = game.run("give coal 4000000000; give sword");
    assert_eq!(state.count("bag", "coal"), 25 * 99);
    assert_eq!(state.count("bag", "sword"), 0);
    assert_eq!(
        state.list("world_items").len(),
        before.list("world_items").len()
    );
    let state = game.run("fill stone 10 -40 7 3");
    assert_eq!(state.grains("stone"), before.grains("stone") + 21);
    assert_eq!(game.run("fill air 10 -40 7 3")["grains"], before["grains"]);
    let state = game.run("fill air -9999 -9999 65535 65535");
    assert_eq!(state.grains("stone"), 0);
}

#[test]
fn a_bad_step_ends_the_run_with_its_line_number_after_the_states_before_it() {
    let home = Home::new();
    for (step, cause) in [
        ("jump", "\"jump\" is not a step"),
        ("key 2", "\"2\" is not a key code"),
        ("key", "is missing"),
        ("wait -1", "\"-1\" is not a number of ticks"),
        ("wheel NaN", "\"NaN\" is not a number"),
        ("click slot:1 fourth", "is not a button"),
        ("click stock:10000", "from 0 to 9999"),
        ("click slot:6", "\"slot:6\" is not on the screen"),
        ("click bag:0", "\"bag:0\" is not on the screen"),
        ("move world:3", "is not a target"),
        ("resize 0 0", "is not a size"),
        ("state now", "\"now\" is left over"),
        ("give coal 1 shiny", "shiny"),
        ("unlock coal", "is not a structure"),
        ("fill snad 0 0 1 1", "did you mean `sand`?"),
        ("screenshot a.png", "needs --window"),
    ] {
        let script = format!("state\n\n# Comments count as lines.\n{step}\nstate\n");
        let outcome = home.replay(&test_data(), script).failed(&["line 4", cause]);
        assert_eq!(
            outcome.stdout.lines().map(State::parse).count(),
            1,
            "{step}"
        );
    }
}

#[test]
fn a_steered_replay_ends_at_a_bad_line_too() {
    let mut game = Game::start();
    game.send("wait 1; click nowhere");
    game.finish().failed(&["standard input, line 2", "nowhere"]);
}

#[test]
fn without_a_save_file_a_replay_writes_nothing() {
    let home = Home::new();
    let settings = "key Escape\nclick menu:settings\nclick less:volume\n";
    home.replay(&test_data(), settings).succeeded();
    assert_eq!(home.entries(), ["script.txt"]);
}
