//! Walking, the Grabber, the Shovel and placement, on flat ground.

use crate::{harness::Game, hotbar::equipped};

fn hold(game: &mut Game, button: &str, at: &str) {
    game.send(&format!("move world:{at}; press {button}; wait 20"));
}

#[test]
fn letters_and_arrows_walk_and_jump_alike() {
    let mut game = Game::start();
    let mut moved = |key| {
        let from = game.run("goto Clearing; wait 40").player();
        let to = game
            .run(&format!("keydown {key}; wait 12; keyup {key}"))
            .player();
        (to.0 - from.0, to.1 - from.1)
    };
    let (right, left, up) = (moved("KeyD"), moved("KeyA"), moved("KeyW"));
    assert!(right.0 > 5.0 && left.0 < -5.0 && up.1 < -5.0);
    assert_eq!([moved("ArrowRight"), moved("ArrowLeft")], [right, left]);
    assert_eq!([moved("ArrowUp"), moved("Space")], [up, up]);
}

#[test]
fn the_grabber_carries_loose_grains_with_either_button_and_loses_none() {
    let mut game = equipped();
    for (button, x) in [("left", 30), ("right", -60)] {
        let sand = game.run(&format!("fill sand {x} 2 12 6")).grains("sand");
        hold(&mut game, button, &format!("{},5", x + 6));
        let carried = game.state().number("carried");
        assert!((40..=72).contains(&carried), "{carried}");
        let state = game.run("move world:60,-50; wait 20");
        assert_eq!(state.number("carried"), carried);
        assert_eq!(state.grains("sand"), sand);
        let state = game.run(&format!("release {button}; wait 60"));
        assert_eq!((state.number("carried"), state.grains("sand")), (0, sand));
    }
}

#[test]
fn the_grabber_never_digs_and_the_cursor_names_the_material() {
    let mut game = equipped();
    let before = game.run("move world:30,-30");
    assert!(!before.texts().contains(&"Ground"));
    hold(&mut game, "left", "30,14");
    let state = game.state();
    assert_eq!(state.number("carried"), 0);
    assert_eq!(state["grains"], before["grains"]);
    assert!(state.texts().contains(&"Ground"), "{:?}", state.texts());
}

#[test]
fn the_shovel_turns_ground_into_as_much_dirt_and_carries_with_the_right_button() {
    let mut game = equipped();
    let ground = game.run("key Digit2").grains("ground");
    hold(&mut game, "left", "30,14");
    let state = game.run("release left; wait 90");
    assert!(state.grains("dirt") > 20);
    assert_eq!(state.grains("ground") + state.grains("dirt"), ground);
    game.send("fill dirt -40 2 10 6");
    hold(&mut game, "right", "-35,5");
    let carrying = game.state();
    assert!(carrying.number("carried") > 20);
    assert_eq!(carrying.grains("ground"), state.grains("ground"));
}

#[test]
fn stone_is_too_hard_for_the_shovel_but_not_for_a_pickaxe() {
    let mut game = equipped();
    let stone = game
        .run("fill stone 20 -30 40 38; key Digit2")
        .grains("stone");
    hold(&mut game, "left", "40,-10");
    let state = game.run("release left");
    assert_eq!(state.assert_shows("too hard").grains("stone"), stone);
    game.send("give copper_pickaxe; key Digit5");
    hold(&mut game, "left", "40,-10");
    assert!(game.state().grains("stone") < stone);
}

#[test]
fn tools_reach_96_cells_with_no_need_for_a_line_of_sight() {
    let mut game = equipped();
    game.send("key Digit2; fill stone 20 -60 10 68; fill ground 60 -10 80 10");
    hold(&mut game, "left", "110,-5");
    assert_eq!(game.run("release left").grains("dirt"), 0);
    hold(&mut game, "left", "90,-5");
    assert!(game.run("release left").grains("dirt") > 0);
}

#[test]
fn ore_released_over_the_player_is_pocketed_20_grains_to_an_item() {
    let mut game = equipped();
    game.send("fill coal 30 3 9 5");
    hold(&mut game, "left", "34,5");
    assert_eq!(game.state().number("carried"), 45);
    let state = game.run("move world:0,0; wait 20; release left; wait 5");
    assert_eq!(state.bag(), [(0, "coal", 2)]);
    assert_eq!(state.grains("coal"), 5);
}

#[test]
fn blocks_are_placed_in_gapless_lines_stay_and_are_removed_with_the_right_button() {
    let mut game = equipped();
    assert_eq!(
        game.run("key Digit3; click world:20,-20")
            .structures("belt"),
        1
    );
    let state = game.run("drag world:-76,-28 world:-4,-50");
    assert_eq!(state.structures("belt"), 11);
    let state = game.run("key Digit4; drag world:44,-12 world:60,-44; key Escape; wait 60");
    assert_eq!(state.structures("belt"), 11);
    assert_eq!(state.structures("lift"), 5);
    assert_eq!(game.run("click world:20,-20 right").structures("belt"), 11);
    assert_eq!(
        game.run("key Digit4; click world:20,-20 right")
            .structures("belt"),
        10
    );
    assert_eq!(game.run("click world:130,-20").structures("lift"), 5);
}

#[test]
fn q_and_e_turn_the_belt_that_is_in_hand() {
    let carries_right = |keys| {
        let mut game = equipped();
        let clicks = (12..=60).step_by(8).map(|x| format!("click world:{x},4; "));
        game.send(&format!(
            "{keys}; key Digit3; {}key KeyD",
            String::from_iter(clicks)
        ));
        let landing = game.state().player().0 + 24.0;
        let state = game.run("give sword; drag slot:5 world:0,-40; goto Start; wait 60");
        let mut lying = state.list("world_items").iter();
        let x = lying.find(|it| it["item"] == "sword").unwrap()["x"].as_f64();
        assert!((x.unwrap() - landing).abs() > 8.0, "it was not carried");
        x.unwrap() > landing
    };
    assert!(carries_right("key KeyQ"));
    assert!(!carries_right("key Digit3; key KeyQ"));
    assert!(carries_right("key Digit3; key KeyQ; key KeyE"));
}
