//! Overburden as a Fyrox plugin. `docs/architecture.md` is the map.
//!
//! The executor calls [`run`] and [`inspect`], and a web page [`start`]. The editor adds [`Overburden`] to its engine, and
//! uses [`assets`], [`scene`], [`scripts`] and [`ui`] to show and change scenes and layouts.

pub mod assets;
mod commands;
mod desktop;
mod drivers;
mod failure;
mod input;
mod inspect;
mod launch;
mod loading;
mod platform;
mod plugin;
mod render;
pub mod scene;
pub mod scripts;
mod session;
mod sound;
pub mod space;
pub mod ui;

pub use drivers::Script;
pub use failure::Failure;
pub use inspect::{Inspection, inspect, scene_layout};
pub use launch::{Launch, Mode, StartAt, run, start, switch_mods};
pub use loading::Loading;
pub use platform::Platform;
pub use plugin::Overburden;
pub use session::{SavePlaces, require_language};
