//! A level as a Fyrox scene: loading it, reading it for the rules, and keeping it in step.

mod check;
mod load;
mod merchants;
mod read;
mod space;
mod stage;

pub(crate) use check::faults;
pub use check::{levels_in, review};
pub use load::load_scene;
pub(crate) use merchants::add_merchants;
pub use read::{Survey, survey};
pub use space::{CELLS_PER_UNIT, Space};
pub(crate) use stage::Stage;

/// The level that is played unless another is named.
pub const MAIN_SCENE: &str = "scene.rgs";
