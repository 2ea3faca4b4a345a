//! Like items that come to rest in one place become one pile, which may be larger than a stack. So a
//! line that ends on the floor costs no more after an hour than after a minute.

use overburden_data::Data;
use overburden_inventory::Stack;
use overburden_sand::Area;

use super::{Origin, SIZE, WorldItems};
use crate::play::ActorId;

impl WorldItems {
    /// Notes whether an item lies still. In the tick in which it stops, it joins a like one that it
    /// touches. Returns whether it did, and so is gone.
    pub(super) fn pile_up(&mut self, data: &Data, id: ActorId, is_still: bool) -> bool {
        let Some(item) = self.all.get_mut(&id) else {
            return false;
        };
        let may_join = || item.origin == Origin::World && item.stack.definition(data).is_some();
        let place = (is_still && may_join()).then_some((item.body.area.y, item.body.area.x));
        if item.piled_at == place {
            return false;
        }
        if let Some(old) = std::mem::replace(&mut item.piled_at, place) {
            self.piles.remove(&(old, id));
        }
        let Some((y, x)) = place else {
            return false;
        };
        let (stack, rows) = (item.stack.clone(), item.body.area.moved(0, -SIZE.1 / 2));
        let has_joined = self.join_pile(&stack, rows);
        match has_joined {
            true => self.remove(id),
            false => _ = self.piles.insert(((y, x), id)),
        }
        has_joined
    }

    /// How many items lie still with their top left corner in an area.
    pub fn count_piled(&self, area: Area) -> u32 {
        let piles = (area.y..area.bottom()).flat_map(|y| {
            let ends = [area.x, area.right()].map(|x| ((y, x), ActorId::PLAYER));
            self.piles.range(ends[0]..ends[1])
        });
        let counts = piles.filter_map(|(_, id)| Some(self.all.get(id)?.stack.count));
        counts.fold(0, u32::saturating_add)
    }

    /// Adds a stack to a like pile whose top is in the rows of an area, and which is no further to
    /// either side than an item is wide. Returns whether there was one.
    pub fn join_pile(&mut self, stack: &Stack, near: Area) -> bool {
        let mut piles = (near.y..=near.bottom()).flat_map(|y| {
            let ends = [near.x - SIZE.0, near.x + SIZE.0 + 1].map(|x| ((y, x), ActorId::PLAYER));
            self.piles.range(ends[0]..ends[1])
        });
        let joined = piles.find_map(|&(_, id)| {
            let pile = &self.all.get(&id)?.stack;
            let is_alike = pile.is_like(stack) && pile.locked == stack.locked;
            Some((
                id,
                pile.count.checked_add(stack.count).filter(|_| is_alike)?,
            ))
        });
        if let Some((id, count)) = joined {
            self.all
                .entry(id)
                .and_modify(|pile| pile.stack.count = count);
        }
        joined.is_some()
    }
}
