//! A furnace and a press, through their windows.

use crate::harness::{Game, State};

/// A machine placed here stands on the ground, to the right of the player.
const MACHINE: &str = "world:40,0";

/// Places a machine, runs the steps in `goods`, and opens the machine's window.
fn open(machine: &str, goods: &str) -> Game {
    let mut game = Game::start();
    game.send(&format!(
        "goto Clearing; unlock {machine}; {goods}; key Digit5; wait 30; click {MACHINE}"
    ));
    let state = game.run(&format!("key Digit1; click {MACHINE}"));
    assert_eq!(state.structures(machine), 1);
    assert_eq!(state.window(), Some("machine"));
    state.assert_shows(&machine.to_uppercase());
    game
}

fn owned(state: &State, item: &str) -> u64 {
    state.count("bag", item) + state.count("world_items", item)
}

#[test]
fn a_furnace_says_what_is_missing_and_smelts_once_it_has_it() {
    let mut game = open("furnace", "give copper_ore 3; give tin_ore 1");
    game.state().assert_shows("Idle");
    game.run("click recipe:bronze")
        .assert_shows("Bronze Ingot: needs 3 Copper Ore and 2 Tin Ore and 1 Coal");

    let state = game.run("click button:load");
    assert_eq!(state.bag(), []);
    state
        .assert_shows("Bronze Ingot: needs 1 Tin Ore and 1 Coal")
        .assert_shows("2 Tin Ore (has 1)");

    game.run("give tin_ore; give coal; key Enter")
        .assert_shows("Making Bronze Ingot");
    let state = game.run("wait 300");
    assert_eq!(state.count("world_items", "bronze_ingot"), 1);
    state.assert_shows("Nothing");

    let state = game.run(
        "key Escape; keydown KeyD; keydown KeyW; wait 50; keyup KeyW; wait 10; keyup KeyD; wait 30",
    );
    assert_eq!(state.bag(), [(0, "bronze_ingot", 1)]);
}

#[test]
fn left_to_itself_a_furnace_loads_whole_batches_and_leaves_the_rest_in_the_bag() {
    let mut game = open("furnace", "give copper_ore 5; give coal 9");
    let state = game.run("click button:load");
    state.assert_shows("Making Copper Ingot");
    assert_eq!(state.bag(), [(0, "copper_ore", 1), (1, "coal", 7)]);
    assert_eq!(owned(&game.run("wait 420"), "copper_ingot"), 2);
}

#[test]
fn taking_all_back_in_the_middle_of_a_batch_loses_nothing() {
    let mut game = open("furnace", "give copper_ore 4; give coal 2");
    let before = game.state();
    game.run("click button:load; wait 60")
        .assert_shows("Making Copper Ingot");
    let after = game.run("click button:empty; wait 300");
    after.assert_shows("Idle");
    for item in ["copper_ore", "coal", "copper_ingot"] {
        assert_eq!(owned(&after, item), owned(&before, item), "{item}");
    }
}

#[test]
fn a_machine_that_is_removed_gives_back_what_it_held() {
    let mut game = open("furnace", "give copper_ore 2");
    assert_eq!(game.run("click button:load").bag(), []);
    let state = game.run(&format!("click close; key Digit5; click {MACHINE} right"));
    assert_eq!(state.structures("furnace"), 0);
    assert_eq!(state.bag(), [(0, "copper_ore", 2)]);
}

#[test]
fn a_press_makes_the_one_piece_of_gear_that_was_chosen() {
    let mut game = open("press", "give bronze_ingot 20");
    game.run("click recipe:bronze_greaves; click button:load")
        .assert_shows("Bronze Greaves: needs 1 Cowhide");
    game.run("give cowhide 5; click button:load")
        .assert_shows("Making Bronze Greaves");
    let state = game.run("wait 600");
    let left = ["bronze_greaves", "bronze_ingot", "cowhide"].map(|item| owned(&state, item));
    assert_eq!(left, [1, 17, 4]);
}

#[test]
fn the_keyboard_chooses_a_recipe_and_an_empty_bag_loads_nothing() {
    let mut game = open("press", "");
    let state = game.run("key ArrowDown; key ArrowDown");
    state.assert_shows("Tin Ore: needs 20 grains of Tin Ore");
    game.run("key Enter").assert_shows("nothing");
    game.run("key ArrowUp; key ArrowUp").assert_shows("Idle");
}

#[test]
fn ore_poured_over_a_press_is_packed_again() {
    let mut game = open("press", "give tin_ore 3");
    game.send("key Escape; key Tab; drag bag:0 slot:4; key Tab; key Digit4");
    let state = game.run("move world:40,-24; press left; wait 40; release left");
    assert_eq!(state.bag(), []);
    let state = game.run("wait 120");
    assert!(owned(&state, "tin_ore") >= 2, "{}", state["grains"]);
}

#[test]
fn a_click_on_a_ghost_digs_it_clear_and_opens_no_window() {
    let mut game = Game::start();
    let before = game
        .run("goto Clearing; wait 30; give shovel; unlock furnace; key Digit5; click world:30,14");
    assert_eq!(before.assert_shows("Dig it clear").structures("furnace"), 1);
    let after = game.run("key Digit2; move world:30,14; press left; wait 60");
    assert_eq!(after.window(), None);
    assert!(after.grains("ground") < before.grains("ground"));
}

#[test]
fn a_buried_belt_says_what_it_waits_for() {
    let mut game = Game::start();
    game.run("goto Clearing; wait 30; unlock belt; key Digit3; drag world:12,4 world:64,4")
        .assert_hides("Dig this clear");
    game.run("drag world:-12,20 world:-64,20")
        .assert_shows("Dig this clear");
}

#[test]
fn a_far_machine_opens_with_a_sword_in_the_hand_and_nothing_is_too_far() {
    let mut game = open("press", "");
    let state = game.run("key Escape; give blade; key Tab; drag bag:0 slot:2; key Tab; key Digit2; move world:150,30");
    assert_eq!(
        state.assert_shows("Ground").assert_hides("too far").hand(),
        (2, "blade")
    );
    assert_eq!(
        game.run(&format!("click {MACHINE}")).window(),
        Some("machine")
    );
}
