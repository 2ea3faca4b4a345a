//! Buckets, and the levels that filling them completes.
//!
//! A bucket takes what its level wants even before that level's turn, and never more than it
//! needs. Whatever else falls in is thrown back out, so nothing is lost and nothing can clog it.

use std::collections::{BTreeMap, BTreeSet};

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    Actor, ActorId, ActorKind, Cause, Event, Game, receiver::Receiver, terrain::BUCKET_WALL,
};
use crate::{
    data::{Goods, Material, Phase, Stage},
    scene::{Area, BucketFields, Point},
};

/// How many unwanted grains a bucket throws out in a tick.
const REJECTS: usize = 6;
/// Their velocity, in cells a second.
const REJECT_ACROSS: std::ops::Range<f32> = 70.0..110.0;
const REJECT_UP: std::ops::Range<f32> = 130.0..170.0;
/// A bucket looks inside itself once in this many ticks.
const EVERY: u64 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Bucket {
    pub area: Area,
    level: u32,
}

/// By level number.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Progress {
    filled: BTreeMap<u32, u32>,
    done: BTreeSet<u32>,
}

/// A bucket, and how its level stands.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Goal<'a> {
    pub bucket: ActorId,
    pub area: Area,
    /// Counted from 1.
    pub level: u32,
    /// The level's name, its goal in words, what it wants and what it unlocks.
    pub stage: &'a Stage,
    pub count: u32,
    pub target: u32,
    pub done: bool,
}

impl Bucket {
    pub fn new(fields: BucketFields, centre: Point) -> Self {
        Self {
            area: Area::around(centre, fields.width as i32, fields.height as i32),
            level: fields.level,
        }
    }

    pub fn actor(&self, id: ActorId) -> Actor<'_> {
        Actor::new(
            id,
            ActorKind::Bucket,
            self.area.centre(),
            (self.area.width, self.area.height),
        )
    }

    pub fn put(&mut self, centre: Point) {
        self.area = Area::around(centre, self.area.width, self.area.height);
    }
}

