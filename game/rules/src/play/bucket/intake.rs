//! Where the goods go that a bucket is given.
//!
//! Each one is kept once: by the open goal that lacks fewest of them, or else it is bought, or else it
//! is put by for a goal that is yet to open. A rate keeps nothing from the others. It only measures
//! what comes in, so every open rate counts the same delivery.

use overburden_data::Goods;
use overburden_inventory::ItemId;

use super::{Buckets, Goal};
use crate::play::{ActorId, Cause, Event, PlayContext, Refusal};

/// How many of some goods each level of a bucket would take, and how many it would buy.
#[derive(Default)]
pub(super) struct Demand {
    open: Vec<(u32, u32)>,
    bought: u32,
    later: Vec<(u32, u32)>,
    rates: Vec<(u32, u32)>,
}

impl Demand {
    pub fn room(&self) -> u32 {
        let kept = self.open.iter().chain(&self.later);
        let kept = kept.fold(self.bought, |sum, it| sum.saturating_add(it.1));
        self.rates.iter().fold(kept, |most, it| most.max(it.1))
    }
}

impl Buckets {
    /// The goals that take anything at a bucket now. One that is timed counts only while it is open.
    /// So does a purity at a bucket that serves all, where it would hold up the goals that are.
    pub(super) fn takers<'a>(
        &'a self,
        ctx: &'a PlayContext,
        id: ActorId,
    ) -> impl Iterator<Item = Goal<'a>> {
        let serves_all = self.serves_all(id);
        self.goals_at(&ctx.data, id).filter(move |goal| {
            let is_timed = goal.is_rate() || goal.stage.within_seconds.is_some();
            let must_be_open = is_timed || serves_all && goal.stage.purity > 0.0;
            goal.count < goal.target && (self.is_open(goal.level) || !must_be_open)
        })
    }

    /// A level that asks for a purity takes grains only if it is among the `pure` ones. One that
    /// wants a rate counts only what the factory makes, so it has no room for what that is not making.
    pub(super) fn demand(
        &self,
        ctx: &PlayContext,
        id: ActorId,
        goods: &Goods,
        pure: &[u32],
    ) -> Demand {
        let mut demand = Demand {
            bought: self.room_to_buy(ctx, id, goods),
            ..Demand::default()
        };
        for goal in self.takers(ctx, id) {
            let is_judged = goal.stage.purity > 0.0 && matches!(goods, Goods::Grains(_));
            let room = self.progress.room_for(ctx, &goal, goods);
            let list = match goal.is_rate() {
                _ if room == 0 || is_judged && !pure.contains(&goal.level) => continue,
                true if !ctx.production.is_making(ctx.tick, goods) => continue,
                true => &mut demand.rates,
                false if self.is_open(goal.level) => &mut demand.open,
                false => &mut demand.later,
            };
            list.push((goal.level, room));
        }
        demand.open.sort_by_key(|&(_, room)| room);
        demand
    }

    /// How many more of these goods a bucket would take from a hand or a spout. Grains that must be
    /// pure have to fall in, with whatever they are mixed with.
    pub fn room_for(&self, ctx: &PlayContext, id: ActorId, goods: &Goods) -> u32 {
        self.demand(ctx, id, goods, &[]).room()
    }

    /// The caller has made sure that there is room.
    pub fn accept(&mut self, ctx: &mut PlayContext, id: ActorId, goods: &Goods, count: u32) {
        let demand = self.demand(ctx, id, goods, &[]);
        self.deliver(ctx, id, goods, count, demand);
    }

    /// Shares out goods that have left the world. They are no more than the demand has room for.
    pub(super) fn deliver(
        &mut self,
        ctx: &mut PlayContext,
        id: ActorId,
        goods: &Goods,
        count: u32,
        demand: Demand,
    ) {
        ctx.record(Cause::Bucket, goods, -i64::from(count));
        let mut left = count;
        let mut share = |room: u32| {
            let share = room.min(left);
            left -= share;
            share
        };
        for (level, room) in demand.open {
            self.fill(ctx, id, level, goods, share(room));
        }
        self.buy(ctx, id, goods, share(demand.bought));
        for (level, room) in demand.later {
            self.fill(ctx, id, level, goods, share(room));
        }
        for (level, room) in demand.rates {
            self.fill(ctx, id, level, goods, room.min(count));
        }
    }

    fn fill(&mut self, ctx: &mut PlayContext, id: ActorId, level: u32, goods: &Goods, count: u32) {
        if count == 0 {
            return;
        }
        self.progress.give(ctx.tick, level, goods, count);
        let at = self.area_of(id).centre();
        ctx.events.push(Event::Filled { level, count, at });
        if !self.serves_all(id)
            && !self.is_open(level)
            && self.takers(ctx, id).next().is_none()
            && let Some(&first) = self.open.first()
        {
            ctx.events.push(Event::FilledEarly { first });
        }
    }

    /// Whether these goods would count towards a rate, which takes nothing from the bag.
    pub fn wants_a_rate_of(&self, ctx: &PlayContext, id: ActorId, goods: &Goods) -> bool {
        !self.demand(ctx, id, goods, &[]).rates.is_empty()
    }

    /// The goals that a click on a bucket is for. It never sells, nor pays towards a goal that the
    /// player cannot see yet.
    fn clicked<'a>(&'a self, ctx: &'a PlayContext, id: ActorId) -> impl Iterator<Item = Goal<'a>> {
        let goals = self.goals_at(&ctx.data, id);
        goals.filter(move |it| !self.serves_all(id) || self.is_open(it.level))
    }

    /// The items that a goal still lacks, each with how many.
    fn lacking(&self, ctx: &PlayContext, goal: &Goal) -> Vec<(ItemId, u32)> {
        let wants = self.wants(ctx, goal).into_iter();
        let items = wants.filter_map(|it| match it.goods {
            Goods::Item(item) => Some((item, it.target.saturating_sub(it.count))),
            Goods::Grains(_) => None,
        });
        let is_lacking = |it: &(_, u32)| goal.count < goal.target && (goal.is_rate() || it.1 > 0);
        items.filter(is_lacking).collect()
    }

    /// Whether a click on a bucket is meant for it, and not for what is in the hand.
    pub fn wants_an_item(&self, ctx: &PlayContext, id: ActorId) -> bool {
        (self.clicked(ctx, id)).any(|goal| !self.lacking(ctx, &goal).is_empty())
    }

    /// Moves what a bucket wants from the bag into it.
    pub fn fill_from_bag(&mut self, ctx: &mut PlayContext, id: ActorId) -> Result<(), Refusal> {
        let counted = self.clicked(ctx, id).filter(|it| !it.is_rate());
        let mut lacking = Vec::from_iter(counted.flat_map(|goal| {
            let items = self.lacking(ctx, &goal).into_iter();
            items.map(move |(item, count)| (goal.level, item, count))
        }));
        let Some((_, first, _)) = lacking.first().cloned() else {
            return match self.clicked(ctx, id).any(|it| it.is_rate()) {
                true => Err(Refusal::WantsARate),
                false => Ok(()),
            };
        };
        if self.serves_all(id) {
            lacking.sort_by_key(|&(.., count)| count);
        }
        let mut any = false;
        for (level, item, count) in lacking {
            let taken = ctx.inventory.take(&ctx.data, &item, count);
            let goods = Goods::Item(item);
            ctx.record(Cause::Bucket, &goods, -i64::from(taken));
            self.fill(ctx, id, level, &goods, taken);
            any |= taken > 0;
        }
        any.then_some(())
            .ok_or_else(|| Refusal::NoneToSpare(ctx.name_of(&first)))
    }
}
