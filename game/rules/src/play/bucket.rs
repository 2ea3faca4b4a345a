//! Buckets, and the levels that filling them completes.
//!
//! A bucket takes what its level wants even before that level's turn, and never more than it
//! needs. Whatever else falls in is thrown back out, so nothing is lost and nothing can clog it.

use std::collections::{BTreeMap, BTreeSet};

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    Actor, ActorId, ActorKind, Cause, Context, Event, Refusal, Tally, Terrain, numbered,
    terrain::BUCKET_WALL,
};
use crate::{
    data::{Data, Goods, Material, Phase, Stage},
    scene::{Area, BucketFields, Point},
};

/// How many unwanted grains a bucket throws out at a time.
const REJECTS: usize = 6;
/// The speeds at which they are thrown, in cells a second.
const REJECT_ACROSS: std::ops::Range<f32> = 70.0..110.0;
const REJECT_UP: std::ops::Range<f32> = 130.0..170.0;
/// A bucket checks its grains once in this many ticks.
const CHECK_PERIOD: u64 = 2;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Buckets {
    #[serde(rename = "buckets", deserialize_with = "numbered::map")]
    all: BTreeMap<ActorId, Bucket>,
    progress: Progress,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Bucket {
    area: Area,
    level: u32,
}

/// Progress is kept by level number, so that several buckets can serve one level.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Progress {
    #[serde(deserialize_with = "numbered::map")]
    filled: BTreeMap<u32, u32>,
    /// All that each level has been given. `filled` is the part of it that the level wants now.
    #[serde(default, deserialize_with = "numbered::map")]
    given: BTreeMap<u32, Tally>,
    done: BTreeSet<u32>,
}

/// A bucket, and the progress of its level.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Goal<'a> {
    pub bucket: ActorId,
    pub area: Area,
    /// The level's number, counted from 1.
    pub level: u32,
    /// The level's name, its goal in words, what it wants and what it unlocks.
    pub stage: &'a Stage,
    pub count: u32,
    pub target: u32,
    pub done: bool,
}

