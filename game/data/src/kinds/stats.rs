//! What gear and boosts add to the player.

use std::{iter::Sum, ops::Add};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What gear adds while it is worn or wielded, or a boost while it lasts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Stats {
    /// Damage added to a strike.
    #[schemars(range(min = -10_000, max = 10_000))]
    pub attack: i32,
    /// Lessens the damage taken.
    #[schemars(range(min = -10_000, max = 10_000))]
    pub defence: i32,
    /// Added to full health.
    #[schemars(range(min = -10_000, max = 10_000))]
    pub health: i32,
    /// Percent faster digging.
    #[schemars(range(min = -10_000, max = 10_000))]
    pub mining: i32,
    /// Cells added to the player's light.
    #[schemars(range(min = -10_000, max = 10_000))]
    pub light: i32,
    /// Percent more gold from creatures.
    #[schemars(range(min = -10_000, max = 10_000))]
    pub gold_find: i32,
    /// Percent faster walking and swimming.
    #[schemars(range(min = -100, max = 1_000))]
    #[schemars(extend("only_if_written" = true))]
    pub speed: i32,
    /// Percent higher jumps.
    #[schemars(range(min = -100, max = 1_000))]
    #[schemars(extend("only_if_written" = true))]
    pub jump: i32,
}

/// One of the [`Stats`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Stat {
    Attack,
    Defence,
    Health,
    Mining,
    Light,
    GoldFind,
    Speed,
    Jump,
}

impl Stat {
    pub const ALL: [Self; 8] = [
        Self::Attack,
        Self::Defence,
        Self::Health,
        Self::Mining,
        Self::Light,
        Self::GoldFind,
        Self::Speed,
        Self::Jump,
    ];
}

impl Stats {
    pub fn get(&self, stat: Stat) -> i32 {
        *self.clone().get_mut(stat)
    }

    fn get_mut(&mut self, stat: Stat) -> &mut i32 {
        match stat {
            Stat::Attack => &mut self.attack,
            Stat::Defence => &mut self.defence,
            Stat::Health => &mut self.health,
            Stat::Mining => &mut self.mining,
            Stat::Light => &mut self.light,
            Stat::GoldFind => &mut self.gold_find,
            Stat::Speed => &mut self.speed,
            Stat::Jump => &mut self.jump,
        }
    }

    /// Every stat, including those that are zero.
    pub fn iter(&self) -> impl Iterator<Item = (Stat, i32)> + use<> {
        Stat::ALL.map(|stat| (stat, self.get(stat))).into_iter()
    }

    /// Each stat times a factor, to the nearest whole number. No stat is rounded away to nothing.
    pub fn scaled(&self, factor: f32) -> Self {
        Self::from_fn(
            |stat| match (self.get(stat) as f32 * factor).round() as i32 {
                0 => self.get(stat).signum(),
                scaled => scaled,
            },
        )
    }

    fn from_fn(value: impl Fn(Stat) -> i32) -> Self {
        let mut stats = Self::default();
        for stat in Stat::ALL {
            *stats.get_mut(stat) = value(stat);
        }
        stats
    }
}

impl Add for Stats {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::from_fn(|stat| self.get(stat).saturating_add(other.get(stat)))
    }
}

impl Sum for Stats {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), Add::add)
    }
}
