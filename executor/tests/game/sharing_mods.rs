//! A designer checks and packs one mod, and a player drops it on their game.

use std::path::PathBuf;

use serde_json::json;

use crate::harness::{DataCopy, Game, Home, Launch, files_in};

const RUBY: &str = r#"(id: "ruby", extends: "cowhide", name: "Ruby", description: "Red.")"#;

/// A designer's data with the mod `gems`, which is off until it is asked for.
fn with_gems() -> DataCopy {
    let data = DataCopy::new();
    data.write(
        "mods/gems/mod.ron",
        r#"(name: "Gems", description: "Shiny.", enabled: false)"#,
    );
    data.write("mods/gems/items.ron", format!("[{RUBY}]"));
    let ware = r#"[(patch: "general", add: (entries: [(item: "ruby", always: true)]))]"#;
    data.write("mods/gems/merchants.ron", ware);
    data.write(
        "mods/gems/art/icons/ruby.png",
        std::fs::read(data.path("art/icons/coal.png")).unwrap(),
    );
    data.write(
        "mods/gems/text/de/gems.ftl",
        "mod-gems = Edelsteine\n    .description = Sie funkeln.\n",
    );
    data
}

fn packed(data: &DataCopy, home: &Home) -> PathBuf {
    home.run_on(data.folder(), "pack gems download.zip")
        .succeeded();
    home.path("download.zip")
}

#[test]
fn a_packed_mod_gives_the_same_data_as_its_folder_and_leaves_out_what_is_not_read() {
    let (data, home, other) = (with_gems(), Home::new(), DataCopy::new());
    data.write("mods/gems/diary.txt", "private");
    data.write("mods/gems/README.md", "public");
    let told = home
        .run_on(data.folder(), "pack gems/ gems.zip")
        .succeeded()
        .stderr;
    assert!(
        told.contains("diary.txt is left out") && !told.contains("README"),
        "{told}"
    );
    other.write(
        "mods/gems.zip",
        std::fs::read(home.path("gems.zip")).unwrap(),
    );
    let [folder, zip] = [&data, &other].map(|it| {
        home.run_on(it.folder(), "check --json --with-mod gems")
            .succeeded()
    });
    assert!(zip.stdout.contains("Ruby") && folder.stdout == zip.stdout);

    let before = files_in(other.folder());
    let sheet = home
        .run_on(other.folder(), "export items --with-mod gems")
        .stdout;
    std::fs::write(home.path("items.csv"), sheet.replace("Red.", "Blue.")).unwrap();
    home.run_on(other.folder(), "import items items.csv --into gems")
        .failed(&["it is in mods/gems.zip"]);
    assert!(
        before
            .iter()
            .all(|(name, bytes)| files_in(other.folder())[name] == *bytes)
    );
    assert!(!other.path("mods/gems").exists());
}

#[test]
fn a_mod_with_errors_is_not_packed_and_one_that_leans_on_the_designers_data_is_warned_of() {
    let (data, home) = (with_gems(), Home::new());
    data.write(
        "items_own.ron",
        r#"[(id: "my_own_thing", extends: "cowhide", name: "Own")]"#,
    );
    data.replace("mods/gems/items.ron", "cowhide", "my_own_thing");
    let told = home
        .run_on(data.folder(), "pack gems a.zip")
        .succeeded()
        .stderr;
    assert!(
        told.contains("as it is shipped") && told.contains("my_own_thing"),
        "{told}"
    );
    data.remove("items_own.ron");
    home.run_on(data.folder(), "pack gems b.zip")
        .failed(&["there is no item `my_own_thing`"]);
    home.run_on(data.folder(), "pack gem b.zip")
        .failed(&["did you mean `gems`"]);
    assert!(!home.path("b.zip").exists());
}

#[test]
fn a_dropped_zip_is_installed_plays_at_once_and_shows_under_mods() {
    let (home, players) = (Home::new(), DataCopy::new());
    let zip = packed(&with_gems(), &home);
    let mut game = Game::start_on(&players);
    let state = game.run(&format!("drop {}", zip.display()));
    state.assert_shows("Gems is installed, and on. It is under Mods.");
    assert_eq!(state["mods"], json!(["gems"]));
    assert_eq!(game.run("give ruby")["bag"][0]["name"], "Ruby");
    game.run("key Escape; click menu:settings; click menu:mods")
        .assert_shows("Gems: on");
    assert_eq!(
        std::fs::read(players.path("mods/gems.zip")).unwrap(),
        std::fs::read(zip).unwrap()
    );
}

