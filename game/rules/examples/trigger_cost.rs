//! Times a tick with no triggers, and with 10,000 that are not due. The player walks to and fro in
//! the shipped terrain with nothing else in it, so the tick is as cheap as one gets. Run it from the
//! root of the repository.

#![allow(clippy::disallowed_methods, reason = "it measures real files")]

use std::{error::Error, sync::Arc, time::Instant};

use overburden_loader::{DataFolder, Location, Memory, Picture};
use overburden_rules::{
    play::{Controls, Game},
    scene::{PlayerFields, Role, SceneLayout, SceneNode},
};
use overburden_sand::Point;

const ROUNDS: usize = 101;
const TICKS: u32 = 240;

fn main() -> Result<(), Box<dyn Error>> {
    let mut games = [game_with(0)?, game_with(10_000)?];
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        for (game, times) in games.iter_mut().zip(&mut times) {
            let start = Instant::now();
            for tick in 0..TICKS {
                let walk = if tick < TICKS / 2 { 1.0 } else { -1.0 };
                game.tick(&Controls {
                    walk,
                    ..Controls::default()
                });
                game.take_events();
            }
            times.push(start.elapsed() / TICKS);
        }
    }
    let [none, many] = times.map(|mut times| *times.select_nth_unstable(ROUNDS / 2).1);
    println!(
        "no triggers: {none:.2?}\n10,000 triggers: {many:.2?}, {:.3} times as long",
        many.div_duration_f64(none)
    );
    Ok(())
}

/// A fifth each wait for a use, for the player to enter, for a time, for a flag and for a kill.
fn game_with(triggers: u32) -> Result<Game, Box<dyn Error>> {
    let text = String::from_iter((0..triggers).map(|number| {
        let on = match number % 5 {
            0 => format!(r#"Use(node: "Place{number}")"#),
            1 => format!(r#"Enter(node: "Place{number}")"#),
            2 => format!("Every(seconds: {})", 1_000 + number),
            3 => format!(r#"Set(flag: "flag{number}")"#),
            _ => r#"Killed(creature: "cow")"#.to_owned(),
        };
        format!(r#"(id: "trigger{number}", on: {on}, then: [Set(flag: "flag{number}")]),"#)
    }));
    let shipped = DataFolder::open("data");
    let files = shipped
        .names()
        .filter_map(|name| Some((name, shipped.read_file(name).ok()?)));
    let folder = DataFolder::new(Memory::new(
        files.chain([("triggers_many.ron", format!("[{text}]").into())]),
    ));
    let data = overburden_data::load(&folder).map_err(|problems| problems.to_string())?;

    let node = |key: u32, role, x: u32, y: u32| SceneNode {
        name: format!("Place{key}"),
        key: key.into(),
        position: Point::new(x as f32, y as f32),
        role,
    };
    let places = (0..10_000).map(|it| node(it, Role::Marker, it % 200 * 10, 500 + it / 200 * 10));
    let scene = SceneLayout {
        campaign: None,
        name: "triggers.rgs".to_owned(),
        terrain: Picture::open(&Location::on_disk("data/terrain/overburden.png"))?,
        things: places
            .chain([node(
                10_000,
                Role::Player(PlayerFields::default()),
                400,
                100,
            )])
            .collect(),
    };
    Ok(Game::new(Arc::new(data.for_campaign(None)), &scene, 1)?)
}
