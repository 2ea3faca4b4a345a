//! The numbers by which the grain world knows materials.
//!
//! The data's materials come first, in file order. After them come any that the data has lost but
//! the world still has grains of, which go on as they were, as far as there is room for them.

use overburden_data::{Data, Material, MaterialId, MaterialOrAir, Phase, Reaction};
use overburden_loader::Colour;
use overburden_sand::{self as sand, Grain, Materials, MaterialsError, Physics};
use serde::{Deserialize, Serialize};

use crate::clock::TICK;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<SavedMaterial>", into = "Vec<SavedMaterial>")]
pub(super) struct MaterialTable {
    materials: Vec<Material>,
    /// A save leaves these out, since a game is given its data again before it goes on.
    reactions: Vec<Reaction>,
}

/// The part of a material that a save keeps, so that its grains still work if the data loses it.
#[derive(Serialize, Deserialize)]
struct SavedMaterial {
    id: MaterialId,
    name: String,
    colour: Colour,
    key: Option<Colour>,
    phase: Phase,
    density: f32,
    slide: f32,
    hardness: u32,
    dug_into: Option<MaterialId>,
}

impl MaterialTable {
    pub fn new(data: &Data) -> Self {
        Self {
            materials: data.materials.to_vec(),
            reactions: data.reactions.to_vec(),
        }
    }

    /// The table for new data, the new number for each old one, and the lost materials that are
    /// in use but have no room in it. Those become air.
    pub fn reloaded(
        &self,
        data: &Data,
        mut in_use: impl FnMut(Grain) -> bool,
    ) -> (Self, Vec<Grain>, Vec<(Grain, &Material)>) {
        let (mut new, mut left_out) = (Self::new(data), Vec::new());
        let mut numbers = vec![Grain::AIR];
        for (old, material) in self.iter() {
            let mut position = data.materials.position(&material.id);
            if position.is_none() && in_use(old) {
                new.materials.push(Material {
                    pocket: None,
                    decays: None,
                    ..material.clone()
                });
                if new.physics().is_ok() {
                    position = Some(new.materials.len() - 1);
                } else {
                    new.materials.pop();
                    left_out.push((old, material));
                }
            }
            numbers.push(position.map_or(Grain::AIR, number));
        }
        (new, numbers, left_out)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Grain, &Material)> {
        self.materials
            .iter()
            .enumerate()
            .map(|(at, material)| (number(at), material))
    }

    pub fn get(&self, grain: Grain) -> Option<&Material> {
        self.materials.get(grain.index().checked_sub(1)?)
    }

    pub fn find(&self, id: &MaterialId) -> Option<Grain> {
        let named = |material: &Material| material.id == *id || material.was.contains(id);
        self.materials.iter().position(named).map(number)
    }

    pub fn physics(&self) -> Result<Materials, MaterialsError> {
        let physics = |material: &Material| Physics {
            phase: match material.phase {
                Phase::Solid => sand::Phase::Solid,
                Phase::Powder => sand::Phase::Powder,
                Phase::Liquid => sand::Phase::Liquid,
                Phase::Gas => sand::Phase::Gas,
            },
            density: material.density,
            mobility: material.slide,
            soft: material.phase != Phase::Solid || material.dug_into.is_some(),
        };
        let reactions = self.reactions.iter().filter_map(|it| self.numbered(it));
        let decays = self.iter().filter_map(|(of, material)| {
            let decay = material.decays.as_ref()?;
            let (into, chance) = (self.find_or_air(&decay.into)?, TICK / decay.seconds);
            Some(sand::Reaction {
                of,
                touching: None,
                into,
                other_into: None,
                chance,
            })
        });
        Ok(Materials::new(self.materials.iter().map(physics))?
            .with_reactions(reactions.chain(decays)))
    }

    /// The entry of a reaction of the grain world, if it has any effects.
    pub fn with_effects(&self, reaction: sand::Reaction) -> Option<&Reaction> {
        self.reactions
            .iter()
            .find(|it| !it.then.is_empty() && self.numbered(it) == Some(reaction))
    }

    fn numbered(&self, reaction: &Reaction) -> Option<sand::Reaction> {
        Some(sand::Reaction {
            of: self.find(&reaction.of)?,
            touching: Some(self.find_or_air(&reaction.touching)?),
            into: self.find_or_air(&reaction.into)?,
            other_into: reaction
                .other_into
                .as_ref()
                .and_then(|it| self.find_or_air(it)),
            chance: reaction.chance,
        })
    }

    fn find_or_air(&self, id: &MaterialOrAir) -> Option<Grain> {
        id.material().map_or(Some(Grain::AIR), |id| self.find(id))
    }
}

fn number(position: usize) -> Grain {
    Grain(u8::try_from(position + 1).unwrap_or(u8::MAX))
}

impl From<Vec<SavedMaterial>> for MaterialTable {
    fn from(saved: Vec<SavedMaterial>) -> Self {
        let material = |old: SavedMaterial| Material {
            id: old.id,
            name: old.name,
            colour: old.colour,
            key: old.key,
            phase: old.phase,
            density: old.density,
            slide: old.slide,
            hardness: old.hardness,
            dug_into: old.dug_into,
            ..Material::default()
        };
        Self {
            materials: saved.into_iter().map(material).collect(),
            reactions: Vec::new(),
        }
    }
}

impl From<MaterialTable> for Vec<SavedMaterial> {
    fn from(table: MaterialTable) -> Self {
        let saved = |material: Material| SavedMaterial {
            id: material.id,
            name: material.name,
            colour: material.colour,
            key: material.key,
            phase: material.phase,
            density: material.density,
            slide: material.slide,
            hardness: material.hardness,
            dug_into: material.dug_into,
        };
        table.materials.into_iter().map(saved).collect()
    }
}
