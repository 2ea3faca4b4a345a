//! The only tests that read `data/`: it passes `check`, the binary carries it, the manual's
//! walk-throughs work on it, its words fit their places, and its campaign can be won.

mod campaign;
mod crypt;
mod deep;
mod frontier;
mod iron_age;
mod languages;
mod monkey;
mod prices;
mod upgrade;
mod walk_throughs;

use std::{fs, path::PathBuf, process::Command};

use crate::harness::{Home, Launch, Outcome, State, files_in, in_repository};

/// This is private, so that no other module can come to depend on the game's tuning.
fn shipped_data() -> PathBuf {
    in_repository("data")
}

#[test]
fn it_passes_the_check_with_no_warning() {
    let outcome = Home::new().run_on(&shipped_data(), "check").succeeded();
    assert_eq!(outcome.stderr, "");
}

#[test]
fn the_bare_binary_unpacks_it_keeps_the_users_changes_and_leaves_other_folders_alone() {
    let (home, bin, here) = (Home::new(), Home::new(), Home::new());
    let (usual, binary) = (home.command(), bin.path("overburden"));
    // Another process copies it, since a file that this one has had open for writing may be busy.
    Outcome::of(Command::new("cp").arg(usual.get_program()).arg(&binary)).succeeded();
    fs::write(home.path("script.txt"), "wait 5\nstate").unwrap();
    let play = || {
        let mut command = Command::new(&binary);
        let variables = usual.get_envs().filter_map(|it| Some((it.0, it.1?)));
        command.envs(variables).current_dir(here.folder());
        let outcome = Outcome::of(command.arg("replay").arg(home.path("script.txt"))).succeeded();
        assert_eq!(outcome.stderr, "");
        State::parse(&outcome.stdout)
    };
    play();

    // Editing `data/` does not rebuild a debug binary, so newer files may differ from its copy.
    let unpacked = home.path(".local/share/overburden/data");
    let modified = |file: PathBuf| fs::metadata(file).unwrap().modified().unwrap();
    for (file, bytes) in files_in(&shipped_data()) {
        let is_newer = modified(shipped_data().join(&file)) > modified(usual.get_program().into());
        let is_same = fs::read(unpacked.join(&file)).ok() == Some(bytes);
        assert!(is_same || is_newer, "{file} differs");
    }

    fs::write(unpacked.join("hotbar.ron"), "(layout: [None], gold: 7)").unwrap();
    fs::remove_file(unpacked.join("items.ron")).unwrap();
    assert_eq!(play().gold(), 7);
    assert!(unpacked.join("items.ron").exists());
    assert_eq!((here.entries().len(), bin.entries().len()), (0, 1));
}

#[test]
fn the_main_scenes_named_places_are_apart_from_the_shovel_and_the_merchant() {
    let mut game = Launch::on(&shipped_data()).start();
    let places = "Start Clearing Bucket1 Bucket2 Bucket3 Bucket4 Bucket5 Merchant Shovel";
    for place in places.split(' ') {
        let state = game.run(&format!("goto {place}; wait 30"));
        assert_eq!(state.shows("to trade"), place == "Merchant", "{place}");
        assert_eq!(state["hotbar"][1]["available"], place == "Shovel");
    }
}

#[test]
fn the_quarry_scene_has_its_own_terrain_and_a_merchant() {
    let launch = || Launch::on(&shipped_data());
    let quarry = shipped_data().join("levels/quarry.rgs");
    let mut game = launch().scene(&quarry).start();
    let main_scene = launch().start().state();
    assert!((1..main_scene.grains("stone")).contains(&game.run("wait 60").grains("stone")));
    let shop = game.run("goto Merchant; wait 30; key Space");
    assert!(!shop.stock().is_empty());
}

#[test]
fn it_leaves_mods_room_for_eight_solids_eight_powders_and_four_fluids() {
    let phases = [("Solid", 8), ("Powder", 8), ("Liquid", 4)].into_iter();
    let materials = phases
        .flat_map(|(phase, count)| vec![phase; count])
        .enumerate();
    let materials = materials.map(|(at, phase)| {
        format!("(id: \"m{at}\", name: \"M\", colour: \"#0102{at:02}\", phase: {phase}),")
    });
    let data = crate::harness::DataCopy::of(&shipped_data());
    data.write(
        "mods/more/materials.ron",
        format!("[{}]", String::from_iter(materials)),
    );
    Home::new().run_on(data.folder(), "check").succeeded();
}
