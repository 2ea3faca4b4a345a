//! What users stored with each release still opens: data folders, saves and settings.
//!
//! The files are in `fixtures`, and never change.

use std::{fs, path::PathBuf};

use overburden_loader::Location;
use overburden_rules::settings::Settings;
use serde_json::Value;

use crate::harness::{Game, Home, Launch, LiveGame, Screen, State, in_repository, write_file};

/// A release, by the name of its folder.
#[derive(Clone, Copy)]
struct Release(&'static str);

const FIRST: Release = Release("first-release");
const SECOND: Release = Release("second-release");

impl Release {
    fn path(self, name: &str) -> PathBuf {
        in_repository("fixtures").join(self.0).join(name)
    }

    fn text(self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// A home folder with a copy of one of its saves, as the file `s`.
    fn home_with(self, save: &str) -> Home {
        let home = Home::new();
        fs::copy(self.path(&format!("{save}.save")), home.path("s")).unwrap();
        home
    }

    /// Describes the game in that home, on this release's data.
    fn launch(self, home: &Home) -> Launch {
        Launch::on(&self.path("data")).save(&home.path("s"))
    }

    /// Plays a save in a real window with this release's settings, and returns the state that is saved.
    fn play_with_settings(self, save: &str, play: impl Fn(&LiveGame, &Screen)) -> State {
        let (home, screen) = (self.home_with(save), Screen::new(1280, 720));
        write_file(
            &home.path(".config/overburden/settings.ron"),
            self.text("settings.ron"),
        );
        let game = LiveGame::start(
            &screen,
            &mut home.command_on(&self.path("data"), "--save s"),
        );
        play(&game, &screen);
        assert!(!game.quit().contains("settings.ron"));
        self.launch(&home).start().state()
    }

    /// Asserts that the game is as this release printed it after loading the save.
    fn assert_loaded(self, game: &mut Game, save: &str) -> State {
        let loaded = game.state();
        assert_as_recorded(&loaded, &self.text(&format!("{save}.json")), &[]);
        loaded
    }
}

/// Asserts that `now` has all that was recorded. Its objects may have more keys.
pub fn assert_includes(now: &Value, recorded: &Value, path: &str) {
    match (now, recorded) {
        (Value::Object(now), Value::Object(recorded)) => {
            for (key, value) in recorded {
                assert!(now.contains_key(key), "{path}.{key} has gone");
                assert_includes(&now[key], value, &format!("{path}.{key}"));
            }
        }
        (Value::Array(now), Value::Array(recorded)) if now.len() == recorded.len() => {
            (0..now.len()).for_each(|i| assert_includes(&now[i], &recorded[i], path));
        }
        _ => assert_eq!(now, recorded, "{path}"),
    }
}

/// Parts of the labels that the game now puts together in other words, on purpose.
const REWORDED: [&str; 3] = ["Click: ", "Hold Left click", "Halte Linksklick"];

/// What every machine said in the world, and now says only when it is pointed at.
const FLOATING: [&str; 4] = [": needs", "Making ", ": braucht", "In Arbeit: "];

/// The windows whose lists are now chosen or ordered in another way. They keep their titles.
const RELISTED: [&str; 3] = ["guide", "hints", "merchant"];

/// The recorded production counts a wild fire, which the game no longer adds to after loading.
const WILD_FIRE: [&str; 3] = ["production", "Made 6474", "Erzeugt 6474"];

/// `changed` has the keys, and parts of the labels, that are not compared.
fn assert_as_recorded(now: &State, recorded: &str, changed: &[&str]) {
    let recorded = State::parse(recorded);
    let is_relisted = now.window().is_some_and(|it| RELISTED.contains(&it));
    for key in recorded
        .keys()
        .filter(|key| *key != "texts" && !changed.contains(key))
        .filter(|key| !(is_relisted && ["focus", "pointed"].contains(key)))
    {
        assert_includes(&now[key], &recorded[key], key);
    }
    // A later window may have more labels, or list them in another order.
    let floating = FLOATING.iter().filter(|_| now.window().is_none());
    let changed = Vec::from_iter(REWORDED.iter().chain(changed).chain(floating));
    for text in recorded.texts() {
        let is_compared = !is_relisted || text == text.to_uppercase();
        if is_compared && !changed.iter().any(|it| text.contains(*it)) {
            now.assert_shows(text);
        }
    }
}

#[test]
fn each_data_folder_passes_the_check_and_keeps_every_value() {
    for (release, options, printed) in [
        (FIRST, "", "check.json"),
        (SECOND, "", "check.json"),
        (SECOND, "--with-mod iron_age", "check-iron_age.json"),
    ] {
        let arguments = format!("check --json {options}");
        let checked = Home::new()
            .run_on(&release.path("data"), &arguments)
            .succeeded();
        let [now, then] =
            [checked.stdout, release.text(printed)].map(|it| serde_json::from_str(&it).unwrap());
        assert_includes(&now, &then, printed);
    }
}

#[test]
fn the_first_releases_data_is_played_with_no_warning() {
    let script = "goto Shovel\nkey Digit2\ngoto Merchant\nkey Space\nstate";
    let played = Home::new().replay(&FIRST.path("data"), script).succeeded();
    let state = State::parse(&played.stdout);
    assert_eq!((state.hand(), state.gold()), ((2, "shovel"), 100));
    assert!(state.stock().len() >= 8 && state.grains("tin_vein") > 0);
    assert_eq!(played.stderr, "");
}

#[test]
fn the_first_releases_save_loads_as_it_was_recorded_and_plays_on() {
    let home = FIRST.home_with("mid-game");
    let mut game = FIRST.launch(&home).start();
    let loaded = FIRST.assert_loaded(&mut game, "mid-game");
    let buy_back = loaded.stock().last().unwrap().0;
    let later = game.run(&format!("click stock:{buy_back} right; wait 900"));
    assert_eq!(later.count("bag", "gold_ring"), 1);
    assert_eq!(later.count("world_items", "copper_ingot"), 4);
    assert_eq!(later["unaccounted"], loaded["unaccounted"]);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X11")]
fn the_first_releases_settings_rebind_a_key_and_reverse_the_wheel() {
    let state = FIRST.play_with_settings("mid-game", |game, screen| {
        // From the second slot, G selects the third, and a notch down goes back to the second.
        game.press("Escape 2 g");
        screen.xdotool("mousedown 5");
    });
    assert_eq!(state.hand(), (2, "shovel"));
}

#[test]
fn the_second_releases_campaigns_each_start_with_no_warning() {
    for campaign in ["first", "deep", "quarry"] {
        let launch = Launch::on(&SECOND.path("data")).campaign(campaign);
        let mut game = launch.with_mod("iron_age").start();
        let state = game.run("wait 30");
        assert!(state["campaign"] == campaign && state.list("data_errors").is_empty());
        assert_eq!(game.finish().succeeded().stderr, "");
    }
}

#[test]
fn the_second_releases_held_stack_is_put_down_and_its_mod_is_won_in_german() {
    let home = SECOND.home_with("first-dig");
    let launch = || SECOND.launch(&home).with_mod("iron_age");
    let loaded = SECOND.assert_loaded(&mut launch().start(), "first-dig");
    assert!(loaded.window() == Some("chest") && loaded["holding"] == "coal");

    let mut game = launch().language("de").start();
    let stored = game.run("release right");
    assert_eq!(stored.chest(), [(0, "iron_ore", 30), (4, "coal", 6)]);
    assert_eq!(stored["unaccounted"], loaded["unaccounted"]);
    game.run("move chest:0").assert_shows("Eisenerz");
    let won = game
        .run("key Escape; level 6; give iron_ingot 20; goto Bucket6; click world:0,24; wait 300");
    assert_eq!(won.window(), Some("ending"));
    won.assert_shows("Von bloßen Händen bis zum Eisen");
}

#[test]
fn the_second_releases_factory_loads_as_it_was_recorded_and_works_on() {
    let home = SECOND.home_with("deep");
    let mut game = SECOND.launch(&home).start();
    let loaded = SECOND.assert_loaded(&mut game, "deep");
    let later = game.run("wait 1200");
    // The release itself came to these.
    assert_eq!(
        (later.gold(), later.count("world_items", "copper_ingot")),
        (930, 9)
    );
    assert_eq!(later["unaccounted"], loaded["unaccounted"]);
}

#[test]
fn the_second_releases_windows_show_what_they_did_in_both_languages() {
    for language in ["en", "de"] {
        let home = SECOND.home_with("deep");
        write_file(&home.path("script"), SECOND.text("windows.replay"));
        let arguments = format!("replay script --save s --language {language}");
        let played = home.run_on(&SECOND.path("data"), &arguments).succeeded();
        let recorded = SECOND.text(&format!("windows-{language}.jsonl"));
        assert_eq!(played.stdout.lines().count(), recorded.lines().count());
        for (now, then) in played.stdout.lines().zip(recorded.lines()) {
            assert_as_recorded(&State::parse(now), then, &WILD_FIRE);
        }
    }
}

#[test]
fn the_second_releases_settings_keep_their_values() {
    let (settings, error) = Settings::load(&Location::on_disk(SECOND.path("settings.ron")));
    assert!(error.is_none() && settings.click_selects);
    assert_eq!(
        (settings.volume, settings.language.as_deref()),
        (0.6, Some("de"))
    );
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X11")]
fn the_second_releases_settings_switch_on_the_mod_rebind_a_key_and_reverse_the_wheel() {
    let state = SECOND.play_with_settings("first-dig", |game, screen| {
        // The hold and the chest go, and then the inventory that B opens. Otherwise the menu would open.
        game.press("Escape Escape b Escape 3");
        screen.xdotool("mousedown 5");
        // The console knows a ruby only with the mod.
        game.press("grave g i v e space r u b y Return Escape");
    });
    assert_eq!(
        (state.hand(), state.count("bag", "ruby")),
        ((2, "shovel"), 3)
    );
}
