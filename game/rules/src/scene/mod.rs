//! A scene as plain values: a terrain picture and the things placed on it.
//!
//! The plugin reads a [`SceneLayout`] out of a Fyrox scene, and a game starts from it. A scene is
//! a map. The goals that are played on it are called levels.

mod area;
mod brush;
mod cells;
mod check;
mod facing;
mod generate;
mod point;
mod role;
mod structures;

pub use area::Area;
pub use brush::{Canvas, CanvasSaveError, Ink, Mark, Patch};
pub use cells::OPAQUE;
pub use check::{Fault, SceneProblem, SceneProblems};
pub use facing::Facing;
pub(crate) use generate::veins_near;
pub use generate::{GenerateError, Generated, generate};
pub use point::Point;
pub use role::{
    BucketFields, ItemFields, LightFields, MerchantFields, PlayerFields, Role, SignFields,
};
pub use structures::StructureFields;

use crate::data::{CampaignId, Picture};

#[derive(Clone, Debug)]
pub struct SceneLayout {
    /// The scene's file name.
    pub name: String,
    /// The campaign that it is played in, if any.
    pub campaign: Option<CampaignId>,
    /// One pixel a cell, in the `key` colours of `materials.ron`. Transparent is air.
    pub terrain: Picture,
    pub things: Vec<Placed>,
}

/// One node of the scene.
#[derive(Clone, Debug, PartialEq)]
pub struct Placed {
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
        Area::new(
            0,
            0,
            self.terrain.width() as i32,
            self.terrain.height() as i32,
        )
    }
}
