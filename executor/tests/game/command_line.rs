//! Exit statuses, where the data is found, and files that are missing or damaged.

use std::fs;

use crate::harness::{DataCopy, Home, Outcome, State, test_data};

#[test]
fn wrong_usage_is_status_2_with_nothing_on_standard_output() {
    for words in [
        "dig",
        "replay",
        "check --loud",
        "check extra",
        "replay - --seed -1",
        "--data",
    ] {
        let outcome = Home::new().run(words);
        assert_eq!((outcome.status, &*outcome.stdout), (2, ""), "{words}");
        assert!(outcome.stderr.contains("--help"), "{}", outcome.stderr);
    }
}

#[test]
fn with_no_display_playing_says_so() {
    let home = Home::new();
    home.run_on(&test_data(), "").failed(&["no display"]);
    home.run_on(&test_data(), "replay - --window")
        .failed(&["no display"]);
}

#[test]
fn a_missing_script_data_folder_or_scene_is_named() {
    let home = Home::new();
    home.run_on(&test_data(), "replay gone.txt")
        .failed(&["gone.txt"]);
    home.run_on(&test_data(), "replay - --override-scene gone.rgs")
        .failed(&["gone.rgs"]);
    fs::create_dir(home.path("empty")).unwrap();
    for command in ["", "check", "balance", "replay -", "bench"] {
        home.run_on(&home.path("gone"), command)
            .failed(&["gone does not exist"]);
        home.run_on(&home.path("empty"), command)
            .failed(&["items.ron"]);
    }
}

#[test]
fn bad_data_stops_every_command_with_its_place() {
    let (home, data) = (Home::new(), DataCopy::new());
    data.write("hotbar.ron", "(\n    layout: [\"grabber\", \"shovle\"],\n)");
    for command in ["", "check", "check --json", "balance", "replay -", "bench"] {
        let causes = ["hotbar.ron:2:25", "^^^^", "did you mean `shovel`?"];
        assert_eq!(
            home.run_on(data.folder(), command).failed(&causes).stdout,
            ""
        );
    }
}

/// Each file in turn is cut in half and then deleted. `check` and the game must both name it.
fn assert_damage_is_named(files: &[&str]) {
    let (home, data) = (Home::new(), DataCopy::new());
    for file in files {
        let whole = fs::read(data.path(file)).unwrap();
        let name = file.rsplit('/').next().unwrap();
        let assert_named = || {
            for command in ["check", "replay -"] {
                home.run_on(data.folder(), command).failed(&[name]);
            }
        };
        data.write(file, &whole[..whole.len() / 2]);
        assert_named();
        data.remove(file);
        assert_named();
        data.write(file, whole);
    }
}

#[test]
fn a_damaged_or_missing_scene_or_prefab_is_named() {
    assert_damage_is_named(&["scene.rgs", "prefabs/player.rgs", "prefabs/world_item.rgs"]);
}

#[test]
fn a_damaged_or_missing_picture_is_named() {
    assert_damage_is_named(&["art/icons/coal.png", "art/sprites/player.png"]);
}

#[test]
fn a_damaged_picture_of_the_skin_is_named_and_a_missing_one_is_built_in() {
    let (home, data) = (Home::new(), DataCopy::new());
    data.write("art/ui/slot.png", "damaged");
    home.run_on(data.folder(), "check").failed(&["slot.png"]);
    data.remove("art/ui/slot.png");
    home.run_on(data.folder(), "check").succeeded();
}

#[test]
fn a_lost_backdrop_fails_the_check_but_not_the_game() {
    let (home, data) = (Home::new(), DataCopy::new());
    data.remove("art/backdrop/sky.png");
    home.run_on(data.folder(), "check").failed(&["sky.png"]);
    let played = home.replay(data.folder(), "state").succeeded();
    assert!(played.stderr.contains("sky.png"), "{}", played.stderr);
}

#[test]
fn data_comes_from_the_option_and_then_from_the_working_directory() {
    let home = Home::new();
    for (folder, gold) in [("data", "gold: 7"), ("my mod ü", "gold: 8")] {
        let data = DataCopy::new();
        data.replace("hotbar.ron", "gold: 100", gold);
        fs::rename(data.folder(), home.path(folder)).unwrap();
    }
    let gold = |outcome: Outcome| State::parse(&outcome.succeeded().stdout).gold();
    assert_eq!(gold(home.replay("my mod ü".as_ref(), "state")), 8);
    assert_eq!(gold(home.run("replay script.txt")), 7);
}
