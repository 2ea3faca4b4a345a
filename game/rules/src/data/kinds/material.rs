//! What the grain world is made of. Air is the absence of a material.

use serde::{Deserialize, Serialize};

use crate::data::{Colour, Entry, ItemId, MaterialId};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Material {
    pub id: MaterialId,
    pub was: Vec<MaterialId>,
    pub name: String,
    /// Identifies it in terrain images.
    pub colour: Colour,
    /// From 0 to 1.
    pub noise: f32,
    pub phase: Phase,
    pub density: f32,
    /// How readily a powder slides or a fluid flows, from 0 to 1.
    pub slide: f32,
    /// The power that digs it.
    pub hardness: u32,
    /// `None` if it cannot be dug.
    pub dug_into: Option<MaterialId>,
    pub pocket: Option<Pocket>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Phase {
    #[default]
    Solid,
    Powder,
    Liquid,
    Gas,
}

/// What grains become in the bag.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pocket {
    pub item: ItemId,
    pub grains: u32,
}

impl Entry for Material {
    type Id = MaterialId;

    fn id(&self) -> &MaterialId {
        &self.id
    }

    fn was(&self) -> &[MaterialId] {
        &self.was
    }
}
