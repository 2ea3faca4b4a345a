//! `overburden bench`: the simulation and whole ticks against a yardstick, with the game's own data.

use std::sync::mpsc;

use overburden_game::{Failure, Mode};
use overburden_loader::DataFolder;
use overburden_rules::play;
use overburden_sand::bench::{self, Scene};
use serde_json::{Map, json};

use crate::output::print;

/// `play` runs the game in a mode. What the data has no materials or parts for is left out.
pub fn run(
    folder: &DataFolder,
    seed: u64,
    json: bool,
    play: impl FnOnce(Mode) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let data = overburden_data::load(folder)?;
    // The scenes are defined in terms of these materials.
    let setup = play::bench_setup(&data, "sand", "water", seed).map_err(Failure::new)?;
    let results = bench::run(&setup).map_err(Failure::new)?;
    let rain = results.iter().find(|(scene, _)| *scene == Scene::Rain);
    let yardstick_ms = rain.map_or(f64::NAN, |(_, result)| result.yardstick_ms);
    let mut scenes = Vec::from_iter(
        results
            .iter()
            .map(|&(scene, result)| (scene.name(), result)),
    );
    if let Some(fuel) = play::bench_fuel(&data, "oil", "ember") {
        scenes.push((
            "burn",
            bench::burn(&setup, fuel, yardstick_ms).map_err(Failure::new)?,
        ));
    }
    let (sender, ticks) = mpsc::channel();
    play(Mode::TickBench(sender))?;
    let ticks = Vec::from_iter(
        ticks
            .try_iter()
            .map(|(load, ms)| (format!("{load:?}").to_lowercase(), ms)),
    );

    if json {
        let scenes = scenes
            .iter()
            .map(|&(name, result)| (name.to_owned(), json!(result)));
        let ticks = ticks
            .into_iter()
            .map(|(name, ms)| (name, json!({"ms": ms, "yardstick_ms": yardstick_ms})));
        let mut report = json!({"scenes": Map::from_iter(scenes), "ticks": Map::from_iter(ticks)});
        report.sort_all_objects();
        return print(&report.to_string());
    }
    let row = |name: &str, ms: f64, yardstick: f64| {
        format!(
            "\n{name:<12}{ms:>12.4}{yardstick:>14.3}{:>9.1}×",
            yardstick / ms
        )
    };
    let mut table = format!(
        "{:<12}{:>12}{:>14}{:>10}{:>10}",
        "scene", "ms a step", "yardstick ms", "ratio", "grains"
    );
    for (name, result) in scenes {
        table += &format!(
            "{}{:>10}",
            row(name, result.ms, result.yardstick_ms),
            result.grains_after
        );
    }
    for (name, ms) in ticks {
        table += &row(&format!("ticks.{name}"), ms, yardstick_ms);
    }
    print(&table)
}