#[test]
fn a_dropped_file_that_would_not_play_is_refused_and_nothing_is_written() {
    let (data, home, players) = (with_gems(), Home::new(), DataCopy::new());
    data.write(
        "mods/base/items.ron",
        r#"[(id: "stone_age", extends: "cowhide", name: "Old")]"#,
    );
    data.replace("mods/gems/items.ron", "cowhide", "stone_age");
    data.replace("mods/gems/mod.ron", "enabled", "after: [\"base\"], enabled");
    let (before, mut game) = (files_in(players.folder()), Game::start_on(&players));
    let cases = [
        (
            packed(&data, &home),
            "download.zip was not installed: it needs these mods to be on first: base",
        ),
        (
            data.path("items.ron"),
            "items.ron was not installed: it is no zip file, or only a part of one",
        ),
    ];
    for (file, message) in cases {
        let state = game.run(&format!("drop {}", file.display()));
        assert_eq!(state.assert_shows(message)["mods"], json!([]));
    }
    assert_eq!(files_in(players.folder()), before);
}

#[test]
fn a_mods_name_is_translated_whether_it_is_on_or_off() {
    let data = with_gems();
    let mut game = Launch::on(data.folder()).language("de").start();
    let off = game.run("key Escape; click menu:settings; click menu:mods; move mod:1");
    off.assert_shows("Edelsteine: aus")
        .assert_shows("Sie funkeln.");
    game.run("click mod:1").assert_shows("Edelsteine: an");
}

#[test]
fn a_check_of_one_mod_tells_only_of_that_mod() {
    let (data, home) = (with_gems(), Home::new());
    data.write(
        "items_spare.ron",
        r#"[(id: "spare", extends: "cowhide", name: "Spare")]"#,
    );
    data.write("mods/gems/text/fr/gems.ftl", "");
    data.write("mods/broken/items.ron", "[(");
    let told = home
        .run_on(data.folder(), "check --mod gems --language fr")
        .succeeded()
        .stderr;
    let keys = Vec::from_iter(
        told.lines()
            .map(|line| line.split('`').nth(1).unwrap_or(line)),
    );
    let own = [
        "item-ruby",
        "item-ruby.description",
        "mod-gems",
        "mod-gems.description",
    ];
    assert_eq!(keys, own);
    data.remove("mods/gems/merchants.ron");
    let told = home
        .run_on(data.folder(), "check --mod gems")
        .succeeded()
        .stderr;
    assert!(
        told.contains("obtain `ruby`") && !told.contains("spare"),
        "{told}"
    );
}

#[test]
fn a_warning_is_allowed_by_its_name_on_its_own_entry_alone() {
    let (data, home) = (DataCopy::new(), Home::new());
    let warnings = |ruby: &str, patch: &str| {
        let heir = r#"(id: "opal", extends: "ruby", name: "Opal")"#;
        data.write(
            "items_gems.ron",
            format!("[{}, {heir}]", RUBY.replace(")", &format!(", {ruby})"))),
        );
        data.write(
            "mods/a/items.ron",
            format!(r#"[(patch: "ruby", price: 1, {patch})]"#),
        );
        home.run_on(data.folder(), "check").stderr
    };
    let told = warnings("", "");
    assert!(
        told.contains("obtain `ruby`") && told.contains("`allow: [Unobtainable]`"),
        "{told}"
    );
    let allowed = "allow: [Unobtainable]";
    for told in [
        warnings(allowed, ""),
        warnings("", allowed),
        warnings(allowed, "allow: [Profit]"),
    ] {
        assert!(
            !told.contains("obtain `ruby`") && told.contains("obtain `opal`"),
            "{told}"
        );
    }
    assert!(warnings("allow: [Profit]", "").contains("obtain `ruby`"));
    assert!(warnings("allow: [Unobtainible]", "").contains("did you mean `Unobtainable`?"));
}

#[test]
fn allowed_warnings_do_not_use_up_the_limit_of_those_that_are_listed() {
    let data = DataCopy::new();
    let item = |number| format!(r#"(id: "a{number}", extends: "cowhide", allow: [Unobtainable]),"#);
    data.write(
        "items_many.ron",
        format!("[{} {RUBY}]", String::from_iter((0..600).map(item))),
    );
    let told = Home::new()
        .run_on(data.folder(), "check")
        .succeeded()
        .stderr;
    assert!(
        told.contains("obtain `ruby`") && !told.contains("not listed"),
        "{told}"
    );
}
