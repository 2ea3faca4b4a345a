//! Moving stacks about the bag, and between it and another container.
//!
//! Items move only through [`Grids::pour`] and [`Grids::swap`], so no gesture can make or lose one.

use serde::{Deserialize, Serialize};

use super::{Amount, BagIndex, Container, Event, Inventory, Refusal, SlotTarget, Stack};
use crate::data::ItemData;

/// One of the two grids of a gesture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    /// The player's bag.
    Bag,
    /// The other container.
    Other,
}

/// A cell of one of the two grids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cell(pub Side, pub BagIndex);

/// One finished gesture in the grids. Those that act on many stacks leave alone what is locked or
/// on the hotbar.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Transfer {
    /// A whole stack swaps with one that it cannot join.
    Move {
        /// The stack's cell.
        from: Cell,
        /// Where it goes.
        to: Cell,
        /// How much of it goes.
        amount: Amount,
    },
    /// Moves to wherever the grid across has room.
    Send {
        /// The stack's cell.
        from: Cell,
        /// How much of it goes.
        amount: Amount,
    },
    /// Shares out evenly among those of the cells that have room. What is left over stays.
    Spread {
        /// The stack's cell.
        from: Cell,
        /// How much of it is shared out.
        amount: Amount,
        /// The cells that get a share.
        over: Vec<Cell>,
    },
    /// Tops a stack up from the like ones in its grid.
    Gather(Cell),
    /// Locks a stack, or unlocks it.
    ToggleLock(Cell),
    /// Sorts one grid.
    Sort(Side),
    /// Moves all that fits from the other grid into the bag.
    TakeAll,
    /// Moves all that fits from the bag into the other grid.
    StoreAll,
    /// Stores the items that the other grid already has some of.
    StackOnto,
}

impl Inventory {
    /// Carries out a gesture whole, or refuses it and changes nothing. `limit` is the most of a
    /// stack's item that `other` may hold, whatever room its cells have.
    pub fn transfer(
        &mut self,
        data: &ItemData,
        other: &mut Container,
        limit: &dyn Fn(&Stack) -> u32,
        transfer: Transfer,
    ) -> Result<(), Refusal> {
        *other = self.change(data, |inventory| {
            let mut grids = Grids {
                data,
                inventory,
                other: other.clone(),
                limit,
            };
            grids.apply(transfer)?;
            let left = grids.other;
            for (_, stack) in other.stacks() {
                if left.count_of(&stack.item) < other.count_of(&stack.item) {
                    inventory.offer_slot(data, &stack.item, None);
                }
            }
            Ok::<_, Refusal>(left)
        })?;
        Ok(())
    }

    /// Works as [`transfer`](Self::transfer) does with no other grid, inside a change.
    pub(super) fn rearrange(&mut self, data: &ItemData, transfer: Transfer) -> Result<(), Refusal> {
        let other = Container::with_cells(0);
        Grids {
            data,
            inventory: self,
            other,
            limit: &|_| 0,
        }
        .apply(transfer)
    }
}

impl Side {
    fn across(self) -> Self {
        match self {
            Self::Bag => Self::Other,
            Self::Other => Self::Bag,
        }
    }
}

struct Grids<'a> {
    data: &'a ItemData,
    inventory: &'a mut Inventory,
    other: Container,
    limit: &'a dyn Fn(&Stack) -> u32,
}

