//! A chest, through its window.

use crate::harness::{DataCopy, Game, Home, Launch};

/// A chest placed here stands on the ground, to the right of the player.
pub const CHEST: &str = "world:40,0";

/// Places a chest, runs the steps in `goods`, and opens the chest.
pub fn open(game: &mut Game, goods: &str) {
    let state = game.run(&format!(
        "goto Clearing; give chest; key Digit5; wait 30; click {CHEST}; {goods}; click {CHEST}"
    ));
    assert_eq!(
        (
            state.window(),
            state.structures("chest"),
            state.count("bag", "chest")
        ),
        (Some("chest"), 1, 0)
    );
}

pub fn start(goods: &str) -> (DataCopy, Game) {
    let data = DataCopy::new().with_buildings();
    let mut game = Game::start_on(&data);
    open(&mut game, goods);
    (data, game)
}

#[test]
fn store_all_and_take_all_leave_what_is_locked_or_on_the_hotbar() {
    for (store, take) in [
        ("click button:store_all", "click button:take_all"),
        ("key KeyP", "key KeyT"),
    ] {
        let (_data, mut game) = start("give coal 120; give cowhide 4; give basic_hp_potion 2");
        let state = game.run(&format!(
            "move bag:3; key Digit5; move bag:2; key KeyL; {store}"
        ));
        assert_eq!(state.chest(), [(0, "coal", 99), (1, "coal", 21)]);
        assert_eq!(state.bag(), [(2, "cowhide", 4), (3, "basic_hp_potion", 2)]);
        game.run(store).assert_shows("There is nothing to move");
        let state = game.run(&format!("click chest:1; click button:lock; {take}"));
        assert_eq!(
            (state.chest(), state.count("bag", "coal")),
            (vec![(1, "coal", 21)], 99)
        );
    }
}

#[test]
fn stacking_adds_only_to_what_is_there_from_the_window_and_from_play() {
    let (_data, mut game) = start("give coal 5; give cowhide 4");
    let state = game.run("click bag:0 right; click button:stack");
    assert_eq!(
        (state.chest(), state.bag()),
        (vec![(0, "coal", 5)], vec![(1, "cowhide", 4)])
    );
    let state = game.run("key Escape; give coal 7; key KeyV");
    assert_eq!(
        state.assert_shows("7 items went into chests").bag(),
        [(1, "cowhide", 4)]
    );
    game.run("goto Merchant; give coal; key KeyV")
        .assert_shows("no chest in reach");
}

#[test]
fn sort_merges_and_orders_the_chest() {
    let (_data, mut game) = start("give cowhide 4; give coal 6");
    let state = game.run(
        "drag bag:0 chest:3; drag bag:1 chest:9 right; drag bag:1 chest:20; click button:sort",
    );
    assert_eq!(state.chest(), [(0, "coal", 6), (1, "cowhide", 4)]);
}

#[test]
fn a_name_is_typed_shown_in_the_world_and_saved_with_the_contents() {
    let (data, home) = (DataCopy::new().with_buildings(), Home::new());
    let launch = || Launch::on(data.folder()).save(&home.path("save")).start();
    let mut game = launch();
    open(&mut game, "give coal 5");
    // T and P would take and store, if they were not being typed.
    let state = game.run("key KeyN; key KeyT; key KeyO; key KeyP; type  {x}; key Enter");
    assert_eq!(state.assert_shows("top").assert_shows("{x}").chest(), []);
    game.run("click button:rename; type never; key Escape; click button:store_all")
        .assert_hides("never");
    game.finish().succeeded();

    let mut game = launch();
    assert_eq!(game.state().chest(), [(0, "coal", 5)]);
    game.run(&format!("key Escape; move {CHEST}"))
        .assert_shows("top");
}

#[test]
fn packing_up_a_chest_gives_all_back_and_undo_takes_the_chest_again() {
    let (_data, mut game) = start("give coal 5");
    let state = game.run("click button:store_all; click button:pick_up");
    assert_eq!(
        (state.window(), state.bag()),
        (None, vec![(0, "coal", 5), (1, "chest", 1)])
    );
    let state = game.run("keydown ControlLeft; key KeyZ; keyup ControlLeft");
    assert_eq!(
        (state.structures("chest"), state.bag()),
        (1, vec![(0, "coal", 5)])
    );
}

#[test]
fn a_belt_that_empties_the_cell_of_a_drag_ends_the_drag() {
    let (_data, mut game) = start("give coal 15; give cowhide 2");
    game.send(&format!(
        "key Escape; unlock belt; key Digit3; drag world:52,4 world:84,4; key Digit1; click {CHEST}"
    ));
    let state = game.run("drag bag:0 chest:0; move chest:0; press left; move bag:7");
    assert_eq!(state["holding"], "coal");
    let state = game.run("wait 120; release left");
    assert_eq!(
        (state.chest(), state.bag()),
        (vec![], vec![(1, "cowhide", 2)])
    );
    assert_eq!(state.count("world_items", "coal"), 15);
}

#[test]
fn walking_away_closes_it_and_an_idle_window_sends_no_message() {
    let (_data, mut game) = start("give coal");
    game.send("wait 300");
    assert_eq!(game.messages_in("wait 30"), 0);
    assert_eq!(game.run("keydown KeyA; wait 90").window(), None);
}
