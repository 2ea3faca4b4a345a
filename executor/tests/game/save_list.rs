//! The list of saves, and progress that follows its level through changes to the mods.

use std::fs;

use serde_json::json;

use crate::harness::{DataCopy, Game, Home, Launch};

const TO_THE_LIST: &str = "key Escape; click menu:title; click menu:load";

fn start(data: &DataCopy, home: &Home) -> Launch {
    Launch::on(data.folder()).save(&home.path("game.save"))
}

/// Runs steps on the save, and ends the game.
fn play(launch: Launch, steps: &str) -> crate::harness::State {
    let mut game = launch.start();
    let state = game.run(steps);
    game.finish().succeeded();
    state
}

/// A mod with one more level, whose bucket stands at a node.
fn add_level(data: &DataCopy, id: &str, material: &str, node: &str) {
    data.write(
        &format!("mods/{id}/mod.ron"),
        format!(r#"(name: "Mod {id}")"#),
    );
    data.write(
        &format!("mods/{id}/progression.ron"),
        format!(
            r#"(add: (levels: [(name: "Of {id}", goal: "Pour", wants: Grains(material: "{material}", count: 20), gold: 7, stands_at: "{node}")]))"#
        ),
    );
}

fn pour(game: &mut Game, level: u32, material: &str, grains: u32) -> crate::harness::State {
    game.run(&format!(
        "goto Bucket{level}; fill {material} -5 0 10 {}; wait 90",
        grains / 10
    ))
}

#[test]
fn a_backup_that_appears_while_the_game_runs_outlives_a_new_game_and_can_be_loaded() {
    let (data, home) = (DataCopy::new(), Home::new());
    play(start(&data, &home), "gold 5000");
    let backup = fs::read(home.path("game.save")).unwrap();
    let mut game = start(&data, &home).start();
    game.run("gold 42");
    fs::write(home.path("game.save.game-1"), backup).unwrap();
    assert_eq!(
        game.run("key Escape; click menu:new_game; click menu:start_over; wait 1")
            .gold(),
        100
    );
    let mut golds = Vec::new();
    for _ in 0..2 {
        // The last in the list is the one that was saved longest ago.
        golds.push(
            game.run(&format!("{TO_THE_LIST}; click game:4; wait 1"))
                .gold(),
        );
    }
    assert_eq!(golds, [5_000, 42]);
}

#[test]
fn the_save_before_a_deleted_one_is_offered() {
    let (data, home) = (DataCopy::new(), Home::new());
    play(start(&data, &home), "gold 5000; save; wait 1");
    fs::remove_file(home.path("game.save")).unwrap();
    let mut game = start(&data, &home).start();
    game.run("wait 1")
        .assert_shows("The one before it is under Load");
    assert_eq!(
        game.run(&format!(
            "save; wait 1; save; {TO_THE_LIST}; click game:3; wait 1"
        ))
        .gold(),
        5_000
    );
}

#[test]
fn a_named_save_brings_its_campaign_along_even_after_the_scene_is_renamed() {
    let (data, home) = (DataCopy::new(), Home::new());
    let list = |scene: &str| {
        data.write(scene, data.read("scene.rgs"));
        data.write(
            "campaigns.ron",
            format!(r#"[(id: "pit", name: "Pit", scene: "{scene}")]"#),
        );
    };
    list("pit.rgs");
    play(start(&data, &home).campaign("pit"), "gold 77");
    data.remove("pit.rgs");
    list("levels/hole.rgs");
    let state = play(start(&data, &home), "");
    assert_eq!((&state["campaign"], state.gold()), (&json!("pit"), 77));
}

#[test]
fn progress_follows_its_level_when_one_is_put_before_it_renamed_or_taken_away_for_a_while() {
    let (data, home) = (DataCopy::new(), Home::new());
    add_level(&data, "m", "sand", "Clearing");
    let mut game = start(&data, &home).start();
    game.run("level 4");
    assert_eq!(pour(&mut game, 4, "sand", 20)["won"], true);
    game.finish().succeeded();

    add_level(&data, "a", "coal", "Shovel");
    data.replace("progression.ron", "\"Two\"", "\"Second\"");
    let mut game = start(&data, &home).start();
    assert_eq!(
        game.state()["goal"],
        json!({"level": 4, "count": 0, "target": 20})
    );
    assert_eq!(
        pour(&mut game, 4, "coal", 10)["goal"]["count"],
        10,
        "its bucket is at its own node"
    );
    game.finish().succeeded();

    assert_eq!(
        play(
            start(&data, &home).without_mod("a").language("de"),
            "wait 1"
        )["won"],
        true
    );
    let mut game = start(&data, &home).start();
    assert_eq!(
        game.state()["goal"],
        json!({"level": 4, "count": 10, "target": 20})
    );
    let won = pour(&mut game, 4, "coal", 10);
    assert_eq!((&won["won"], won.gold()), (&json!(true), 114));
}

#[test]
fn a_saves_row_names_its_file() {
    let (data, home) = (DataCopy::new(), Home::new());
    play(
        start(&data, &home),
        &format!("gold 5; {TO_THE_LIST}; move game:2"),
    )
    .assert_shows("\ngame.save");
}

#[test]
fn a_mod_that_a_save_was_played_with_is_named_when_it_is_off() {
    let (data, home) = (DataCopy::new(), Home::new());
    add_level(&data, "m", "sand", "Clearing");
    play(start(&data, &home), "level 4");
    let mut game = start(&data, &home).without_mod("m").start();
    game.run("wait 1").assert_shows("off or gone: Mod m");
    game.run(&format!("wait 900; {TO_THE_LIST}"))
        .assert_shows("Needs Mod m")
        .assert_hides("Won");
    game.run("click menu:back; click menu:resume");
    game.finish().succeeded();
    play(start(&data, &home).without_mod("m"), "wait 1").assert_hides("Mod m");
    play(start(&data, &home), TO_THE_LIST)
        .assert_shows("Level 4: Of m")
        .assert_hides("Mod m");
}
