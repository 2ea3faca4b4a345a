//! The items that reach a piece or a bucket. As with grains, it takes what it can use, and a piece
//! passes on the rest.

use overburden_data::{Goods, Intake};
use overburden_inventory::Stack;
use overburden_sand::{BLOCK, Facing, Point};

use super::{Cargo, Outlet, Receiver, Receivers, crossing::cross};
use crate::play::{
    PlayContext, Structure,
    world_item::{ArrivingItem, Routing},
};

impl<'a> Receivers<'a> {
    /// Takes out of a stack what those that it touches want, and says what becomes of the rest.
    /// `None` is the quick answer for an item that touches nothing.
    pub fn meet_item(
        &mut self,
        ctx: &mut PlayContext,
        stack: &mut Stack,
        item: ArrivingItem,
    ) -> Option<Routing> {
        let area = item.area.grown(1);
        // On a belt that also carries powder, an item rides on top of that.
        let under_a_load = item.area.moved(0, BLOCK);
        let is_near_a_filter = self.structures.has_filter_in(area.union(under_a_load));
        if !ctx.terrain.has_wall_in(area)
            && !is_near_a_filter
            && self.buckets.overlapping(area).next().is_none()
        {
            return None;
        }
        let mut routing = Routing::default();
        for id in Vec::from_iter(self.buckets.overlapping(area)) {
            stack.count -= self.give(ctx, Receiver::Bucket(id), Cargo::Items(stack), stack.count);
        }
        for piece in self.structures.within(area) {
            if stack.count == 0 || !routing.departures.is_empty() || ctx.terrain.is_ghost(piece) {
                continue;
            }
            let is_on_top = item.area.moved(0, 1).overlaps(piece.area());
            match piece.kind.traits().intake {
                Intake::TopAndSides => {
                    self.take_or_pass(ctx, piece, stack, item, is_on_top, &mut routing)
                }
                Intake::Crossed if item.area.moved(0, -1).overlaps(piece.area()) || is_on_top => {
                    cross(&ctx.terrain, piece, stack.count, item.area, &mut routing)
                }
                Intake::Crossed => self.take_or_pass(ctx, piece, stack, item, false, &mut routing),
                Intake::Tray if is_on_top => self.split(ctx, piece, stack, &mut routing),
                Intake::Tray | Intake::Nowhere => {}
            }
        }
        if !is_near_a_filter {
            return Some(routing);
        }
        for piece in self.structures.within(under_a_load) {
            if piece.sorts_items()
                && !ctx.terrain.is_ghost(piece)
                && !piece.area().overlaps(area)
                && stack.count > 0
                && routing.departures.is_empty()
            {
                self.split(ctx, piece, stack, &mut routing);
            }
        }
        Some(routing)
    }

    fn take_or_pass(
        &mut self,
        ctx: &mut PlayContext,
        piece: &'a Structure,
        stack: &mut Stack,
        item: ArrivingItem,
        is_on_top: bool,
        routing: &mut Routing,
    ) {
        routing.watch(piece.area().grown(BLOCK));
        let belt = ctx.terrain.belt_under(item.area);
        // What the player has put down is left alone, even if a piece is then built under it.
        if item.was_dropped && belt == 0.0 && item.velocity == Point::default() {
            return;
        }
        let is_pressed = item
            .area
            .moved(belt.signum() as i32, 0)
            .overlaps(piece.area());
        let way = match belt != 0.0 && (is_on_top || is_pressed) {
            true => Some(Facing::Right.towards(belt)),
            false if is_on_top => self.neighbours().way_on(ctx, piece, None),
            false => None,
        };
        // A machine never takes back what it has made.
        let is_own = item.maker == Some(piece.block) && ctx.data.makes(&piece.item, &stack.item);
        let Some(way) = way else {
            // Neither is an item taken that is on its way out, nor a dropped one that only falls past.
            let approach =
                (belt + item.velocity.x) * (piece.area().centre().x - item.area.centre().x);
            let has_come = is_on_top || approach > 0.0 || approach == 0.0 && !item.was_dropped;
            if has_come && !is_own {
                stack.count -= self.give(
                    ctx,
                    Receiver::Structure(piece),
                    Cargo::Items(stack),
                    stack.count,
                );
            }
            return;
        };
        if piece.clogs(&ctx.data) {
            let (data, cargo) = (ctx.data.clone(), Cargo::Items(stack));
            // What it uses only waits its turn.
            let machine = self.machines.get(piece.block).zip(cargo.plain(&data));
            let is_used = machine.is_some_and(|(it, goods)| it.uses(&data, &piece.item, &goods));
            if !is_own {
                stack.count -= self.give(ctx, Receiver::Structure(piece), cargo, stack.count);
            }
            if stack.count > 0 && (is_own || !is_used) {
                routing.stuck_at = Some(piece.block);
            }
            return;
        }
        let outlet = Outlet::beside(ctx, self.neighbours(), piece, way);
        let outlet = if is_own {
            outlet
        } else {
            outlet.starting_with(piece)
        };
        if !self.send(ctx, &outlet, stack, stack.count, routing) {
            routing.stuck_at = Some(piece.block);
        }
    }

    /// Sends half of a stack ahead of a piece that splits, and half through it. A filter drops the whole
    /// stack, and what has no room below rides on.
    fn split(
        &mut self,
        ctx: &mut PlayContext,
        piece: &'a Structure,
        stack: &mut Stack,
        routing: &mut Routing,
    ) {
        let (all, goods) = (self.neighbours(), Goods::Item(stack.item.clone()));
        if !all
            .machines
            .get(piece.block)
            .is_some_and(|it| it.diverts(piece, &goods))
        {
            return;
        }
        if piece.sorts_items() {
            let below = Outlet::below(all, piece);
            self.send(ctx, &below, stack, stack.count, routing);
            return;
        }
        let outlets = [Outlet::ahead(ctx, all, piece), Outlet::below(all, piece)];
        let is_open = outlets.each_ref().map(|it| {
            routing.watch(it.surroundings());
            it.toss(&ctx.terrain).is_some() || it.room_for(ctx, all, Cargo::Items(stack)) > 0
        });
        let count = stack.count;
        let below = match is_open {
            [false, false] => return routing.stuck_at = Some(piece.block),
            [true, false] => 0,
            [false, true] => count,
            [true, true] => {
                (self.machines.get_mut(piece.block)).map_or(0, |it| it.share_below(&goods, count))
            }
        };
        for (outlet, count) in outlets.iter().zip([count - below, below]) {
            self.send(ctx, outlet, stack, count, routing);
        }
    }

    /// Sends some of a stack through an outlet. Returns false if any of them had to stay.
    fn send(
        &mut self,
        ctx: &mut PlayContext,
        outlet: &Outlet,
        stack: &mut Stack,
        count: u32,
        routing: &mut Routing,
    ) -> bool {
        routing.watch(outlet.surroundings());
        let toss = outlet.toss(&ctx.terrain);
        let taken = outlet.offer(ctx, self, Cargo::Items(stack), count, toss.is_some());
        stack.count -= taken;
        let has_left = taken == count || toss.is_some();
        routing.departures.extend(
            toss.filter(|_| taken < count)
                .map(|toss| (count - taken, toss)),
        );
        has_left
    }
}
