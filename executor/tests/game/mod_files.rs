//! A mod's file either takes effect or is reported, and only where it was meant to.

use crate::harness::{DataCopy, Game, Home, Launch};

fn warnings(data: &DataCopy) -> String {
    Home::new()
        .run_on(data.folder(), "check")
        .succeeded()
        .stderr
}

#[test]
fn a_file_counts_however_its_name_is_spelt() {
    let data = DataCopy::new();
    let icon = std::fs::read(data.path("art/icons/sword.png")).unwrap();
    let sound = std::fs::read(data.path("sound/hit.wav")).unwrap();
    data.write(
        "mods/a/Items.RON",
        r#"[(patch: "dagger", icon: "art/icons/käse.png")]"#,
    );
    data.write("mods/a/Mod.ron", r#"(name: "A")"#);
    for file in [
        "Art/Icons/coal.png",
        "art/icons/ka\u{308}se.PNG",
        "art/UI/Coin.png",
    ] {
        data.write(&format!("mods/a/{file}"), &icon);
    }
    for file in ["sound/Open.wav", "Sound/dig.WAV"] {
        data.write(&format!("mods/a/{file}"), &sound);
    }
    data.write("mods/a/Text/EN/a.FTL", "menu-quit = Leave");
    data.write("mods/__MACOSX/a/._Items.RON", "");
    assert_eq!(
        warnings(&data),
        "",
        "each has been read, or it would be reported"
    );
    let state = Game::start_on(&data).run("key Escape");
    assert_eq!(
        state.assert_shows("Leave")["mods"],
        serde_json::json!(["a"])
    );
}

#[test]
fn a_file_that_has_no_effect_gets_one_warning_with_its_cause() {
    let cases = [
        ("a/sound/buy.m4a", "save it as `sound/buy.flac`"),
        ("a/sound/opne.wav", "did you mean `sound/open.wav`?"),
        ("a/sounds/open.wav", "did you mean `sound/open."),
        ("a/art/icons/coal.jpg", "save it as `art/icons/coal.png`"),
        ("a/ui/inventroy.ui", "did you mean `ui/inventory.ui`?"),
        ("a/fonts/mine.ttf", "no file names it"),
        ("a/de.ftl", "files such as `text/de/game.ftl`"),
        ("a/a/items.ron", "one folder too deep"),
    ];
    let data = DataCopy::new();
    for (file, cause) in cases {
        data.write(&format!("mods/{file}"), "");
        let said = warnings(&data);
        assert!(
            said.contains(cause) && said.ends_with("0 errors, 1 warning\n"),
            "{file}: {said}"
        );
        std::fs::remove_dir_all(data.path("mods")).unwrap();
    }
    data.write("mods/a/levels/lost.rgs", data.read("scene.rgs"));
    assert!(warnings(&data).contains("players cannot reach this scene"));
    data.write("mods/b/b/items.ron", "[]");
    let menu =
        Game::start_on(&data).run("key Escape; click menu:settings; click menu:mods; move mod:2");
    menu.assert_shows("one folder too deep");
}

#[test]
fn each_mods_campaign_plays_its_own_scene_by_either_path() {
    let data = DataCopy::new();
    for (id, scene) in [
        ("a", "levels/x.rgs"),
        ("b", "levels/x.rgs"),
        ("c", "mods/c/levels/x.rgs"),
    ] {
        data.write(
            &format!("mods/{id}/levels/x.rgs"),
            data.read("scene.rgs")
                .replace("\"Clearing\"", &format!("\"Of {id}\"")),
        );
        data.write(
            &format!("mods/{id}/campaigns.ron"),
            format!(r#"[(id: "{id}", name: "N", scene: "{scene}")]"#),
        );
    }
    assert_eq!(warnings(&data), "");
    for id in ["a", "b", "c"] {
        Launch::on(data.folder())
            .campaign(id)
            .start()
            .run(&format!("goto Of {id}"));
    }
}

#[test]
fn what_stands_at_a_campaigns_node_is_in_no_other_campaign() {
    let data = DataCopy::new();
    data.write(
        "campaigns.ron",
        r#"[(id: "pit", name: "Pit", scene: "scene.rgs"), (id: "well", extends: "pit")]"#,
    );
    let slimes = |place: &str| {
        data.write(
            "mods/a/creatures.ron",
            format!(r#"[(patch: "slime", stands_at: ["{place}"])]"#),
        );
        let count = |id| {
            Launch::on(data.folder())
                .campaign(id)
                .start()
                .state()
                .list("creatures")
                .len()
        };
        (
            ["pit", "well"].map(count),
            warnings(&data).contains("write `pit/Clearing` for one campaign"),
        )
    };
    assert_eq!(slimes("well/Clearing"), ([1, 2], false));
    assert_eq!(slimes("*/Clearing"), ([2, 2], false));
    assert_eq!(slimes("Clearing"), ([2, 2], true));
}