impl Buckets {
    /// Call [`Self::raise_walls`] once all of them have been added.
    pub fn add(&mut self, ctx: &mut Context, fields: BucketFields, centre: Point) -> ActorId {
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

    /// Every bucket whose level the data has.
    pub fn goals<'a>(&self, data: &'a Data) -> impl Iterator<Item = Goal<'a>> {
        self.ids().filter_map(|id| self.goal_of(data, id))
    }

    /// The first level that is not done, with the nearest of its buckets.
    pub fn current_goal<'a>(&self, ctx: &'a Context) -> Option<Goal<'a>> {
        let far = |goal: &Goal| goal.area.centre().distance(ctx.player.centre()) as u32;
        let open = self.goals(&ctx.data).filter(|goal| !goal.done);
        open.min_by_key(|goal| (goal.level, far(goal)))
    }

    pub fn goal_of<'a>(&self, data: &'a Data, bucket: ActorId) -> Option<Goal<'a>> {
        let &Bucket { area, level } = self.all.get(&bucket)?;
        let stage = data.progression.level(level)?;
        let (target, done) = (stage.wants.count(), self.progress.done.contains(&level));
        let filled = self.progress.filled.get(&level).copied().unwrap_or(0);
        let count = if done { target } else { filled.min(target) };
        Some(Goal {
            bucket,
            area,
            level,
            stage,
            count,
            target,
            done,
        })
    }

    /// How many more of these goods a bucket would take.
    pub fn room_for(&self, data: &Data, id: ActorId, goods: &Goods) -> u32 {
        let wanted = |goal: &Goal| goal.stage.wants.goods() == *goods;
        let goal = self.goal_of(data, id).filter(wanted);
        goal.map_or(0, |goal| goal.target - goal.count)
    }

    /// Offers a bucket up to `count`, and returns how many it took.
    pub fn feed(&mut self, ctx: &mut Context, id: ActorId, goods: &Goods, count: u32) -> u32 {
        let room = self.room_for(&ctx.data, id, goods);
        let count = count.min(room);
        let Some(&Bucket { area, level }) = self.all.get(&id).filter(|_| count > 0) else {
            return 0;
        };
        *self.progress.filled.entry(level).or_insert(0) += count;
        (self.progress.given.entry(level).or_default()).add(goods, count.into());
        ctx.ledger.of(Cause::Bucket).add(goods, -i64::from(count));
        let at = area.centre();
        ctx.events.push(Event::Filled { level, count, at });
        let current = self.current_goal(ctx).map(|goal| goal.level);
        if let Some(first) = current.filter(|&first| first < level && count == room) {
            ctx.events.push(Event::FilledEarly { first });
        }
        count
    }

    /// Moves what a bucket wants from the bag into it. Returns whether the bag had any.
    pub fn fill_from_bag(&mut self, ctx: &mut Context, id: ActorId) -> bool {
        let wanted = self.goal_of(&ctx.data, id).map(|it| it.stage.wants.goods());
        let Some(goods @ Goods::Item(item)) = &wanted else {
            return false;
        };
        let room = self.room_for(&ctx.data, id, goods);
        let taken = ctx.inventory.take(&ctx.data, item, room);
        self.feed(ctx, id, goods, taken) > 0
    }

    pub fn tick(&mut self, ctx: &mut Context) {
        let due = self.ids().filter(|id| id.is_due(ctx.tick, CHECK_PERIOD));
        for id in due.collect::<Vec<_>>() {
            self.sort_grains(ctx, id);
        }
        while let Some(goal) = self.current_goal(ctx).filter(|it| it.count == it.target) {
            let (level, gold) = (goal.level, goal.stage.gold);
            self.progress.done.insert(level);
            ctx.events.push(Event::LevelDone(level));
            ctx.give_gold(gold, Cause::Reward, ctx.player.centre());
            self.give_unlocks(ctx);
            if self.current_goal(ctx).is_none() {
                ctx.events.push(Event::Won);
            }
        }
    }

    /// Counts again what each level wants, out of all that it has been given.
    pub fn reload(&mut self, ctx: &Context) {
        let Progress { filled, given, .. } = &mut self.progress;
        let mut swallowed = ctx.ledger.net(Cause::Bucket);
        for (&level, filled) in filled {
            let Some(stage) = ctx.data.progression.level(level) else {
                continue;
            };
            let wanted = stage.wants.goods();
            // The first release saved only the count, so the ledger must show that it was of these.
            let given = given.entry(level).or_insert_with(|| {
                let mut given = Tally::default();
                given.add(
                    &wanted,
                    (-swallowed.count(&wanted)).clamp(0, i64::from(*filled)),
                );
                given
            });
            given.apply_renames(&ctx.data);
            swallowed.merge(given, 1);
            *filled = given.count(&wanted) as u32;
        }
    }

    /// Whether a level is done, or comes before the current one and is skipped by the scene.
    pub fn is_passed(&self, ctx: &Context, level: u32) -> bool {
        let (current, done) = (self.current_goal(ctx), &self.progress.done);
        let reached = current.map(|goal| goal.level).or(done.last().copied());
        done.contains(&level) || Some(level) < reached
    }

    /// Counts the levels before this one as done. They give their unlocks, but not their gold.
    pub fn skip_to(&mut self, ctx: &mut Context, level: u32) -> Result<(), Refusal> {
        let last = ctx.data.progression.levels.len() as u32;
        if !(1..=last + 1).contains(&level) {
            return Err(Refusal::NoSuchLevel { last });
        }
        self.progress.done.extend(1..level);
        self.give_unlocks(ctx);
        Ok(())
    }

    /// Gives the unlocks of the levels that are passed, so that no goal needs a structure that
    /// cannot be had.
    pub fn give_unlocks(&self, ctx: &mut Context) {
        let levels = (1..).zip(&ctx.data.progression.levels);
        let passed = Vec::from_iter(levels.filter(|&(level, _)| self.is_passed(ctx, level)));
        let unlocks = passed.iter().flat_map(|(_, stage)| &stage.unlocks);
        ctx.inventory.unlock_each(&ctx.data, unlocks);
    }

    /// Takes the wanted grains and throws out the others. A full bucket leaves all of them alone.
    fn sort_grains(&mut self, ctx: &mut Context, id: ActorId) {
        let Some(goal) = self
            .goal_of(&ctx.data, id)
            .filter(|it| it.count < it.target)
        else {
            return;
        };
        let (area, wants, room) = (
            goal.area,
            goal.stage.wants.goods(),
            goal.target - goal.count,
        );
        let wanted = |it: &Material| matches!(&wants, Goods::Grains(id) if *id == it.id);
        // Grains that come to rest on the rim count too.
        let with_rim = Area::new(area.x, area.y - 1, area.width, area.height + 1);
        let taken = ctx.terrain.drain(with_rim, room as usize, wanted).len();
        self.feed(ctx, id, &wants, taken as u32);

        let inside = Area {
            y: area.y,
            height: area.height - BUCKET_WALL,
            ..area.grown(-BUCKET_WALL)
        };
        let unwanted = |it: &Material| !wanted(it) && it.phase != Phase::Gas;
        let rejects = ctx.terrain.drain(inside, REJECTS, unwanted);
        if let Some(material) = rejects.first().and_then(|&it| ctx.terrain.material(it)) {
            let (material, at) = (material.id.clone(), area.centre());
            ctx.warn(
                format!("{id:?}"),
                Event::Rejected {
                    material,
                    wants,
                    at,
                },
            );
        }
        for grain in rejects {
            let side = if ctx.rng.r#gen() { 1.0 } else { -1.0 };
            let across = ctx.rng.gen_range(REJECT_ACROSS) * side;
            let velocity = Point::new(across, -ctx.rng.gen_range(REJECT_UP));
            let from = (area.x + area.width / 2, area.y);
            ctx.terrain.throw(from, grain, velocity);
        }
    }
}
