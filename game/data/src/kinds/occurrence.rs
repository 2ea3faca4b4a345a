//! Where the terrain generator puts a material.

use crate::schema::{choice, record};

record! {
    /// Where a new level has a material. Depths run from 0 at the surface to 1 at the bottom.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Occurrence {
        /// The form that it takes.
        shape: Deposit,
        /// The least depth.
        from: f32 [0..=1] = 0,
        /// The greatest depth.
        to: f32 [0..=1] = 1,
        /// How much of that range its pockets or veins take up.
        share: f32 [0..=1] = 0.02,
    }
}

choice! {
    /// The form that a material takes in a new level.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum Deposit {
        /// Fills the range. Of two layers, the one that starts deeper wins.
        Layer,
        /// Round patches, sealed in solids unless it is one.
        Pockets,
        /// Long, thin patches.
        Veins,
        /// Lines the sides and the bottom of the world.
        Border,
    }
}
