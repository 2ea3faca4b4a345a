//! Taking in: how much a structure or a bucket has room for, and giving it that.

use overburden_data::{Data, Goods, MaterialId, Store};
use overburden_inventory::Stack;
use overburden_sand::{Area, Block};

use crate::play::{
    ActorId, PlayContext, Structure, Structures, bucket::Buckets, chest::Chests, machine::Machines,
};

/// Anything that goods can be offered to.
#[derive(Clone, Copy)]
pub(in crate::play) enum Receiver<'a> {
    Structure(&'a Structure),
    Bucket(ActorId),
}

/// What is on offer. The number is given beside it, so a stack's own count is not looked at.
#[derive(Clone, Copy)]
pub(in crate::play) enum Cargo<'a> {
    Grains(&'a MaterialId),
    Items(&'a Stack),
}

impl Cargo<'_> {
    /// What recipes and levels know it as. They want only plain items, so that no better piece of
    /// gear is used up in the place of one.
    pub fn plain(self, data: &Data) -> Option<Goods> {
        match self {
            Self::Grains(material) => Some(Goods::Grains(material.clone())),
            Self::Items(stack) => stack
                .is_plain(data)
                .then(|| Goods::Item(stack.item.clone())),
        }
    }
}

/// The parts of the game that take goods.
pub(in crate::play) struct Receivers<'a> {
    pub structures: &'a Structures,
    pub machines: &'a mut Machines,
    pub buckets: &'a mut Buckets,
    pub chests: &'a mut Chests,
}

/// [`Receivers`] that are only read.
#[derive(Clone, Copy)]
pub(in crate::play) struct Neighbours<'a, 'b> {
    pub structures: &'a Structures,
    pub machines: &'b Machines,
    pub buckets: &'b Buckets,
    pub chests: &'b Chests,
}

impl<'a> Neighbours<'a, '_> {
    pub fn within(self, area: Area) -> impl Iterator<Item = Receiver<'a>> {
        let structures = self.structures.within(area).map(Receiver::Structure);
        structures.chain(self.buckets.overlapping(area).map(Receiver::Bucket))
    }

    /// What is in a block. A structure and a bucket never share one.
    pub fn at(self, block: Block) -> Option<Receiver<'a>> {
        self.within(block.area()).next()
    }

    pub fn area_of(self, receiver: Receiver) -> Area {
        match receiver {
            Receiver::Structure(structure) => structure.area(),
            Receiver::Bucket(id) => self.buckets.area_of(id),
        }
    }

    /// How many more of the cargo a receiver would take. A ghost takes nothing, and nothing takes a
    /// locked stack, a tool or an item that the data has lost.
    pub fn room_for(self, ctx: &PlayContext, to: Receiver, cargo: Cargo) -> u32 {
        let data = &*ctx.data;
        if matches!(cargo, Cargo::Items(it) if it.locked || it.definition(data).is_none()) {
            return 0;
        }
        let room = match to {
            Receiver::Bucket(id) => {
                (cargo.plain(data)).map(|goods| self.buckets.room_for(ctx, id, &goods))
            }
            Receiver::Structure(it) => match (it.kind.traits().store, cargo) {
                (Store::Nothing, _) | (Store::Stacks, Cargo::Grains(_)) => None,
                _ if ctx.terrain.is_ghost(it) => None,
                (Store::Counts, _) => (self.machines.get(it.block))
                    .map(|machine| machine.room_for_cargo(data, &it.item, cargo)),
                (Store::Stacks, Cargo::Items(stack)) => {
                    (self.chests.get(it.block)).map(|chest| chest.contents.room_for(data, stack))
                }
            },
        };
        room.unwrap_or(0)
    }
}

impl<'a> Receivers<'a> {
    pub fn neighbours(&self) -> Neighbours<'a, '_> {
        Neighbours {
            structures: self.structures,
            machines: self.machines,
            buckets: self.buckets,
            chests: self.chests,
        }
    }

    /// Offers it up to `count`, and returns how many it took, which the caller must remove.
    pub fn give(&mut self, ctx: &mut PlayContext, to: Receiver, cargo: Cargo, count: u32) -> u32 {
        let taken = count.min(self.neighbours().room_for(ctx, to, cargo));
        match to {
            _ if taken == 0 => {}
            Receiver::Bucket(id) => {
                if let Some(goods) = cargo.plain(&ctx.data) {
                    self.buckets.accept(ctx, id, &goods, taken);
                }
            }
            Receiver::Structure(it) => {
                ctx.terrain.disturb(it.area());
                match (it.kind.traits().store, cargo) {
                    (Store::Stacks, Cargo::Items(stack)) => {
                        (self.chests).store(&ctx.data, it.block, stack.with_count(taken))
                    }
                    _ => self.machines.store(&ctx.data, it.block, cargo, taken),
                }
            }
        }
        taken
    }
}
