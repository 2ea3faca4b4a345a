//! Saves: playing on from one, when they are made, and what kills, damage and full disks leave.

use std::{
    fs,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use crate::{
    harness::{Game, Home, Launch, Outcome, State, eventually, test_data},
    monkey::RandomInput,
};

/// A folder for a save and the files that the game keeps beside it.
struct SaveFolder {
    home: Home,
    save: PathBuf,
}

impl SaveFolder {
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
        (self.home).run_on(&test_data(), "replay script.txt --save game.save")
    }
}

fn load(save: &Path) -> Game {
    Launch::new().save(save).start()
}

/// Messages that were fading when the game was saved are not part of it.
#[track_caller]
fn assert_same_game(loaded: &State, uninterrupted: &State, when: &str) {
    for key in uninterrupted.keys().filter(|&key| key != "texts") {
        assert_eq!(loaded[key], uninterrupted[key], "{key}, {when}");
    }
}

#[test]
fn a_game_saved_in_the_middle_of_random_input_goes_on_as_if_it_had_never_stopped() {
    const AFTERWARDS: usize = 50;
    type Situation = (&'static str, fn(&State) -> bool);
    let mut wanted: Vec<Situation> = vec![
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
    let (saves, mut input) = (SaveFolder::new(), RandomInput::saveable(7));
    let mut game = saves.play();
    let mut run = vec![(String::new(), game.state())];
    let mut save_points: Vec<(&str, usize)> = Vec::new();
    while !wanted.is_empty()
        || save_points
            .iter()
            .any(|point| run.len() <= point.1 + AFTERWARDS)
    {
        assert!(run.len() < 5_000, "only these came about: {save_points:?}");
        let step = input.next(&run[run.len() - 1].1);
        let state = game.run(&step);
        // The first steps are skipped, so that each save has some play behind it.
        let met = wanted.iter().position(|moment| moment.1(&state));
        if let Some(met) = met.filter(|_| run.len() > 150) {
            let (name, _) = wanted.remove(met);
            game.run("save");
            fs::copy(&saves.save, saves.home.path(name)).unwrap();
            save_points.push((name, run.len()));
        }
        run.push((step, state));
    }
    for (name, at) in save_points {
        let mut game = load(&saves.home.path(name));
        assert_same_game(&game.state(), &run[at].1, name);
        for (step, uninterrupted) in &run[at + 1..][..AFTERWARDS] {
            assert_same_game(
                &game.run(step),
                uninterrupted,
                &format!("{name}, then {step}"),
            );
        }
    }
}

#[test]
fn the_game_saves_itself_after_two_minutes_of_play_and_a_pause_does_not_count() {
    let saves = SaveFolder::new();
    let mut game = saves.play();
    let paused = game.run("gold 777; wait 7180; key Escape; wait 60");
    assert!(paused.number("tick") < 7200 && !saves.save.exists());
    game.run("key Escape; wait 60; gold 1");
    eventually("it is saved", || saves.save.exists().then_some(()));
    game.kill();
    let loaded = saves.play().state();
    assert_eq!((loaded.number("tick"), loaded.gold()), (7200, 777));
}

#[test]
fn the_menu_saves_and_so_does_quitting_from_it() {
    let saves = SaveFolder::new();
    let mut game = saves.play();
    game.run("gold 11; key Escape; click menu:save")
        .assert_shows("Saved");
    game.run("gold 12");
    game.kill();

    let mut game = saves.play();
    assert_eq!(game.state().gold(), 11);
    assert_eq!(game.try_run("gold 13; click menu:quit"), None);
    game.finish().succeeded();
    assert_eq!(saves.play().state().gold(), 13);
    assert_eq!(load(&saves.beside("previous")).state().gold(), 11);
}

#[test]
fn a_new_game_starts_only_when_confirmed_and_enter_twice_does_not_confirm() {
    let saves = SaveFolder::new();
    let mut game = saves.play();
    let fresh = game.state();
    game.run("gold 55; give coal 9; key F8; fill sand 20 -20 5 5; key Escape; click menu:new_game")
        .assert_shows("This game is kept");
    assert_eq!(game.run("key Enter").assert_shows("PAUSED").gold(), 55);
    assert_eq!(game.run("click menu:new_game; key Escape").gold(), 55);

    let again = game.run("click menu:new_game; click menu:start_over");
    again.assert_same(&fresh, "gold bag hotbar unlocked grains window unaccounted");
    game.finish().succeeded();
    assert_eq!(saves.play().state().gold(), fresh.gold());
}

#[test]
fn games_that_were_left_for_a_new_one_outlast_quitting_and_can_each_be_taken_up() {
    const NEW_GAME: &str = "key Escape; click menu:new_game; click menu:start_over";
    // The first game in the list is a new one, and the second is the one being played.
    const LOAD: &str = "key Escape; click menu:title; click menu:load";
    let saves = SaveFolder::new();
    let mut game = saves.play();
    game.run(&format!(
        "gold 5000; give coal 9; {NEW_GAME}; gold 6000; {NEW_GAME}; gold 7"
    ));
    game.finish().succeeded();

    let mut game = saves.play();
    let newest = game.run(&format!("{LOAD}; move game:3"));
    newest.assert_shows("6000g");
    let oldest = game.run("click game:4");
    assert_eq!(
        (oldest.gold(), oldest.count("bag", "coal"), oldest.window()),
        (5000, 9, None)
    );
    game.kill();

    let mut game = saves.play();
    assert_eq!(game.state().gold(), 5000);
    let left = game.run(&format!("{LOAD}; key ArrowUp; key ArrowUp"));
    left.assert_shows("6000g");
    assert_eq!(game.run("click game:3").gold(), 7);
}

#[test]
fn no_new_game_starts_while_the_old_one_cannot_be_kept() {
    let saves = SaveFolder::new();
    let mut game = saves.play();
    game.run("gold 5000");
    fs::create_dir(saves.beside("draft")).unwrap();
    let state = game.run("key Escape; click menu:new_game; click menu:start_over");
    assert_eq!(
        state.assert_shows("game.save could not be written").gold(),
        5000
    );
}

#[test]
fn a_kill_at_any_point_of_saving_leaves_a_whole_game_no_older_than_the_last_save() {
    let saves = SaveFolder::new();
    let mut saved = 0;
    for round in 0..=12 {
        let mut game = saves.play();
        let state = game.state();
        let coal = state.count("bag", "coal");
        assert!(coal >= saved, "{coal} coal, after {saved} was saved");
        assert_eq!(state.gold(), 100 + coal, "parts of two games");
        assert!(!saves.beside("kept-1").exists(), "a file went bad");

        let earn = |coal| format!("give coal 1; gold {}; save", 100 + coal);
        let began = Instant::now();
        saved = game.run(&earn(coal + 1)).count("bag", "coal");
        let a_save_takes = began.elapsed();
        (2..8).for_each(|more| game.send(&earn(coal + more)));
        // Writing is a small part of saving, so most kills wait to see a draft.
        let draft = saves.beside(["draft", "previous.draft"][round as usize % 2]);
        let delay = a_save_takes * if round % 3 == 0 { round } else { 48 } / 8;
        let began = Instant::now();
        while began.elapsed() < delay && (round % 3 == 0 || !draft.exists()) {
            std::thread::sleep(Duration::from_micros(50));
        }
        game.kill();
    }
    assert!(load(&saves.beside("previous")).state().gold() > 100);
}

#[test]
fn a_damaged_save_is_named_and_left_as_it_is_and_the_one_before_is_offered() {
    let saves = SaveFolder::new();
    let mut game = saves.play();
    game.run("gold 1; save; gold 2");
    game.finish().succeeded();
    let intact = fs::read(&saves.save).unwrap();
    let previous = fs::read(saves.beside("previous")).unwrap();
    let (middle, last) = (intact.len() / 2, intact.len() - 1);
    let truncated = [0, 20, middle, last].map(|length| intact[..length].to_vec());
    // These bytes are in the magic number, the version, a length and the body.
    let flipped = [0, 8, 19, middle, last].map(|at| {
        let mut bytes = intact.clone();
        bytes[at] ^= 0x40;
        bytes
    });
    for bytes in truncated.into_iter().chain(flipped) {
        fs::write(&saves.save, &bytes).unwrap();
        let causes = ["game.save is damaged", "game.save.previous"];
        assert_eq!(saves.try_to_load().failed(&causes).stdout, "");
        assert!(fs::read(&saves.save).unwrap() == bytes);
        assert!(fs::read(saves.beside("previous")).unwrap() == previous);
    }

    fs::write(saves.beside("previous"), &previous[..middle]).unwrap();
    let both = saves.try_to_load().failed(&["game.save is damaged"]);
    assert!(!both.stderr.contains("previous"), "{}", both.stderr);
}

#[test]
fn a_second_copy_is_refused_the_save_until_the_first_has_gone() {
    let saves = SaveFolder::new();
    let mut first = saves.play();
    first.run("gold 31; save");
    let saved = fs::read(&saves.save).unwrap();
    saves
        .try_to_load()
        .failed(&["game.save", "another running copy"]);
    assert!(fs::read(&saves.save).unwrap() == saved);
    first.run("gold 32; save");
    first.kill();
    assert_eq!(saves.play().state().gold(), 32);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_shown_keeps_the_old_save_and_holds_up_quitting_once() {
    let saves = SaveFolder::new();
    let fill_the_disk = || std::os::unix::fs::symlink("/dev/full", saves.beside("draft")).unwrap();
    let mut game = saves.play();
    game.run("gold 41; save; gold 42; key Escape");
    let saved = fs::read(&saves.save).unwrap();
    for (line, words) in [("save", "could not be written"), ("quit", "Quit again")] {
        fill_the_disk();
        game.run(&format!("click menu:{line}")).assert_shows(words);
        assert!(fs::read(&saves.save).unwrap() == saved);
    }
    assert_eq!(game.try_run("click menu:quit"), None);
    game.finish().succeeded();
    assert_eq!(saves.play().state().gold(), 42, "there was room again");
}
