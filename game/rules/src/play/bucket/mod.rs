//! Levels, and the buckets that most of them are completed by filling.
//!
//! A bucket takes what its level wants even before that level's turn, and never more than it
//! needs. Whatever else falls in is thrown back out, so nothing is lost and nothing can clog it.

mod completion;
mod grains;
mod progress;
mod renumber;

use std::collections::{BTreeMap, BTreeSet};

use overburden_data::{Data, Goods, Stage};
use overburden_inventory::ItemId;
use overburden_sand::{Area, Point};
use progress::Progress;
use serde::{Deserialize, Serialize};

use super::{Actor, ActorId, ActorKind, Cause, Event, PlayContext, Refusal, Terrain};
use crate::{clock::TICKS_A_SECOND, scene::BucketFields};

pub use progress::Want;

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
    /// The buckets whose level number now means another level. Each is yet to move to its node.
    #[serde(skip)]
    renumbered: BTreeSet<ActorId>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Bucket {
    area: Area,
    level: u32,
}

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

impl Buckets {
    /// Call [`Self::raise_walls`] once all of them have been added.
    pub fn add(&mut self, ctx: &mut PlayContext, fields: BucketFields, centre: Point) -> ActorId {
        let area = Area::around(centre, fields.width as i32, fields.height as i32);
        let (id, level) = (ctx.new_actor(), fields.level);
        self.all.insert(id, Bucket { area, level });
        id
    }

    /// Call [`Self::raise_walls`] afterwards. The progress of its level is kept.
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
        self.ids()
            .filter(move |id| self.all[id].area.overlaps(area))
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

    /// One for each bucket whose level the data has, and one for each level that needs no bucket.
    pub fn goals<'a>(&'a self, data: &'a Data) -> impl Iterator<Item = Goal<'a>> {
        let quests = self.quests.iter().filter_map(|&(level, area)| {
            Some(self.goal(None, area, level, data.progression.level(level)?))
        });
        self.ids()
            .filter_map(|id| self.goal_of(data, id))
            .chain(quests)
    }

    /// The first level that is not done, with the nearest of its buckets.
    pub fn current_goal<'a>(&'a self, ctx: &'a PlayContext) -> Option<Goal<'a>> {
        let far = |goal: &Goal| goal.area.centre().distance(ctx.player.centre()) as u32;
        let open = self.goals(&ctx.data).filter(|goal| !goal.done);
        open.min_by_key(|goal| (goal.level, far(goal)))
    }

    pub fn goal_of<'a>(&'a self, data: &'a Data, bucket: ActorId) -> Option<Goal<'a>> {
        self.goal_with(data, self.order.as_ref(), bucket)
    }

