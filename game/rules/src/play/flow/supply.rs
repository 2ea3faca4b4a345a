//! How a chest gives out what it holds: onto each belt that runs away from it, and to whatever is
//! below it or faces away from it. Locked stacks stay.

use overburden_data::{Intake, Store};
use overburden_inventory::{BagIndex, Stack};
use overburden_sand::{Area, BLOCK, Block, Facing, Point};

use super::{Cargo, Neighbours, Receiver, Receivers};
use crate::{
    clock::ticks,
    play::{
        PlayContext, Structure,
        world_item::{self, WorldItems},
    },
};

pub(in crate::play) fn is_time_to_unload(ctx: &PlayContext) -> bool {
    next_unloading(ctx, ctx.tick) == ctx.tick
}

/// The first tick from this one on in which chests give out goods.
pub(in crate::play) fn next_unloading(ctx: &PlayContext, tick: u64) -> u64 {
    let every = ticks(ctx.data.tuning.handling.unload_seconds).max(1);
    tick.next_multiple_of(every.into())
}

impl<'a> Neighbours<'a, '_> {
    /// Whether a chest is on top of a receiver or behind it. A chest in front is for its output, and
    /// chests do not empty into each other.
    fn supplies(self, chest: &Structure, to: Receiver) -> bool {
        let (area, chest) = (self.area_of(to), chest.area());
        match to {
            // A bucket's rim is not on the grid.
            Receiver::Bucket(_) => area.moved(0, -BLOCK).overlaps(chest),
            Receiver::Structure(piece) => {
                let near = [area.moved(0, -1), area.moved(-piece.facing.sign(), 0)];
                piece.kind.is_machinery()
                    && piece.kind.traits().intake != Intake::Nowhere
                    && near.iter().any(|it| it.overlaps(chest))
            }
        }
    }

    pub fn chests_that_supply(self, ctx: &PlayContext, machine: &Structure) -> Vec<Block> {
        if self.chests.is_empty() {
            return Vec::new();
        }
        let near = self.structures.within(machine.area().grown(1));
        let chests =
            near.filter(|it| it.kind.traits().store == Store::Stacks && !ctx.terrain.is_ghost(it));
        let supplying = chests.filter(|chest| self.supplies(chest, Receiver::Structure(machine)));
        supplying.map(|chest| chest.block).collect()
    }

    /// The structures and buckets that a chest gives whole loads to. A machine that has recipes
    /// draws its own batches.
    fn customers(self, ctx: &PlayContext, chest: &Structure) -> Vec<Receiver<'a>> {
        let draws = |to: &Receiver| matches!(to, Receiver::Structure(it) if ctx.data.recipes_of(&it.item).next().is_some());
        let near = self.within(chest.area().grown(BLOCK));
        near.filter(|to| self.supplies(chest, *to) && !draws(to))
            .collect()
    }

    /// Whether a chest gives straight to something that sells.
    pub fn is_on_a_seller(self, ctx: &PlayContext, chest: &Structure) -> bool {
        let sells = |to: &Receiver| matches!(to, Receiver::Structure(it) if it.sells(&ctx.data));
        self.customers(ctx, chest).iter().any(sells)
    }

    /// Whether what is put in a chest may end up sold.
    pub fn leads_to_a_seller(self, ctx: &PlayContext, chest: &Structure) -> bool {
        let mut lines = (belts_away(ctx, chest).into_iter())
            .flat_map(|(way, spot)| self.line_from(ctx, Block::at(spot.centre()), way));
        self.is_on_a_seller(ctx, chest) || lines.any(|it| it.sells(&ctx.data))
    }

    /// Whether a chest has something to give out, and anywhere that it might go.
    pub fn may_unload(self, ctx: &PlayContext, chest: &Structure) -> bool {
        self.first_stack(ctx, chest, |_| true).is_some() && self.has_outlet(ctx, chest)
    }

    /// Whether a chest has something that it could give out, and nowhere for it to go.
    pub fn only_stores(self, ctx: &PlayContext, chest: &Structure) -> bool {
        self.first_stack(ctx, chest, |_| true).is_some() && !self.has_outlet(ctx, chest)
    }

    fn has_outlet(self, ctx: &PlayContext, chest: &Structure) -> bool {
        !(belts_away(ctx, chest).is_empty() && self.customers(ctx, chest).is_empty())
    }

    fn first_stack(
        self,
        ctx: &PlayContext,
        chest: &Structure,
        is_wanted: impl Fn(&Stack) -> bool,
    ) -> Option<(BagIndex, Stack)> {
        let mut stacks = self.chests.get(chest.block)?.contents.stacks();
        let (at, stack) = stacks
            .find(|(_, it)| !it.locked && it.definition(&ctx.data).is_some() && is_wanted(it))?;
        let count = stack.count.min(ctx.data.tuning.handling.unload_count);
        Some((at, stack.with_count(count)))
    }
}

impl Receivers<'_> {
    /// Gives one load to each structure, bucket and belt that a chest supplies.
    pub fn unload(&mut self, ctx: &mut PlayContext, chest: &Structure, items: &mut WorldItems) {
        for to in self.neighbours().customers(ctx, chest) {
            let all = self.neighbours();
            let is_wanted = |stack: &Stack| all.room_for(ctx, to, Cargo::Items(stack)) > 0;
            if let Some((at, load)) = all.first_stack(ctx, chest, is_wanted) {
                let taken = self.give(ctx, to, Cargo::Items(&load), load.count);
                self.take_from_chest(ctx, chest, at, taken);
            }
        }
        for (_, spot) in belts_away(ctx, chest) {
            if let Some((at, load)) = self.neighbours().first_stack(ctx, chest, |_| true) {
                self.take_from_chest(ctx, chest, at, load.count);
                items.spawn(ctx, load, spot.centre(), Point::default(), None);
            }
        }
    }

    fn take_from_chest(
        &mut self,
        ctx: &mut PlayContext,
        chest: &Structure,
        at: BagIndex,
        count: u32,
    ) {
        if let Some(chest) = self
            .chests
            .open(&mut ctx.terrain, self.structures, chest.block)
        {
            chest.contents.take(at, count);
        }
    }
}

/// The free places beside a chest at which a belt would carry an item away, and which way.
fn belts_away(ctx: &PlayContext, chest: &Structure) -> Vec<(Facing, Area)> {
    let (chest, (width, height)) = (chest.area(), world_item::SIZE);
    let floors = (chest.y + BLOCK..=chest.bottom()).step_by(BLOCK as usize);
    let sides = [
        (Facing::Left, chest.x - width),
        (Facing::Right, chest.right()),
    ];
    let spots =
        floors.flat_map(|y| sides.map(|(side, x)| (side, Area::new(x, y - height, width, height))));
    let leads_away = |&(side, spot): &(Facing, Area)| {
        ctx.terrain.belt_under(spot) * side.factor() > 0.0 && ctx.terrain.has_room(spot)
    };
    spots.filter(leads_away).collect()
}
