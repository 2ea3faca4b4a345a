//! What a designer does with RON alone, and what `check` and `balance` tell them.

use serde_json::Value;

use crate::{
    harness::{DataCopy, Game, Home, Launch, shipped_data},
    merchant::{shopping, steady_shop},
};

/// The shipped data, with every file that the manual's walk-throughs have the reader write.
fn walked_through() -> DataCopy {
    let manual = std::fs::read_to_string(shipped_data().with_file_name("docs/data.md")).unwrap();
    let data = DataCopy::new();
    for block in manual.split("```ron\n// data/").skip(1) {
        let (file, rest) = block.split_once('\n').unwrap();
        data.write(file, rest.split_once("```").unwrap().0);
    }
    data
}

fn start(data: &DataCopy) -> Game {
    Launch::new().data(data.folder()).start()
}

#[test]
fn the_walk_throughs_add_a_wider_shovel_and_a_sixth_slot() {
    let data = walked_through();
    let mut game = start(&data);
    let state = game.run("goto Clearing; give wide_shovel");
    assert_eq!(state.hotbar()[4..], ["wide_shovel", "dynamite"]);
    assert_eq!((state.hand(), state.gold()), ((2, "shovel"), 250));
    let mut dig = |slot, x| {
        let steps =
            format!("key Digit{slot}; move world:{x},-20; press left; wait 200; release left");
        let before = game.run(&format!("fill ground {} -40 40 40", x - 20));
        before.grains("ground") - game.run(&steps).grains("ground")
    };
    let (narrow, wide) = (dig(2, -50), dig(5, 50));
    assert!(narrow > 150 && wide > 2 * narrow, "{narrow}, {wide}");
    assert_eq!(game.run("key Digit6").hand(), (6, "dynamite"));
    assert_eq!(game.run("drag slot:1 slot:6").hand(), (6, "grabber"));
}

#[test]
fn the_walk_throughs_add_a_second_merchant_with_a_stock_of_his_own() {
    let (data, home) = (walked_through(), Home::new());
    let launch = || {
        Launch::new()
            .data(data.folder())
            .save(&home.path("game.save"))
    };
    let mut game = launch().start();
    let first = game.run("gold 9000; goto Merchant; key Space");
    let smith = game.run("key Escape; goto Clearing; wait 10; key Space");
    assert!((2..=3).contains(&smith.assert_shows("SMITH").stock().len()));
    let bought = game.run("key Enter; key Escape; key Space");
    assert_eq!(bought.count("bag", smith.stock()[0].1), 1);
    assert_eq!(
        game.run("key Escape; goto Merchant; key Space; key Escape; key Space")["stock"],
        first["stock"]
    );
    game.run("key Escape");
    game.finish().succeeded();
    let again = launch().start().run("goto Clearing; key Space");
    assert_eq!(again["stock"], bought["stock"]);
}

#[test]
fn a_merchant_who_stands_nowhere_is_a_warning_with_a_guess() {
    let data = walked_through();
    data.replace("merchants_smith.ron", "Clearing", "Claering");
    let warned = Home::new()
        .run_on(data.folder(), "check")
        .succeeded()
        .stderr;
    for words in ["merchants_smith.ron:5:20", "did you mean `Clearing`?"] {
        assert!(warned.contains(words), "{warned}");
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
    let state = start(&data).run("goto Merchant; key Space; key Enter");
    assert_eq!(
        (state.hotbar(), state.hand()),
        (vec!["-", "lift", "grabber"], (3, "grabber"))
    );
    assert_eq!((state.stock(), state.gold()), (vec![(0, "coal", 1)], 4));
}

#[test]
fn five_hundred_tools_scroll_by_wheel_and_keys_with_a_few_widgets() {
    let data = DataCopy::new();
    let tool = |n| format!(r#"(id: "t{n}", extends: "shovel", name: "Tool {n}."),"#);
    data.write(
        "items_many.ron",
        format!("[{}]", String::from_iter((1..=500).map(tool))),
    );
    let mut game = start(&data);
    let top = game.run("key Tab");
    assert!(
        top.assert_shows("Tool 1.")
            .assert_shows("Conveyor Belt")
            .texts()
            .len()
            < 100
    );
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
    data.replace("items_test.ron", "name: \"Pebble\"", &fields);
    let state = game.state();
    assert!(state.texts().contains(&name) && state.texts().contains(&description));
    game.run("key Escape; give pebble").assert_shows(name);
}

#[test]
fn the_shipped_data_checks_with_no_warning_and_the_check_writes_nothing() {
    let data = DataCopy::new();
    let files = || std::fs::read_dir(data.folder()).unwrap().count();
    let before = files();
    let outcome = Home::new().run_on(data.folder(), "check").succeeded();
    assert_eq!((&*outcome.stderr, files()), ("", before));
    assert!(outcome.stdout.contains("Items: 42"), "{}", outcome.stdout);
}

#[test]
fn the_normal_form_is_the_same_wherever_the_files_are_and_however_they_were_saved() {
    let (home, data) = (Home::new(), DataCopy::new());
    let json = |folder| home.run_on(folder, "check --json").succeeded().stdout;
    let windows = format!("\u{feff}{}", data.read("items.ron").replace('\n', "\r\n"));
    data.write(
        "items.ron",
        Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes)),
    );
    data.replace("hotbar.ron", "\"belt\"", "Some(\"belt\")");
    let shipped = shipped_data();
    let plain = json(&shipped);
    assert_eq!(json(data.folder()), plain);
    let plain: Value = serde_json::from_str(&plain).unwrap();
    assert_eq!(plain["items"].as_array().unwrap().len(), 42);
}

