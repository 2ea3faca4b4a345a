//! Moving stacks about the bag. Hotbar slots follow their stacks, and no count changes.

use std::cmp::Reverse;

use super::{BagIndex, Event, Inventory, Refusal, Stack, Target, bag::Bag};
use crate::data::Data;

impl Inventory {
    pub(super) fn move_stack(
        &mut self,
        data: &Data,
        from: BagIndex,
        to: BagIndex,
    ) -> Result<(), Refusal> {
        self.require_cell(to)?;
        let stack = self.stack(from).ok_or(Refusal::Empty)?;
        if from == to {
            return Ok(());
        }
        if self
            .stack(to)
            .is_some_and(|held| held.room_for(data, stack) > 0)
        {
            return self.transfer(data, from, to, stack.count);
        }
        let moved = self.bag[from].take();
        self.bag[from] = std::mem::replace(&mut self.bag[to], moved);
        self.retarget_slots(|at| match at {
            _ if at == from => to,
            _ if at == to => from,
            _ => at,
        });
        self.events.push(Event::Moved(to));
        Ok(())
    }

    pub(super) fn split(
        &mut self,
        data: &Data,
        from: BagIndex,
        to: BagIndex,
    ) -> Result<(), Refusal> {
        self.require_cell(to)?;
        let half = self.stack(from).ok_or(Refusal::Empty)?.count.div_ceil(2);
        if from == to {
            Ok(())
        } else {
            self.transfer(data, from, to, half)
        }
    }

    /// Moves up to `count`; what does not fit stays where it was.
    fn transfer(
        &mut self,
        data: &Data,
        from: BagIndex,
        to: BagIndex,
        count: u32,
    ) -> Result<(), Refusal> {
        let room = self
            .bag
            .room_at(data, to, self.stack(from).ok_or(Refusal::Empty)?);
        if room == 0 {
            return Err(Refusal::Occupied);
        }
        let mut moved = self.bag.take(from, count.min(room)).ok_or(Refusal::Empty)?;
        self.bag.pour(data, to, &mut moved);
        if self.stack(from).is_none() {
            self.retarget_slots(|at| if at == from { to } else { at });
        }
        self.events.push(Event::Moved(to));
        Ok(())
    }

    pub(super) fn toggle_lock(&mut self, at: BagIndex) -> Result<(), Refusal> {
        let stack = self.bag[at].as_mut().ok_or(Refusal::Empty)?;
        stack.locked = !stack.locked;
        self.events.push(Event::Locked {
            at,
            locked: stack.locked,
        });
        Ok(())
    }

    /// Sorts by category, then in the data's order, with the best quality first and placeholders
    /// last.
    /// Partial stacks merge, but locked ones merge only with each other.
    pub(super) fn sort(&mut self, data: &Data) {
        let mut stacks: Vec<_> = self
            .bag
            .stacks()
            .map(|(at, stack)| (at, stack.clone()))
            .collect();
        stacks.sort_by_cached_key(|(_, stack)| sort_key(data, stack));
        let mut sorted = Bag::default();
        let mut moved_to = vec![BagIndex::default(); self.bag().len()];
        let mut cells = BagIndex::all();
        let mut last: Option<BagIndex> = None;
        for (from, mut stack) in stacks {
            let alike = |&at: &BagIndex| {
                sorted[at]
                    .as_ref()
                    .is_some_and(|held| held.locked == stack.locked)
            };
            if let Some(at) = last.filter(alike) {
                sorted.pour(data, at, &mut stack);
            }
            if stack.count > 0
                && let Some(at) = cells.next()
            {
                sorted[at] = Some(stack);
                last = Some(at);
            }
            moved_to[from.get()] = last.unwrap_or_default();
        }
        self.bag = sorted;
        self.retarget_slots(|at| moved_to.get(at.get()).copied().unwrap_or(at));
        self.events.push(Event::Sorted);
    }

    fn retarget_slots(&mut self, moved_to: impl Fn(BagIndex) -> BagIndex) {
        self.hotbar.retarget(|target| match target {
            &Target::Stack(at) => Target::Stack(moved_to(at)),
            other => other.clone(),
        });
    }

    /// Takes items out of a cell. If that uses the stack up, its slot takes another stack of the
    /// same item, one of the same quality for choice, or empties.
    pub(super) fn withdraw(&mut self, at: BagIndex, count: u32) -> Option<Stack> {
        let taken = self.bag.take(at, count)?;
        if self.stack(at).is_none()
            && let Some(slot) = self.hotbar.slot_of(&Target::Stack(at))
        {
            let spare = self.bag.stacks().filter(|&(at, stack)| {
                stack.item == taken.item && self.hotbar.slot_of(&Target::Stack(at)).is_none()
            });
            let next = spare.min_by_key(|(_, stack)| stack.quality != taken.quality);
            self.hotbar.set(slot, next.map(|(at, _)| Target::Stack(at)));
        }
        Some(taken)
    }
}

fn sort_key(data: &Data, stack: &Stack) -> impl Ord + use<> {
    let category = stack.definition(data).map(|item| item.category);
    let item = (data.items.position(&stack.item), stack.item.clone());
    let quality = (
        Reverse(data.qualities.position(&stack.quality)),
        stack.quality.clone(),
    );
    (
        category.is_none(),
        category,
        item,
        quality,
        !stack.locked,
        Reverse(stack.count),
    )
}
