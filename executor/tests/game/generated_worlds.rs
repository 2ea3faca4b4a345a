//! A campaign whose world is made from a seed: the title screen's page for it, its saves, and `map`.

use crate::harness::{DataCopy, Game, Home, Launch};

fn with_dale() -> DataCopy {
    let data = DataCopy::new().with_factory();
    data.write(
        "worlds.ron",
        r#"[(id: "dale", width: 2048, height: 768, surface: (clearing: 900, sky: 0.4, lodes: [(material: "lode")]),
            strata: [(name: "rock", rock: "stone", caves: (caverns: 4))])]"#,
    );
    data.write(
        "campaigns.ron",
        r#"[(id: "first", name: "Flat", scene: "scene.rgs"), (id: "old", name: "Old", scene: "scene.rgs", hidden: true),
            (id: "dale", name: "Dale", scene: "scene.rgs", world: "dale")]"#,
    );
    data
}

const TO_THE_SEED: &str = "key Escape; click menu:title; click menu:campaigns; click game:2";

#[test]
fn a_typed_seed_gives_the_world_of_that_seed() {
    let data = with_dale();
    let grains = |seed| {
        Launch::on(data.folder())
            .campaign("dale")
            .seed(seed)
            .start()
            .state()
            .grains("stone")
    };
    let mut game = Game::start_on(&data);
    game.run(&format!("{TO_THE_SEED}; type 4x27; key Backspace"))
        .assert_shows("Seed: 42\n");
    let state = game.run("click menu:begin; key Escape");
    assert_eq!(state.assert_shows("Seed: 42")["campaign"], "dale");
    assert!(state.grains("stone") == grains(42) && grains(42) != grains(43));
    game.run("key Escape; key KeyM").assert_shows("Lode");
    assert!(
        !game
            .run("key Escape; goto Merchant; key Space")
            .stock()
            .is_empty()
    );
}

#[test]
fn a_sandbox_has_every_building_and_its_save_keeps_it_and_its_world() {
    let (data, home) = (with_dale(), Home::new());
    let launch = || {
        Launch::on(data.folder())
            .campaign("dale")
            .save(&home.path("game.save"))
    };
    let mut game = launch().start();
    let state = game.run(&format!(
        "{}; type 5; click menu:sandbox; wait 30",
        TO_THE_SEED.replace("game:2", "game:1")
    ));
    assert!(state["sandbox"] == true && state.list("unlocked").contains(&"drill".into()));
    game.finish().succeeded();
    let loaded = launch().seed(9).start().state();
    for key in ["sandbox", "grains", "player", "unaccounted"] {
        assert_eq!(loaded[key], state[key], "{key}");
    }
}

#[test]
fn a_game_that_follows_a_sandbox_has_nothing_for_free_and_keeps_what_it_is_given() {
    let (data, home) = (with_dale(), Home::new());
    let launch = || {
        Launch::on(data.folder())
            .campaign("dale")
            .save(&home.path("game.save"))
    };
    let (mut game, to_the_seed) = (launch().start(), TO_THE_SEED.replace("game:2", "game:1"));
    game.run(&format!("{to_the_seed}; click menu:sandbox; wait 30"));
    let state = game.run(&format!("{to_the_seed}; click menu:begin; wait 5"));
    assert!(state["sandbox"] == false && !state.list("unlocked").contains(&"drill".into()));
    // Not even a command behind the title screen is lost.
    let state = game.run("key Escape; click menu:title; give drill 2");
    assert_eq!(state.count("bag", "drill"), 2);
    game.finish().succeeded();
    assert_eq!(launch().start().state().count("bag", "drill"), 2);
}

#[test]
fn a_hidden_campaign_is_not_under_new_game_but_can_be_played() {
    let data = with_dale();
    let listed = Game::start_on(&data).run("key Escape; click menu:title; click menu:campaigns");
    assert!(listed.shows("Dale") && !listed.shows("Old"));
    assert_eq!(
        Launch::on(data.folder()).campaign("old").start().state()["campaign"],
        "old"
    );
}

#[test]
fn a_map_has_a_pixel_for_each_cell_of_the_seeds_world() {
    let (data, home) = (with_dale(), Home::new());
    let map = |options: &str| {
        home.run_on(data.folder(), &format!("map map.png {options}"))
            .succeeded();
        image::open(home.path("map.png")).unwrap().to_rgba8()
    };
    let third = map("--campaign dale --seed 3");
    assert_eq!(
        (third.dimensions(), map("").dimensions()),
        ((2048, 768), (896, 384))
    );
    assert!(third == map("--campaign dale --seed 3") && third != map("--campaign dale --seed 4"));
    home.run_on(data.folder(), "map map.png --world dael")
        .failed(&["there is no world", "dale"]);
}
