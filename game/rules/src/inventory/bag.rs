//! The bag's cells. No cell holds an empty stack, and what does not fit is handed back.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{BagIndex, GRID_CELLS, Stack};
use crate::data::Data;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Bag([Option<Stack>; GRID_CELLS]);

impl Bag {
    pub fn cells(&self) -> &[Option<Stack>; GRID_CELLS] {
        &self.0
    }

    pub fn stacks(&self) -> impl Iterator<Item = (BagIndex, &Stack)> {
        BagIndex::all().filter_map(|at| Some((at, self[at].as_ref()?)))
    }

    pub fn first_empty(&self) -> Option<BagIndex> {
        BagIndex::all().find(|&at| self[at].is_none())
    }

    /// How many items like these would fit, topping up included.
    pub fn room_for(&self, data: &Data, stack: &Stack) -> u32 {
        let rooms = BagIndex::all().map(|at| self.room_at(data, at, stack));
        rooms.fold(0, u32::saturating_add)
    }

    pub fn room_at(&self, data: &Data, at: BagIndex, stack: &Stack) -> u32 {
        match &self[at] {
            Some(held) => held.room_for(data, stack),
            // A placeholder has no stack size, so it stays in one piece.
            None => stack.definition(data).map_or(u32::MAX, |item| item.stack),
        }
    }

    /// Tops up stacks and then fills empty cells, leaving in `stack` what did not fit.
    /// Returns the first cell in which it began a new stack.
    pub fn push(&mut self, data: &Data, stack: &mut Stack) -> Option<BagIndex> {
        let (filled, empty): (Vec<_>, Vec<_>) = BagIndex::all().partition(|&at| self[at].is_some());
        for &at in filled.iter().chain(&empty) {
            self.pour(data, at, stack);
        }
        empty.first().copied().filter(|&at| self[at].is_some())
    }

    /// Moves as much of `stack` into one cell as fits. A lock spreads, so that merging never
    /// leaves locked items open to be sold.
    pub fn pour(&mut self, data: &Data, at: BagIndex, stack: &mut Stack) {
        let moved = self.room_at(data, at, stack).min(stack.count);
        if moved > 0 {
            let held = self[at].get_or_insert_with(|| stack.with_count(0));
            held.count += moved;
            held.locked |= stack.locked;
            stack.count -= moved;
        }
    }

    /// Takes up to `count` out of one cell.
    pub fn take(&mut self, at: BagIndex, count: u32) -> Option<Stack> {
        let held = self[at].as_mut()?;
        let taken = held.with_count(count.min(held.count));
        held.count -= taken.count;
        self[at].take_if(|held| held.count == 0);
        Some(taken)
    }
}

impl Index<BagIndex> for Bag {
    type Output = Option<Stack>;

    fn index(&self, at: BagIndex) -> &Option<Stack> {
        &self.0[at.get()]
    }
}

impl IndexMut<BagIndex> for Bag {
    fn index_mut(&mut self, at: BagIndex) -> &mut Option<Stack> {
        &mut self.0[at.get()]
    }
}
