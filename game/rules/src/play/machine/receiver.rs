//! Machines and buckets, as things that can be fed by hand, by belt or by a machine. Chests take
//! what belts and machines bring, after those.

use super::{Machines, surplus};
use crate::play::{
    ActorId, Block, Context, Structure, Structures, bucket::Buckets, chest::Chests,
    world_item::Toss,
};
use crate::{
    data::{Data, Goods, ItemId, StructureKind},
    inventory::Stack,
    scene::{Area, Point},
};

#[derive(Clone, Copy)]
pub(in crate::play) enum Receiver<'a> {
    Machine(&'a Structure),
    Bucket(ActorId),
}

pub(in crate::play) struct Receivers<'a> {
    pub structures: &'a Structures,
    pub machines: &'a mut Machines,
    pub buckets: &'a mut Buckets,
    pub chests: &'a mut Chests,
}

/// The receivers, to ask and not to feed.
#[derive(Clone, Copy)]
pub(super) struct Neighbours<'a, 'b> {
    pub structures: &'a Structures,
    machines: &'b Machines,
    buckets: &'b Buckets,
}

impl Machines {
    pub(super) fn neighbours<'a, 'b>(
        &'b self,
        structures: &'a Structures,
        buckets: &'b Buckets,
    ) -> Neighbours<'a, 'b> {
        Neighbours {
            structures,
            machines: self,
            buckets,
        }
    }
}

impl<'a> Neighbours<'a, '_> {
    fn within(self, area: Area) -> impl Iterator<Item = Receiver<'a>> {
        let machines = self
            .structures
            .within(area)
            .filter(|it| it.kind.is_machinery());
        let buckets = self.buckets.overlapping(area).map(Receiver::Bucket);
        machines.map(Receiver::Machine).chain(buckets)
    }

    fn room_for(self, ctx: &Context, to: Receiver, goods: &Goods) -> u32 {
        match to {
            Receiver::Machine(structure) => self.machines.room_for(ctx, structure, goods),
            Receiver::Bucket(id) => self.buckets.room_for(ctx, id, goods),
        }
    }

    /// Whether something in an area would take one more of these goods.
    pub fn have_room(self, ctx: &Context, area: Area, goods: &Goods) -> bool {
        self.within(area)
            .any(|to| self.room_for(ctx, to, goods) > 0)
    }
}

impl<'a> Receivers<'a> {
    pub fn at(&self, point: Point) -> Option<Receiver<'a>> {
        let (x, y) = point.cell();
        self.within(Area::new(x, y, 1, 1)).next()
    }

    pub(super) fn neighbours(&self) -> Neighbours<'a, '_> {
        self.machines.neighbours(self.structures, self.buckets)
    }

    fn within(&self, area: Area) -> impl Iterator<Item = Receiver<'a>> {
        self.neighbours().within(area)
    }

    /// How many more of these goods it would take.
    pub fn room_for(&self, ctx: &Context, to: Receiver, goods: &Goods) -> u32 {
        self.neighbours().room_for(ctx, to, goods)
    }

    /// Offers it up to `count`, and returns how many it took, which the caller must remove.
    pub fn feed(&mut self, ctx: &mut Context, to: Receiver, goods: &Goods, count: u32) -> u32 {
        match to {
            Receiver::Machine(structure) => self.machines.feed(ctx, structure, goods, count),
            Receiver::Bucket(id) => self.buckets.feed(ctx, id, goods, count),
        }
    }

    /// Offers up to `count` to the receivers in an area, and returns how many they took.
    pub fn feed_in(&mut self, ctx: &mut Context, area: Area, goods: &Goods, count: u32) -> u32 {
        let all = Vec::from_iter(self.within(area));
        all.into_iter().fold(0, |taken, to| {
            taken + self.feed(ctx, to, goods, count - taken)
        })
    }

    /// The chests on top of a machine and behind it. A chest in front is for its output.
    pub fn chests_that_supply(&self, ctx: &Context, machine: &Structure) -> Vec<Block> {
        let area = machine.area();
        let near = [
            area.moved(0, -1),
            area.moved(-machine.facing.sign() as i32, 0),
        ];
        near.map(|area| self.chests.touching(ctx, self.structures, area))
            .concat()
    }

    /// Feeds a batch to the first receiver in an area that has room for all of it, if there is one.
    pub fn feed_batch(&mut self, ctx: &mut Context, area: Area, goods: &Goods, count: u32) -> bool {
        let has_room = |&to: &Receiver| self.room_for(ctx, to, goods) >= count;
        let found = self.within(area).find(has_room);
        found.map(|to| self.feed(ctx, to, goods, count)).is_some()
            || matches!(goods, Goods::Item(item) if self.store_batch(ctx, area, item, count))
    }

    fn store_batch(&mut self, ctx: &mut Context, area: Area, item: &ItemId, count: u32) -> bool {
        let mut batch = Stack::plain(&ctx.data, item.clone(), count);
        let has_room = |&block: &Block| {
            (self.chests.get(block))
                .is_some_and(|it| it.contents.room_for(&ctx.data, &batch) >= count)
        };
        if let Some(block) = self
            .chests
            .touching(ctx, self.structures, area)
            .into_iter()
            .find(has_room)
        {
            self.chests.store(ctx, self.structures, block, &mut batch);
        }
        batch.count == 0
    }

    /// Takes out of a stack what the receivers that touch it want, leaving out the one that made it.
    /// Returns where a machine passes the rest on to.
    pub fn feed_stack(
        &mut self,
        ctx: &mut Context,
        stack: &mut Stack,
        body: Area,
        maker: Option<Block>,
    ) -> Option<Toss> {
        let area = body.grown(1);
        if !ctx.terrain.has_wall_in(area) && self.buckets.overlapping(area).next().is_none() {
            return None;
        }
        let is_maker = |to| matches!(to, Receiver::Machine(it) if Some(it.block) == maker);
        let others: Vec<_> = self.within(area).filter(|&to| !is_maker(to)).collect();
        for to in others {
            if let Some(goods) = as_goods(stack, &ctx.data) {
                stack.count -= self.feed(ctx, to, &goods, stack.count);
            }
        }
        for block in self.chests.touching(ctx, self.structures, area) {
            if Some(block) != maker {
                self.chests.store(ctx, self.structures, block, stack);
            }
        }
        let goods = Goods::Item(stack.item.clone());
        self.structures.within(area).find_map(|it| match it.kind {
            _ if ctx.terrain.is_ghost(it) => None,
            StructureKind::Splitter => {
                self.machines
                    .all
                    .get_mut(&it.block)?
                    .split_item(&ctx.terrain, it, body, &goods)
            }
            StructureKind::Sieve => None,
            kind if kind.is_machinery() => surplus::pass_item(&ctx.terrain, it, body),
            _ => None,
        })
    }
}

/// Machines keep no quality, so only a plain stack can be fed to them, and only if it is unlocked.
pub(in crate::play) fn as_goods(stack: &Stack, data: &Data) -> Option<Goods> {
    let plain = stack.quality == *data.plain_quality() && !stack.locked;
    plain.then(|| Goods::Item(stack.item.clone()))
}
