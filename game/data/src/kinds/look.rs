//! How a material is drawn, beyond its colour.

use crate::{
    Colour,
    schema::{choice, record},
};

record! {
    /// How a material is drawn, beyond its colour.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Look {
        /// The relief that runs through a solid or a powder.
        pattern: Pattern = Plain,
        /// How much a liquid or a gas hides what is behind it.
        opacity: f32 [0..=1] = 1,
        /// The colour of what grows on it, where it forms the level's surface.
        grass: Option<Colour> = None,
        /// The colour of its sparkle, or of the sheen on a liquid.
        glint: Option<Colour> = None,
    }
}

impl Default for Look {
    fn default() -> Self {
        Self {
            pattern: Pattern::default(),
            opacity: 1.0,
            grass: None,
            glint: None,
        }
    }
}

choice! {
    /// The relief that runs through a mass of one material.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    #[non_exhaustive]
    pub enum Pattern {
        /// Only the noise of its grains.
        #[default]
        Plain,
        /// Wavy beds and small stones.
        Soil,
        /// Cracked slabs.
        Rock,
        /// Bright lumps.
        Nuggets,
        /// Small, dull lumps.
        Pebbles,
    }
}
