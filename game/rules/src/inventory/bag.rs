//! The bag's cells. No cell holds an empty stack, and what does not fit is handed back.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{BagIndex, GRID_CELLS, Stack};
use crate::data::Data;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Bag(Vec<Option<Stack>>);

impl Default for Bag {
    fn default() -> Self {
        Self(vec![None; GRID_CELLS])
    }
}

impl Bag {
    pub fn cells(&self) -> &[Option<Stack>] {
        &self.0
    }

    pub fn indices(&self) -> impl Iterator<Item = BagIndex> + use<> {
        BagIndex::all().take(self.0.len())
    }

    /// How many cells there are up to the last stack.
    pub fn cells_in_use(&self) -> usize {
        self.0
            .iter()
            .rposition(Option::is_some)
            .map_or(0, |last| last + 1)
    }

    /// It never cuts a stack off.
    pub fn resize(&mut self, cells: usize) {
        self.0.resize(cells.max(self.cells_in_use()), None);
    }

    pub fn stacks(&self) -> impl Iterator<Item = (BagIndex, &Stack)> {
        self.indices()
            .filter_map(|at| Some((at, self[at].as_ref()?)))
    }

    pub fn first_empty(&self) -> Option<BagIndex> {
        self.indices().find(|&at| self[at].is_none())
    }

    /// How many items like these would fit, topping up included.
    pub fn room_for(&self, data: &Data, stack: &Stack) -> u32 {
        let rooms = self.indices().map(|at| self.room_at(data, at, stack));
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
        let (filled, empty): (Vec<_>, Vec<_>) = self.indices().partition(|&at| self[at].is_some());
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

/// A cell that the bag lacks is empty, and writing to it makes the bag that long.
impl Index<BagIndex> for Bag {
    type Output = Option<Stack>;

    fn index(&self, at: BagIndex) -> &Option<Stack> {
        self.0.get(at.get()).unwrap_or(&None)
    }
}

impl IndexMut<BagIndex> for Bag {
    fn index_mut(&mut self, at: BagIndex) -> &mut Option<Stack> {
        self.0.resize(self.0.len().max(at.get() + 1), None);
        &mut self.0[at.get()]
    }
}
