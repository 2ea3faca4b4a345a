//! Building with the mouse: drags, undo and redo, picking, and a belt that a designer adds.

use crate::harness::{DataCopy, Game};

fn at_the_clearing(mut game: Game) -> Game {
    game.send("goto Clearing; unlock wall; key F8; wait 30");
    game
}

/// Drops an item on the belt at the player's right, and measures how far it goes in ten ticks.
fn carried_by_belt(game: &mut Game) -> f64 {
    let x = |game: &mut Game, steps| {
        let state = game.run(steps);
        let mut items = state.list("world_items").iter();
        let coal = items.rfind(|item| item["item"] == "coal");
        coal.unwrap()["x"].as_f64().unwrap()
    };
    game.send("give coal; key Tab; move bag:0; key Delete; key Tab");
    let from = x(game, "wait 6");
    x(game, "wait 10") - from
}

#[test]
fn undo_and_redo_take_a_whole_drag_at_a_time() {
    let mut game = at_the_clearing(Game::start());
    let mut blocks = |steps: &str| {
        let state = game.run(steps);
        (state.structures("belt"), state.structures("lift"))
    };
    let undo = "keydown ControlLeft; key KeyZ; keyup ControlLeft";
    let redo = "keydown ControlLeft; key KeyY; keyup ControlLeft";
    assert_eq!(blocks("key Digit3; drag world:20,4 world:60,-30"), (6, 0));
    assert_eq!(blocks("key Digit4; drag world:68,4 world:40,-20"), (6, 4));
    assert_eq!(blocks("drag world:20,4 world:28,4 right"), (4, 4));
    assert_eq!(blocks("key KeyZ"), (4, 4));
    assert_eq!([undo; 4].map(&mut blocks), [(6, 4), (6, 0), (0, 0), (0, 0)]);
    assert_eq!([redo; 2].map(&mut blocks), [(6, 0), (6, 4)]);
    let held = "keydown ControlLeft; key KeyZ; key KeyY; keyup ControlLeft";
    assert_eq!(blocks(held), (6, 4), "one press of Ctrl serves both");

    assert_eq!(blocks("click world:-20,4"), (6, 5));
    assert_eq!(blocks(redo), (6, 5), "building forgets what was undone");
}

#[test]
fn a_middle_click_picks_the_structure_and_the_way_that_it_faces() {
    let mut game = at_the_clearing(Game::start());
    game.send(
        "key Digit3; key KeyQ; click world:-20,-20; key KeyE; key Digit4; click world:-40,-20",
    );
    assert_eq!(
        game.run("key Digit1; click world:-60,-20 middle").hand(),
        (1, "grabber")
    );
    assert_eq!(game.run("click world:-40,-20 middle").hand(), (4, "lift"));
    assert_eq!(game.run("click world:-20,-20 middle").hand(), (3, "belt"));

    for x in (20..=84).step_by(8) {
        game.send(&format!("click world:{x},4"));
    }
    game.send("key Digit1; keydown KeyA; keyup KeyA; keydown KeyD; keyup KeyD");
    game.send("give coal; key Tab; move bag:0; key Delete; key Tab");
    // Dropped out of reach, it comes back only on a belt that runs to the left.
    assert_eq!(game.run("wait 90").count("bag", "coal"), 1);
}

#[test]
fn a_faster_belt_is_added_with_ron_alone() {
    let data = DataCopy::new();
    data.write(
        "items_fast.ron",
        r#"[(id: "fast_belt", extends: "belt", name: "Fast Belt", use: Place(speed: 180))]"#,
    );
    let speed = |belt: &str| {
        let mut game = at_the_clearing(Game::start_on(&data));
        game.send(&format!(
            "key Tab; drag item:{belt} slot:1; key Tab; key Digit1"
        ));
        assert_eq!(game.run("drag world:20,4 world:92,4").structures(belt), 10);
        carried_by_belt(&mut game) * 6.0
    };
    assert!((speed("belt") - 90.0).abs() < 6.0);
    assert!((speed("fast_belt") - 180.0).abs() < 6.0);
}
