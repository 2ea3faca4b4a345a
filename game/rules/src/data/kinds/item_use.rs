//! What the mouse buttons do while an item is in the hand.
//!
//! Distances are cells, and times are seconds.

use serde::{Deserialize, Serialize};

use crate::data::{MaterialId, Picture};

#[derive(Clone, Debug, PartialEq)]
pub enum Use {
    /// Carries loose grains.
    Grab { radius: u32, reach: u32 },
    /// Digs solids whose hardness is at most `power`. `speed` is cells a second at hardness 1.
    Dig {
        radius: u32,
        reach: u32,
        power: u32,
        speed: f32,
    },
    /// Builds. `speed` is cells a second for a belt or lift, and a factor on a machine's work.
    /// `size` is the side in blocks, and `sheet` a row of square frames.
    Place {
        structure: StructureKind,
        speed: f32,
        size: u32,
        sheet: Picture,
        reach: u32,
    },
    /// Hits creatures for the attack stat.
    Strike {
        reach: u32,
        cooldown: f32,
        knockback: f32,
    },
    /// Is used up to restore health.
    Heal { amount: u32, cooldown: f32 },
    /// Is used up to make as many grains as the material pockets into one item.
    Pour {
        material: MaterialId,
        radius: u32,
        reach: u32,
        cooldown: f32,
    },
    /// Is thrown, and after `fuse` loosens solids whose hardness is at most `power`.
    Blast {
        radius: u32,
        reach: u32,
        power: u32,
        damage: u32,
        fuse: f32,
        cooldown: f32,
    },
}

impl Use {
    /// How far from the player it acts, if it acts at a distance.
    pub fn reach(&self) -> Option<u32> {
        match *self {
            Self::Grab { reach, .. }
            | Self::Dig { reach, .. }
            | Self::Place { reach, .. }
            | Self::Strike { reach, .. }
            | Self::Pour { reach, .. }
            | Self::Blast { reach, .. } => Some(reach),
            Self::Heal { .. } => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum StructureKind {
    Belt,
    Lift,
    Wall,
    Machine,
}
