//! Which levels are open, and how far each has come.
//!
//! A level is open until it is done, once all that it comes after are done. One that the scene has
//! no bucket for holds nothing up. When none is left open, the orders begin.

use overburden_data::{Data, Stage};
use overburden_sand::Area;

use super::{Bucket, Buckets, ORDER, Want};
use crate::play::{ActorId, PlayContext};

/// The progress of a level, with one of its buckets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goal<'a> {
    pub bucket: Option<ActorId>,
    /// That of the bucket, or else of the level's `stands_at`. It is empty if there is neither.
    pub area: Area,
    /// The level's number, counted from 1. An order has a number above that of any level.
    pub level: u32,
    /// If this is an order after the ending, its number from 1.
    pub order: Option<u32>,
    /// The level's name, its goal in words, what it wants and what it unlocks.
    pub stage: &'a Stage,
    /// How many it has of all that it wants. For a rate, this is the seconds that it has been held.
    pub count: u32,
    pub target: u32,
    pub done: bool,
    /// How pure the last grains were, from 0 to 1, if the level asks for a purity and has had any.
    pub purity: Option<f32>,
}

impl Goal<'_> {
    pub fn is_rate(&self) -> bool {
        self.stage.hold_seconds.is_some()
    }
}

impl Buckets {
    /// One for each bucket whose level the data has, and one for each level that needs no bucket. A
    /// bucket that serves all levels shows the first that is open.
    pub fn goals<'a>(&'a self, data: &'a Data) -> impl Iterator<Item = Goal<'a>> {
        let shown = |id| {
            self.goals_at(data, id)
                .min_by_key(|it| (!self.is_open(it.level), it.done))
        };
        self.ids().filter_map(shown).chain(self.quests(data))
    }

    /// The open levels in order, or else the order that is due, each with the nearest of its buckets.
    pub fn open_goals<'a>(&'a self, ctx: &'a PlayContext) -> impl Iterator<Item = Goal<'a>> {
        let levels = (self.open.iter().copied()).chain(self.order.is_some().then_some(ORDER));
        levels.filter_map(move |level| {
            let at_buckets = self.ids().filter_map(|id| {
                let (_, stage) = self.stages_at(&ctx.data, id).find(|it| it.0 == level)?;
                Some(self.goal(Some(id), self.area_of(id), level, stage))
            });
            let quests = self.quests(&ctx.data).filter(|it| it.level == level);
            let far = |goal: &Goal| goal.area.centre().distance(ctx.player.centre()) as u32;
            at_buckets.chain(quests).min_by_key(far)
        })
    }

    pub fn is_open(&self, level: u32) -> bool {
        level == ORDER || self.open.contains(&level)
    }

    /// Whether a level is done, or is skipped by the scene and play has gone past it.
    pub fn is_passed(&self, ctx: &PlayContext, level: u32) -> bool {
        let is_at_orders = || self.open.is_empty() && self.open_goals(ctx).next().is_some();
        self.progress.done.contains(&level) || self.skipped.contains(&level) || is_at_orders()
    }

    /// Whether any level that the scene plays is done.
    pub fn is_any_done(&self, data: &Data) -> bool {
        let mut all = self.ids().flat_map(|id| self.goals_at(data, id));
        all.any(|it| it.done) || self.quests(data).any(|it| it.done)
    }

    pub fn wants(&self, ctx: &PlayContext, goal: &Goal) -> Vec<Want> {
        self.progress.wants(ctx, goal)
    }

    /// All that a bucket serves, whether done, open or yet to open.
    pub(super) fn goals_at<'a>(
        &'a self,
        data: &'a Data,
        id: ActorId,
    ) -> impl Iterator<Item = Goal<'a>> {
        let area = self.area_of(id);
        self.stages_at(data, id)
            .map(move |(level, stage)| self.goal(Some(id), area, level, stage))
    }

    /// An order takes the place of the last level at that one's own bucket.
    fn stages_at<'a>(
        &'a self,
        data: &'a Data,
        id: ActorId,
    ) -> impl Iterator<Item = (u32, &'a Stage)> {
        let (levels, serves_all) = (&data.progression.levels, self.serves_all(id));
        let own = self.level_of(id);
        let is_last = own == Some(levels.len() as u32);
        let order = self.order.as_ref().filter(|_| serves_all || is_last);
        let served = (1..)
            .zip(levels)
            .filter(move |&(level, stage)| match serves_all {
                true => stage.wants.is_some(),
                false => own == Some(level) && order.is_none(),
            });
        served.chain(order.map(|it| (ORDER, it)))
    }

    fn quests<'a>(&'a self, data: &'a Data) -> impl Iterator<Item = Goal<'a>> {
        self.quests.iter().filter_map(|&(level, area)| {
            Some(self.goal(None, area, level, data.progression.level(level)?))
        })
    }

    fn goal<'a>(
        &self,
        bucket: Option<ActorId>,
        area: Area,
        level: u32,
        stage: &'a Stage,
    ) -> Goal<'a> {
        let (count, target) = self.progress.count(level, stage);
        Goal {
            bucket,
            area,
            level,
            order: (level == ORDER).then(|| self.progress.orders_filled.saturating_add(1)),
            stage,
            count,
            target,
            done: self.progress.done.contains(&level),
            purity: self.progress.purity(level).filter(|_| stage.purity > 0.0),
        }
    }

    /// Call this whenever a level is done, or the levels or the buckets have changed.
    pub(super) fn open_levels(&mut self, data: &Data) {
        let (course, done) = (&data.progression, &self.progress.done);
        let has_bucket = |level| {
            let serves = |it: &Bucket| it.serves_all() || it.level == level;
            self.all.values().any(serves)
        };
        let is_to_do = |level: &u32| {
            let is_quest = course.level(*level).is_some_and(|it| it.wants.is_none());
            !done.contains(level) && (is_quest || has_bucket(*level))
        };
        let reached = (1..=course.levels.len() as u32)
            .filter(|it| !done.contains(it) && !course.all_before(*it).iter().any(is_to_do));
        (self.open, self.skipped) = reached.partition(is_to_do);
        let furthest = self.open.last().or(done.last()).copied();
        self.skipped.retain(|&level| Some(level) < furthest);
    }

    /// Sets up the order that is due, if every level is done.
    pub(super) fn take_order(&mut self, data: &Data) {
        let order = data.progression.order(self.progress.orders_filled);
        self.order = order.filter(|_| self.open.is_empty());
    }
}
