//! Times each feature through the door that its users take, on a small and a large input, and prints
//! the table of `docs/performance.md`. Run it with `scripts/bench`, on Linux. Words after that pick
//! the parts whose names hold one of them.

#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "it measures real files"
)]

#[path = "../../tests/game/harness/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
mod harness;

mod browser;
mod command_line;
mod editor;
mod inputs;
mod language_server;
mod library;
mod play;
mod simulation;
mod table;

const PARTS: [(&str, fn()); 11] = [
    ("simulation", simulation::steps_and_ticks),
    ("frame_rate", simulation::frame_rate),
    ("play_files", play::reloads_and_saves),
    ("play_windows", play::windows),
    ("play_pause", play::pause),
    ("play_memory", play::memory),
    ("command_line", command_line::all),
    ("language_server", language_server::all),
    ("editor", editor::all),
    ("library", library::all),
    ("browser", browser::all),
];

fn main() {
    // Cargo adds `--bench`.
    let words = Vec::from_iter(std::env::args().skip(1).filter(|it| !it.starts_with('-')));
    for (name, measure) in PARTS {
        if words.is_empty() || words.iter().any(|word| name.contains(word)) {
            println!("\n{name}\n");
            measure();
        }
    }
}
