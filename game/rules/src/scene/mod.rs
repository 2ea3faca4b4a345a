//! A level as plain values: a terrain picture and the things placed on it.
//!
//! The engine's side reads one out of a scene, and a [`Game`](crate::play::Game) starts from it.

mod area;
mod brush;
mod cells;
mod check;
mod generate;
mod point;
mod role;

pub use area::Area;
pub use brush::{Canvas, CanvasSaveError, Ink, Patch};
pub use check::{Fault, LevelProblem, LevelProblems};
pub use generate::{GenerateError, Generated, generate};
pub use point::Point;
pub use role::{BucketFields, ItemFields, MerchantFields, PlayerFields, Role};

use crate::data::Picture;

#[derive(Clone, Debug)]
pub struct Level {
    /// The scene's file name, for messages and saves.
    pub name: String,
    /// One pixel a cell, in the colours of `materials.ron`. Transparent is air.
    pub terrain: Picture,
    pub things: Vec<Placed>,
}

/// One node of the scene.
#[derive(Clone, Debug, PartialEq)]
pub struct Placed {
    pub name: String,
    /// Tells this node from every other, and stays the same when the scene is saved and loaded.
    pub key: u128,
    /// Its centre.
    pub position: Point,
    pub role: Role,
}

impl Level {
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
