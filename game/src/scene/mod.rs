//! A map as a Fyrox scene: loading it, reading it for the rules, and keeping it in step.

mod actor_nodes;
mod check;
mod load;
mod open;
mod placements;
mod playable;
mod read;
mod reader;
mod rooms;
mod source;

pub(crate) use actor_nodes::ActorNodes;
pub use check::{check_scene, described, review};
pub use open::OpenScene;
pub(crate) use open::Unplayable;
pub use placements::add_placements;
pub(crate) use playable::{BrokenScenes, LeftOut, Playable, with_working_mods};
pub use read::{SceneNodes, read_nodes};
pub(crate) use reader::SceneReader;
pub use source::{SceneSource, name_in};

/// The scene that is played unless another is named.
pub const MAIN_SCENE: &str = overburden_data::Campaign::FIRST_SCENE;
