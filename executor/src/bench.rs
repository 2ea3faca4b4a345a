//! `overburden bench`: the simulation against its yardstick, with the game's own materials.

use overburden_data::Mods;
use overburden_game::Failure;
use overburden_rules::play;
use overburden_sand::bench;
use serde_json::{Map, json};

use crate::print;

pub fn run(mods: &Mods, seed: u64, json: bool) -> Result<(), Failure> {
    let data = mods.load()?;
    // The scenes are defined in terms of these two.
    let setup = play::bench_setup(&data, "sand", "water", seed).map_err(Failure::new)?;
    let results = bench::run(&setup).map_err(Failure::new)?;
    if json {
        let scenes = results
            .iter()
            .map(|(scene, result)| (scene.name().to_owned(), json!(result)));
        let mut report = json!({"scenes": Map::from_iter(scenes)});
        report.sort_all_objects();
        return print(&report.to_string());
    }
    let mut table = format!(
        "{:<12}{:>12}{:>14}{:>10}{:>10}",
        "scene", "ms a step", "yardstick ms", "ratio", "grains"
    );
    for (scene, result) in &results {
        table += &format!(
            "\n{:<12}{:>12.4}{:>14.3}{:>9.1}×{:>10}",
            scene.name(),
            result.ms,
            result.yardstick_ms,
            result.ratio(),
            result.grains_after
        );
    }
    print(&table)
}
