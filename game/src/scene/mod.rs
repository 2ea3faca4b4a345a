//! A map as a Fyrox scene: loading it, reading it for the rules, and keeping it in step.

mod actor_nodes;
mod check;
mod load;
mod open;
mod placements;
mod read;
mod space;

pub(crate) use actor_nodes::ActorNodes;
pub(crate) use check::scenes_with_mods;
pub use check::{check_scene, described, is_prefab, review, scenes_in};
pub use load::load_scene;
pub(crate) use open::{OpenScene, SceneOpener, Unplayable};
pub use read::{SceneNodes, read_nodes};
pub use space::{CELLS_PER_UNIT, Space};

#[doc(hidden)]
pub use self::{SceneNodes as Survey, read_nodes as survey, scenes_in as levels_in};

/// The scene that is played unless another is named.
pub const MAIN_SCENE: &str = overburden_data::Campaign::FIRST_SCENE;
