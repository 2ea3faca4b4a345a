//! Levels, and the buckets that most of them are completed by filling.
//!
//! A bucket serves one level, or all of them. It takes what a level wants even before that level's
//! turn, and never more than it needs. Other grains are thrown back out, and other items wait on its
//! rim, so nothing is lost and nothing can clog it.

mod completion;
mod goals;
mod grains;
mod intake;
mod progress;
mod purchases;
mod renumber;

use std::collections::{BTreeMap, BTreeSet};

use overburden_data::{Goods, Progression, Stage};
use overburden_sand::{Area, Point};
use progress::Progress;
use serde::{Deserialize, Serialize};

use super::{Actor, ActorId, ActorKind, PlayContext, Terrain};
use crate::{clock::TICKS_A_SECOND, scene::BucketFields};

pub use goals::Goal;
pub use progress::{Flow, Want};

/// A bucket checks its grains once in this many ticks.
const CHECK_PERIOD: u64 = 2;
/// An order has this in place of a level's number.
const ORDER: u32 = u32::MAX;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Buckets {
    all: BTreeMap<ActorId, Bucket>,
    progress: Progress,
    /// What the last level's bucket wants now that the game is won.
    #[serde(skip)]
    order: Option<Stage>,
    /// The levels that want nothing in a bucket, each with the area of its `stands_at`.
    #[serde(skip)]
    quests: Vec<(u32, Area)>,
    /// The levels that are being played. It follows from `progress`, and is kept since every tick asks.
    #[serde(skip)]
    open: BTreeSet<u32>,
    /// The levels that the scene has no bucket for, and that play has gone past.
    #[serde(skip)]
    skipped: BTreeSet<u32>,
    /// The buckets whose level number now means another level. Each is yet to move to its node.
    #[serde(skip)]
    renumbered: BTreeSet<ActorId>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Bucket {
    area: Area,
    level: u32,
}

impl Bucket {
    fn serves_all(&self) -> bool {
        self.level == Progression::ALL_LEVELS
    }
}

impl Buckets {
    /// Call [`Self::reload`] and [`Self::raise_walls`] once all of them have been added.
    pub fn add(&mut self, ctx: &mut PlayContext, fields: BucketFields, centre: Point) -> ActorId {
        let area = Area::around(centre, fields.width as i32, fields.height as i32);
        let (id, level) = (ctx.new_actor(), fields.level);
        self.all.insert(id, Bucket { area, level });
        id
    }

    /// Call [`Self::reload`] and [`Self::raise_walls`] afterwards. The progress of its level is kept.
    pub fn remove(&mut self, id: ActorId) {
        self.all.remove(&id);
    }

    pub fn level_of(&self, id: ActorId) -> Option<u32> {
        Some(self.all.get(&id)?.level)
    }

    pub fn area_of(&self, id: ActorId) -> Area {
        self.all.get(&id).map(|it| it.area).unwrap_or_default()
    }

    pub fn raise_walls(&self, terrain: &mut Terrain) {
        terrain.wall_buckets(self.all.values().map(|bucket| bucket.area).collect());
    }

    pub fn ids(&self) -> impl Iterator<Item = ActorId> {
        self.all.keys().copied()
    }

    pub fn overlapping(&self, area: Area) -> impl Iterator<Item = ActorId> {
        let touched = self
            .all
            .iter()
            .filter(move |(_, it)| it.area.overlaps(area));
        touched.map(|(&id, _)| id)
    }

    pub fn actor(&self, id: ActorId) -> Option<Actor<'_>> {
        let area = self.all.get(&id)?.area;
        Some(Actor::new(id, ActorKind::Bucket, area.centre(), area))
    }

    pub fn put(&mut self, id: ActorId, centre: Point, terrain: &mut Terrain) {
        if let Some(Bucket { area, .. }) = self.all.get_mut(&id) {
            *area = Area::around(centre, area.width, area.height);
            self.raise_walls(terrain);
        }
    }

    /// Call [`Self::raise_walls`] afterwards.
    pub fn resize(&mut self, id: ActorId, fields: BucketFields) {
        if let Some(Bucket { area, .. }) = self.all.get_mut(&id) {
            *area = Area::around(area.centre(), fields.width as i32, fields.height as i32);
        }
    }

    fn serves_all(&self, id: ActorId) -> bool {
        self.all.get(&id).is_some_and(Bucket::serves_all)
    }

    pub fn tick(&mut self, ctx: &mut PlayContext) {
        let due = self.ids().filter(|id| id.is_due(ctx.tick, CHECK_PERIOD));
        for id in due.collect::<Vec<_>>() {
            self.sort_grains(ctx, id);
        }
        if ctx.tick.is_multiple_of(TICKS_A_SECOND.into()) {
            self.time_rates(ctx);
            self.time_loads(ctx);
            // What the factory has made since may be bought now.
            if self
                .ids()
                .any(|id| self.purchases(&ctx.data, id).next().is_some())
            {
                self.wake_feeders(&mut ctx.terrain);
            }
        }
    }

    /// Adds to the hold of each open goal whose rate is met, or starts it again. Call this each second.
    fn time_rates(&mut self, ctx: &mut PlayContext) {
        let seconds = |goal: &Goal| {
            let wants = self.wants(ctx, goal).into_iter();
            let times = wants
                .map(|it| it.count / it.target.max(1))
                .min()
                .unwrap_or(1);
            if goal.stage.surplus_counts {
                times
            } else {
                times.min(1)
            }
        };
        let rates = self.open_goals(ctx).filter(Goal::is_rate);
        for (level, seconds) in Vec::from_iter(rates.map(|it| (it.level, seconds(&it)))) {
            self.progress.hold(level, seconds);
            self.wake_feeders(&mut ctx.terrain);
        }
    }

    /// Takes from each open goal the grains that were to come in one go, and came too long ago.
    fn time_loads(&mut self, ctx: &PlayContext) {
        let loads = self.open_goals(ctx).flat_map(|goal| {
            let wants = self.wants(ctx, &goal).into_iter();
            wants.filter_map(move |it| Some((goal.level, it.goods, it.within_seconds?)))
        });
        for (level, goods, seconds) in Vec::from_iter(loads) {
            (self.progress).keep_only_recent(ctx.tick, level, &goods, seconds);
        }
    }

    /// Call this when a bucket may have room that it did not have.
    fn wake_feeders(&self, terrain: &mut Terrain) {
        self.all
            .values()
            .for_each(|bucket| terrain.disturb(bucket.area));
    }

    /// Moves a bucket to its node, if its number means another level than when it was placed.
    pub fn follow_level(&mut self, id: ActorId, centre: Point, terrain: &mut Terrain) {
        if self.renumbered.remove(&id) {
            self.put(id, centre, terrain);
        }
    }

    pub fn reload(&mut self, ctx: &PlayContext) {
        let changed = self.progress.renumber(&ctx.data);
        let buckets = self
            .all
            .iter()
            .filter(|(_, it)| changed.contains(&it.level));
        self.renumbered.extend(buckets.map(|(&id, _)| id));
        self.progress.apply_renames(&ctx.data);
        let quests = (1..)
            .zip(&ctx.data.progression.levels)
            .filter(|(_, it)| it.wants.is_none());
        self.quests = quests
            .map(|(level, it)| (level, ctx.places.first(&it.stands_at).unwrap_or_default()))
            .collect();
        self.open_levels(&ctx.data);
        self.take_order(&ctx.data);
    }

    /// Counts goods towards a level, though none have gone into its bucket.
    pub fn credit(&mut self, level: u32, goods: &Goods, count: i64) {
        let given = self.progress.given.entry(level).or_default();
        given.add(goods, count);
    }
}
