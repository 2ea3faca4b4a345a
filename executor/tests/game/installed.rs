//! The game on a player's machine: the bare binary, the user's folders, and play in a real window
//! from one start to the next.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use crate::harness::{Home, Launch, Outcome, Program, Screen, State, eventually, shipped_data};

const DATA: &str = ".local/share/overburden/data";
const SAVES: &str = ".local/share/overburden/saves";
const SAVE: &str = ".local/share/overburden/saves/scene.save";
const SETTINGS: &str = ".config/overburden/settings.ron";
const LOG: &str = ".local/state/overburden/overburden.log";

/// Every file below a folder, with its contents.
fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut found = BTreeMap::new();
    for path in fs::read_dir(folder).into_iter().flatten() {
        match path.unwrap().path() {
            path if path.is_dir() => found.extend(files(&path)),
            path => _ = found.insert(path.clone(), fs::read(path).unwrap()),
        }
    }
    found
}

/// Runs steps on the player's own save, and gives the state after them.
fn on_the_save(home: &Home, steps: &str) -> State {
    let mut game = Launch::new().save(&home.path(SAVE)).start();
    let state = game.run(steps);
    game.finish().succeeded();
    state
}

fn write(path: &Path, contents: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
}

/// Play in a real window, by the keyboard.
struct Sitting<'a> {
    screen: &'a Screen,
    program: Program,
}

impl<'a> Sitting<'a> {
    fn start(screen: &'a Screen, command: &mut Command) -> Self {
        let is_drawn = |picture: &image::RgbImage| picture.get_pixel(640, 680).0 != [0; 3];
        screen.wait_for("the last window has gone", |picture| !is_drawn(picture));
        // Away from the menu, whose focus follows the pointer.
        screen.xdotool("mousemove 5 300");
        let program = screen.open(command, "Overburden");
        screen.wait_for("the hotbar is drawn", is_drawn);
        Self { screen, program }
    }

    fn press(&self, keys: &str) {
        self.screen.xdotool(&format!("key --delay 0 {keys}"));
    }

    /// From play. Gives what the game wrote to standard error.
    fn quit(mut self) -> String {
        self.press("Escape Up Return");
        let status = eventually("the game quits", || self.program.status());
        assert!(status.success(), "{status}");
        self.program.stderr()
    }
}

#[test]
fn help_and_version_need_no_data_and_write_nothing() {
    let home = Home::new();
    let help = home.run(["--help"]).succeeded().stdout;
    for word in "check balance replay bench paths --data --seed --save --override-scene".split(' ')
    {
        assert!(help.contains(word), "no {word} in {help}");
    }
    let version = home.run(["--version"]).succeeded().stdout;
    assert_eq!(
        version.trim(),
        concat!("overburden ", env!("CARGO_PKG_VERSION"))
    );
    assert_eq!(fs::read_dir(home.folder()).unwrap().count(), 0);
}

#[test]
fn paths_names_the_users_folders_and_the_data_that_would_be_played() {
    let home = Home::new();
    let places = [
        ("data", DATA),
        ("saves", SAVES),
        ("settings", SETTINGS),
        ("log", LOG),
    ];
    let lines = places.map(|(name, path)| format!("{name}: {}\n", home.path(path).display()));
    assert_eq!(home.run(["paths"]).succeeded().stdout, lines.concat());

    write(&home.path("data/items.ron"), "[]");
    let here = home.path("data").canonicalize().unwrap();
    let printed = home.run(["paths"]).succeeded().stdout;
    assert_eq!(
        printed.lines().next(),
        Some(&*format!("data: {}", here.display()))
    );
}

