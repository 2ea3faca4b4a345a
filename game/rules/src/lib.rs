//! Overburden's rules, free of the engine.

pub mod install;
pub mod inventory;
pub mod level;
pub mod play;
pub mod save;
pub mod settings;
#[cfg(test)]
mod test_data;
pub mod text;
pub mod trade;

pub use overburden_data::{self as data, workbench};
