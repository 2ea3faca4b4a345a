//! Overburden's rules, free of the engine.

mod clock;
mod former_names;
pub mod install;
pub mod inventory;
pub mod play;
#[cfg(test)]
mod random_player;
pub mod save;
pub mod scene;
pub mod settings;
#[cfg(test)]
mod test_data;
pub mod text;
pub mod trade;

pub use former_names::*;
pub use overburden_data::{self as data, workbench};
