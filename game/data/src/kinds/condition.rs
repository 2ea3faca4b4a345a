//! Conditions: what a trigger, a line, a hint, a ware, a level or a set bonus asks of the game.

use std::fmt;

use overburden_inventory::StatId;
use overburden_loader::defaults::whole;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{ItemId, MaterialId};

/// Something that is so, or has just happened.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub enum Condition {
    /// This flag is set.
    Flag {
        /// Any word that an effect sets.
        #[schemars(length(min = 1, max = 60))]
        name: String,
    },
    /// The condition within does not hold, as in `Not(Flag(name: "open"))`.
    Not(Box<Condition>),
    /// At least one of the conditions within holds, as in `Any([Wounded, Swims])`.
    Any(Vec<Condition>),
    /// The player's total of a stat is this high.
    Stat {
        /// Which stat.
        id: StatId,
        /// The least total.
        at_least: i32,
    },
    /// So many pieces with this tag are worn or wielded, and not worn out.
    Wearing {
        /// One of their `tags`.
        #[schemars(length(min = 1, max = 64))]
        tag: String,
        /// How many.
        #[serde(default = "whole::<1>")]
        #[schemars(range(min = 1, max = 65))]
        count: u32,
    },
    /// It holds by luck, rolled each time that it is asked.
    Chance {
        /// 0.25 is one time in four.
        #[schemars(range(max = 1))]
        odds: f32,
    },
    /// This level is open: it is being played, perhaps beside others.
    Level {
        /// From 1.
        #[schemars(range(min = 1, max = 100))]
        number: u32,
    },
    /// This level is done, or was skipped. In a sandbox every level counts as done.
    Completed {
        /// Its number, from 1.
        #[schemars(range(min = 1, max = 100))]
        level: u32,
    },
    /// The player has collected or unlocked this, or has it in the bag or on the body.
    Has {
        /// Which item.
        item: ItemId,
        /// How many at least.
        #[serde(default = "whole::<1>")]
        #[schemars(range(min = 1, max = 10_000))]
        count: u32,
    },
    /// This is in the player's hand.
    Holds {
        /// Which item.
        item: ItemId,
    },
    /// One of these stands in the world.
    Built {
        /// Which structure.
        item: ItemId,
    },
    /// The player has gear in the bag that could be worn.
    CanWear,
    /// The player wears something.
    Wears,
    /// The player has grains at the cursor.
    Carries,
    /// The player has lost a third of their health.
    Wounded,
    /// The player is in a liquid.
    Swims,
    /// The player is rising through a liquid.
    SwimsUp,
    /// A merchant is in range.
    NearMerchant,
    /// A creature that does damage has seen the player.
    Chased,
    /// The player has jumped.
    Jumped,
    /// The player has dug ground.
    Dug,
    /// The player has dug something harder than ground.
    Mined,
    /// The player has dug this material.
    DugUp {
        /// Which solid.
        material: MaterialId,
    },
    /// Something has gone into a bucket.
    Filled,
    /// The player has pocketed grains.
    Pocketed,
    /// The player has turned the structure in hand.
    Turned,
    /// The player has removed a structure, or undone one.
    Removed,
    /// A shop is open.
    Trades,
    /// The player has clicked a machine.
    Inspected,
    /// A machine has made something.
    Crafted,
    /// The player has hit a creature.
    Struck,
    /// The player has drunk a potion.
    Healed,
    /// The player has thrown a charge.
    Threw,
    /// The player has set a sieve to a material.
    Sieved,
    /// A bin has sold something.
    Shipped,
    /// The player has pasted a copy.
    Pasted,
}

impl Condition {
    /// Whether it is about how far the player has come, and not about a passing state.
    pub fn is_progress(&self) -> bool {
        use Condition::*;
        match self {
            Not(inner) => inner.is_progress(),
            Any(all) => all.iter().all(Self::is_progress),
            _ => matches!(
                self,
                Flag { .. }
                    | Level { .. }
                    | Completed { .. }
                    | Has { .. }
                    | Holds { .. }
                    | Built { .. }
            ),
        }
    }

    /// The items that the player must have got for all of a list to hold.
    pub(crate) fn items_needed(all: &[Self]) -> impl Iterator<Item = ItemId> {
        all.iter().filter_map(|condition| match condition {
            Self::Has { item, .. } | Self::Holds { item } | Self::Built { item } => {
                Some(item.clone())
            }
            _ => None,
        })
    }

    /// Whether asking it rolls a `Chance`.
    pub fn is_random(&self) -> bool {
        match self {
            Self::Not(inner) => inner.is_random(),
            Self::Any(all) => all.iter().any(Self::is_random),
            _ => matches!(self, Self::Chance { .. }),
        }
    }

    /// Whether it can hold when it is asked. The others hold only in the moment in which something
    /// happens, or once a shop is open.
    pub(super) fn lasts(&self) -> bool {
        use Condition::*;
        match self {
            Not(inner) => inner.lasts(),
            Any(all) => all.iter().all(Self::lasts),
            Flag { .. }
            | Stat { .. }
            | Wearing { .. }
            | Chance { .. }
            | Level { .. }
            | Completed { .. }
            | Has { .. }
            | Holds { .. }
            | Built { .. }
            | CanWear
            | Wears
            | Carries
            | Wounded
            | Swims
            | SwimsUp
            | NearMerchant
            | Chased => true,
            Jumped
            | Dug
            | Mined
            | DugUp { .. }
            | Filled
            | Pocketed
            | Turned
            | Removed
            | Trades
            | Inspected
            | Crafted
            | Struck
            | Healed
            | Threw
            | Sieved
            | Shipped
            | Pasted => false,
        }
    }
}

/// As the files write it.
impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(
            &format!("{self:?}")
                .replace(", count: 1 }", " }")
                .replace(" { ", "(")
                .replace(" }", ")"),
        )
    }
}
