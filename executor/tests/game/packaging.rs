//! `overburden package`, which the editor's Export Project and `scripts/package` run.

use std::{fs, process::Command};

use crate::harness::{DataCopy, Home, Outcome, State, files_in, write_file};

#[test]
fn the_folder_plays_from_elsewhere_with_a_mod_and_a_second_export_spares_what_was_added() {
    let (data, home) = (DataCopy::new(), Home::new());
    let export = || home.run_on(data.folder(), "package out").succeeded();
    data.write("items_for_now.ron", "[]");
    let program = home.path(export().stdout.trim());
    write_file(
        &home.path("out/data/mods/gems/items.ron"),
        r#"[(id: "opal", extends: "coal", name: "Opal")]"#,
    );
    write_file(&home.path("out/mine.txt"), "mine");
    fs::remove_file(data.path("items_for_now.ron")).unwrap();
    write_file(&home.path("out/data/items_shop.ron"), "[] // mine");
    data.replace("items_shop.ron", "Pebble", "Cobble");
    assert!(export().stderr.contains("items_shop.ron.kept-1"));
    assert!(
        home.path("out/mine.txt").exists() && !home.path("out/data/items_for_now.ron").exists()
    );

    let elsewhere = Home::new();
    write_file(
        &elsewhere.path("script"),
        "give opal\ngoto Merchant\nkey Space\nstate",
    );
    let mut command = Command::new(program);
    command
        .args(["replay", "script"])
        .current_dir(elsewhere.folder());
    let played = Outcome::of(command.env("OVERBURDEN_HOME", elsewhere.folder())).succeeded();
    let state = State::parse(&played.stdout);
    assert_eq!(state.count("bag", "opal"), 1);
    state.assert_shows("Cobble");
    assert_eq!(elsewhere.entries(), ["script"], "it unpacked other data");
}

#[test]
fn data_with_errors_and_a_folder_inside_the_data_are_refused() {
    let (data, home) = (DataCopy::new(), Home::new());
    let mut command = home.command_on(data.folder(), "package");
    Outcome::of(command.arg(data.path("out/game"))).failed(&["is inside data/"]);
    home.run_on(data.folder(), "package out --without-mod any")
        .failed(&["options for mods"]);
    data.write("items.ron", "[(id: 7");
    home.run_on(data.folder(), "package out")
        .failed(&["items.ron", "cannot be played"]);
    assert!(!data.path("out").exists() && !home.path("out").exists());
}

#[test]
fn a_package_has_the_games_own_manual_and_licences_every_mod_whole_and_nothing_private() {
    let (original, home) = (DataCopy::new(), Home::new());
    let write = |file: &str, bytes: &[u8]| write_file(&home.path(file), bytes);
    for (file, bytes) in files_in(original.folder()) {
        write(&format!("data/{file}"), &bytes);
    }
    let private = [
        "docs/taxes.md",
        "README.md",
        "LICENSE",
        "data/passwords.txt",
        "data/photos/me.png",
        "data/old/items.ron",
        "data/items.ron.new",
        "data/items.ron~",
        "data/#items.ron#",
        "data/scene.save",
        "data/mods/__MACOSX/x",
        "data/mods/off/art/icons/opal.xcf",
        "data/mods/off/.git/config",
        "outside/README.md",
        "outside/me.png",
    ];
    private.iter().for_each(|file| write(file, b"PRIVATE"));
    #[cfg(unix)]
    std::os::unix::fs::symlink(home.path("outside"), home.path("data/linked")).unwrap();
    let icon = fs::read(original.path("art/icons/coal.png")).unwrap();
    let needed: [(&str, &[u8]); 6] = [
        ("mods/off/mod.ron", b"(enabled: false)"),
        ("mods/off/items.ron", br#"[(id: "opal", extends: "coal")]"#),
        ("mods/off/art/icons/opal.png", &icon),
        ("mods/off/art/LICENSE.txt", b"CC0"),
        ("mods/on/art/icons/blade.png", &icon),
        ("mods/later/art/icons/blade.png", &icon),
    ];
    needed
        .iter()
        .for_each(|(file, bytes)| write(&format!("data/{file}"), bytes));

    let said = home
        .run_on(&home.path("data"), "package out")
        .succeeded()
        .stderr;
    assert!(said.contains("passwords.txt is left out"), "{said}");
    let packed = files_in(&home.path("out"));
    assert_eq!(
        packed
            .iter()
            .find(|(_, bytes)| *bytes == b"PRIVATE")
            .map(|it| it.0),
        None
    );
    let kept = needed.iter().map(|it| it.0).chain([
        "scene.rgs.meta",
        "art/icons/coal.png",
        "prefabs/cow.rgs",
    ]);
    for file in kept
        .map(|file| format!("data/{file}"))
        .chain(["docs/playing.md", "README.md", "LICENSE"].map(String::from))
    {
        assert!(packed.contains_key(&file), "{file}");
    }
    let notices = String::from_utf8_lossy(&packed["NOTICES.txt"]);
    for notice in [
        "\"Lato\"",
        "SIL OPEN FONT LICENSE",
        "CC BY-SA",
        "symphonia",
        "Mozilla Public License",
        "fyrox",
    ] {
        assert!(notices.contains(notice), "{notice}");
    }
    home.run_on(&home.path("out/data"), "check --with-mod off")
        .succeeded();
    home.run_on(&home.path("data"), "package .")
        .failed(&["holds the data that is being packaged"]);
}
