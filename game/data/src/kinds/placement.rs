//! What the data puts into scenes by itself, so that a mod needs to replace none.
//!
//! An entry names a node, and every scene that has that node gets the entry there.

use schemars::JsonSchema;
use serde::Deserialize;

use super::defaults::{hundredths, whole};
use crate::{Creature, Data, Pool};

/// Something to add to each scene that has a node of this name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement<'a> {
    pub node: &'a str,
    pub what: Placeable<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Placeable<'a> {
    Merchant(&'a Pool),
    Creature(&'a Creature),
    /// The bucket of the level that has this number, from 1.
    Bucket(u32),
}

/// Veins that a game lays through whatever can be dug, with no need to repaint its terrain. A game that is under way gets them too.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct VeinField {
    /// The name of the scene node that they lie round.
    #[schemars(length(min = 1, max = 200))]
    pub node: String,
    /// How far from it they lie, in cells.
    #[serde(default = "whole::<128>")]
    #[schemars(range(min = 16, max = 2_048))]
    pub radius: u32,
    /// How much of the ground there they take up.
    #[serde(default = "hundredths::<10>")]
    #[schemars(range(min = 0.001, max = 1.0))]
    pub share: f32,
}

impl Placement<'_> {
    /// Tells it from every other placement, and is the same at every start and in every language.
    pub fn identity(&self) -> String {
        match self.what {
            Placeable::Merchant(pool) => pool.id.to_string(),
            Placeable::Creature(creature) => format!("{} at {}", creature.id, self.node),
            Placeable::Bucket(level) => format!("Bucket {level}"),
        }
    }
}

impl Data {
    /// Every merchant, creature and bucket whose entry has a `stands_at`.
    pub fn placements(&self) -> impl Iterator<Item = Placement<'_>> {
        let merchants = (self.pools.iter()).map(|it| (&it.stands_at, Placeable::Merchant(it)));
        let creatures = (self.creatures.iter()).flat_map(|it| {
            it.stands_at
                .iter()
                .map(move |node| (node, Placeable::Creature(it)))
        });
        let levels = self.progression.levels.iter().zip(1..);
        let buckets = levels.map(|(it, number)| (&it.stands_at, Placeable::Bucket(number)));
        (merchants.chain(creatures).chain(buckets))
            .filter(|(node, _)| !node.is_empty())
            .map(|(node, what)| Placement { node, what })
    }
}
