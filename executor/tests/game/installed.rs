//! The game on a player's machine: the user's folders, and play from one start to the next.

use std::fs;

use crate::harness::{
    Home, Launch, LiveGame, Outcome, Screen, State, files_in, test_data, write_file,
};

const DATA: &str = ".local/share/overburden/data";
pub const SAVES: &str = ".local/share/overburden/saves";
const SAVE: &str = ".local/share/overburden/saves/scene.save";
pub const SETTINGS: &str = ".config/overburden/settings.ron";
pub const LOG: &str = ".local/state/overburden/overburden.log";

/// Runs steps on the player's own save, and returns the state after them.
pub fn on_the_save(home: &Home, steps: &str) -> State {
    let mut game = Launch::new().save(&home.path(SAVE)).start();
    let state = game.run(steps);
    game.finish().succeeded();
    state
}

#[test]
fn help_and_version_need_no_data_and_write_nothing() {
    let home = Home::new();
    let help = home.run("--help").succeeded().stdout;
    for word in "check balance replay bench paths --data --seed --save --override-scene".split(' ')
    {
        assert!(help.contains(word), "no {word} in {help}");
    }
    let version = home.run("--version").succeeded().stdout;
    assert_eq!(
        version.trim(),
        concat!("overburden ", env!("CARGO_PKG_VERSION"))
    );
    assert_eq!(home.entries(), [""; 0]);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "has Linux's folders")]
fn paths_names_the_users_folders_and_the_data_that_would_be_played() {
    let home = Home::new();
    let places = [
        ("data", DATA),
        ("saves", SAVES),
        ("settings", SETTINGS),
        ("log", LOG),
    ];
    let lines = places.map(|(name, path)| format!("{name}: {}\n", home.path(path).display()));
    assert_eq!(home.run("paths").succeeded().stdout, lines.concat());

    write_file(&home.path("data/items.ron"), "[]");
    let here = home.path("data").canonicalize().unwrap();
    let printed = home.run("paths").succeeded().stdout;
    assert_eq!(
        printed.lines().next(),
        Some(&*format!("data: {}", here.display()))
    );
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X11")]
fn replays_and_the_editors_play_leave_the_players_save_and_settings_alone() {
    let (home, data) = (Home::new(), test_data());
    on_the_save(&home, "gold 4321");
    write_file(
        &home.path(SETTINGS),
        "(version: 1, settings: (zoom: Pixels(7)))",
    );
    let own = || [SAVES, ".config/overburden"].map(|folder| files_in(&home.path(folder)));
    let before = own();

    let script =
        "gold 5\nkey Escape\nclick menu:save\nclick menu:settings\nclick more:wheel\nstate";
    let printed = home.replay(&data, script).succeeded().stdout;
    State::parse(&printed)
        .assert_shows("Automatic (3×)")
        .assert_shows("no save file");
    assert!(own() == before);

    let screen = Screen::new(1280, 720);
    let mut command = home.command_on(&data, "");
    command.arg("--override-scene").arg(data.join("scene.rgs"));
    LiveGame::start(&screen, &mut command).quit();
    assert!(own() == before);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X11")]
fn play_goes_on_from_its_save_with_its_settings_and_a_bad_settings_file_is_reported_and_kept() {
    let (home, screen) = (Home::new(), Screen::new(1280, 720));
    let nonsense = "(version: 1, settings: (volume: loud))";
    write_file(&home.path(SETTINGS), nonsense);

    let first = LiveGame::start(
        &screen,
        &mut home.command_on(&test_data(), "--campaign first"),
    );
    // These keys unlock everything, reverse the wheel, and put walking left on J.
    first.press(
        "F8 Escape Down Down Return Up Up Up Right Down Return Return j Escape Escape Escape",
    );
    let stderr = first.quit();
    assert!(stderr.contains("settings.ron cannot be used"), "{stderr}");
    let kept = home.path(&format!("{SETTINGS}.kept-1"));
    assert_eq!(fs::read_to_string(kept).unwrap(), nonsense);
    assert!(home.path(LOG).exists());
    let settings = fs::read_to_string(home.path(SETTINGS)).unwrap();
    assert!(settings.contains("KeyJ"));

    assert_eq!(on_the_save(&home, "give shovel").list("unlocked").len(), 5);

    let second = LiveGame::start(
        &screen,
        &mut home.command_on(&test_data(), "--campaign first"),
    );
    // Up from the first slot is the shovel only if the wheel is reversed.
    // A whole click of this button would arrive as two notches.
    second.change_hotbar("mousedown 4");
    assert!(!second.quit().contains("settings.ron"));
    assert_eq!(on_the_save(&home, "").hand(), (2, "shovel"));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs X11")]
fn in_a_window_a_damaged_save_waits_for_the_player_who_can_take_the_one_before() {
    let (home, screen) = (Home::new(), Screen::new(1280, 720));
    on_the_save(&home, "gold 61; save; gold 62");
    let mut damaged = fs::read(home.path(SAVE)).unwrap();
    damaged.truncate(damaged.len() / 2);
    fs::write(home.path(SAVE), &damaged).unwrap();
    let before = files_in(&home.path(SAVES));
    let start = || {
        LiveGame::start(
            &screen,
            &mut home.command_on(&test_data(), "--campaign first"),
        )
    };

    // Escape does not close the warning, and the warning's last line quits.
    let stderr = start().quit();
    assert!(stderr.contains("scene.save is damaged"), "{stderr}");
    assert!(files_in(&home.path(SAVES)) == before);

    let second = start();
    second.press("Return");
    second.quit();
    assert!(fs::read(home.path(&format!("{SAVE}.kept-1"))).unwrap() == damaged);
    assert_eq!(on_the_save(&home, "").gold(), 61);
}

#[test]
fn one_variable_moves_all_of_the_users_files() {
    let home = Home::new();
    let mut command = home.command();
    let printed = Outcome::of(
        command
            .arg("paths")
            .env("OVERBURDEN_HOME", home.path("stick")),
    )
    .stdout;
    let stick = home.path("stick").display().to_string();
    assert_eq!(printed.matches(&stick).count(), 4, "{printed}");
    assert_eq!(home.entries(), ["stick"]);
}
