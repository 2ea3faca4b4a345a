//! How what a machine has made gets out at its front.

use overburden_data::Goods;
use overburden_inventory::Stack;
use overburden_sand::{Area, Matter, Point};

use super::{Machine, turn::Workplace};
use crate::play::flow::Cargo;

/// The speed at which an item leaves, in cells a second.
const OUTPUT_SPEED: f32 = 20.0;
/// How many grains of a recipe's further outputs leave in a tick.
const GRAINS_A_TICK: u32 = 2;

impl Machine {
    /// Sends on what it can of the last batch's further outputs. Returns whether any left.
    pub(super) fn empty_outbox(&mut self, here: &mut Workplace) -> bool {
        let mut any = false;
        for (goods, count) in Vec::from_iter(self.outbox.goods()) {
            let gone = put_out(here, &goods, count as u32);
            self.outbox.add(&goods, -i64::from(gone));
            any |= gone > 0;
        }
        any
    }
}

/// Returns how many left. Items leave all at once or not at all, and grains in a trickle.
pub(super) fn put_out(here: &mut Workplace, goods: &Goods, count: u32) -> u32 {
    let (outlet, machine) = (here.front(), here.piece);
    let (ctx, others) = (&mut *here.ctx, &mut *here.others);
    let mut batch = match goods {
        Goods::Grains(material) => {
            return outlet.pour(ctx, others, material, count.min(GRAINS_A_TICK));
        }
        Goods::Item(item) => Stack::plain(&ctx.data, item.clone(), count),
    };
    let (x, y) = outlet.area().centre().cell();
    let is_buried = machine.clogs(&ctx.data) && ctx.terrain.matter(x, y) == Matter::Powder;
    let can_leave = ctx.terrain.has_room(outlet.area()) && !is_buried;
    if !can_leave && outlet.room_for(ctx, others.neighbours(), Cargo::Items(&batch)) < count {
        return 0;
    }
    batch.count -= outlet.offer(ctx, others, Cargo::Items(&batch), count, can_leave);
    // A batch that could only fall onto a pile of the same item joins that pile at once.
    let fall = Area {
        height: machine.area().height - outlet.area().height,
        ..outlet.area()
    };
    if batch.count > 0 && !here.items.join_pile(&batch, fall) {
        let velocity = Point::new(OUTPUT_SPEED * machine.facing.factor(), 0.0);
        let (from, maker) = (outlet.area().centre(), Some(machine.block));
        here.items.spawn(ctx, batch, from, velocity, maker);
    }
    count
}
