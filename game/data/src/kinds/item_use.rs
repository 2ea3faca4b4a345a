//! What the mouse buttons do while an item is in the hand.
//!
//! Distances are cells, and times are seconds.

use std::borrow::Cow;

use overburden_inventory::Cost;
use overburden_loader::defaults::{float, hundredths, whole};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{
    BagSize, Condition, Effect, ItemId, MaterialId, PicturePath, Plume, PoolId, Stats,
    StructureKind, Whom,
};

/// What an item does in the hand.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub enum Use {
    /// Carries loose grains while a button is held.
    Grab {
        /// The radius of the circle at the cursor, in cells.
        #[serde(default = "whole::<8>")]
        #[schemars(range(min = 1, max = 64))]
        radius: u32,
        /// How far from the player it acts, in cells.
        #[serde(default = "whole::<96>")]
        #[schemars(range(min = 1, max = 1_024))]
        reach: u32,
    },
    /// Digs with the left button, and carries with the right.
    Dig {
        /// The radius of the circle at the cursor, in cells.
        #[serde(default = "whole::<8>")]
        #[schemars(range(min = 1, max = 64))]
        radius: u32,
        /// How far from the player it acts, in cells.
        #[serde(default = "whole::<96>")]
        #[schemars(range(min = 1, max = 1_024))]
        reach: u32,
        /// The greatest hardness that it digs.
        #[serde(default = "whole::<1>")]
        #[schemars(range(max = 100))]
        power: u32,
        /// Cells dug in a second, at hardness 1.
        #[serde(default = "float::<240>")]
        #[schemars(range(min = 1, max = 100_000))]
        speed: f32,
        /// The spoil that it crushes away: a solid that is dug into one of these leaves nothing. All else falls as grains, and what lies loose is never crushed.
        #[serde(default)]
        #[schemars(length(max = 16))]
        crushes: Vec<MaterialId>,
        /// What `speed` is for the solids that it crushes away.
        #[serde(default = "float::<800>")]
        #[schemars(range(min = 1, max = 100_000))]
        crush_speed: f32,
        /// The share of what it crushes that goes into the bag, as the item that the spoil is pocketed into.
        #[serde(default)]
        #[schemars(range(min = 0, max = 1))]
        salvage: f32,
        /// Whether ore goes straight into the bag, so that it cannot fill a shaft. With no room there, it falls as grains.
        #[serde(default)]
        pockets: bool,
        /// With this, walking towards the cursor cuts a tunnel so many cells high, level or sloping, and pointing under the feet cuts a shaft as wide, rounded up to whole blocks. So does pointing overhead while jumping. It also clears the rock from any piece within reach.
        #[schemars(range(min = 18, max = 64))]
        tunnel: Option<u32>,
    },
    /// Paints a material with the left button, and erases with the right. A sandbox gives the player every such tool.
    Paint {
        /// The radius of the circle at the cursor, in cells.
        #[serde(default = "whole::<5>")]
        #[schemars(range(min = 1, max = 32))]
        radius: u32,
        /// How far from the player it acts, in cells.
        #[serde(default = "whole::<2_048>")]
        #[schemars(range(min = 1, max = 4_096))]
        reach: u32,
    },
    /// Builds with the left button, and removes with the right.
    Place {
        /// What the blocks do.
        structure: StructureKind,
        /// Cells a second for a belt, a chute, a sieve, a filter or a lift. For a machine, a factor on how fast it works. For a drill, a silo or a pump, grains a second. For anything else, its sheet's frames a second.
        #[serde(default = "float::<1>")]
        #[schemars(range(max = 240))]
        speed: f32,
        /// Its width and height, in blocks.
        #[serde(default = "whole::<1>")]
        #[schemars(range(min = 1, max = 8))]
        size: u32,
        /// How it looks in the world: a row of square frames.
        sheet: PicturePath,
        /// What reaches beyond its blocks, such as a chimney: a row of square frames at one pixel a cell, each standing on the middle of its bottom edge. It is drawn behind grains and other structures, and stops nothing.
        behind: Option<PicturePath>,
        /// The smoke and sparks that it gives off while it works.
        #[serde(default)]
        #[schemars(length(max = 4))]
        plumes: Vec<Plume>,
        /// How many stacks a chest holds. One that is made smaller keeps what is in it.
        #[serde(default = "whole::<25>")]
        #[schemars(range(min = 1, max = BagSize::MAX_CELLS))]
        cells: u32,
        /// The greatest hardness of a lode that a drill can work.
        #[serde(default = "whole::<1>")]
        #[schemars(range(max = 100))]
        power: u32,
        /// The merchant by whose rules and prices a bin buys.
        pool: Option<PoolId>,
        /// A machine works only while this material touches its underside.
        needs_beneath: Option<MaterialId>,
        /// Whether a machine stops while liquid lies against it.
        #[serde(default)]
        drowns: bool,
        /// Whether it passes nothing on. What it has no use for then piles up against it, and blocks it.
        #[serde(default)]
        clogs: bool,
        /// A machine that `clogs` stops once so many items lie at its front.
        #[serde(default = "whole::<8>")]
        #[schemars(range(min = 1, max = 10_000))]
        pile: u32,
        /// The seconds for which a sensor stays on, or a machine stays hot, after the material has gone.
        #[serde(default = "float::<1>")]
        #[schemars(range(max = 600))]
        lingers: f32,
        /// In blocks: the longest level stretch of a chute, how far from a gate its sensor may be, or how many pipes a pump fills.
        #[serde(default = "whole::<8>")]
        #[schemars(range(min = 1, max = 256))]
        span: u32,
        /// How many grains a silo holds.
        #[serde(default = "whole::<2000>")]
        #[schemars(range(min = 1, max = 100_000))]
        holds: u32,
        /// How far from the player it can be built, in cells.
        #[serde(default = "whole::<96>")]
        #[schemars(range(min = 1, max = 1_024))]
        reach: u32,
    },
    /// Hits creatures for the attack stat.
    Strike {
        /// How far from the player it hits, in cells.
        #[serde(default = "whole::<20>")]
        #[schemars(range(min = 1, max = 1_024))]
        reach: u32,
        /// Seconds between two strikes.
        #[serde(default = "hundredths::<40>")]
        #[schemars(range(max = 60))]
        cooldown: f32,
        /// How fast it throws a creature back, in cells a second.
        #[serde(default = "float::<90>")]
        #[schemars(range(max = 1_000))]
        knockback: f32,
    },
    /// Is used up to restore health.
    Heal {
        /// The health restored.
        #[schemars(range(min = 1, max = 100_000))]
        amount: u32,
        /// Seconds before another can be used.
        #[serde(default = "float::<1>")]
        #[schemars(range(max = 600))]
        cooldown: f32,
    },
    /// Is used up to make as many grains as the material pockets into one item.
    Pour {
        /// What it turns into.
        material: MaterialId,
        /// The radius of the circle that the grains come out in, in cells.
        #[serde(default = "whole::<4>")]
        #[schemars(range(min = 1, max = 64))]
        radius: u32,
        /// How far from the player it pours, in cells.
        #[serde(default = "whole::<96>")]
        #[schemars(range(min = 1, max = 1_024))]
        reach: u32,
        /// Seconds between two items.
        #[serde(default = "hundredths::<20>")]
        #[schemars(range(max = 60))]
        cooldown: f32,
    },
    /// Is thrown, and blasts solids into loose grains.
    Blast {
        /// Of the blast, in cells.
        #[serde(default = "whole::<18>")]
        #[schemars(range(min = 1, max = 128))]
        radius: u32,
        /// How far it can be thrown, in cells.
        #[serde(default = "whole::<96>")]
        #[schemars(range(min = 1, max = 1_024))]
        reach: u32,
        /// The greatest hardness that it breaks.
        #[serde(default = "whole::<3>")]
        #[schemars(range(max = 100))]
        power: u32,
        /// The damage to whoever is in the blast.
        #[serde(default = "whole::<30>")]
        #[schemars(range(max = 100_000))]
        damage: u32,
        /// Seconds from the throw to the blast.
        #[serde(default = "float::<2>")]
        #[schemars(range(max = 60))]
        fuse: f32,
        /// Seconds between two throws.
        #[serde(default = "hundredths::<50>")]
        #[schemars(range(max = 60))]
        cooldown: f32,
    },
    /// Is used up to add to the player's stats for a while. Different items add up, and another of the same starts its time again.
    Boost {
        /// What it adds.
        stats: Stats,
        /// How long it lasts.
        #[schemars(range(min = 0.1, max = 86_400.0))]
        seconds: f32,
    },
    /// Is used up to add rows to the bag for good, as far as `bag.max_rows` in hotbar.ron allows.
    EnlargeBag {
        /// How many rows it adds.
        #[serde(default = "whole::<1>")]
        #[schemars(range(min = 1, max = BagSize::MAX_ROWS))]
        rows: u32,
    },
    /// Pays its costs, and has effects. Heal, Pour, Blast, Boost and EnlargeBag are short forms of this.
    Act(Act),
}

