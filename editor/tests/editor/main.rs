//! Drives the real editor, and then plays what it saved.
#![cfg(target_os = "linux")]
#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "the tests set up real files"
)]

#[allow(dead_code, reason = "the game's tests use the rest")]
#[path = "../../../executor/tests/game/harness"]
mod harness {
    pub mod data;
    pub mod layout;
    pub mod screen;
    pub mod state;
}
mod driver;
mod export;
mod layout;
mod project;
mod scene;
mod table;

fn editor_program() -> &'static str {
    env!("CARGO_BIN_EXE_overburden-editor")
}