#[test]
fn the_bare_binary_unpacks_its_data_keeps_the_users_changes_and_leaves_other_folders_alone() {
    let (home, bin, here) = (Home::new(), Home::new(), Home::new());
    let usual = home.command();
    // By another process: a file that this one had open for writing might be busy when it is run.
    let copied = Command::new("cp")
        .arg(usual.get_program())
        .arg(bin.path("mine"))
        .status();
    assert!(copied.unwrap().success());
    write(&home.path("look.txt"), "wait 5\nstate");
    let look = || {
        let mut command = Command::new(bin.path("mine"));
        let set = usual
            .get_envs()
            .filter_map(|(name, value)| Some((name, value?)));
        command.envs(set).current_dir(here.folder());
        let outcome = Outcome::of(command.arg("replay").arg(home.path("look.txt"))).succeeded();
        assert_eq!(outcome.stderr, "");
        State::parse(&outcome.stdout)
    };
    assert_eq!(look().gold(), 100);

    let data = home.path(DATA);
    let hotbar = fs::read_to_string(data.join("hotbar.ron")).unwrap();
    write(
        &data.join("hotbar.ron"),
        &hotbar.replace("gold: 100", "gold: 250"),
    );
    fs::remove_file(data.join("items.ron")).unwrap();
    assert_eq!(look().gold(), 250);
    assert!(data.join("items.ron").exists());

    let entries = |home: &Home| fs::read_dir(home.folder()).unwrap().count();
    assert_eq!((entries(&here), entries(&bin)), (0, 1));
}

#[test]
fn replays_and_the_editors_play_leave_the_players_save_and_settings_alone() {
    let (home, data) = (Home::new(), shipped_data());
    on_the_save(&home, "gold 4321");
    write(
        &home.path(SETTINGS),
        "(version: 1, settings: (zoom: Pixels(7)))",
    );
    let own = || [SAVES, ".config/overburden"].map(|folder| files(&home.path(folder)));
    let before = own();

    let script =
        "gold 5\nkey Escape\nclick menu:save\nclick menu:settings\nclick more:wheel\nstate";
    let printed = home.replay(&data, script).succeeded().stdout;
    State::parse(&printed)
        .assert_shows("Automatic (3×)")
        .assert_shows("no save file");
    assert!(own() == before);

    let screen = Screen::new(1280, 720);
    let mut command = home.command();
    command.arg("--data").arg(&data);
    command.arg("--override-scene").arg(data.join("scene.rgs"));
    Sitting::start(&screen, &mut command).quit();
    assert!(own() == before);
}

#[test]
fn play_goes_on_from_its_save_with_its_settings_and_a_bad_settings_file_is_told_of_and_kept() {
    let (home, screen) = (Home::new(), Screen::new(1280, 720));
    let nonsense = "(version: 1, settings: (volume: loud))";
    write(&home.path(SETTINGS), nonsense);

    let first = Sitting::start(&screen, &mut home.command());
    // Unlocks everything, reverses the wheel, and puts walking left on J.
    first.press(
        "F8 Escape Down Down Return Up Up Up Right Down Return Return j Escape Escape Escape",
    );
    let told = first.quit();
    assert!(told.contains("settings.ron cannot be used"), "{told}");
    let kept = home.path(&format!("{SETTINGS}.kept-1"));
    assert_eq!(fs::read_to_string(kept).unwrap(), nonsense);
    assert!(home.path(LOG).exists());
    assert!(
        fs::read_to_string(home.path(SETTINGS))
            .unwrap()
            .contains("KeyJ")
    );

    assert_eq!(on_the_save(&home, "give shovel").list("unlocked").len(), 5);

    let second = Sitting::start(&screen, &mut home.command());
    // Up from the first slot is the shovel only if the wheel is reversed.
    // A whole click of this button would arrive as two notches.
    screen.xdotool("mousedown 4");
    assert!(!second.quit().contains("settings.ron"));
    assert_eq!(on_the_save(&home, "").hand(), (2, "shovel"));
}

#[test]
fn in_a_window_a_damaged_save_waits_for_the_player_who_can_take_the_one_before() {
    let (home, screen) = (Home::new(), Screen::new(1280, 720));
    on_the_save(&home, "gold 61; save; gold 62");
    let mut damaged = fs::read(home.path(SAVE)).unwrap();
    damaged.truncate(damaged.len() / 2);
    fs::write(home.path(SAVE), &damaged).unwrap();
    let before = files(&home.path(SAVES));
    let start = || Sitting::start(&screen, home.command().arg("--data").arg(shipped_data()));

    // Escape does not get past the page, and its last line quits.
    let told = start().quit();
    assert!(told.contains("scene.save is damaged"), "{told}");
    assert!(files(&home.path(SAVES)) == before);

    let second = start();
    second.press("Return");
    second.quit();
    assert!(fs::read(home.path(&format!("{SAVE}.kept-1"))).unwrap() == damaged);
    assert_eq!(on_the_save(&home, "").gold(), 61);
}
