//! A factory through the real widgets. All its parts are added with RON alone.

use serde_json::{Value, json};

use crate::harness::{DataCopy, Game, State};

fn with_saltworks() -> DataCopy {
    let data = DataCopy::new();
    data.write(
        "mods/salt/materials.ron",
        r##"[
            (id: "salt_lode", name: "Salt Lode", colour: "#f0f0f1", phase: Solid, yields: [(material: "salt")]),
            (id: "salt", name: "Salt", colour: "#f0f0f2", phase: Powder),
            (id: "brine", name: "Brine", colour: "#f0f0f3", phase: Liquid),
        ]"##,
    );
    data.write(
        "mods/salt/reactions.ron",
        r#"[(id: "dissolve", of: "salt", touching: "sand", into: "brine")]"#,
    );
    data.write(
        "mods/salt/items.ron",
        r#"[
            (id: "auger", extends: "furnace", name: "Auger", category: Building, use: Place(structure: Drill, speed: 20)),
            (id: "mesh", extends: "belt", name: "Mesh", use: Place(structure: Sieve)),
        ]"#,
    );
    data
}

/// The player stands on a floor of `material`, and has built an auger on it.
fn auger_on(data: &DataCopy, material: &str) -> Game {
    let mut game = Game::start_on(data);
    game.run(&format!("goto Clearing; wait 30; fill {material} 10 8 60 8; give auger 2; key Digit5; click world:30,-1"));
    game
}

fn made(state: &State, goods: &str) -> u64 {
    let row = state
        .list("production")
        .iter()
        .find(|row| row["goods"] == goods);
    row.and_then(|row| row["made"].as_u64()).unwrap_or(0)
}

#[test]
fn a_mod_adds_a_drill_and_a_reaction_and_both_reload() {
    let data = with_saltworks();
    let mut game = auger_on(&data, "salt_lode");
    let state = game.run("wait 120; key KeyP");
    assert_eq!(state.window(), Some("production"));
    assert!(made(&state, "salt") >= 20 && made(&state, "brine") == 0);
    state
        .assert_shows("Salt")
        .assert_shows("Machines stalled now: 0");
    let state = game.run("key KeyP; fill sand 40 -4 16 6; wait 120");
    assert!(state.window().is_none() && made(&state, "brine") > 0);

    data.replace(
        "mods/salt/reactions.ron",
        r#"into: "brine""#,
        r#"into: "coal""#,
    );
    game.run("wait 1");
    assert!(game.run("fill sand 40 -12 16 6; wait 120").grains("coal") > state.grains("coal"));
}

#[test]
fn a_stalled_drill_is_marked_with_the_cause() {
    let data = with_saltworks();
    let state = auger_on(&data, "ground").run("wait 5");
    state.assert_shows("No lode: stand it on one");
    assert_eq!(state["stalled"][0]["cause"], "NoLode");
}

#[test]
fn a_list_that_was_scrolled_opens_at_its_top_again() {
    let data = with_saltworks();
    let powder =
        |it| format!(r##"(id: "p{it}", name: "P{it}", colour: "#01020{it}", phase: Powder),"##);
    data.write(
        "materials_many.ron",
        format!("[{}]", String::from_iter((0..10).map(powder))),
    );
    let mut game = Game::start_on(&data);
    game.run("goto Clearing; wait 30; unlock mesh; key Digit5; click world:30,-30; key Digit1");
    let at_the_top = |state: State| state.shows("Nothing");
    assert!(!at_the_top(
        game.run("click world:30,-30; move row:0; wheel -20; wait 2")
    ));
    assert!(at_the_top(
        game.run("key Escape; click world:30,-30; wait 2")
    ));
}

#[test]
fn a_sieve_is_set_by_mouse_or_keys_and_a_pasted_copy_has_the_same_setting() {
    let data = with_saltworks();
    let mut game = Game::start_on(&data);
    game.run("goto Clearing; wait 30; unlock mesh; key Digit5; click world:30,-30; key Digit1");
    game.state()
        .assert_shows("Click to choose what falls through");
    assert_eq!(game.run("click world:30,-30").window(), Some("sieve"));
    assert_eq!(
        game.run("key ArrowDown; key ArrowDown; key Enter")["stalled"],
        json!([])
    );
    let state = game.run("click world:30,-30; click material:salt; move world:30,-30; wait 1");
    state.assert_shows("Lets Salt through");

    let copy = "keydown ControlLeft; key KeyC; keyup ControlLeft; drag world:20,-40 world:40,-20";
    game.run(copy)
        .assert_shows("Copied: 1")
        .assert_shows("mirror");
    let state = game.run("click world:-30,-30; key Escape; move world:-30,-30; wait 1");
    assert_eq!(
        (state.structures("mesh"), &state["window"]),
        (2, &Value::Null)
    );
    state.assert_shows("Lets Salt through");
}

fn in_the_clearing(data: &DataCopy) -> Game {
    let mut game = Game::start_on(data);
    game.run("goto Clearing; wait 30");
    game
}

/// Puts the stack in a cell of the bag on the last slot, and takes it in hand.
fn take_up(cell: usize) -> String {
    format!("key Tab; drag bag:{cell} slot:5; key Tab; key Digit5")
}

#[test]
fn a_bin_sells_goods_that_are_held_on_it_and_nothing_at_a_click() {
    let data = DataCopy::new().with_factory();
    let mut game = in_the_clearing(&data);
    game.run("give bin 2; give copper_pickaxe; give cowhide 9; key Digit5; click world:40,-30");
    let (before, hold) = (game.state(), "press left; wait 40; release left");
    for cell in 0..2 {
        let steps = format!("{}; click world:40,-30; {hold}", take_up(cell));
        game.run(&steps).assert_same(&before, "gold bag");
    }
    let state = game.run(&format!("{}; click world:40,-30", take_up(2)));
    state.assert_shows("Hold the button down to put Cowhide in the Shipping Bin");
    state.assert_same(&before, "gold bag");
    let state = game.run(hold);
    let sold = 9 - state.count("bag", "cowhide");
    assert!(sold > 0 && state.gold() == before.gold() + 5 * sold);
}

#[test]
fn every_window_opens_within_one_reach_and_closes_when_rock_or_distance_comes_between() {
    let data = DataCopy::new().with_buildings().with_factory();
    for (item, window) in [
        ("furnace", "machine"),
        ("chest", "chest"),
        ("sieve", "sieve"),
        ("waystone", "waystone"),
    ] {
        let mut game = in_the_clearing(&data);
        let click = "click world:60,4; wait 2";
        game.run(&format!("give {item}; key Digit5; {click}; key Digit1"));
        assert_eq!(game.run(click).window(), Some(window));
        assert_eq!(
            game.run("fill stone 20 -130 8 140; wait 2").window(),
            None,
            "{item}"
        );
        let state = game.run(click);
        assert_eq!(
            state.assert_shows("There is rock in the way").window(),
            None
        );
        assert_eq!(
            game.run(&format!("fill air 20 -130 8 130; {click}"))
                .window(),
            Some(window)
        );
        assert_eq!(game.run("goto Start; wait 2").window(), None, "{item}");
    }
}

#[test]
fn a_click_on_a_bucket_with_a_sword_in_hand_puts_the_goods_in() {
    let mut game = Game::start();
    game.run("level 3; give sword; key Digit5; give copper_ingot 7; goto Bucket3; wait 10");
    assert_eq!(game.run("click world:0,36")["goal"]["count"], 7);
    game.run("click world:0,36")
        .assert_shows("your bag has none to spare");
}
