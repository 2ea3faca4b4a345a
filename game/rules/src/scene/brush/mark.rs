//! What the brush does to the cells that it passes over.

use overburden_data::{Data, Material};
use overburden_loader::Colour;

use super::Texel;
use crate::scene::terrain_key;

/// What a mark leaves behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pigment {
    Air,
    /// The material that has this colour in terrain pictures.
    Material(Colour),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Covers everything.
    Paint(Pigment),
    /// Changes one material, or air, and leaves the rest.
    Replace { old: Pigment, new: Pigment },
    /// Lays whole veins, wherever the brush touches one of the seed's pattern. They go only
    /// through the `hosts`. Another seed gives more veins.
    Veins {
        pigment: Pigment,
        hosts: Vec<Pigment>,
        seed: u64,
    },
}

impl Pigment {
    pub fn of(material: &Material) -> Self {
        Self::Material(material.terrain_key())
    }

    pub(super) fn texel(self) -> Texel {
        match self {
            Self::Air => [0; 4],
            Self::Material(colour) => colour.rgba(),
        }
    }
}

impl Mark {
    /// Veins through every solid that can be dug.
    pub fn veins(pigment: Pigment, data: &Data, seed: u64) -> Self {
        let hosts = data.materials.iter().filter(|it| it.hosts_veins());
        let hosts = hosts.map(Pigment::of).collect();
        Self::Veins {
            pigment,
            hosts,
            seed,
        }
    }

    /// What becomes of a texel.
    pub(super) fn over(&self, texel: Texel) -> Texel {
        let there = terrain_key(texel).map_or(Pigment::Air, Pigment::Material);
        match self {
            Self::Paint(pigment) => pigment.texel(),
            Self::Replace { old, new } if *old == there => new.texel(),
            Self::Veins { pigment, hosts, .. } if hosts.contains(&there) => pigment.texel(),
            Self::Replace { .. } | Self::Veins { .. } => texel,
        }
    }
}

impl From<Pigment> for Mark {
    fn from(pigment: Pigment) -> Self {
        Self::Paint(pigment)
    }
}
