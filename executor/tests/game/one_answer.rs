//! A reload, the next start and `check` say the same of the same files.

use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg64;

use crate::harness::{DataCopy, Game, Home, Launch, State};

/// The id that the player's prefab has in its Hotbar field, and that of `tuning.ron`.
const HOTBAR_ID: &str = "d2f235ba-6be4-4f47-903d-238261db1893";
const TUNING_ID: &str = "af3ed2be-bfdc-44ea-bb45-974da42ba343";
const LAST_LEVEL: &str = r#"(name: "Three", goal: "Bring copper""#;

fn errors(state: &State) -> String {
    state["data_errors"].to_string()
}

#[test]
fn an_edit_that_would_stop_the_next_start_is_refused_at_once_and_named() {
    let cases = [
        (
            "materials.ron",
            "#7d5236",
            "#20c0ff",
            "the terrain's colour #7d5236",
        ),
        (
            "merchants.ron",
            r#"id: "general""#,
            r#"id: "grocer""#,
            "`Merchant` names the pool",
        ),
        ("progression.ron", LAST_LEVEL, "//", "`Bucket3`: level is 3"),
        (
            "prefabs/player.rgs",
            HOTBAR_ID,
            TUNING_ID,
            "tuning.ron is the wrong kind of file",
        ),
        (
            "prefabs/player.rgs",
            "__ROOT__",
            "<<<<<<< HEAD\n__ROOT__",
            "player.rgs, line 2",
        ),
        (
            "scene.rgs",
            "__ROOT__",
            "<<<<<<< HEAD\n__ROOT__",
            "line 2 begins a merge conflict",
        ),
    ];
    let (data, home) = (DataCopy::new(), Home::new());
    let mut game = Game::start_on(&data);
    game.state();
    for (file, old, new, cause) in cases {
        let good = data.read(file);
        data.replace(file, old, new);
        let state = game.state();
        assert!(
            errors(&state).contains(cause),
            "{cause}: {}",
            errors(&state)
        );
        state.assert_hides("Data reloaded");
        for command in ["check", "replay -"] {
            home.run_on(data.folder(), command).failed(&[cause]);
        }
        data.write(file, good);
        assert_eq!(errors(&game.state()), "[]", "{cause}");
    }
}

#[test]
fn a_fault_in_another_scene_is_shown_but_stops_only_that_scene() {
    let data = DataCopy::new();
    let mut game = Game::start_on(&data);
    game.state();
    data.write("levels/half.rgs", &data.read("scene.rgs")[..3_000]);
    data.replace("items.ron", "\"Grab\"", "\"Claw\"");
    for state in [game.state(), Game::start_on(&data).state()] {
        assert!(errors(state.assert_shows("Claw")).contains("half.rgs"));
    }
    Home::new()
        .run_on(data.folder(), "check")
        .failed(&["half.rgs"]);
}

