//! A second campaign, made with RON alone: the title screen, the map, waystones, hints and orders.

use serde_json::json;

use crate::{
    harness::{DataCopy, Game, Home, Launch, LiveGame, Screen},
    installed::SAVES,
};

fn with_second_campaign() -> DataCopy {
    let data = DataCopy::new();
    data.write("pit.rgs", data.read("scene.rgs"));
    data.write(
        "campaigns.ron",
        r#"[(id: "pit", name: "The Pit", description: "A hole.", scene: "pit.rgs", levels: "levels_pit.ron", hotbar: "hotbar_pit.ron")]"#,
    );
    let level = |name| {
        format!(
            r#"(name: "{name}", goal: "Pour", wants: Grains(material: "sand", count: 10), gold: 5)"#
        )
    };
    let levels = ["One", "Two", "Three"].map(level).join(", ");
    data.write(
        "levels_pit.ron",
        format!(
            r#"(levels: [{levels}], ending: "The pit is done.", order_growth: 1,
                orders: [(name: "More", goal: "Pour", wants: Grains(material: "sand", count: 20), gold: 100)],
                hints: [(id: "hop", text: "Hop with {{jump}}.", until: Jumped)])"#
        ),
    );
    data.write(
        "hotbar_pit.ron",
        r#"(layout: ["grabber", "stone"], gold: 7, kit: [(item: "grabber"), (item: "stone", count: 3)])"#,
    );
    data.write(
        "items_pit.ron",
        r#"[(id: "stone", extends: "furnace", name: "Stone", category: Building, use: Place(structure: Waystone))]"#,
    );
    data
}

fn pit(data: &DataCopy) -> Game {
    Launch::on(data.folder()).campaign("pit").start()
}

#[test]
fn a_campaign_has_its_own_levels_kit_and_structures_and_the_title_screen_leads_to_each() {
    let data = with_second_campaign();
    let mut game = Game::start_on(&data);
    let first = game.run("key Tab");
    assert_eq!(first["campaign"], "first");
    first.assert_shows("Furnace");
    let title = game.run("key Tab; key Escape; click menu:title");
    assert_eq!(title.window(), Some("title"));
    title.assert_shows_in_order(&["Continue", "New Game", "Settings", "Quit"]);
    game.run("click menu:campaigns; move game:2")
        .assert_shows("A hole.");
    let state = game.run("click game:2; wait 1");
    assert_eq!(
        (&state["campaign"], state.gold(), state.window()),
        (&json!("pit"), 7, None)
    );
    state.assert_shows("ONE");
    game.run("key Tab").assert_hides("Furnace");

    data.replace("levels_pit.ron", "\"One\"", "\"Uno\"");
    game.run("key Tab; wait 1").assert_shows("UNO");
    let back = game.run("key Escape; click menu:title; click menu:campaigns; click game:1; wait 1");
    back.assert_same(&first, "campaign gold goal hotbar");
}

