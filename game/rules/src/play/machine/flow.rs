//! How grains get into a machine, and how its output gets out.
//!
//! It takes what it can use from its top and sides. The rest is a [`surplus`], which it passes on.

use super::{
    Machine, Receivers,
    spout::Spout,
    surplus::{self, port},
};
use crate::{
    data::{Goods, ItemId, Material, Phase},
    inventory::Stack,
    play::{Context, Facing, Structure, world_item::WorldItems},
    scene::{Area, Point},
};

/// How far from its top and sides a machine draws grains in.
const INTAKE: i32 = 2;
/// The speed at which output leaves it, in cells a second.
const OUTPUT_SPEED: f32 = 20.0;
/// Output that has come to rest this near the machine is added to, until it is a full stack.
pub(super) const PILE_RANGE: f32 = 24.0;
/// How many grains of a recipe's further outputs leave in a tick.
const GRAINS_A_TICK: u32 = 2;

impl Machine {
    /// Returns whether it took or passed on any.
    pub(super) fn take_in_grains(&mut self, ctx: &mut Context, structure: &Structure) -> bool {
        let mut moved = false;
        for (intake, side) in intakes(structure) {
            let found = ctx.terrain.loose_in(intake);
            for (material, _) in &found {
                let goods = Goods::Grains(material.clone());
                let room = self.room_for(&ctx.data, &structure.item, &goods) as usize;
                let is_it = |found: &Material| found.id == *material;
                let taken = ctx.terrain.drain(intake, room, is_it).len();
                self.contents.add(&goods, taken as i64);
                moved |= taken > 0;
            }
            if found.iter().any(|(_, phase)| *phase == Phase::Powder)
                && let Some(way) = surplus::way_on(&ctx.terrain, structure, side)
            {
                moved |= surplus::pass_grains(ctx, structure, intake, way);
            }
        }
        moved
    }

    /// Whether powder that it cannot take lies against it, with no way on.
    pub(super) fn is_jammed(&self, ctx: &Context, structure: &Structure) -> bool {
        let is_surplus = |(material, phase)| {
            phase == Phase::Powder
                && self.room_for(&ctx.data, &structure.item, &Goods::Grains(material)) == 0
        };
        intakes(structure).into_iter().any(|(intake, side)| {
            let mut found = ctx.terrain.loose_in(intake).into_iter();
            found.any(is_surplus)
                && surplus::way_on(&ctx.terrain, structure, side)
                    .is_some_and(|way| surplus::outlet(&ctx.terrain, structure, way).is_none())
        })
    }

    /// Sends on what it can of the last batch's further outputs. Returns whether any left.
    pub(super) fn empty_outbox(
        &mut self,
        ctx: &mut Context,
        structure: &Structure,
        others: &mut Receivers,
        items: &mut WorldItems,
    ) -> bool {
        let mut any = false;
        for (goods, count) in Vec::from_iter(self.outbox.goods()) {
            let gone = self.put_out(ctx, structure, others, items, &goods, count as u32);
            self.outbox.add(&goods, -i64::from(gone));
            any |= gone > 0;
        }
        any
    }

    /// Returns how many left. Items leave all at once or not at all, and grains in a trickle.
    pub(super) fn put_out(
        &mut self,
        ctx: &mut Context,
        structure: &Structure,
        others: &mut Receivers,
        items: &mut WorldItems,
        goods: &Goods,
        count: u32,
    ) -> u32 {
        match goods {
            Goods::Grains(material) => Spout::of(ctx, others.neighbours(), structure, material)
                .pour(ctx, others, material, count.min(GRAINS_A_TICK)),
            Goods::Item(item) => {
                let has_left =
                    others.feed_batch(ctx, port(structure, structure.facing), goods, count)
                        || self.drop_output(ctx, items, structure, item, count);
                if has_left { count } else { 0 }
            }
        }
    }

    /// Puts a batch on the pile in front, or starts a pile. Returns false if there is no room.
    fn drop_output(
        &mut self,
        ctx: &mut Context,
        items: &mut WorldItems,
        structure: &Structure,
        item: &ItemId,
        count: u32,
    ) -> bool {
        let port = port(structure, structure.facing);
        if let Some((pile, at)) = self.last_output.and_then(|id| items.resting(id))
            && pile.item == *item
            && at.distance(port.centre()) <= PILE_RANGE
        {
            let count = pile.count + count;
            let fits = (ctx.data.item(&pile.item)).is_some_and(|item| count <= item.stack);
            pile.count = if fits { count } else { pile.count };
            return fits;
        }
        let has_room = ctx.terrain.has_room(port);
        if has_room {
            let stack = Stack::plain(&ctx.data, item.clone(), count);
            let velocity = Point::new(OUTPUT_SPEED * structure.facing.sign(), 0.0);
            let maker = Some(structure.block);
            self.last_output = Some(items.spawn(ctx, stack, port.centre(), velocity, maker));
        }
        has_room
    }
}

/// The strips that a machine draws from, and which side each is on. The top is on neither.
pub(super) fn intakes(structure: &Structure) -> [(Area, Option<Facing>); 3] {
    let area = structure.area();
    let top = Area::new(area.x, area.y - INTAKE, area.width, INTAKE);
    let left = Area::new(area.x - INTAKE, area.y, INTAKE, area.height);
    let right = left.moved(INTAKE + area.width, 0);
    [
        (top, None),
        (left, Some(Facing::Left)),
        (right, Some(Facing::Right)),
    ]
}