impl Game {
    /// Every bucket whose level the data has.
    pub fn buckets(&self) -> impl Iterator<Item = Goal<'_>> {
        self.buckets.keys().filter_map(|&id| self.goal_of(id))
    }

    /// The level being played, with the nearest of its buckets. `None` once all are done.
    pub fn goal(&self) -> Option<Goal<'_>> {
        let far = |goal: &Goal| goal.area.centre().distance(self.player.centre()) as u32;
        self.buckets()
            .filter(|goal| !goal.done)
            .min_by_key(|goal| (goal.level, far(goal)))
    }

    /// Whether the scene has levels, and all are done.
    pub fn has_won(&self) -> bool {
        self.buckets().next().is_some() && self.goal().is_none()
    }

    fn goal_of(&self, id: ActorId) -> Option<Goal<'_>> {
        let &Bucket { area, level } = self.buckets.get(&id)?;
        let stage = self.data.progression.level(level)?;
        let (target, done) = (stage.wants.count(), self.progress.done.contains(&level));
        let filled = self.progress.filled.get(&level).copied().unwrap_or(0);
        let count = if done { target } else { filled.min(target) };
        Some(Goal {
            bucket: id,
            area,
            level,
            stage,
            count,
            target,
            done,
        })
    }

    pub(super) fn set_up_buckets(&mut self) {
        self.terrain
            .wall_buckets(self.buckets.values().map(|bucket| bucket.area).collect());
    }

    pub(super) fn bucket_appetite(&self, id: ActorId, goods: &Goods) -> u32 {
        let goal = self
            .goal_of(id)
            .filter(|goal| goal.stage.wants.goods() == *goods);
        goal.map_or(0, |goal| goal.target - goal.count)
    }

    pub(super) fn fill_bucket(&mut self, id: ActorId, goods: &Goods, count: u32) {
        let Some(&Bucket { area, level }) = self.buckets.get(&id) else {
            return;
        };
        *self.progress.filled.entry(level).or_insert(0) += count;
        self.ledger.of(Cause::Bucket).add(goods, -i64::from(count));
        self.events.push(Event::Filled {
            level,
            count,
            at: area.centre(),
        });
        let early = self
            .goal()
            .map(|goal| goal.level)
            .filter(|&now| now < level);
        if let Some(first) = early.filter(|_| self.bucket_appetite(id, goods) == 0) {
            self.events.push(Event::FilledEarly { first });
        }
    }

    /// Empties the bag of what the bucket at a point wants. Returns whether there was any.
    pub(super) fn deposit(&mut self, at: Point) -> bool {
        let Some(receiver @ Receiver::Bucket(id)) = self.receiver_at(at) else {
            return false;
        };
        let Some(Goods::Item(item)) = self.goal_of(id).map(|goal| goal.stage.wants.goods()) else {
            return false;
        };
        let goods = Goods::Item(item.clone());
        let taken = self
            .inventory
            .take(&self.data, &item, self.appetite(receiver, &goods));
        self.feed(receiver, &goods, taken) > 0
    }

    pub(super) fn tick_buckets(&mut self) {
        let due = self
            .buckets
            .iter()
            .filter(|(id, _)| (self.tick + id.0).is_multiple_of(EVERY));
        for (id, area) in due
            .map(|(&id, bucket)| (id, bucket.area))
            .collect::<Vec<_>>()
        {
            self.sort_grains(id, area);
        }
        while let Some(level) = self
            .goal()
            .filter(|goal| goal.count == goal.target)
            .map(|goal| goal.level)
        {
            self.complete(level);
        }
    }

    /// A full bucket leaves grains alone, as any tub would.
    fn sort_grains(&mut self, id: ActorId, area: Area) {
        let Some(goal) = self.goal_of(id).filter(|goal| goal.count < goal.target) else {
            return;
        };
        let (goods, missing) = (goal.stage.wants.goods(), goal.target - goal.count);
        let inside = Area {
            y: area.y,
            height: area.height - BUCKET_WALL,
            ..area.grown(-BUCKET_WALL)
        };
        let wanted =
            |material: &Material| matches!(&goods, Goods::Grains(id) if *id == material.id);
        // What comes to rest on the rim counts too.
        let mouth = Area {
            y: area.y - 1,
            height: area.height + 1,
            ..area
        };
        let taken = self.terrain.drain(mouth, missing as usize, wanted).len();
        self.feed(Receiver::Bucket(id), &goods, taken as u32);

        let rejects = self.terrain.drain(inside, REJECTS, |material| {
            !wanted(material) && material.phase != Phase::Gas
        });
        if let Some(material) = rejects
            .first()
            .and_then(|&grain| self.terrain.material(grain))
        {
            let (material, at) = (material.id.clone(), area.centre());
            self.nag(
                format!("{id:?}"),
                Event::Rejected {
                    material,
                    wants: goods.clone(),
                    at,
                },
            );
        }
        for grain in rejects {
            let side = if self.rng.r#gen() { 1.0 } else { -1.0 };
            let velocity = Point::new(
                self.rng.gen_range(REJECT_ACROSS) * side,
                -self.rng.gen_range(REJECT_UP),
            );
            self.terrain
                .throw((area.x + area.width / 2, area.y), grain, velocity);
        }
    }

    fn complete(&mut self, level: u32) {
        self.progress.done.insert(level);
        self.events.push(Event::LevelDone(level));
        let gold = self
            .data
            .progression
            .level(level)
            .map_or(0, |stage| stage.gold);
        self.earn(gold, Cause::Reward, self.player.centre());
        self.unlock_earned([level]);
        if self.goal().is_none() {
            self.events.push(Event::Won);
        }
    }

    /// Gives what finished levels unlock, which new data may have added to.
    pub(super) fn revise_progress(&mut self) {
        self.unlock_earned(self.progress.done.clone());
    }

    fn unlock_earned(&mut self, levels: impl IntoIterator<Item = u32>) {
        let data = self.data.clone();
        for stage in levels
            .into_iter()
            .filter_map(|level| data.progression.level(level))
        {
            for item in &stage.unlocks {
                self.inventory.collect(&data, self.plain_stack(item, 1));
            }
        }
    }
}
