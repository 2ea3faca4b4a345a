//! Like items that come to rest in one place become one pile, which may be larger than a stack. So a
//! line that ends on the floor costs no more after an hour than after a minute.

use super::{Origin, SIZE, WorldItems};
use crate::{data::Data, play::ActorId};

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
        let item = &self.all[&id];
        let touching = (y - SIZE.1 / 2..=y + SIZE.1 / 2).flat_map(|y| {
            let ends = [x - SIZE.0, x + SIZE.0 + 1].map(|x| ((y, x), ActorId::PLAYER));
            self.piles.range(ends[0]..ends[1])
        });
        let joined = touching.into_iter().find_map(|&(_, other)| {
            let pile = &self.all[&other].stack;
            let count = pile.count.checked_add(item.stack.count)?;
            (pile.is_like(&item.stack) && pile.locked == item.stack.locked)
                .then_some((other, count))
        });
        let Some((other, count)) = joined else {
            self.piles.insert(((y, x), id));
            return false;
        };
        self.all
            .entry(other)
            .and_modify(|pile| pile.stack.count = count);
        self.remove(id);
        true
    }
}
