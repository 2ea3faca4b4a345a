//! The game's own benchmarks, and ticks of a real game against the same yardstick.

use std::fs;

use serde_json::Value;

use crate::{
    harness::{Game, Home, Launch, Outcome, Screen, in_repository},
    inputs,
    table::{row, time},
};

const TICKS: u32 = 600;

pub fn figure(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

/// The milliseconds of a whole tick, with no window.
fn tick(game: &mut Game) -> f64 {
    game.run("wait 60");
    time(|| game.messages_in(&format!("wait {TICKS}"))) / f64::from(TICKS)
}

pub fn own_benchmark() -> Value {
    let printed = Home::new().run_on(&in_repository("data"), "bench --json");
    serde_json::from_str(&printed.succeeded().stdout).unwrap()
}

pub fn steps_and_ticks() {
    let (home, data, report) = (Home::new(), in_repository("data"), own_benchmark());
    for (group, prefix) in [("scenes", ""), ("ticks", "ticks.")] {
        for (name, result) in report[group].as_object().unwrap() {
            let times = ["ms", "yardstick_ms"].map(|key| figure(&result[key]));
            row(
                &format!("`{prefix}{name}`"),
                "ours; the yardstick",
                "ms",
                times,
            );
        }
    }
    fs::copy(inputs::late_frontier(), home.path("late.save")).unwrap();
    let late = tick(&mut Launch::on(&data).save(&home.path("late.save")).start());
    let yardstick = figure(&report["scenes"]["rain"]["yardstick_ms"]);
    row(
        "a tick of a won Frontier",
        "ours; the yardstick",
        "ms",
        [late, yardstick],
    );

    let triggers = [0, 10_000].map(|it| tick(&mut Game::start_on(&inputs::with_triggers(it))));
    row(
        "a tick of First Dig",
        "0; 10,000 waiting triggers",
        "ms",
        triggers,
    );
}

pub fn frame_rate() {
    let (home, screen) = (Home::new(), Screen::new(1280, 720));
    let mut command = home.command_on(&in_repository("data"), "bench --window --json");
    let printed = Outcome::of(command.env("DISPLAY", screen.display())).succeeded();
    let report: Value = serde_json::from_str(&printed.stdout).unwrap();
    compare_frame_rates(&report);
    compare_with_bare("memory", &report["megabytes"], "factory", "MB");
    compare_with_bare(
        "from launch to the first frame",
        &report["start_ms"],
        "game",
        "ms",
    );
}

/// `report` is what the game's own benchmark of frames has printed.
pub fn compare_frame_rates(report: &Value) {
    for scene in ["factory", "merchant"] {
        compare_with_bare("frames", &report["fps"], scene, "a second");
    }
}

fn compare_with_bare(what: &str, figures: &Value, scene: &str, unit: &str) {
    let figures = ["bare", scene].map(|it| figure(&figures[it]));
    row(what, &format!("the bare view; the {scene}"), unit, figures);
}
