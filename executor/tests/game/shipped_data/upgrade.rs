//! An install of each release is upgraded in place.

use std::{
    fs,
    path::{Path, PathBuf},
};

use overburden_loader::Location;
use overburden_rules::install::unpack;

use crate::harness::{Home, LiveGame, Screen, State, files_in, in_repository, write_file};

const DATA: &str = ".local/share/overburden/data";
const SAVE: &str = ".local/share/overburden/saves/scene.save";
const SETTINGS: &str = ".config/overburden/settings.ron";

/// Returns the path of `items.ron`, and what it has been edited to.
fn install_and_edit(home: &Home, data: &Path) -> (PathBuf, String) {
    let shipped = files_in(data);
    let files = shipped
        .iter()
        .map(|(name, bytes)| (name.as_str(), bytes.as_slice()));
    unpack(&Location::on_disk(home.path(DATA)), &Vec::from_iter(files)).unwrap();
    let items = home.path(DATA).join("items.ron");
    let edited = fs::read_to_string(&items)
        .unwrap()
        .replace("name: \"Coal\"", "name: \"Black Gold\"");
    fs::write(&items, &edited).unwrap();
    (items, edited)
}

fn assert_has_all_that_was_recorded(now: &State, record: &Path) {
    let recorded = State::parse(&fs::read_to_string(record).unwrap());
    for key in [
        "gold",
        "bag",
        "worn",
        "structures",
        "unlocked",
        "unaccounted",
    ] {
        crate::releases::assert_includes(&now[key], &recorded[key], key);
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X11")]
fn the_save_the_settings_and_an_edited_items_file_all_last() {
    let home = Home::new();
    let old = |file: &str| in_repository("fixtures/first-release").join(file);
    let (items, edited) = install_and_edit(&home, &old("data"));
    let settings = fs::read(old("settings.ron")).unwrap();
    write_file(&home.path(SETTINGS), &settings);
    write_file(&home.path(SAVE), fs::read(old("mid-game.save")).unwrap());

    // The title screen's first line is Continue. The old settings reverse the wheel, so up is the next slot.
    let screen = Screen::new(1280, 720);
    let game = LiveGame::start(&screen, &mut home.command());
    game.change_hotbar("key Return");
    game.change_hotbar("mousedown 4");
    assert!(game.quit().contains("items.ron has your changes"));

    assert_eq!(fs::read_to_string(&items).unwrap(), edited);
    assert!(fs::read(home.path(SETTINGS)).unwrap() == settings);
    assert!(
        home.run("check --json")
            .succeeded()
            .stdout
            .contains("Black Gold")
    );
    write_file(&home.path("script"), "state");
    let now = State::parse(
        &home
            .run(&format!("replay script --save {SAVE}"))
            .succeeded()
            .stdout,
    );
    assert_has_all_that_was_recorded(&now, &old("mid-game.json"));
    assert_eq!(now.hand().0, 2);
    home.run("replay script --campaign deep").succeeded();
}

#[test]
fn both_campaigns_saves_an_edited_items_file_and_a_mod_that_shares_an_id_with_frontier_all_last() {
    const PIPE: &str = r#"[(id: "pipe", name: "Clay Pipe", icon: "art/icons/coal.png", category: Material, price: 7)]"#;
    let home = Home::new();
    let old = |file: &str| in_repository("fixtures/second-release").join(file);
    let (items, edited) = install_and_edit(&home, &old("data"));
    let own_mod = home.path(DATA).join("mods/smoking/items.ron");
    write_file(&own_mod, PIPE);
    let play = |steps: &str, options: &str| {
        write_file(&home.path("script"), steps.replace("; ", "\n"));
        State::parse(
            &home
                .run(&format!("replay script {options}"))
                .succeeded()
                .stdout,
        )
    };

    for (game, mods) in [("first-dig", "--with-mod iron_age"), ("deep", "")] {
        write_file(
            &home.path(game),
            fs::read(old(&format!("{game}.save"))).unwrap(),
        );
        let now = play("state", &format!("--save {game} {mods}"));
        assert_has_all_that_was_recorded(&now, &old(&format!("{game}.json")));
    }
    assert_eq!(fs::read_to_string(&items).unwrap(), edited);
    assert_eq!(fs::read_to_string(&own_mod).unwrap(), PIPE);
    home.run("check").succeeded();
    assert_eq!(
        play("give pipe; state", "--campaign deep")["bag"][0]["name"],
        "Clay Pipe"
    );
    let frontier = play("level 2; state", "--campaign frontier");
    assert!(frontier.list("unlocked").iter().any(|it| it == "pipe"));
}