impl Grids<'_> {
    fn apply(&mut self, transfer: Transfer) -> Result<(), Refusal> {
        let event = match transfer {
            Transfer::Move { from, to, .. } if from == to => return self.stack(from).map(drop),
            Transfer::Move { from, to, amount } => {
                self.move_stack(from, to, amount)?;
                match to {
                    Cell(Side::Bag, at) => Event::Moved(at),
                    Cell(Side::Other, _) => Event::Transferred,
                }
            }
            Transfer::Send { from, amount } => self.send_all([from], amount)?,
            Transfer::Spread { from, amount, over } => self.spread(from, amount, &over)?,
            Transfer::Gather(to) => self.gather(to)?,
            Transfer::ToggleLock(cell @ Cell(grid, at)) => {
                let locked = !self.stack(cell)?.locked;
                self.grid_mut(grid)[at]
                    .iter_mut()
                    .for_each(|stack| stack.locked = locked);
                match grid {
                    Side::Bag => Event::Locked { at, locked },
                    Side::Other => Event::Transferred,
                }
            }
            Transfer::Sort(Side::Bag) => {
                self.inventory.sort(self.data);
                return Ok(());
            }
            Transfer::Sort(Side::Other) => {
                self.other.sort(self.data);
                Event::Sorted
            }
            Transfer::TakeAll => {
                self.send_all(self.free_cells(Side::Other, |_| true), Amount::All)?
            }
            Transfer::StoreAll => {
                self.send_all(self.free_cells(Side::Bag, |_| true), Amount::All)?
            }
            Transfer::StackOnto => {
                let is_there = |stack: &Stack| self.other.count_of(&stack.item) > 0;
                self.send_all(self.free_cells(Side::Bag, is_there), Amount::All)?
            }
        };
        self.inventory.events.push(event);
        Ok(())
    }

    fn move_stack(&mut self, from: Cell, to: Cell, amount: Amount) -> Result<(), Refusal> {
        if !self.has(to) {
            return Err(Refusal::NoSuchCell);
        }
        let (stack, held) = (self.stack(from)?.clone(), self.stack(to).ok());
        let joins = held.is_some_and(|held| held.room_for(self.data, &stack) > 0);
        let allowed = self.allowance(from.0, to.0, &stack);
        let both_fit = allowed >= stack.count
            && held.is_none_or(|held| self.allowance(to.0, from.0, held) >= held.count);
        if amount == Amount::All && !joins && both_fit {
            self.swap(from, to);
        } else if allowed == 0 {
            return Err(self.no_room(to.0, &stack));
        } else if self.pour(from, to, amount.of(stack.count)) == 0 {
            return Err(Refusal::Occupied);
        }
        Ok(())
    }

    fn swap(&mut self, a: Cell, b: Cell) {
        let [first, second] = if (a.0, b.0) == (Side::Bag, Side::Bag) {
            self.inventory.retarget_slots(|at| match at {
                _ if at == a.1 => b.1,
                _ if at == b.1 => a.1,
                _ => at,
            });
            [a, b].map(|cell| self.inventory.bag[cell.1].take())
        } else {
            [a, b].map(|cell| self.take(cell, u32::MAX))
        };
        self.grid_mut(a.0)[a.1] = second;
        self.grid_mut(b.0)[b.1] = first;
    }

    /// Tops up the stacks across, and then fills empty cells. It refuses only if nothing moves.
    fn send_all(
        &mut self,
        cells: impl IntoIterator<Item = Cell>,
        amount: Amount,
    ) -> Result<Event, Refusal> {
        let (mut has_moved, mut refusal) = (false, Refusal::NothingToMove);
        for from in cells {
            let (stack, across) = (self.stack(from)?.clone(), from.0.across());
            let mut targets = Vec::from_iter(self.grid(across).indices());
            targets.sort_by_key(|&at| self.grid(across)[at].is_none());
            let wanted = amount.of(stack.count);
            let left = (targets.into_iter()).fold(wanted, |left, at| {
                left - self.pour(from, Cell(across, at), left)
            });
            has_moved |= left < wanted;
            refusal = self.no_room(across, &stack);
        }
        has_moved.then_some(Event::Transferred).ok_or(refusal)
    }

    fn spread(&mut self, from: Cell, amount: Amount, over: &[Cell]) -> Result<Event, Refusal> {
        let (stack, mut cells) = (self.stack(from)?, Vec::new());
        for &to in over {
            if to != from && !cells.contains(&to) && self.room(from.0, to, stack) > 0 {
                cells.push(to);
            }
        }
        let mut left = amount.of(stack.count);
        let share = left
            .checked_div(cells.len() as u32)
            .ok_or(Refusal::Occupied)?
            .max(1);
        for to in cells {
            left -= self.pour(from, to, share.min(left));
        }
        Ok(Event::Transferred)
    }

    fn gather(&mut self, to: Cell) -> Result<Event, Refusal> {
        let wanted = self.stack(to)?;
        let like = self.grid(to.0).stacks().filter(|&(at, stack)| {
            at != to.1 && stack.is_like(wanted) && stack.locked == wanted.locked
        });
        let mut like = Vec::from_iter(like.map(|(at, stack)| (stack.count, at)));
        like.sort();
        let moved: u32 = like
            .into_iter()
            .map(|(count, at)| self.pour(Cell(to.0, at), to, count))
            .sum();
        (moved > 0)
            .then_some(Event::Transferred)
            .ok_or(Refusal::Empty)
    }

    /// Moves as many as fit of up to `count`, and returns how many.
    fn pour(&mut self, from: Cell, to: Cell, count: u32) -> u32 {
        let Ok(stack) = self.stack(from) else {
            return 0;
        };
        let count = count.min(stack.count).min(self.room(from.0, to, stack));
        if count == 0 {
            return 0;
        }
        if count == stack.count && (from.0, to.0) == (Side::Bag, Side::Bag) {
            self.inventory
                .retarget_slots(|at| if at == from.1 { to.1 } else { at });
        }
        if let Some(mut moved) = self.take(from, count) {
            let data = self.data;
            self.grid_mut(to.0).pour(data, to.1, &mut moved);
        }
        count
    }

    fn take(&mut self, Cell(grid, at): Cell, count: u32) -> Option<Stack> {
        match grid {
            Side::Bag => self.inventory.withdraw(self.data, at, count),
            Side::Other => self.other.take(at, count),
        }
    }

    fn room(&self, from: Side, to: Cell, stack: &Stack) -> u32 {
        match self.has(to) {
            true => (self.grid(to.0).room_at(self.data, to.1, stack))
                .min(self.allowance(from, to.0, stack)),
            false => 0,
        }
    }

    /// How many of a stack the limit lets go from one grid to another.
    fn allowance(&self, from: Side, to: Side, stack: &Stack) -> u32 {
        match (from, to) {
            (Side::Bag, Side::Other) => {
                (self.limit)(stack).saturating_sub(self.other.count_of(&stack.item))
            }
            // The other container's cell may hold more than a stack.
            (Side::Other, Side::Bag) => stack.definition(self.data).map_or(u32::MAX, |it| it.stack),
            _ => u32::MAX,
        }
    }

    fn no_room(&self, grid: Side, stack: &Stack) -> Refusal {
        let name = stack.name(self.data).into_owned();
        match grid {
            Side::Bag => Refusal::BagFull(name),
            Side::Other if stack.locked && (self.limit)(stack) == 0 => Refusal::Locked(name),
            Side::Other => Refusal::NoRoomThere(name),
        }
    }

    /// The cells of the wanted stacks that are neither locked nor on the hotbar.
    fn free_cells(&self, grid: Side, is_wanted: impl Fn(&Stack) -> bool) -> Vec<Cell> {
        let is_on_hotbar =
            |at| grid == Side::Bag && self.inventory.slot_of(&SlotTarget::Stack(at)).is_some();
        let stacks = self.grid(grid).stacks();
        let free =
            stacks.filter(|&(at, stack)| !stack.locked && !is_on_hotbar(at) && is_wanted(stack));
        free.map(|(at, _)| Cell(grid, at)).collect()
    }

    fn has(&self, Cell(grid, at): Cell) -> bool {
        at.get() < self.grid(grid).cells().len()
    }

    fn stack(&self, Cell(grid, at): Cell) -> Result<&Stack, Refusal> {
        self.grid(grid)[at].as_ref().ok_or(Refusal::Empty)
    }

    fn grid(&self, grid: Side) -> &Container {
        match grid {
            Side::Bag => &self.inventory.bag,
            Side::Other => &self.other,
        }
    }

    fn grid_mut(&mut self, grid: Side) -> &mut Container {
        match grid {
            Side::Bag => &mut self.inventory.bag,
            Side::Other => &mut self.other,
        }
    }
}