    /// The goal borrows only `data` and `order`, so the buckets can change while it is held.
    fn goal_with<'a>(
        &self,
        data: &'a Data,
        order: Option<&'a Stage>,
        bucket: ActorId,
    ) -> Option<Goal<'a>> {
        let &Bucket { area, level } = self.all.get(&bucket)?;
        let (level, stage) = match order {
            Some(order) if level as usize == data.progression.levels.len() => (ORDER, order),
            _ => (level, data.progression.level(level)?),
        };
        Some(self.goal(Some(bucket), area, level, stage))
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

    pub fn wants(&self, ctx: &PlayContext, goal: &Goal) -> Vec<Want> {
        self.progress.wants(ctx, goal)
    }

    /// How many more of these goods a bucket would take from a hand or a spout. Grains that must be
    /// pure have to fall in, with whatever they are mixed with.
    pub fn room_for(&self, ctx: &PlayContext, id: ActorId, goods: &Goods) -> u32 {
        let is_judged = |goal: &Goal| goal.stage.purity > 0.0 && matches!(goods, Goods::Grains(_));
        let goal = self.open_goal(ctx, id).filter(|goal| !is_judged(goal));
        goal.map_or(0, |goal| self.room_in(ctx, &goal, goods))
    }

    /// A level that wants a rate counts only what the factory makes, so its bucket has no room for
    /// goods that the factory is not making.
    fn room_in(&self, ctx: &PlayContext, goal: &Goal, goods: &Goods) -> u32 {
        match goal.stage.hold_seconds.is_some() && !ctx.production.is_making(ctx.tick, goods) {
            true => 0,
            false => self.progress.room_for(ctx, goal, goods),
        }
    }

    pub fn wants_a_rate(&self, ctx: &PlayContext, id: ActorId) -> bool {
        (self.goal_of(&ctx.data, id)).is_some_and(|it| it.stage.hold_seconds.is_some())
    }

    /// The first item that a bucket still wants, now or in its level's turn.
    pub fn wanted_item(&self, ctx: &PlayContext, id: ActorId) -> Option<ItemId> {
        let goal = self
            .goal_of(&ctx.data, id)
            .filter(|it| it.count < it.target)?;
        let is_rate = goal.stage.hold_seconds.is_some();
        let wants = self.wants(ctx, &goal).into_iter();
        wants
            .filter(|it| is_rate || it.count < it.target)
            .find_map(|it| match it.goods {
                Goods::Item(item) => Some(item),
                Goods::Grains(_) => None,
            })
    }

    /// A bucket's goal, if it takes anything now. A rate counts only in its level's turn.
    fn open_goal<'a>(&'a self, ctx: &'a PlayContext, id: ActorId) -> Option<Goal<'a>> {
        let is_due = |goal: &Goal| {
            goal.stage.hold_seconds.is_none()
                || self
                    .current_goal(ctx)
                    .is_some_and(|it| it.level == goal.level)
        };
        self.goal_of(&ctx.data, id)
            .filter(|goal| goal.count < goal.target && is_due(goal))
    }

    /// The caller has made sure that there is room.
    pub fn accept(&mut self, ctx: &mut PlayContext, id: ActorId, goods: &Goods, count: u32) {
        let Some(Goal { area, level, .. }) = self.goal_of(&ctx.data, id).filter(|_| count > 0)
        else {
            return;
        };
        self.progress.give(ctx.tick, level, goods, count);
        ctx.record(Cause::Bucket, goods, -i64::from(count));
        let at = area.centre();
        ctx.events.push(Event::Filled { level, count, at });
        let current = self.current_goal(ctx).map(|goal| goal.level);
        let is_full = self
            .goal_of(&ctx.data, id)
            .is_some_and(|it| it.count == it.target);
        if let Some(first) = current.filter(|&first| first < level && is_full) {
            ctx.events.push(Event::FilledEarly { first });
        }
    }

    /// Moves what a bucket wants from the bag into it.
    pub fn fill_from_bag(&mut self, ctx: &mut PlayContext, id: ActorId) -> Result<(), Refusal> {
        if self.wants_a_rate(ctx, id) {
            return Err(Refusal::WantsARate);
        }
        let (data, mut any) = (ctx.data.clone(), false);
        let wants = self
            .goal_of(&data, id)
            .into_iter()
            .flat_map(|goal| goal.stage.all_wants());
        for want in Vec::from_iter(wants.cloned()) {
            if let goods @ Goods::Item(item) = &want.goods() {
                let room = self.room_for(ctx, id, goods);
                let taken = ctx.inventory.take(&data, item, room);
                self.accept(ctx, id, goods, taken);
                any |= taken > 0;
            }
        }
        match self.wanted_item(ctx, id).filter(|_| !any) {
            Some(item) => Err(Refusal::NoneToSpare(ctx.name_of(&item))),
            None => Ok(()),
        }
    }

    pub fn tick(&mut self, ctx: &mut PlayContext) {
        let due = self.ids().filter(|id| id.is_due(ctx.tick, CHECK_PERIOD));
        for id in due.collect::<Vec<_>>() {
            self.sort_grains(ctx, id);
        }
        if ctx.tick.is_multiple_of(TICKS_A_SECOND.into()) {
            self.time_rate(ctx);
        }
    }

    /// Counts the current level or order as done.
    fn complete(&mut self, ctx: &mut PlayContext, level: u32, order: Option<u32>, gold: u32) {
        match order {
            Some(_) => self.progress.fill_order(ORDER),
            None => _ = self.progress.done.insert(level),
        }
        self.wake_feeders(&mut ctx.terrain);
        ctx.events.push(
            order.map_or(Event::LevelDone(level), |number| Event::OrderDone {
                number,
                gold,
            }),
        );
    }

    /// Sets up the order that is due, if every level is done.
    fn take_order(&mut self, ctx: &PlayContext) {
        self.order = None;
        if self.current_goal(ctx).is_none() {
            self.order = ctx.data.progression.order(self.progress.orders_filled);
        }
    }

    /// Counts one more second of the current level's rate, or starts again.
    fn time_rate(&mut self, ctx: &mut PlayContext) {
        if let Some(goal) = self
            .current_goal(ctx)
            .filter(|it| it.stage.hold_seconds.is_some())
        {
            let is_met = self
                .wants(ctx, &goal)
                .iter()
                .all(|it| it.count >= it.target);
            self.progress.hold(goal.level, is_met);
            self.wake_feeders(&mut ctx.terrain);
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
        self.take_order(ctx);
    }

    /// Counts goods towards a level, though none have gone into its bucket.
    pub fn credit(&mut self, level: u32, goods: &Goods, count: i64) {
        let given = self.progress.given.entry(level).or_default();
        given.add(goods, count);
    }

    /// Whether a level is done, or comes before the current one and is skipped by the scene.
    pub fn is_passed(&self, ctx: &PlayContext, level: u32) -> bool {
        let (current, done) = (self.current_goal(ctx), &self.progress.done);
        let reached = current.map(|goal| goal.level).or(done.last().copied());
        done.contains(&level) || Some(level) < reached
    }

    /// Counts the levels before this one as done. They give their unlocks, but not their gold.
    pub fn skip_to(&mut self, ctx: &mut PlayContext, level: u32) -> Result<(), Refusal> {
        let last = ctx.data.progression.levels.len() as u32;
        if !(1..=last + 1).contains(&level) {
            return Err(Refusal::NoSuchLevel { last });
        }
        self.progress.done.extend(1..level);
        self.take_order(ctx);
        self.wake_feeders(&mut ctx.terrain);
        self.give_unlocks(ctx);
        Ok(())
    }

    /// Gives the unlocks of the levels that are passed, so that no goal needs a structure that
    /// cannot be had.
    pub fn give_unlocks(&self, ctx: &mut PlayContext) {
        let levels = (1..).zip(&ctx.data.progression.levels);
        let passed = Vec::from_iter(levels.filter(|&(level, _)| self.is_passed(ctx, level)));
        let unlocks = passed.iter().flat_map(|(_, stage)| &stage.unlocks);
        ctx.inventory.unlock_each(&ctx.data, unlocks);
    }
}