/// The fields of `Act(...)`.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[schemars(inline)]
pub struct Act {
    /// It can be used only while all of these hold.
    #[serde(default)]
    #[schemars(length(max = 8))]
    pub when: Vec<Condition>,
    /// What each use costs, such as ammunition.
    #[serde(default)]
    #[schemars(length(max = 4))]
    pub cost: Vec<Cost>,
    /// Whether each use takes one of the item itself.
    #[serde(default)]
    pub used_up: bool,
    /// Seconds between two uses.
    #[serde(default = "hundredths::<50>")]
    #[schemars(range(max = 600))]
    pub cooldown: f32,
    /// Whether holding the button uses it again and again.
    #[serde(default = "yes")]
    pub repeats: bool,
    /// How far from the player its effects happen, towards the cursor, in cells.
    #[serde(default = "whole::<96>")]
    #[schemars(range(min = 1, max = 1_024))]
    pub reach: u32,
    /// With this it is thrown, and its effects happen where it lies after so many seconds.
    #[schemars(range(max = 60))]
    pub fuse: Option<f32>,
    /// What happens.
    #[schemars(length(min = 1, max = 16))]
    pub then: Vec<Effect>,
}

fn yes() -> bool {
    true
}

impl Act {
    /// The health that it restores, if it is a potion: one that is used up at once, and heals.
    pub fn heals(&self) -> Option<u32> {
        let mut effects = self
            .then
            .iter()
            .filter(|_| self.used_up && self.fuse.is_none());
        effects.find_map(|effect| match *effect {
            Effect::Heal { amount, .. } => Some(amount),
            _ => None,
        })
    }
}

