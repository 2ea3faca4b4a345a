//! A scene as plain values: a terrain picture and the things placed on it.
//!
//! The plugin reads a [`SceneLayout`] out of a Fyrox scene, and a game starts from it. A scene is
//! a map. The goals that are played on it are called levels.

mod brush;
mod cells;
mod check;
mod footing;
mod generate;
mod in_world;
mod role;
mod structures;
mod veins;
mod wave;

pub use brush::{Canvas, CanvasEdit, CanvasSaveError, Mark, Pigment};
pub use cells::{area_of, terrain_key};
pub use check::{SceneFault, SceneProblem, SceneProblems};
pub use footing::ground_near;
pub use generate::{GenerateError, Generated, generate, strata_of};
pub use in_world::SceneInWorld;
pub use role::{
    AreaFields, BucketFields, ItemFields, LightFields, MerchantFields, PlayerFields, Role,
    SignFields,
};
pub use structures::StructureFields;
pub(crate) use veins::veins_near;

use overburden_data::CampaignId;
use overburden_loader::Picture;
use overburden_sand::{Area, Point};

#[derive(Clone, Debug)]
pub struct SceneLayout {
    /// The scene's file name.
    pub name: String,
    /// The campaign that it is played in, if any.
    pub campaign: Option<CampaignId>,
    /// One pixel a cell, in the `key` colours of `materials.ron`. Transparent is air.
    pub terrain: Picture,
    pub things: Vec<SceneNode>,
}

/// One node of the scene.
#[derive(Clone, Debug, PartialEq)]
pub struct SceneNode {
    pub name: String,
    /// Tells this node from every other, and stays the same when the scene is saved and loaded.
    pub key: u128,
    /// The node's centre, in cells.
    pub position: Point,
    pub role: Role,
}

impl SceneLayout {
    /// The terrain's cells, as an area.
    pub fn area(&self) -> Area {
        area_of(&self.terrain)
    }
}
