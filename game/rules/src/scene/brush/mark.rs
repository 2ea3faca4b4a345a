//! What the brush does to the cells that it passes over.

use super::Texel;
use crate::{
    data::{Colour, Data, Material},
    scene::OPAQUE,
};

/// What a mark leaves behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Air,
    /// The material that has this colour in terrain pictures.
    Material(Colour),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Covers everything.
    Paint(Ink),
    /// Changes one material, or air, and leaves the rest.
    Replace { old: Ink, new: Ink },
    /// Lays whole veins, wherever the brush touches one of the seed's pattern. They go only
    /// through the `hosts`. Another seed gives more veins.
    Veins {
        ink: Ink,
        hosts: Vec<Ink>,
        seed: u64,
    },
}

impl Ink {
    pub fn of(material: &Material) -> Self {
        Self::Material(material.terrain_key())
    }

    pub(super) fn texel(self) -> Texel {
        match self {
            Self::Air => [0; 4],
            Self::Material(colour) => colour.rgba(),
        }
    }

    fn in_texel([red, green, blue, alpha]: Texel) -> Self {
        match alpha {
            ..OPAQUE => Self::Air,
            _ => Self::Material(Colour([red, green, blue])),
        }
    }
}

impl Mark {
    /// Veins through every solid that can be dug, as in a generated scene.
    pub fn veins(ink: Ink, data: &Data, seed: u64) -> Self {
        let hosts = data.materials.iter().filter(|it| it.hosts_veins());
        let hosts = hosts.map(Ink::of).collect();
        Self::Veins { ink, hosts, seed }
    }

    /// What becomes of a texel.
    pub(super) fn over(&self, texel: Texel) -> Texel {
        let there = Ink::in_texel(texel);
        match self {
            Self::Paint(ink) => ink.texel(),
            Self::Replace { old, new } if *old == there => new.texel(),
            Self::Veins { ink, hosts, .. } if hosts.contains(&there) => ink.texel(),
            Self::Replace { .. } | Self::Veins { .. } => texel,
        }
    }
}

impl From<Ink> for Mark {
    fn from(ink: Ink) -> Self {
        Self::Paint(ink)
    }
}
