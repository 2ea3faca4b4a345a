//! What the mouse buttons do while an item is in the hand.
//!
//! Distances are cells, and times are seconds.

use serde::{Deserialize, Serialize};

use crate::{MaterialId, Picture, schema::choice};

choice! {
    /// What an item does in the hand.
    #[derive(Clone, Debug, PartialEq)]
    pub enum Use {
        /// Carries loose grains while a button is held.
        Grab {
            /// Of the circle at the cursor, in cells.
            radius: u32 [1..=64] = 8,
            /// How far from the player it acts, in cells.
            reach: u32 [1..=1_024] = 96,
        },
        /// Digs with the left button, and carries with the right.
        Dig {
            /// Of the circle at the cursor, in cells.
            radius: u32 [1..=64] = 8,
            /// How far from the player it acts, in cells.
            reach: u32 [1..=1_024] = 96,
            /// The greatest hardness that it digs.
            power: u32 [0..=100] = 1,
            /// Cells dug in a second, at hardness 1.
            speed: f32 [1..=100_000] = 240,
        },
        /// Builds with the left button, and removes with the right.
        Place {
            /// What the blocks do.
            structure: StructureKind,
            /// Cells a second for a belt or lift. For a machine, a factor on how fast it works.
            speed: f32 [0..=240] = 1,
            /// Its width and height, in blocks.
            size: u32 [1..=8] = 1,
            /// How it looks in the world: a row of square frames.
            sheet: Picture,
            /// How far from the player it can be built, in cells.
            reach: u32 [1..=1_024] = 96,
        },
        /// Hits creatures for the attack stat.
        Strike {
            /// How far from the player it hits, in cells.
            reach: u32 [1..=1_024] = 20,
            /// Seconds between two strikes.
            cooldown: f32 [0..=60] = 0.4,
            /// How fast it throws a creature back, in cells a second.
            knockback: f32 [0..=1_000] = 90,
        },
        /// Is used up to restore health.
        Heal {
            /// The health restored.
            amount: u32 [1..=100_000],
            /// Seconds before another can be used.
            cooldown: f32 [0..=600] = 1,
        },
        /// Is used up to make as many grains as the material pockets into one item.
        Pour {
            /// What it turns into.
            material: MaterialId,
            /// Of the circle that the grains come out in, in cells.
            radius: u32 [1..=64] = 4,
            /// How far from the player it pours, in cells.
            reach: u32 [1..=1_024] = 96,
            /// Seconds between two items.
            cooldown: f32 [0..=60] = 0.2,
        },
        /// Is thrown, and blasts solids into loose grains.
        Blast {
            /// Of the blast, in cells.
            radius: u32 [1..=128] = 18,
            /// How far it can be thrown, in cells.
            reach: u32 [1..=1_024] = 96,
            /// The greatest hardness that it breaks.
            power: u32 [0..=100] = 3,
            /// The damage to whoever is in the blast.
            damage: u32 [0..=100_000] = 30,
            /// Seconds from the throw to the blast.
            fuse: f32 [0..=60] = 2,
            /// Seconds between two throws.
            cooldown: f32 [0..=60] = 0.5,
        },
    }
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

choice! {
    /// What a structure's blocks do.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
    pub enum StructureKind {
        /// Carries what lies on it to the left or right.
        Belt,
        /// Carries what is in it upwards.
        Lift,
        /// Is solid.
        Wall,
        /// Works through recipes.
        Machine,
    }
}
