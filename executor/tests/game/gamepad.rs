//! The game with a gamepad alone, and what happens when the player goes between it and the mouse.

use crate::harness::{DataCopy, Game};

#[test]
fn the_left_stick_walks_south_jumps_and_the_bumpers_cycle_the_hotbar() {
    let mut game = Game::start();
    let (x, y) = game.run("give shovel; wait 30").player();
    assert!(
        game.run("stick left 1 0; wait 20; stick left 0 0; wait 20")
            .player()
            .0
            > x + 10.0
    );
    assert!(game.run("paddown South; wait 10").player().1 < y - 8.0);
    assert_eq!(
        game.run("padup South; pad RightTrigger").hand(),
        (2, "shovel")
    );
    assert_eq!(game.run("pad LeftTrigger").hand(), (1, "grabber"));
}

#[test]
fn the_right_stick_aims_a_belt_and_the_aim_stays_when_it_springs_back() {
    let mut game = Game::start();
    game.send("goto Clearing; unlock belt; pad RightTrigger; stick right 0.4 0.2; wait 60");
    let built =
        game.run("paddown RightTrigger2; stick right 0.9 0.2; wait 30; padup RightTrigger2");
    assert!(built.structures("belt") >= 6);
    game.send("pad DPadLeft; pad RightTrigger2; stick right 0.5 0.1; stick right 0 0; wait 60");
    assert_eq!(game.state()["under_cursor"], "belt");
    assert_eq!(game.run("pad LeftTrigger2").structures("belt"), 0);
}

#[test]
fn every_window_opens_and_closes_with_the_pad() {
    let mut game = Game::start();
    let listed = |row| format!("pad Select; {}pad South", "pad DPadDown; ".repeat(row));
    for (steps, window) in [
        ("pad North".to_owned(), "inventory"),
        ("pad DPadUp".to_owned(), "map"),
        ("pad Start".to_owned(), "settings"),
        ("pad Select".to_owned(), "actions"),
        (listed(0), "guide"),
        (listed(1), "production"),
        (listed(2), "hints"),
        ("unlock furnace; goto Clearing; pad RightTrigger; stick right 0.5 0.05; wait 40; pad RightTrigger2; pad RightTrigger2".to_owned(), "machine"),
        ("goto Merchant; wait 20; pad West".to_owned(), "merchant"),
    ] {
        let open = game.run(&steps);
        assert_eq!(open.window(), Some(window));
        open.assert_hides("Esc").assert_hides("(no key)").assert_hides("Enter");
        assert_eq!(game.run("pad East").window(), None, "{window}");
    }
    assert_eq!(game.run("pad East; pad East").window(), None);
}

#[test]
fn stacks_are_moved_split_and_worn_with_the_buttons_and_the_pointer_presses_any_button() {
    let mut game = Game::start();
    game.send("give coal 10; give tin_helmet; pad North");
    let split = game.run("pad Select; pad DPadDown; pad South");
    assert_eq!(
        split.bag(),
        [(0, "coal", 5), (1, "tin_helmet", 1), (5, "coal", 5)]
    );
    assert_eq!(
        game.run("pad DPadUp; pad DPadRight; pad West")["worn"]["head"]["item"],
        "tin_helmet"
    );

    // The pointer starts from the focus, and the stick takes it to the button.
    let layout = game.layout("");
    let [from, to] = ["bag:1", "button:sort"]
        .map(|it| layout.targets[it])
        .map(|it| (it.0 + it.2 / 2.0, it.1 + it.3 / 2.0));
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let far = across.hypot(down);
    let ticks = (far / (0.018 * 720.0)).round() as u32 - 1;
    game.send(&format!(
        "stick right {} {}; wait {ticks}; stick right 0 0",
        across / far,
        -down / far
    ));
    assert_eq!(game.run("pad RightTrigger2").bag(), [(0, "coal", 10)]);
}

#[test]
fn prompts_follow_the_device_and_a_drifting_stick_does_not_count() {
    let mut game = Game::start();
    game.run("goto Merchant; wait 20")
        .assert_shows("Press Space to trade");
    game.run("stick right 0.1 0.1; stick left 0.2 0.1; wait 5")
        .assert_shows("Press Space to trade");
    game.run("pad RightTrigger")
        .assert_shows("Press X to trade");
    game.run("move screen:5,300")
        .assert_shows("Press Space to trade");
}

#[test]
fn a_button_is_rebound_with_the_pad_and_the_keys_stay() {
    let mut game = Game::start();
    game.send("pad Start; pad DPadDown; pad DPadDown; pad South; pad DPadUp; pad DPadUp");
    game.run("pad South").assert_shows("GAMEPAD");
    let rebound = game.run(&format!(
        "{}pad South; pad RightTrigger2",
        "pad DPadDown; ".repeat(5)
    ));
    rebound.assert_shows("RT is both");
    assert_eq!(
        game.run("pad East; pad East; pad East; pad North").window(),
        None
    );
    assert_eq!(game.run("pad RightTrigger2").window(), Some("inventory"));
    assert_eq!(game.run("pad East; key Tab").window(), Some("inventory"));
}

#[test]
fn unplugging_lets_go_of_every_button_and_loses_nothing() {
    let mut game = Game::start();
    let stopped = game
        .run("stick left 1 0; wait 10; unplug; wait 30")
        .player();
    assert_eq!(game.run("wait 30").player(), stopped);

    game.send("give coal 10; pad North; stick right 0.3 0; stick right 0 0; paddown RightTrigger2");
    assert_eq!(game.run("stick right 1 0; wait 5")["holding"], "coal");
    let after = game.run("unplug; wait 5");
    assert!(after["holding"].is_null());
    assert_eq!(after.bag(), [(0, "coal", 10)]);
}

#[test]
fn the_pad_starts_a_game_from_the_title_screen_and_answers_a_person() {
    let data = DataCopy::new().with_behaviour();
    let mut game = Game::start_on(&data);
    let title = game.run("wait 100; pad Start; pad DPadUp; pad DPadUp; pad South");
    assert_eq!(title.window(), Some("title"));
    let begun = game.run("pad DPadDown; pad South; pad South; wait 2");
    assert!(begun.window().is_none() && begun.number("tick") < 50);
    game.run("goto Clearing; wait 20; pad West; pad DPadDown; pad South")
        .assert_shows("Thank you.");
}
