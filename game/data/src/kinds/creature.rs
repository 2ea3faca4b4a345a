//! The kinds of creature: how each moves and fights, and what it leaves behind.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::defaults::{exactly, float, whole};
use super::goods::review_bag_item;
use crate::{
    Behaviour, Between, CreatureId, Data, Id, ItemId,
    balance::Table,
    catalog::impl_entry,
    check::{ItemSources, Review},
    schema::{Kind, Shape},
};

/// A kind of creature. A scene places them, and gives them their sprites.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct Creature {
    /// The name by which other files, scenes and saves refer to it.
    pub id: CreatureId,
    /// Ids that it had before. Whatever still uses one finds this entry.
    #[serde(default)]
    pub was: Vec<CreatureId>,
    /// What the player calls it.
    #[schemars(length(min = 1, max = 60))]
    pub name: String,
    /// The width of its body, in cells.
    #[schemars(range(min = 2, max = 64))]
    pub width: u32,
    /// The height of its body, in cells.
    #[schemars(range(min = 2, max = 64))]
    pub height: u32,
    /// The damage that kills it.
    #[schemars(range(min = 1, max = 1_000_000))]
    pub health: u32,
    /// How it gets about.
    #[serde(default)]
    pub moves: Moves,
    /// Cells a second. Its behaviour's `hurry` multiplies that when it chases or flees.
    #[serde(default = "float::<16>")]
    #[schemars(range(max = 240))]
    pub speed: f32,
    /// How high it hops, in cells.
    #[serde(default = "float::<12>")]
    #[schemars(range(max = 200))]
    pub hop_height: f32,
    /// How far from its place it wanders, in cells.
    #[serde(default = "whole::<48>")]
    #[schemars(range(max = 2_000))]
    pub roam: u32,
    /// The damage of its touch. With 0 it is peaceful, and flees when it is hit.
    #[serde(default)]
    #[schemars(range(max = 100_000))]
    pub damage: u32,
    /// How far off it sees the player and gives chase, in cells.
    #[serde(default = "whole::<70>")]
    #[schemars(range(max = 1_000))]
    pub sight: u32,
    /// The gold for killing it, before the gold find stat.
    #[serde(default)]
    pub gold: Between,
    /// The items that it leaves.
    #[serde(default)]
    #[schemars(length(max = 8))]
    pub drops: Vec<Loot>,
    /// Seconds from its death until another takes its place.
    #[serde(default = "whole::<60>")]
    #[schemars(range(min = 1, max = 86_400))]
    pub respawn_seconds: u32,
    /// The timing of its moods, and the ground that it can cross.
    #[serde(default)]
    #[schemars(extend("only_if_written" = true))]
    pub behaviour: Behaviour,
}

impl_entry!(Creature, CreatureId);

/// How a creature gets about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Moves {
    /// It ambles, stops to graze, and turns back from a drop.
    #[default]
    Walk,
    /// It crouches, and then leaps.
    Hop,
}

/// An item that a creature leaves.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub struct Loot {
    /// Which item. Gear rolls its quality.
    pub item: ItemId,
    /// How many. A range may start at 0.
    #[serde(default = "exactly::<1>")]
    #[schemars(range(max = 999))]
    pub count: Between,
}

pub(super) const KIND: Kind = Kind {
    noun: CreatureId::NOUN,
    stem: "creatures",
    declared: Shape::of::<Creature>,
    store: |data, loaded| data.creatures = loaded.entries(),
    review,
    supply,
    balance,
    ..Kind::USUAL
};

fn review(data: &Data, review: &mut Review) {
    for creature in &data.creatures {
        let rows = review.entry(&creature.id).field("drops").rows();
        for (loot, at) in creature.drops.iter().zip(rows) {
            review_bag_item(data, &loot.item, at.field("item"), review);
        }
    }
}

fn supply(data: &Data, supply: &mut ItemSources) {
    for creature in &data.creatures {
        for loot in creature.drops.iter().filter(|loot| loot.count.max > 0) {
            supply.add(&loot.item, format!("dropped by {}", creature.id));
        }
    }
}

fn balance(data: &Data) -> Vec<Table> {
    let mean = |range: Between| f64::from(range.min + range.max) / 2.0;
    let sells = |loot: &Loot| {
        let item = data.item(&loot.item)?;
        let paid = data
            .pools
            .iter()
            .map(|pool| data.sell_price(item, data.plain_quality(), pool));
        Some(f64::from(paid.max()?) * mean(loot.count))
    };
    let heading = [
        "creature",
        "health",
        "damage",
        "mean gold",
        "drops sell",
        "respawn seconds",
    ];
    let mut table = Table::new("Creatures", heading);
    for creature in &data.creatures {
        table.row([
            creature.id.to_string(),
            creature.health.to_string(),
            creature.damage.to_string(),
            format!("{:.1}", mean(creature.gold)),
            format!(
                "{:.1}",
                creature
                    .drops
                    .iter()
                    .filter_map(sells)
                    .fold(0.0, |sum, gold| sum + gold)
            ),
            creature.respawn_seconds.to_string(),
        ]);
    }
    vec![table]
}
