//! Overburden's rules, free of the engine.

#![cfg_attr(test, allow(clippy::disallowed_methods, reason = "real files"))]

mod clock;
pub mod install;

pub mod play;
#[cfg(test)]
mod random_player;
pub mod save;
pub mod scene;
pub mod settings;
#[cfg(test)]
mod test_data;
pub mod text;