#[test]
fn no_button_of_the_menu_moves_when_the_pointer_comes_to_it() {
    let data = with_second_campaign();
    let long = "Many words. ".repeat(15);
    data.write("well.rgs", data.read("scene.rgs"));
    data.write(
        "campaigns_more.ron",
        format!(
            r#"[(id: "well", name: "The Well", description: "{long}", scene: "well.rgs", picture: "art/icons/coal.png")]"#
        ),
    );
    data.write("mods/terse/mod.ron", r#"(description: "Few.")"#);
    data.write("mods/wordy/mod.ron", format!(r#"(description: "{long}")"#));
    let mut game = Game::start_on(&data);
    game.send("key Escape; click menu:title");
    for page in ["campaigns", "mods", "settings"] {
        let targets = game.layout(&format!("click menu:{page}")).targets;
        for target in targets.keys() {
            let pointed_at = game.layout(&format!("move {target}"));
            assert_eq!(pointed_at.targets, targets, "{page}, at {target}");
        }
        game.send("click menu:back");
    }
}

#[test]
fn a_campaign_that_is_not_there_or_names_what_is_not_there_is_explained() {
    let (data, home) = (with_second_campaign(), Home::new());
    home.run_on(data.folder(), "replay - --campaign pot")
        .failed(&["no campaign \"pot\"; there are first, pit"]);
    data.write("campaigns_more.ron", r#"[(id: "again", extends: "pit", levels: "levels_pot.ron"), (id: "lost", name: "Lost", scene: "pot.rgs")]"#);
    home.run_on(data.folder(), "check").failed(&[
        "did you mean `levels_pit.ron`",
        "there is no scene `pot.rgs`",
    ]);
}

#[test]
fn orders_follow_the_ending_grow_with_each_round_and_outlast_a_save() {
    let (data, home) = (with_second_campaign(), Home::new());
    let launch = || {
        Launch::on(data.folder())
            .campaign("pit")
            .save(&home.path("save"))
            .start()
    };
    let pour = |grains: u32| format!("goto Bucket3; fill sand -5 0 10 {}; wait 90", grains / 10);
    let mut game = launch();
    let won = game.run(&format!("level 3; {}", pour(10)));
    won.assert_shows("The pit is done.");
    assert_eq!(
        (&won["won"], &won["goal"], won.gold()),
        (&json!(true), &json!(null), 12)
    );
    game.run("key Escape; wait 30")
        .assert_shows("Level 3 complete")
        .assert_shows("ORDER 1");
    game.run(&pour(30)).assert_shows("Order 1 filled");
    game.finish().succeeded();
    let state = launch().run("wait 30");
    assert_eq!(
        (&state["order"], state.gold()),
        (&json!({"number": 2, "count": 10, "target": 40}), 112)
    );
}

#[test]
fn waystones_lead_to_each_other_and_the_map_and_the_hints_open_and_close() {
    let data = with_second_campaign();
    let mut game = pit(&data);
    let build = "wait 30; key Digit2; click world:24,-2; key Digit1";
    let first = game.run(&format!("goto Clearing; {build}; click world:24,-2"));
    first.assert_shows("you know of none yet");
    let far = game.run(&format!(
        "key Escape; goto Start; {build}; click world:24,-2"
    ));
    assert_eq!(far.window(), Some("waystone"));
    let back = game.run("click row:0; wait 30");
    assert!((back.player().0 - first.player().0 - 24.0).abs() < 9.0 && back.window().is_none());

    let map = game.run("key KeyM");
    assert_eq!(map.window(), Some("map"));
    map.assert_shows("Merchant");
    assert_eq!(game.run("wait 9")["tick"], map["tick"]);
    game.run("key KeyM; key KeyW; wait 9")
        .assert_hides("Hop with");
    game.run("key KeyJ").assert_shows("Hop with W.");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X11")]
fn play_starts_on_the_title_screen_and_each_campaign_keeps_its_own_save() {
    let (data, home, screen) = (with_second_campaign(), Home::new(), Screen::new(1280, 720));
    let start = || LiveGame::start(&screen, &mut home.command_on(data.folder(), ""));
    let saves = || ["scene.save", "pit.save"].map(|name| home.path(SAVES).join(name).exists());
    // Escape does nothing on the title screen, and its last line quits.
    start().quit();
    assert_eq!(saves(), [false, false]);

    let game = start();
    game.press("Return Down Return w");
    game.quit();
    assert_eq!(saves(), [false, true]);

    // Continue takes up the campaign that was played last. What is done then is saved, even if
    // no tick passes before Quit.
    let game = start();
    game.press_within_one_frame("Return F8 Escape Up Return");
    game.wait_for_exit();
    assert_eq!(saves(), [false, true]);
    let state = Launch::on(data.folder())
        .campaign("pit")
        .save(&home.path(SAVES).join("pit.save"))
        .start()
        .state();
    assert_eq!(state.list("unlocked").len(), 5);
}
