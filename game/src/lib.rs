//! Overburden as a Fyrox plugin. `docs/architecture.md` is the map.
//!
//! The executor calls [`run`] and [`inspect`]. The editor adds [`Overburden`] to its engine, and
//! uses [`assets`], [`scene`] and [`scripts`] to show and change levels.

pub mod assets;
mod bench;
mod failure;
mod input;
mod inspect;
mod launch;
mod live;
mod panels;
mod plugin;
mod replay;
pub mod scene;
pub mod scripts;
mod session;
mod sound;
mod view;
mod widgets;
mod windows;

pub use failure::Failure;
pub use inspect::{Inspection, described, inspect};
pub use launch::{Launch, Mode, run};
pub use plugin::Overburden;
pub use replay::Script;
