//! What `check` accepts plays, and what is broken never locks the player out.

use std::{fs, process::Stdio};

use serde_json::json;

use crate::{
    harness::{DataCopy, Game, Home, Launch, LiveGame, Screen, State, files_in},
    installed::{SAVES, SETTINGS},
};

/// A mod whose campaign has its id.
fn add_campaign(data: &DataCopy, id: &str) {
    data.write(
        &format!("mods/{id}/levels/main.rgs"),
        data.read("scene.rgs"),
    );
    data.write(
        &format!("mods/{id}/campaigns.ron"),
        format!(r#"[(id: "{id}", name: "The {id}", scene: "levels/main.rgs")]"#),
    );
}

fn saved(data: &DataCopy, home: &Home, file: &str) -> State {
    Launch::on(data.folder())
        .save(&home.path(SAVES).join(file))
        .start()
        .state()
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X11")]
fn the_title_screen_comes_up_without_the_last_campaigns_scene_and_without_broken_mods() {
    let (data, home, screen) = (DataCopy::new(), Home::new(), Screen::new(1280, 720));
    add_campaign(&data, "pit");
    let game = LiveGame::start(
        &screen,
        &mut home.command_on(data.folder(), "--campaign pit"),
    );
    game.quit();
    let before = files_in(&home.path(SAVES));

    data.write("mods/pit/levels/main.rgs", "damaged");
    data.write("mods/typo/items.ron", "[(id: 7");
    data.write(
        "mods/needs_typo/items.ron",
        r#"[(id: "opal", extends: "of_typo")]"#,
    );
    data.write("mods/skin/art/ui/window.png", "no picture");
    data.write("mods/prefab/prefabs/player.rgs", "damaged");
    data.write("mods/sound/hotbar.ron", "(gold: 123)");
    let game = LiveGame::start(&screen, &mut home.command_on(data.folder(), ""));
    game.press("Return Return w");
    let said = game.quit();
    for id in ["typo", "needs_typo", "skin", "prefab"] {
        assert!(said.contains(&format!("The mod {id} is off")), "{said}");
    }
    assert!(
        !home.path(SETTINGS).exists(),
        "they are off for this run alone"
    );
    assert_eq!(files_in(&home.path(SAVES))["pit.save"], before["pit.save"]);
    assert_eq!(saved(&DataCopy::new(), &home, "scene.save").gold(), 123);
    home.run_on(data.folder(), "--with-mod typo")
        .failed(&["mods/typo/items.ron"]);
}

#[test]
fn a_campaign_whose_scene_is_damaged_or_gone_is_marked_and_fails_the_check() {
    let data = DataCopy::new();
    ["gone", "torn"]
        .iter()
        .for_each(|id| add_campaign(&data, id));
    data.replace("mods/gone/campaigns.ron", "main", "other");
    data.write("mods/torn/levels/main.rgs", "damaged");
    Home::new().run_on(data.folder(), "check").failed(&[
        "there is no scene `levels/other.rgs`",
        "torn/levels/main.rgs",
    ]);
    let mut game = Game::start_on(&data);
    let list =
        game.run("key Escape; click menu:title; click menu:campaigns; click game:2; click game:3");
    list.assert_shows("The gone  ·  Cannot be played")
        .assert_shows("The torn  ·  Cannot be played");
    assert_eq!(
        (list.window(), &list["campaign"]),
        (Some("title"), &json!("first"))
    );
    data.write("mods/torn/levels/main.rgs", data.read("scene.rgs"));
    assert_eq!(game.run("wait 1; click game:3; wait 1")["campaign"], "torn");
}

#[test]
fn a_mod_can_be_switched_off_during_its_own_campaign_and_whatever_else_is_broken() {
    let data = DataCopy::new();
    add_campaign(&data, "a");
    data.write("mods/a/items.ron", r#"[(id: "opal", extends: "coal")]"#);
    data.write("mods/b/items.ron", r#"[(patch: "opal", price: 9)]"#);
    for way in ["click menu:title", "click menu:settings"] {
        let mut game = Launch::on(data.folder()).campaign("a").start();
        let state = game.run(&format!("key Escape; {way}; click menu:mods; click mod:1"));
        assert_eq!(
            (state.window(), &state["campaign"], &state["mods"]),
            (Some("title"), &json!("first"), &json!([]))
        );
        assert!(
            state
                .assert_shows("The mod b is off")
                .list("data_errors")
                .is_empty()
        );
    }

    let mut game = Game::start_on(&data);
    game.run("key Escape; click menu:settings; click menu:mods");
    for file in ["mods/a/recipes.ron", "mods/b/recipes.ron"] {
        data.write(file, "[(");
    }
    let state = game.run("wait 1; click mod:2");
    assert!(state.list("mods").is_empty() && state.list("data_errors").is_empty());
}

#[test]
fn the_x_of_any_page_of_the_title_screen_leads_back_to_it() {
    let data = DataCopy::new();
    data.write("mods/a/mod.ron", "()");
    let mut game = Game::start_on(&data);
    game.send("key Escape; click menu:title");
    for page in [
        "settings",
        "settings; click menu:controls",
        "mods",
        "campaigns",
    ] {
        let state = game.run(&format!("click menu:{page}; click close"));
        assert_eq!(state.assert_shows("Quit").window(), Some("title"), "{page}");
    }
}

#[test]
fn one_broken_message_in_a_mod_leaves_the_rest_of_the_language() {
    let data = DataCopy::new();
    data.write(
        "mods/a/text/de/a.ftl",
        "menu-save = { $oops\nmenu-quit = Tschüss\n",
    );
    let state = Launch::on(data.folder())
        .language("de-AT")
        .start()
        .run("key Escape");
    state.assert_shows("Speichern").assert_shows("Tschüss");
    assert_eq!(state.list("data_errors").len(), 1);
}

#[test]
fn check_names_what_would_go_wrong_in_play() {
    let conflict = "<<<<<<< HEAD\n(gold: 1)\n=======\n(gold: 2)\n>>>>>>> other\n";
    let unmarked = Vec::from_iter("[]".encode_utf16().flat_map(u16::to_le_bytes));
    let cases: [(&str, &[u8], i32, &str); 7] = [
        (
            "hotbar.ron",
            conflict.as_bytes(),
            1,
            "this is a merge conflict",
        ),
        (
            "mods/a/mod.ron",
            conflict.as_bytes(),
            1,
            "this is a merge conflict",
        ),
        (
            "text/en/a.ftl",
            conflict.as_bytes(),
            1,
            "this is a merge conflict",
        ),
        (
            "items_more.ron",
            &unmarked,
            1,
            "save it again with the encoding UTF-8",
        ),
        (
            "items_more.ron",
            br#"[(id: "w", extends: "sword", use: Blast())]"#,
            0,
            "its first use uses it up",
        ),
        (
            "items_more.ron",
            br#"[(id: "w", extends: "sword", prise: 1)]"#,
            1,
            "did you mean `price`? Otherwise, it can have `id`",
        ),
        ("prefabs/cow.rgs", b"damaged", 1, "prefabs/cow.rgs"),
    ];
    for (file, bytes, status, cause) in cases {
        let data = DataCopy::new();
        data.write(file, bytes);
        let outcome = Home::new().run_on(data.folder(), "check");
        assert!(
            outcome.status == status && outcome.stderr.contains(cause),
            "{file}: {outcome:?}"
        );
    }
}

#[cfg(unix)]
#[test]
fn links_that_lead_upwards_are_passed_over() {
    let (data, home) = (DataCopy::new(), Home::new());
    for link in ["up", "art/up", "sound/top"] {
        std::os::unix::fs::symlink(
            if link == "sound/top" { "/" } else { ".." },
            data.path(link),
        )
        .unwrap();
    }
    let outcome = home.run_on(data.folder(), "check").succeeded();
    assert_eq!(
        outcome.stderr.matches("this link is not followed").count(),
        3
    );
    assert!(outcome.stdout.ends_with("Scenes: 1.\n"));
}

#[test]
fn a_reader_of_the_errors_that_has_gone_changes_no_status() {
    let (data, home) = (DataCopy::new(), Home::new());
    fs::write(data.path("items.ron"), "[(id: 7").unwrap();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = home.command_on(data.folder(), "check");
    assert_eq!(
        command
            .stdout(Stdio::null())
            .stderr(writer)
            .status()
            .unwrap()
            .code(),
        Some(1)
    );
}