#[test]
fn what_no_player_will_meet_or_hear_is_a_warning() {
    let data = DataCopy::new();
    let fourth = r#"(name: "Four", goal: "More", wants: Grains(material: "dirt", count: 1)),"#;
    data.replace(
        "progression.ron",
        LAST_LEVEL,
        &format!("{fourth} {LAST_LEVEL}"),
    );
    data.write("creatures_more.ron", r#"[(id: "bat", extends: "slime")]"#);
    let vein = r##"[(id: "gold_vein", extends: "copper_vein", colour: "#ffd700")]"##;
    data.write("materials_more.ron", vein);
    // No terrain has this either, but a reaction makes it.
    let glass = r##"[(id: "glass", extends: "stone", colour: "#c0e0e0")]"##;
    data.write("materials_made.ron", glass);
    let fuse = r#"[(id: "fuse", of: "sand", touching: "oil", into: "glass")]"#;
    data.write("reactions.ron", fuse);
    data.remove("sound/jump.wav");
    let warned = Home::new()
        .run_on(data.folder(), "check")
        .succeeded()
        .stderr;
    for words in [
        "no scene has a bucket for level 4",
        "no scene has the creature `bat`",
        "no scene's terrain has any `gold_vein`",
        "the sound `jump` is missing",
        "0 errors, 4 warnings",
    ] {
        assert!(warned.contains(words), "no {words:?} in {warned}");
    }
}

/// Each is a file, some text in it, and what that becomes. Making one again takes it back.
const EDITS: [(&str, &str, &str); 17] = [
    ("materials.ron", "#7d5236", "#20c0ff"),
    ("materials.ron", "#a06c42", "#a06c43"),
    ("materials.ron", r#"(id: "sand""#, r#"(id: "grit""#),
    (
        "materials.ron",
        r#"(id: "stone""#,
        r#"(was: ["stone"], id: "rock""#,
    ),
    ("merchants.ron", r#"id: "general""#, r#"id: "grocer""#),
    (
        "creatures.ron",
        r#"id: "slime""#,
        r#"was: ["slime"], id: "blob""#,
    ),
    ("progression.ron", LAST_LEVEL, "//no third"),
    ("progression.ron", "count: 100", "count: 7"),
    ("items_mine.ron", r#"(id: "wand""#, r#"//(gone: "wand""#),
    ("items_mine.ron", "stack: 50", "stack: 2"),
    (
        "items_mine.ron",
        r#"extends: "shovel""#,
        r#"extends: "copper_pickaxe""#,
    ),
    ("hotbar.ron", r#""lift", None]"#, r#""lift"]"#),
    ("scene.rgs", r#""Merchant""#, r#""Grocer""#),
    ("scene.rgs", r#""Player""#, r#""Miner""#),
    ("scene.rgs", r#""Bucket2""#, r#""Tub""#),
    ("prefabs/merchant.rgs", r#""general""#, r#""grocer""#),
    ("prefabs/player.rgs", "<f32:14>", "<f32:-1>"),
];
const MINE: &str = r#"[
    (id: "wand", extends: "dynamite", stack: 50),
    (id: "spade", extends: "shovel"),
]"#;

#[test]
fn whatever_a_reload_accepts_also_starts_and_loads_the_save_with_all_that_was_owned() {
    let (mut accepted, mut refused) = (0, 0);
    for seed in 0..3 {
        let (data, home, mut random) = (DataCopy::new(), Home::new(), Pcg64::seed_from_u64(seed));
        data.write("items_mine.ron", MINE);
        let mut game = Launch::on(data.folder()).save(&home.path("played")).start();
        let first = game.run(
            "gold 777; give wand 7; give spade; give blade 1 mythic; fill sand 60 -9 4 4; wait 60",
        );
        let mut made = [false; EDITS.len()];
        let mut toggle = |index: usize| {
            let (file, old, new) = EDITS[index];
            made[index] ^= true;
            let (from, to) = if made[index] { (old, new) } else { (new, old) };
            data.replace(file, from, to);
        };
        for _ in 0..8 {
            let all = Vec::from_iter(0..EDITS.len());
            let count = random.gen_range(1..=2);
            let edits = Vec::from_iter(all.choose_multiple(&mut random, count).copied());
            edits.iter().for_each(|&edit| toggle(edit));
            let running = game.run("save");
            std::fs::copy(home.path("played"), home.path("copy")).unwrap();
            let loaded = Launch::on(data.folder())
                .save(&home.path("copy"))
                .start()
                .try_run("");
            let was_accepted = errors(&running) == "[]";
            assert_eq!(
                loaded.is_some(),
                was_accepted,
                "seed {seed}, {edits:?}: {}",
                errors(&running)
            );
            let Some(loaded) = loaded else {
                refused += 1;
                edits.iter().for_each(|&edit| toggle(edit));
                continue;
            };
            accepted += 1;
            loaded.assert_same(&running, "gold bag worn hotbar unlocked grains creatures");
            let owned = ["wand", "blade"].map(|item| loaded.count("bag", item));
            assert_eq!(
                (owned, loaded.gold()),
                ([7, 1], first.gold()),
                "seed {seed}"
            );
        }
    }
    assert!(
        accepted > 5 && refused > 5,
        "{accepted} accepted, {refused} refused"
    );
}