impl Use {
    /// The greatest side of a frame of `behind`, in cells.
    pub(crate) const LARGEST_BEHIND: u32 = 128;

    /// An `Act`, or the one that a short form stands for. `item` has this use, and names a boost's status.
    pub fn act(&self, item: &ItemId) -> Option<Cow<'_, Act>> {
        let (to, reach) = (Whom::Target, self.reach().unwrap_or(1));
        let (effect, cooldown, fuse) = match *self {
            Self::Act(ref act) => return Some(Cow::Borrowed(act)),
            Self::Heal { amount, cooldown } => (Effect::Heal { amount, to }, Some(cooldown), None),
            Self::Pour {
                ref material,
                cooldown,
                ..
            } => (
                Effect::Pour {
                    material: material.clone(),
                    grains: None,
                },
                Some(cooldown),
                None,
            ),
            Self::Blast {
                radius,
                power,
                damage,
                fuse,
                cooldown,
                ..
            } => (
                Effect::Blast {
                    radius,
                    power,
                    damage,
                    on_hit: Vec::new(),
                },
                Some(cooldown),
                Some(fuse),
            ),
            Self::Boost { seconds, .. } => (
                Effect::Apply {
                    modifier: item.as_str().into(),
                    seconds,
                    to,
                },
                None,
                None,
            ),
            Self::EnlargeBag { rows } => (Effect::EnlargeBag { rows }, None, None),
            Self::Grab { .. }
            | Self::Dig { .. }
            | Self::Paint { .. }
            | Self::Place { .. }
            | Self::Strike { .. } => {
                return None;
            }
        };
        Some(Cow::Owned(Act {
            when: Vec::new(),
            cost: Vec::new(),
            used_up: true,
            cooldown: cooldown.unwrap_or(0.0),
            repeats: cooldown.is_some(),
            reach,
            fuse,
            then: vec![effect],
        }))
    }

    /// Whether each use takes one of the item from the bag.
    pub(super) fn uses_up_the_item(&self) -> bool {
        self.act(&ItemId::default()).is_some_and(|it| it.used_up)
    }

    /// How far from the player it acts, if it acts at a distance.
    pub fn reach(&self) -> Option<u32> {
        match *self {
            Self::Grab { reach, .. }
            | Self::Dig { reach, .. }
            | Self::Paint { reach, .. }
            | Self::Place { reach, .. }
            | Self::Strike { reach, .. }
            | Self::Pour { reach, .. }
            | Self::Blast { reach, .. }
            | Self::Act(Act { reach, .. }) => Some(reach),
            Self::Heal { .. } | Self::Boost { .. } | Self::EnlargeBag { .. } => None,
        }
    }
}
