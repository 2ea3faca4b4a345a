//! A save of each released format, which every later release must open.
//!
//! Each is played with the first release's data, which is frozen, and has a record of what it
//! holds beside it.

use std::{env, fs, path::Path, sync::Arc};

use overburden_data as data;
use overburden_data::Data;
use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde_json::{Value, json};

use super::{SaveFolder, load, test_scene::*};
use crate::{
    play::Game,
    random_player::{play, supply},
    save::{Save, envelope::VERSION},
    test_data::path,
};

fn record(game: &Game) -> Value {
    let inventory = game.inventory();
    let mut grains: Vec<_> = game
        .grains()
        .into_values()
        .filter(|&count| count > 0)
        .collect();
    grains.sort_unstable();
    json!({
        "tick": game.ticks(),
        "gold": inventory.gold(),
        "stacks": inventory.stacks().map(|stack| stack.count).collect::<Vec<_>>(),
        "unlocked": inventory.unlocks().iter().count(),
        "on_the_ground": game.world_items().map(|(stack, _)| stack.count).collect::<Vec<_>>(),
        "structures": game.structures_in(scene().area()).count(),
        "grains": grains,
        "carried": game.carried(),
        "player": game.player().centre.cell(),
    })
}

/// Plays until the game is caught with something of each kind in it.
fn write_fixture(path: &Path, data: Arc<Data>) {
    let is_busy = |game: &Game| {
        game.carried() > 0 && game.world_items().count() > 0 && game.structure_counts().len() > 4
    };
    let (mut game, mut rng) = (
        Game::new(data, scene(), 1).unwrap(),
        Pcg32::seed_from_u64(1),
    );
    supply(&mut game);
    while !is_busy(&game) {
        assert!(game.ticks() < 100_000);
        play(&mut game, &mut rng);
    }
    fs::write(path, Save::of(&game).seal().unwrap().bytes()).unwrap();
    fs::write(path.with_extension("json"), format!("{}\n", record(&game))).unwrap();
}

#[test]
fn every_released_format_opens_whole_and_plays_on() {
    let folder = path("../../fixtures/first-release");
    let data =
        Arc::new(data::load(&overburden_loader::DataFolder::open(folder.join("data"))).unwrap());
    let fixture = |version| folder.join(format!("format-{version}.save"));
    if env::var_os("WRITE_FIXTURE").is_some() {
        write_fixture(&fixture(VERSION), data.clone());
    }
    for path in (1..=VERSION).map(fixture) {
        let saves = SaveFolder::new();
        fs::copy(&path, saves.path("")).unwrap();
        let mut game = load(&saves.path(""), &data).game;
        let expected = fs::read(path.with_extension("json")).unwrap();
        assert_eq!(
            record(&game),
            serde_json::from_slice::<Value>(&expected).unwrap()
        );
        let unaccounted = game.unaccounted();
        let mut rng = Pcg32::seed_from_u64(2);
        (0..40).for_each(|_| _ = play(&mut game, &mut rng));
        assert_eq!(game.unaccounted(), unaccounted);
    }
}
