//! How far each level has come. It is kept by level number, so that several buckets can serve one.

use std::collections::{BTreeMap, BTreeSet};

use overburden_data::{Amount, Data, Goods, Stage};
use serde::{Deserialize, Serialize};

use super::{
    Goal,
    renumber::{LevelName, LevelRecord},
};
use crate::play::{PlayContext, Tally, production::Recent};

/// The most seconds over which a rate is measured.
const RATE_WINDOW: u32 = 30;
/// A bucket takes up to this many times the rate that it wants, so a hasty click costs little.
const MOST_OF_RATE: u32 = 3;
/// Purity is that of about this many of the last grains.
const PURITY_GRAINS: f32 = 100.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Progress {
    /// All that each level has been given, some of which it may no longer want.
    pub given: BTreeMap<u32, Tally>,
    pub flows: BTreeMap<u32, RecentIntake>,
    pub done: BTreeSet<u32>,
    pub orders_filled: u32,
    /// What has been bought, and is too little to make up a lot.
    #[serde(default)]
    pub unpaid: Tally,
    /// Which level each number means, from 1.
    pub levels: Vec<LevelName>,
    /// How far the levels had come that the data no longer has.
    pub absent: Vec<LevelRecord>,
}

/// What has lately gone into the buckets of one level.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct RecentIntake {
    given: Recent,
    /// For how many seconds the rate has been met.
    held: u32,
    /// The wanted grains and all grains that fell in, with the older ones counting for less.
    grains: (f32, f32),
}

/// One of the goods that a level wants. For a rate, both numbers are for one minute.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Want {
    pub goods: Goods,
    pub count: u32,
    pub target: u32,
    /// `None` unless it is a rate that is still to be held.
    pub flow: Option<Flow>,
    /// `None` unless it is grains that are still to come in one go.
    pub within_seconds: Option<u32>,
}

/// How many of some goods the factory makes in a minute, and how many reach the bucket. The lesser counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flow {
    pub made: u32,
    pub arriving: u32,
}

impl Progress {
    /// The `count` and the `target` of a level's [`Goal`].
    pub fn count(&self, level: u32, stage: &Stage) -> (u32, u32) {
        let (count, target) = match stage.hold_seconds {
            Some(seconds) => (self.flows.get(&level).map_or(0, |it| it.held), seconds),
            None => stage.all_wants().fold((0, 0), |(count, target), want| {
                (count + self.given_of(level, want), target + want.count())
            }),
        };
        (
            if self.done.contains(&level) {
                target
            } else {
                count.min(target)
            },
            target,
        )
    }

    fn given_of(&self, level: u32, want: &Amount) -> u32 {
        let given = self
            .given
            .get(&level)
            .map_or(0, |it| it.count(&want.goods()));
        given.clamp(0, want.count().into()) as u32
    }

    pub fn wants(&self, ctx: &PlayContext, goal: &Goal) -> Vec<Want> {
        let want = |amount: &Amount| {
            let (goods, target) = (amount.goods(), amount.count());
            let window = rate_window(goal.stage);
            let rate = |recent: &Recent| {
                recent
                    .count(ctx.tick, window.into(), &goods)
                    .saturating_mul(60)
                    / window
            };
            let flow = (goal.is_rate() && !goal.done).then(|| Flow {
                made: rate(&ctx.production.made),
                arriving: self.flows.get(&goal.level).map_or(0, |it| rate(&it.given)),
            });
            let count = match flow {
                _ if goal.done => target,
                Some(flow) => flow.made.min(flow.arriving),
                None => self.given_of(goal.level, amount),
            };
            let is_to_pour = matches!(goods, Goods::Grains(_)) && count < target;
            Want {
                within_seconds: goal.stage.within_seconds.filter(|_| is_to_pour),
                goods,
                count,
                target,
                flow,
            }
        };
        goal.stage.all_wants().map(want).collect()
    }

    pub fn room_for(&self, ctx: &PlayContext, goal: &Goal, goods: &Goods) -> u32 {
        let Some(want) = goal.stage.all_wants().find(|it| it.goods() == *goods) else {
            return 0;
        };
        if goal.stage.hold_seconds.is_none() {
            return want.count() - self.given_of(goal.level, want);
        }
        let (flow, window) = (self.flows.get(&goal.level), rate_window(goal.stage));
        let lately = flow.map_or(0, |it| {
            it.given.count_so_far(ctx.tick, window.into(), goods)
        });
        (want.count() * MOST_OF_RATE * window)
            .div_ceil(60)
            .saturating_sub(lately)
    }

    pub fn give(&mut self, tick: u64, level: u32, goods: &Goods, count: u32) {
        self.given
            .entry(level)
            .or_default()
            .add(goods, count.into());
        self.flows
            .entry(level)
            .or_default()
            .given
            .at(tick)
            .add(goods, count.into());
    }

    /// Forgets the grains that were to come in one go, and that arrived more than `seconds` ago.
    pub fn keep_only_recent(&mut self, tick: u64, level: u32, goods: &Goods, seconds: u32) {
        if let Some((given, flow)) = self.given.get_mut(&level).zip(self.flows.get(&level)) {
            let recent = i64::from(flow.given.count_so_far(tick, u64::from(seconds) + 1, goods));
            given.add(goods, (recent - given.count(goods)).min(0));
        }
    }

    /// Counts an order as filled, and forgets what was given for it under this number.
    pub fn fill_order(&mut self, level: u32) {
        self.orders_filled = self.orders_filled.saturating_add(1);
        self.given.remove(&level);
        self.flows.remove(&level);
    }

    /// Adds seconds to a level's hold, or with none starts it again.
    pub fn hold(&mut self, level: u32, seconds: u32) {
        let held = &mut self.flows.entry(level).or_default().held;
        *held = if seconds > 0 { *held + seconds } else { 0 };
    }

    pub fn purity(&self, level: u32) -> Option<f32> {
        let (wanted, all) = self.flows.get(&level)?.grains;
        (all > 0.0).then(|| wanted / all)
    }

    /// Takes note of grains that have fallen in, and returns the purity with them.
    pub fn judge(&mut self, level: u32, wanted: usize, all: usize) -> f32 {
        let grains = &mut self.flows.entry(level).or_default().grains;
        let kept = ((PURITY_GRAINS - all as f32) / grains.1.max(1.0)).clamp(0.0, 1.0);
        *grains = (
            grains.0 * kept + wanted as f32,
            grains.1 * kept + all as f32,
        );
        grains.0 / grains.1.max(1.0)
    }

    pub fn apply_renames(&mut self, data: &Data) {
        self.unpaid.apply_renames(data);
        self.given
            .values_mut()
            .for_each(|it| it.apply_renames(data));
        self.flows
            .values_mut()
            .for_each(|it| it.given.apply_renames(data));
    }
}

/// The seconds over which a level's rate is measured. They are fewer than it must be held for, so
/// that one delivery cannot meet it.
fn rate_window(stage: &Stage) -> u32 {
    (stage.hold_seconds.unwrap_or(0) * 3 / 4).clamp(1, RATE_WINDOW)
}
