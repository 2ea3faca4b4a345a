//! What an item does, in numbers that are taken from its data.

use overburden_inventory::{Cost, ModifierId};

use super::{Arg, Words};
use crate::{Condition, Data, Effect, Item, ModifierTerms, StructureKind, Use};

impl Data {
    /// Short statements such as "Heals 40". Its stats are not among them.
    pub fn facts_of(&self, item: &Item, words: &Words) -> Vec<String> {
        let number = |key, value: f32| words.format(key, &[("number", rounded(value))]);
        let count = |key, value: u32| number(key, value as f32);
        let Some(item_use) = Use::of(item) else {
            return Vec::new();
        };
        let mut facts = match *item_use {
            Use::Act(ref act) => {
                let costs = [("costs", Cost::worded(&act.cost, self, words).into())];
                let cost = (!act.cost.is_empty()).then(|| words.format("fact-costs", &costs));
                let others = cost
                    .into_iter()
                    .chain([number("fact-cooldown", act.cooldown)]);
                self.facts_of_effects(&act.then, words)
                    .into_iter()
                    .chain(others)
                    .collect()
            }
            Use::Grab { radius, reach } => {
                vec![count("fact-radius", radius), count("fact-reach", reach)]
            }
            Use::Dig {
                radius,
                power,
                speed,
                ref crushes,
                tunnel,
                ..
            } => {
                let spoil = crushes
                    .iter()
                    .filter_map(|it| Some(&*self.material(it)?.name));
                let spoil = [("names", Vec::from_iter(spoil).join(", ").into())];
                [
                    number("fact-digs", speed),
                    count("fact-power", power),
                    count("fact-radius", radius),
                ]
                .into_iter()
                .chain(tunnel.map(|height| count("fact-tunnels", height)))
                .chain((!crushes.is_empty()).then(|| words.format("fact-crushes", &spoil)))
                .collect()
            }
            Use::Paint { radius, .. } => vec![count("fact-radius", radius)],
            Use::Place {
                structure,
                speed,
                cells,
                power,
                ref needs_beneath,
                drowns,
                clogs,
                span,
                holds,
                ..
            } => match structure {
                StructureKind::Belt
                | StructureKind::Lift
                | StructureKind::Sieve
                | StructureKind::Filter => {
                    vec![number("fact-carries", speed)]
                }
                StructureKind::Machine => {
                    let beneath = needs_beneath.as_ref().and_then(|id| self.material(id));
                    let facts = [
                        Some(count(
                            "fact-recipes",
                            self.recipes_of(&item.id).count() as u32,
                        )),
                        Some(number("fact-works", speed * 100.0)),
                        beneath.map(|it| {
                            words.format("fact-needs-beneath", &[("name", it.name.clone().into())])
                        }),
                        drowns.then(|| words.get("fact-drowns")),
                        clogs.then(|| words.get("fact-clogs")),
                    ];
                    facts.into_iter().flatten().collect()
                }
                StructureKind::Chute => {
                    vec![number("fact-carries", speed), count("fact-slope", span)]
                }
                StructureKind::Gate => vec![count("fact-sensor-range", span)],
                StructureKind::Silo => vec![
                    count("fact-holds-grains", holds),
                    number("fact-lets-out", speed * 60.0),
                ],
                StructureKind::Pump => vec![
                    number("fact-drills", speed * 60.0),
                    count("fact-pipes", span),
                ],
                StructureKind::Chest => vec![count("fact-holds", cells)],
                StructureKind::Drill => vec![
                    number("fact-drills", speed * 60.0),
                    count("fact-power", power),
                ],
                StructureKind::Wall
                | StructureKind::Fixture
                | StructureKind::Waystone
                | StructureKind::Ladder
                | StructureKind::Splitter
                | StructureKind::Crossing
                | StructureKind::Sensor
                | StructureKind::Pipe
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
        };
        facts.extend(self.facts_of_effects(Use::on_hit_of(item), words));
        facts
    }

    /// What each affix does beside its stats, and the bonus of each set that the item is a piece of.
    pub fn facts_of_modifiers(
        &self,
        item: &Item,
        affixes: &[ModifierId],
        words: &Words,
    ) -> Vec<String> {
        let own = self
            .known_modifiers(affixes)
            .map(ModifierTerms::of)
            .flat_map(|it| [&it.on_hit, &it.then]);
        let sets = self.modifiers.iter().filter_map(|set| {
            let count =
                ModifierTerms::of(set)
                    .when
                    .iter()
                    .find_map(|condition| match condition {
                        Condition::Wearing { tag, count } if item.tags.contains(tag) => {
                            Some(*count)
                        }
                        _ => None,
                    })?;
            let stats = self
                .listed(&set.stats)
                .map(|(stat, value)| format!("{} {value:+}", stat.name));
            let stats = Vec::from_iter(stats).join(", ");
            Some(words.format(
                "fact-set",
                &[
                    ("name", (&set.name).into()),
                    ("count", count.into()),
                    ("stats", stats.into()),
                ],
            ))
        });
        own.flat_map(|it| self.facts_of_effects(it, words))
            .chain(sets)
            .collect()
    }

    fn facts_of_effects(&self, effects: &[Effect], words: &Words) -> Vec<String> {
        let count = |key, value: u32| words.format(key, &[("number", value.into())]);
        let each = Effect::all_within(effects)
            .into_iter()
            .filter_map(|effect| {
                Some(match *effect {
                    Effect::Heal { amount, .. } => count("fact-heals", amount),
                    Effect::Damage { amount, .. }
                    | Effect::Blast {
                        damage: amount @ 1..,
                        ..
                    } => count("fact-damage", amount),
                    Effect::EnlargeBag { rows } => count("fact-bag-rows", rows),
                    Effect::Repair => words.get("fact-repairs"),
                    Effect::Apply {
                        ref modifier,
                        seconds,
                        ..
                    } => {
                        let name = &self.modifiers.get(modifier)?.name;
                        words.format(
                            "fact-applies",
                            &[("name", name.into()), ("seconds", rounded(seconds))],
                        )
                    }
                    _ => return None,
                })
            });
        each.collect()
    }
}

/// No swing is shorter than one tick of the game.
const SHORTEST_SWING: f32 = 1.0 / 60.0;

/// Two decimals are as many as a player wants to read.
pub(crate) fn rounded(value: f32) -> Arg {
    ((value * 100.0).round() / 100.0).into()
}
