//! Overburden's rules, free of the engine.

pub mod data;
pub mod install;
pub mod inventory;
pub mod level;
pub mod play;
pub mod save;
pub mod settings;
pub mod trade;
pub mod workbench;