#[test]
fn one_check_reports_the_faults_of_ron_files_and_of_the_scene_together() {
    let data = DataCopy::new();
    data.replace("merchants.ron", "draw: (8, 12)", "draw: (12, 8)");
    data.replace("merchants.ron", "id: \"general\"", "id: \"generals\"");
    data.replace("creatures.ron", "id: \"cow\"", "id: \"cows\"");
    data.remove("art/icons/dagger.png");
    let causes = [
        "merchants.ron:",
        "dagger.png",
        "scene.rgs:",
        "`Merchant`",
        "did you mean `generals`?",
        "`Cow1`",
    ];
    Home::new().run_on(data.folder(), "check").failed(&causes);
}

#[test]
fn a_scenes_fault_stops_the_check_and_the_game_with_the_nodes_name() {
    let (home, data) = (Home::new(), DataCopy::new());
    data.replace("prefabs/merchant.rgs", "\"general\"", "\"genral\"");
    data.replace(
        "prefabs/player.rgs",
        "PickupRadius[Value<f32:14>",
        "PickupRadius[Value<f32:-1>",
    );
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
    let data = steady_shop();
    let sheet = Home::new()
        .run_on(data.folder(), "balance")
        .succeeded()
        .stdout;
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
    let scene = home.path("my level.rgs");
    std::fs::write(
        &scene,
        data.read("scene.rgs")
            .replace("\"Clearing\"", "\"Far Glade\""),
    )
    .unwrap();
    let mut game = Launch::new().scene(&scene).start();
    assert_ne!(game.state().player(), game.run("goto Far Glade").player());
}

#[test]
fn a_new_merchant_comes_into_a_running_game_and_into_an_old_save() {
    const FILE: &str = "merchants_smith.ron";
    let (data, home) = (DataCopy::new(), Home::new());
    let saved = || {
        let launch = Launch::new().data(data.folder());
        launch.save(&home.path("game.save")).start()
    };
    let mut game = saved();
    game.run("goto Clearing; wait 30").assert_hides("to trade");
    game.finish().succeeded();
    let mut running = start(&data);
    running.run("goto Clearing; wait 30");

    data.write(FILE, walked_through().read(FILE));
    running.run("wait 30; key Space").assert_shows("SMITH");
    let mut game = saved();
    game.run("wait 30; key Space").assert_shows("SMITH");
    game.finish().succeeded();

    data.remove(FILE);
    let state = saved().run("wait 30");
    assert_eq!(state.assert_hides("to trade").window(), None);
}

#[test]
fn the_second_level_is_played_with_its_own_scene() {
    let quarry = shipped_data().join("levels/quarry.rgs");
    let mut game = Launch::new().scene(&quarry).start();
    let (first, other) = (game.run("wait 60"), Game::start().state());
    assert!(first.grains("stone") > 0 && first.grains("stone") < other.grains("stone"));
    let shop = game.run("goto Merchant; wait 30; key Space");
    assert!(!shop.stock().is_empty());
}
