//! What a designer does with RON alone, and what `check` and `balance` tell them.

use std::path::Path;

use serde_json::Value;

use crate::{
    harness::{DataCopy, Game, Home, Launch, files_in, test_data},
    merchant::shopping,
};

/// This file adds a second merchant, who stands at the scene's `Clearing` node.
const SMITH_FILE: &str = "merchants_smith.ron";
const SMITH: &str = r#"[(id: "smith", name: "Smith", stands_at: "Clearing", extends: "general")]"#;

#[test]
fn a_merchant_who_stands_nowhere_is_a_warning_with_a_guess() {
    let data = DataCopy::new();
    data.write(SMITH_FILE, SMITH.replace("Clearing", "Claering"));
    let warned = Home::new().run_on(data.folder(), "check").succeeded();
    for words in ["merchants_smith.ron:1:42", "did you mean `Clearing`?"] {
        assert!(warned.stderr.contains(words), "{}", warned.stderr);
    }
}

#[test]
fn a_price_the_layout_and_the_pool_change_the_next_game() {
    let data = DataCopy::new();
    data.replace("items.ron", "price: 4,", "price: 5,");
    data.write(
        "hotbar.ron",
        r#"(layout: [None, "lift", "grabber"], selected: 3, gold: 9)"#,
    );
    data.write(
        "merchants.ron",
        r#"[(id: "general", draw: 1, entries: [(item: "coal", quantity: 2)])]"#,
    );
    let state = Game::start_on(&data).run("goto Merchant; key Space; key Enter");
    assert_eq!(state.hotbar(), ["-", "lift", "grabber"]);
    assert_eq!(state.hand(), (3, "grabber"));
    assert_eq!((state.stock(), state.gold()), (vec![(0, "coal", 1)], 4));
}

#[test]
fn five_hundred_tools_scroll_by_wheel_and_keys_with_a_few_widgets() {
    let data = DataCopy::new();
    let tool = |n| format!(r#"(id: "t{n}", extends: "shovel", name: "Tool {n}."),"#);
    let tools = String::from_iter((1..=500).map(tool));
    data.write("items_many.ron", format!("[{tools}]"));
    let mut game = Game::start_on(&data);
    let top = game.run("key Tab");
    top.assert_shows("Tool 1.").assert_shows("Conveyor Belt");
    assert!(top.texts().len() < 100);
    let state = game.run("move item:shovel; wheel -250");
    state.assert_shows("Tool 250.").assert_hides("Tool 1.");
    let state = game.run("wheel -999");
    assert_eq!(state.assert_shows("Tool 500.").hand(), top.hand());
    let state = game.run("give t500; wheel 999; drag item:t500 slot:2; key Tab; key Digit2");
    assert_eq!(state.hand(), (2, "t500"));
    game.run("key Tab; move item:grabber; click item:grabber; key ArrowDown");
    game.run(&"key ArrowDown;".repeat(40))
        .assert_shows("Tool 40.")
        .assert_hides("Tool 1.");
    assert_eq!(
        game.run("unlock press; drag item:press slot:3").hotbar()[2],
        "press"
    );
}

#[test]
fn names_and_descriptions_are_shown_as_typed() {
    let (data, mut game) = shopping("");
    let name = "[b]Épée[/b] <i>{jump}</i> %s &amp;";
    let description = "[color=red]Кирка[/color] **{0}** [br]";
    let fields = format!("name: {name:?}, description: {description:?}");
    data.replace("items_shop.ron", "name: \"Pebble\"", &fields);
    let state = game.state();
    assert!(state.texts().contains(&name) && state.texts().contains(&description));
    game.run("key Escape; give pebble").assert_shows(name);
}

#[test]
fn good_data_checks_with_no_warning_and_the_check_writes_nothing() {
    let data = DataCopy::new();
    let before = files_in(data.folder());
    let outcome = Home::new().run_on(data.folder(), "check").succeeded();
    assert_eq!(outcome.stderr, "");
    assert!(files_in(data.folder()) == before);
    assert!(outcome.stdout.contains("Items: 30"), "{}", outcome.stdout);
}

#[test]
fn the_normal_form_is_the_same_wherever_the_files_are_and_however_they_were_saved() {
    let (home, data) = (Home::new(), DataCopy::new());
    let json = |folder: &Path| home.run_on(folder, "check --json").succeeded().stdout;
    let windows = format!("\u{feff}{}", data.read("items.ron").replace('\n', "\r\n"));
    data.write(
        "items.ron",
        Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes)),
    );
    data.replace("hotbar.ron", "\"belt\"", "Some(\"belt\")");
    let plain = json(&test_data());
    assert_eq!(json(data.folder()), plain);
    let plain: Value = serde_json::from_str(&plain).unwrap();
    assert_eq!(plain["items"].as_array().unwrap().len(), 30);
}

