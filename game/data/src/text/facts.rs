//! What an item does, in numbers that are taken from its data.

use super::{Arg, Words};
use crate::{Data, Item, StructureKind, Use};

impl Data {
    /// Short statements such as "Heals 40". Its stats are not among them.
    pub fn facts_of(&self, item: &Item, words: &Words) -> Vec<String> {
        let number = |key, value: f32| words.format(key, &[("number", rounded(value))]);
        let count = |key, value: u32| number(key, value as f32);
        let Some(item_use) = Use::of(item) else {
            return Vec::new();
        };
        match *item_use {
            Use::Grab { radius, reach } => {
                vec![count("fact-radius", radius), count("fact-reach", reach)]
            }
            Use::Dig {
                radius,
                power,
                speed,
                ..
            } => vec![
                number("fact-digs", speed),
                count("fact-power", power),
                count("fact-radius", radius),
            ],
            Use::Place {
                structure,
                speed,
                cells,
                power,
                ..
            } => match structure {
                StructureKind::Belt | StructureKind::Lift | StructureKind::Sieve => {
                    vec![number("fact-carries", speed)]
                }
                StructureKind::Machine => vec![
                    count("fact-recipes", self.recipes_of(&item.id).count() as u32),
                    number("fact-works", speed * 100.0),
                ],
                StructureKind::Chest => vec![count("fact-holds", cells)],
                StructureKind::Drill => vec![
                    number("fact-drills", speed * 60.0),
                    count("fact-power", power),
                ],
                StructureKind::Wall
                | StructureKind::Fixture
                | StructureKind::Waystone
                | StructureKind::Splitter
                | StructureKind::Bin
                | StructureKind::Pit => Vec::new(),
            },
            Use::Strike {
                reach, cooldown, ..
            } => vec![
                number("fact-blows", 1.0 / cooldown.max(SHORTEST_SWING)),
                count("fact-reach", reach),
            ],
            Use::Heal { amount, cooldown } => {
                vec![
                    count("fact-heals", amount),
                    number("fact-cooldown", cooldown),
                ]
            }
            Use::Pour { ref material, .. } => {
                let pocket = self.pocket_of(material);
                Vec::from_iter(pocket.map(|pocket| count("fact-pours", pocket.grains)))
            }
            Use::Blast {
                radius,
                power,
                damage,
                fuse,
                ..
            } => vec![
                count("fact-damage", damage),
                count("fact-radius", radius),
                count("fact-power", power),
                number("fact-fuse", fuse),
            ],
            Use::Boost { ref stats, seconds } => {
                let each = self
                    .listed(stats)
                    .map(|(stat, value)| format!("{} {value:+}", stat.name));
                each.chain([number("fact-lasts", seconds)]).collect()
            }
            Use::EnlargeBag { rows } => vec![count("fact-bag-rows", rows)],
        }
    }
}

/// No swing is shorter than one tick of the game.
const SHORTEST_SWING: f32 = 1.0 / 60.0;

/// Two decimals are as many as a player wants to read.
pub(crate) fn rounded(value: f32) -> Arg {
    ((value * 100.0).round() / 100.0).into()
}
