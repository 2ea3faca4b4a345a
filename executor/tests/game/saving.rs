//! Saves: playing on from one, when they are made, and what kills, damage and full disks leave.

use std::{
    fs,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use crate::{
    harness::{Game, Home, Launch, Outcome, State, eventually, shipped_data},
    monkey::Hands,
};

/// A place for a save, and the files beside it.
struct Shelf {
    home: Home,
    save: PathBuf,
}

impl Shelf {
    fn new() -> Self {
        let home = Home::new();
        let save = home.path("game.save");
        Self { home, save }
    }

    fn beside(&self, suffix: &str) -> PathBuf {
        self.home.path(&format!("game.save.{suffix}"))
    }

    fn play(&self) -> Game {
        load(&self.save)
    }

    fn try_to_load(&self) -> Outcome {
        fs::write(self.home.path("script.txt"), "state").unwrap();
        (self.home).run_on(&shipped_data(), "replay script.txt --save game.save")
    }
}

fn load(save: &Path) -> Game {
    Launch::new().save(save).start()
}

/// Messages that were fading when the game was saved are not part of it.
#[track_caller]
fn assert_same_game(loaded: &State, unbroken: &State, when: &str) {
    for key in unbroken.keys().filter(|&key| key != "texts") {
        assert_eq!(loaded[key], unbroken[key], "{key}, {when}");
    }
}

#[test]
fn a_game_saved_in_the_middle_of_random_input_goes_on_as_if_it_had_never_stopped() {
    const AFTERWARDS: usize = 50;
    type Moment = (&'static str, fn(&State) -> bool);
    let mut wanted: Vec<Moment> = vec![
        ("a slot is held", |state| !state["held"].is_null()),
        ("a stack is held", |state| {
            state["held"].is_null() && !state["holding"].is_null()
        }),
        ("grains are carried", |state| state["carried"] != 0),
        ("the shop is open", |state| !state.stock().is_empty()),
        ("a machine is open", |state| {
            state.window() == Some("machine")
        }),
    ];
    let (shelf, mut hands) = (Shelf::new(), Hands::tame(7));
    let mut game = shelf.play();
    let mut run = vec![(String::new(), game.state())];
    let mut cuts: Vec<(&str, usize)> = Vec::new();
    while !wanted.is_empty() || cuts.iter().any(|cut| run.len() <= cut.1 + AFTERWARDS) {
        assert!(run.len() < 5_000, "only these came about: {cuts:?}");
        let step = hands.next(&run[run.len() - 1].1);
        let state = game.run(&step);
        // Later moments have more of a game behind them.
        let met = wanted.iter().position(|moment| moment.1(&state));
        if let Some(met) = met.filter(|_| run.len() > 150) {
            let (name, _) = wanted.remove(met);
            game.run("save");
            fs::copy(&shelf.save, shelf.home.path(name)).unwrap();
            cuts.push((name, run.len()));
        }
        run.push((step, state));
    }
    for (name, at) in cuts {
        let mut game = load(&shelf.home.path(name));
        assert_same_game(&game.state(), &run[at].1, name);
        for (step, unbroken) in &run[at + 1..][..AFTERWARDS] {
            assert_same_game(&game.run(step), unbroken, &format!("{name}, then {step}"));
        }
    }
}

#[test]
fn the_game_saves_itself_after_two_minutes_of_play_and_a_pause_does_not_count() {
    let shelf = Shelf::new();
    let mut game = shelf.play();
    let paused = game.run("gold 777; wait 7180; key Escape; wait 60");
    assert!(paused.number("tick") < 7200 && !shelf.save.exists());
    game.run("key Escape; wait 60; gold 1");
    eventually("it is saved", || shelf.save.exists().then_some(()));
    game.kill();
    let loaded = shelf.play().state();
    assert_eq!((loaded.number("tick"), loaded.gold()), (7200, 777));
}

#[test]
fn the_menu_saves_and_so_does_quitting_from_it() {
    let shelf = Shelf::new();
    let mut game = shelf.play();
    game.run("gold 11; key Escape; click menu:save")
        .assert_shows("Saved");
    game.run("gold 12");
    game.kill();

    let mut game = shelf.play();
    assert_eq!(game.state().gold(), 11);
    assert_eq!(game.try_run("gold 13; click menu:quit"), None);
    game.finish().succeeded();
    assert_eq!(shelf.play().state().gold(), 13);
    assert_eq!(load(&shelf.beside("previous")).state().gold(), 11);
}

#[test]
fn a_new_game_starts_only_when_confirmed_and_enter_twice_does_not_confirm() {
    let shelf = Shelf::new();
    let mut game = shelf.play();
    let fresh = game.state();
    game.run("gold 55; give coal 9; key F8; fill sand 20 -20 5 5; key Escape; click menu:new_game")
        .assert_shows("This game will be lost");
    assert_eq!(game.run("key Enter").assert_shows("PAUSED").gold(), 55);
    assert_eq!(game.run("click menu:new_game; key Escape").gold(), 55);

    let again = game.run("click menu:new_game; click menu:start_over");
    let keys = "gold bag hotbar unlocked grains window unaccounted";
    for key in keys.split(' ') {
        assert_eq!(again[key], fresh[key], "{key}");
    }
    game.finish().succeeded();
    assert_eq!(shelf.play().state().gold(), fresh.gold());
}

#[test]
fn a_kill_at_any_point_of_saving_leaves_a_whole_game_no_older_than_the_last_save() {
    let shelf = Shelf::new();
    let mut saved = 0;
    for round in 0..=12 {
        let mut game = shelf.play();
        let state = game.state();
        let coal = state.count("bag", "coal");
        assert!(coal >= saved, "{coal} coal, after {saved} was saved");
        assert_eq!(state.gold(), 100 + coal, "parts of two games");
        assert!(!shelf.beside("kept-1").exists(), "a file went bad");

        let earn = |coal| format!("give coal 1; gold {}; save", 100 + coal);
        let began = Instant::now();
        saved = game.run(&earn(coal + 1)).count("bag", "coal");
        let a_save_takes = began.elapsed();
        (2..8).for_each(|more| game.send(&earn(coal + more)));
        // Writing is a small part of saving, so most kills wait to see a draft.
        let draft = shelf.beside(["draft", "previous.draft"][round as usize % 2]);
        let patience = a_save_takes * if round % 3 == 0 { round } else { 48 } / 8;
        let began = Instant::now();
        while began.elapsed() < patience && (round % 3 == 0 || !draft.exists()) {
            std::thread::sleep(Duration::from_micros(50));
        }
        game.kill();
    }
    assert!(load(&shelf.beside("previous")).state().gold() > 100);
}

#[test]
fn a_damaged_save_is_named_and_left_as_it_is_and_the_one_before_is_offered() {
    let shelf = Shelf::new();
    let mut game = shelf.play();
    game.run("gold 1; save; gold 2");
    game.finish().succeeded();
    let sound = fs::read(&shelf.save).unwrap();
    let previous = fs::read(shelf.beside("previous")).unwrap();
    let (middle, last) = (sound.len() / 2, sound.len() - 1);
    let cut = [0, 20, middle, last].map(|length| sound[..length].to_vec());
    // The mark, the version, the top of a length, and the body.
    let flipped = [0, 8, 19, middle, last].map(|at| {
        let mut bytes = sound.clone();
        bytes[at] ^= 0x40;
        bytes
    });
    for bytes in cut.into_iter().chain(flipped) {
        fs::write(&shelf.save, &bytes).unwrap();
        let causes = ["game.save is damaged", "game.save.previous"];
        assert_eq!(shelf.try_to_load().failed(&causes).stdout, "");
        assert!(fs::read(&shelf.save).unwrap() == bytes);
        assert!(fs::read(shelf.beside("previous")).unwrap() == previous);
    }

    fs::write(shelf.beside("previous"), &previous[..middle]).unwrap();
    let both = shelf.try_to_load().failed(&["game.save is damaged"]);
    assert!(!both.stderr.contains("previous"), "{}", both.stderr);
}

#[test]
fn a_second_copy_is_refused_the_save_until_the_first_has_gone() {
    let shelf = Shelf::new();
    let mut first = shelf.play();
    first.run("gold 31; save");
    let saved = fs::read(&shelf.save).unwrap();
    shelf
        .try_to_load()
        .failed(&["game.save", "another running copy"]);
    assert!(fs::read(&shelf.save).unwrap() == saved);
    first.run("gold 32; save");
    first.kill();
    assert_eq!(shelf.play().state().gold(), 32);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_shown_keeps_the_old_save_and_holds_up_quitting_once() {
    let shelf = Shelf::new();
    let fill_the_disk = || std::os::unix::fs::symlink("/dev/full", shelf.beside("draft")).unwrap();
    let mut game = shelf.play();
    game.run("gold 41; save; gold 42; key Escape");
    let saved = fs::read(&shelf.save).unwrap();
    for (line, words) in [("save", "could not be written"), ("quit", "Quit again")] {
        fill_the_disk();
        game.run(&format!("click menu:{line}")).assert_shows(words);
        assert!(fs::read(&shelf.save).unwrap() == saved);
    }
    assert_eq!(game.try_run("click menu:quit"), None);
    game.finish().succeeded();
    assert_eq!(shelf.play().state().gold(), 42, "there was room again");
}
