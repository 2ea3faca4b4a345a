//! What the factory has made and used up lately.

use std::collections::{BTreeSet, VecDeque};

use overburden_data::{Data, Goods, MaterialId};
use serde::{Deserialize, Serialize};

use super::Tally;
use crate::clock::TICKS_A_SECOND;

/// Counts are kept for this many seconds.
const MINUTE: u64 = 60;

/// A graph has so many periods, each of so many seconds, which come to five minutes.
const PERIODS: usize = 30;
const PERIOD: u64 = 10;

/// Counts by the second, for the last minute. A second in which nothing was counted has no entry.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Recent(VecDeque<(u64, Tally)>);

fn second_of(tick: u64) -> u64 {
    tick / u64::from(TICKS_A_SECOND)
}

impl Recent {
    /// The tally of the second that this tick is in.
    pub fn at(&mut self, tick: u64) -> &mut Tally {
        let now = second_of(tick);
        if self.0.back().is_none_or(|(second, _)| *second != now) {
            self.0.retain(|(second, _)| second + MINUTE >= now);
            self.0.push_back((now, Tally::default()));
        }
        let last = self.0.len() - 1;
        &mut self.0[last].1
    }

    /// The count in so many whole seconds before this one.
    pub fn count(&self, tick: u64, seconds: u64, goods: &Goods) -> u32 {
        self.sum(tick, seconds, |tally| tally.count(goods))
    }

    /// As [`count`](Self::count), but the last of the seconds is the one that is under way.
    pub fn count_so_far(&self, tick: u64, seconds: u64, goods: &Goods) -> u32 {
        self.count(tick + u64::from(TICKS_A_SECOND), seconds, goods)
    }

    pub fn apply_renames(&mut self, data: &Data) {
        self.0
            .iter_mut()
            .for_each(|(_, tally)| tally.apply_renames(data));
    }

    fn sum(&self, tick: u64, seconds: u64, count: impl Fn(&Tally) -> i64) -> u32 {
        let seconds = second_of(tick).saturating_sub(seconds)..second_of(tick);
        let within = self.0.iter().filter(|(second, _)| seconds.contains(second));
        within
            .map(|(_, tally)| count(tally))
            .sum::<i64>()
            .try_into()
            .unwrap_or(u32::MAX)
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Production {
    /// By drills, recipes and reactions. Its gold is what bins and buckets have paid.
    pub made: Recent,
    /// By recipes, reactions, buckets, bins and pits.
    pub used: Recent,
    /// What the factory has made and has not been used up. A reaction counts as the factory's only as
    /// far as it has these to draw on, so a fire in the wild is not production. A bucket buys no more.
    unused: Tally,
    /// What was made and what was used up in each of the last periods, oldest first.
    #[serde(default)]
    history: VecDeque<[Tally; 2]>,
}

/// The grains that one reaction changes, each before and after. `None` is air.
pub(super) type Changes = Vec<[Option<MaterialId>; 2]>;

/// How many of some goods were made and used up in the last minute.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Throughput {
    pub goods: Goods,
    pub made: u32,
    pub used: u32,
}

impl Production {
    /// Counts goods that the factory has made, or with a negative count used up.
    pub fn count(&mut self, tick: u64, goods: &Goods, count: i64) {
        let recent = if count > 0 {
            &mut self.made
        } else {
            &mut self.used
        };
        recent.at(tick).add(goods, count.abs());
        self.unused.add(goods, count.max(-self.unused(goods)));
    }

    /// Closes a period of the history, if one ends with this tick.
    pub fn tick(&mut self, tick: u64) {
        if !tick.is_multiple_of(PERIOD * u64::from(TICKS_A_SECOND)) {
            return;
        }
        let period = second_of(tick).saturating_sub(PERIOD)..second_of(tick);
        self.history
            .push_back([&self.made, &self.used].map(|recent| {
                let mut sum = Tally::default();
                let within = recent
                    .0
                    .iter()
                    .filter(|(second, _)| period.contains(second));
                within.for_each(|(_, tally)| sum.merge(tally, 1));
                sum
            }));
        self.history
            .drain(..self.history.len().saturating_sub(PERIODS));
    }

    /// How many of some goods were made and used up in each period of the last five minutes, oldest first.
    pub fn history(&self, goods: &Goods) -> Vec<[u32; 2]> {
        let before_the_game =
            std::iter::repeat_n([0; 2], PERIODS.saturating_sub(self.history.len()));
        let counts = |period: &[Tally; 2]| period.each_ref().map(|it| it.count(goods) as u32);
        before_the_game
            .chain(self.history.iter().map(counts))
            .collect()
    }

    /// How many of some goods the factory has made that have not been used up.
    pub fn unused(&self, goods: &Goods) -> i64 {
        self.unused.count(goods)
    }

    /// Counts a reaction that has happened so many times, as far as it was of the factory's grains.
    pub fn count_reaction(&mut self, tick: u64, changes: Changes, times: u32) {
        let used = changes
            .iter()
            .filter_map(|[before, _]| self.unused.grains.get(before.as_ref()?));
        let Some(times) = used.max().map(|&unused| unused.min(times.into())) else {
            return;
        };
        for (material, count) in changes
            .into_iter()
            .flat_map(|it| it.into_iter().zip([-times, times]))
        {
            if let Some(material) = material {
                self.count(tick, &Goods::Grains(material), count);
            }
        }
    }

    /// Whether the factory has made any of these goods in the last minute.
    pub fn is_making(&self, tick: u64, goods: &Goods) -> bool {
        let newest_first = self.made.0.iter().rev();
        let mut lately = newest_first.take_while(|(second, _)| second + MINUTE > second_of(tick));
        lately.any(|(_, tally)| tally.count(goods) > 0)
    }

    /// The gold that bins and buckets have paid in the last minute.
    pub fn income(&self, tick: u64) -> u32 {
        self.made.sum(tick, MINUTE, |tally| tally.gold)
    }

    /// Items come first, and each kind is in the order of its ids.
    pub fn last_minute(&self, tick: u64) -> Vec<Throughput> {
        let tallies = self.made.0.iter().chain(&self.used.0);
        let all = BTreeSet::from_iter(
            tallies.flat_map(|(_, tally)| tally.goods().map(|(goods, _)| goods)),
        );
        let each = all.into_iter().map(|goods| Throughput {
            made: self.made.count(tick, MINUTE, &goods),
            used: self.used.count(tick, MINUTE, &goods),
            goods,
        });
        each.filter(|it| it.made > 0 || it.used > 0).collect()
    }

    pub fn apply_renames(&mut self, data: &Data) {
        self.made.apply_renames(data);
        self.used.apply_renames(data);
        self.unused.apply_renames(data);
        (self.history.iter_mut().flatten()).for_each(|it| it.apply_renames(data));
    }
}