#[test]
fn one_check_reports_the_faults_of_ron_files_and_of_the_scene_together() {
    let data = DataCopy::new();
    data.replace("merchants.ron", "draw: (8, 12)", "draw: (12, 8)");
    data.replace("merchants.ron", "id: \"general\"", "id: \"generals\"");
    data.replace("creatures.ron", "id: \"slime\"", "id: \"slimes\"");
    data.remove("art/icons/dagger.png");
    let causes = [
        "merchants.ron:",
        "dagger.png",
        "scene.rgs:",
        "`Merchant`",
        "did you mean `generals`?",
        "`Slime`",
    ];
    Home::new().run_on(data.folder(), "check").failed(&causes);
}

#[test]
fn a_scenes_fault_stops_the_check_and_the_game_with_the_nodes_name() {
    let (home, data) = (Home::new(), DataCopy::new());
    data.replace("prefabs/merchant.rgs", "\"general\"", "\"genral\"");
    data.replace("prefabs/player.rgs", "<f32:14>", "<f32:-1>");
    for command in ["check", "replay -"] {
        let causes = [
            "scene.rgs:",
            "`Merchant`",
            "did you mean `general`?",
            "pickup radius is -1",
        ];
        home.run_on(data.folder(), command).failed(&causes);
    }
}

#[test]
fn the_balance_sheet_has_sources_odds_and_prices_by_quality() {
    let outcome = Home::new().run_on(&test_data(), "balance");
    let sheet = outcome.succeeded().stdout;
    let has_row = |item, cells: &[&str]| {
        let mut rows = sheet.lines().filter(|row| row.starts_with(item));
        assert!(
            rows.any(|row| cells.iter().all(|cell| row.contains(cell))),
            "{item}: {sheet}"
        );
    };
    has_row("shovel ", &["lies in scene.rgs"]);
    has_row("blade ", &["sold by general"]);
    has_row("blade ", &["100", "%", "20/10", "40/20", "200/100"]);
}

#[test]
fn a_scene_from_outside_the_data_folder_can_be_played() {
    let (home, data) = (Home::new(), DataCopy::new());
    let scene = home.path("my scene.rgs");
    data.replace("scene.rgs", "\"Clearing\"", "\"Far Glade\"");
    std::fs::rename(data.path("scene.rgs"), &scene).unwrap();
    let mut game = Launch::new().scene(&scene).start();
    assert_ne!(game.state().player(), game.run("goto Far Glade").player());
}

#[test]
fn a_new_merchant_comes_into_a_running_game_and_into_an_old_save() {
    let (data, home) = (DataCopy::new(), Home::new());
    let save = home.path("game.save");
    let saved = || Launch::on(data.folder()).save(&save).start();
    let mut game = saved();
    game.run("goto Clearing; wait 30").assert_hides("to trade");
    game.finish().succeeded();
    let mut running = Game::start_on(&data);
    running.run("goto Clearing; wait 30");

    data.write(SMITH_FILE, SMITH);
    running.run("wait 30; key Space").assert_shows("SMITH");
    let mut game = saved();
    game.run("wait 30; key Space").assert_shows("SMITH");
    game.finish().succeeded();

    data.remove(SMITH_FILE);
    let state = saved().run("wait 30");
    assert_eq!(state.assert_hides("to trade").window(), None);
}
