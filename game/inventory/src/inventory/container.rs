//! The cells of the bag, or of another container. No cell holds an empty stack, and what does
//! not fit is handed back.

use std::{
    cmp::Reverse,
    ops::{Index, IndexMut},
};

use serde::{Deserialize, Serialize};

use super::{BagIndex, Stack};
use crate::data::{GRID_CELLS, ItemData, ItemId};

/// A grid of stacks, such as a bag or a chest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Container(Vec<Option<Stack>>);

impl Default for Container {
    fn default() -> Self {
        Self(vec![None; GRID_CELLS])
    }
}

impl Container {
    /// An empty one.
    pub fn with_cells(cells: usize) -> Self {
        Self(vec![None; cells])
    }

    /// Its cells, row by row.
    pub fn cells(&self) -> &[Option<Stack>] {
        &self.0
    }

    /// The index of each cell.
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

    /// Each stack, with its cell.
    pub fn stacks(&self) -> impl Iterator<Item = (BagIndex, &Stack)> {
        self.indices()
            .filter_map(|at| Some((at, self[at].as_ref()?)))
    }

    /// The first cell that holds nothing.
    pub fn first_empty(&self) -> Option<BagIndex> {
        self.indices().find(|&at| self[at].is_none())
    }

    /// How many items like these would fit, topping up included.
    pub fn room_for(&self, data: &ItemData, stack: &Stack) -> u32 {
        let rooms = self.indices().map(|at| self.room_at(data, at, stack));
        rooms.fold(0, u32::saturating_add)
    }

    /// How many items like these would fit in one cell.
    pub fn room_at(&self, data: &ItemData, at: BagIndex, stack: &Stack) -> u32 {
        match &self[at] {
            Some(held) => held.room_for(data, stack),
            // A placeholder has no stack size, so it stays in one piece.
            None => stack.definition(data).map_or(u32::MAX, |item| item.stack),
        }
    }

    /// Tops up stacks and then fills empty cells, leaving in `stack` what did not fit.
    /// Returns the first cell in which it began a new stack.
    pub fn push(&mut self, data: &ItemData, stack: &mut Stack) -> Option<BagIndex> {
        let (filled, empty): (Vec<_>, Vec<_>) = self.indices().partition(|&at| self[at].is_some());
        for &at in filled.iter().chain(&empty) {
            self.pour(data, at, stack);
        }
        empty.first().copied().filter(|&at| self[at].is_some())
    }

    /// Moves as much of `stack` into one cell as fits. A lock spreads, so that merging never
    /// leaves locked items open to be sold.
    pub fn pour(&mut self, data: &ItemData, at: BagIndex, stack: &mut Stack) {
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

    /// How many it has of an item, of any quality and locked or not.
    pub fn count_of(&self, item: &ItemId) -> u32 {
        let alike = self.stacks().filter(|(_, stack)| stack.item == *item);
        alike
            .map(|(_, stack)| stack.count)
            .fold(0, u32::saturating_add)
    }

    /// The stacks of an item that may be used up without asking, with their counts: those that
    /// are not locked, and of the plain quality. The smallest come first, which frees cells soonest.
    pub fn spare(&self, data: &ItemData, item: &ItemId) -> Vec<(BagIndex, u32)> {
        let item = data.items.current(item);
        let is_spare = |stack: &Stack| stack.item == *item && stack.is_plain(data) && !stack.locked;
        let spare = self.stacks().filter(|(_, stack)| is_spare(stack));
        let mut spare = Vec::from_iter(spare.map(|(at, stack)| (at, stack.count)));
        spare.sort_by_key(|&(_, count)| count);
        spare
    }

    /// How many items the [`spare`](Self::spare) stacks have together.
    pub fn spare_count(&self, data: &ItemData, item: &ItemId) -> u32 {
        let counts = self.spare(data, item).into_iter().map(|(_, count)| count);
        counts.fold(0, u32::saturating_add)
    }

    /// Locks every stack.
    pub fn lock_all(&mut self) {
        self.0.iter_mut().flatten().for_each(|it| it.locked = true);
    }

    /// Brings its stacks' ids up to date after a `was:` rename.
    pub fn apply_renames(&mut self, data: &ItemData) {
        self.0
            .iter_mut()
            .flatten()
            .for_each(|stack| stack.apply_renames(data));
    }

    /// Sorts by category, then in the data's order, with the best quality first and placeholders
    /// last. Partial stacks merge, but locked ones merge only with each other. Returns where each
    /// cell's stack has gone.
    pub fn sort(&mut self, data: &ItemData) -> Vec<BagIndex> {
        let mut stacks: Vec<_> = self
            .stacks()
            .map(|(at, stack)| (at, stack.clone()))
            .collect();
        stacks.sort_by_cached_key(|(_, stack)| sort_key(data, stack));
        let mut sorted = Self::with_cells(self.0.len());
        let mut moved_to = vec![BagIndex::default(); self.0.len()];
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
        *self = sorted;
        moved_to
    }
}

/// A cell that it lacks is empty, and writing to it makes the container that long.
impl Index<BagIndex> for Container {
    type Output = Option<Stack>;

    fn index(&self, at: BagIndex) -> &Option<Stack> {
        self.0.get(at.get()).unwrap_or(&None)
    }
}

impl IndexMut<BagIndex> for Container {
    fn index_mut(&mut self, at: BagIndex) -> &mut Option<Stack> {
        self.0.resize(self.0.len().max(at.get() + 1), None);
        &mut self.0[at.get()]
    }
}

fn sort_key(data: &ItemData, stack: &Stack) -> impl Ord + use<> {
    let category = stack
        .definition(data)
        .map(|item| data.categories.position(&item.category));
    let item = (data.items.position(&stack.item), stack.item.clone());
    let quality = (
        Reverse(data.qualities.position(&stack.quality)),
        (stack.quality.clone(), stack.modifiers.clone(), stack.wear),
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
