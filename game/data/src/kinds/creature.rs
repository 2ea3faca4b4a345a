//! The kinds of creature: how each moves and fights, and what it leaves behind.

use super::goods::review_bag_item;
use crate::{
    Between, CreatureId, Data, Id, ItemId,
    balance::Table,
    check::{Review, Supply},
    schema::{Kind, Shaped, choice, entry, record},
};

entry! {
    /// A kind of creature. A scene places them, and gives them their sprites.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Creature(CreatureId) {
        /// What the player calls it.
        name: String [1..=60],
        /// The width of its body, in cells.
        width: u32 [2..=64],
        /// The height of its body, in cells.
        height: u32 [2..=64],
        /// The damage that kills it.
        health: u32 [1..=1_000_000],
        /// How it gets about.
        moves: Moves = Walk,
        /// Cells a second. It goes twice as fast when it chases or flees.
        speed: f32 [0..=240] = 16,
        /// How high it hops, in cells.
        hop_height: f32 [0..=200] = 12,
        /// How far from its place it wanders, in cells.
        roam: u32 [0..=2_000] = 48,
        /// The damage of its touch. With 0 it is peaceful, and flees when it is hit.
        damage: u32 [0..=100_000] = 0,
        /// How far off it sees the player and gives chase, in cells.
        sight: u32 [0..=1_000] = 70,
        /// The gold for killing it, before the gold find stat.
        gold: Between = 0,
        /// The items that it leaves.
        drops: Vec<Loot> [0..=8] = [],
        /// Seconds from its death until another takes its place.
        respawn_seconds: u32 [1..=86_400] = 60,
    }
}

choice! {
    /// How a creature gets about.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Moves {
        /// It ambles, stops to graze, and turns back from a drop.
        Walk,
        /// It crouches, and then leaps.
        Hop,
    }
}

record! {
    /// An item that a creature leaves.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Loot {
        /// Which item. Gear rolls its quality.
        item: ItemId,
        /// How many. A range may start at 0.
        count: Between [0..=999] = 1,
    }
}

pub(super) const KIND: Kind = Kind {
    noun: CreatureId::NOUN,
    stem: "creatures",
    declared: Creature::shape,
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

fn supply(data: &Data, supply: &mut Supply) {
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
