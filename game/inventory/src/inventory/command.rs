//! What the player can ask of the inventory.

use serde::{Deserialize, Serialize};

use super::{
    Amount, BagIndex, Cell, Inventory, Refusal, Side, SlotIndex, SlotTarget, Stack, Transfer,
};
use crate::data::{ItemData, ItemId, WornSlotId};

/// A direction along the hotbar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Direction {
    /// To the left.
    Previous,
    /// To the right.
    Next,
}

/// One finished gesture. A hold or a drag is no command until it ends, so cutting one short,
/// saving or quitting cannot lose what is on the cursor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    /// Selects a slot, unless it is empty or unavailable.
    Select(SlotIndex),
    /// Moves to the nearest slot that can be selected, wrapping round at the ends.
    Cycle(Direction),
    /// Shows the hotbar's next row, or after the last its first. What is in the hand stays there.
    NextRow,
    /// Goes back to the last tool, or else to the first tool on the bar, or else to bare hands.
    LeavePlacement,
    /// Selects the slot of a tool or unlock, first giving it one if need be.
    Equip(ItemId),
    /// Swaps what two slots point at. The selection stays on its number.
    SwapSlots(SlotIndex, SlotIndex),
    /// Puts something on a slot. With no slot given, it takes the first empty one, unless it has
    /// one.
    Assign {
        /// What the slot will point at.
        target: SlotTarget,
        /// The slot.
        slot: Option<SlotIndex>,
    },
    /// Empties a slot. The player keeps what it pointed at.
    ClearSlot(SlotIndex),
    /// Empties the slot, and hands over what it pointed at if that can lie on the ground.
    DropSlot(SlotIndex),
    /// Hands over the stack in a cell, unless it is locked.
    DropStack(BagIndex),
    /// Moves a stack to a cell, merging or swapping with what is there.
    Move {
        /// The stack's cell.
        from: BagIndex,
        /// Where it goes.
        to: BagIndex,
    },
    /// Moves half, rounded up, to an empty cell or a stack of the same.
    Split {
        /// The stack's cell.
        from: BagIndex,
        /// Where the half goes.
        to: BagIndex,
    },
    /// Wears a piece of gear. If a slot is given, as by a drag, the piece must fit it.
    Wear {
        /// The piece's cell.
        from: BagIndex,
        /// Without one, it is the first empty slot that the piece fits.
        slot: Option<WornSlotId>,
    },
    /// Takes a piece off. With no cell given, it goes to the first empty one.
    TakeOff {
        /// Where it is worn.
        slot: WornSlotId,
        /// Where it goes.
        to: Option<BagIndex>,
    },
    /// Shift-click: wears gear, and puts anything else on the hotbar.
    Quick(BagIndex),
    /// Locks a stack against selling and dropping, or unlocks it.
    ToggleLock(BagIndex),
    /// Sorts the bag. Hotbar slots follow their stacks.
    Sort,
}

impl Inventory {
    /// Applies a command whole, or refuses it and changes nothing. A drop returns what the caller
    /// must put in the world.
    pub fn apply(&mut self, data: &ItemData, command: Command) -> Result<Option<Stack>, Refusal> {
        let moving = |from, to, amount| Transfer::Move {
            from: Cell(Side::Bag, from),
            to: Cell(Side::Bag, to),
            amount,
        };
        self.change(data, |next| {
            match command {
                Command::DropSlot(slot) => return next.drop_slot(data, slot),
                Command::DropStack(at) => return next.drop_stack(data, at).map(Some),
                Command::Select(slot) => next.select(data, slot)?,
                Command::Cycle(step) => next.cycle(data, step),
                Command::NextRow => next.hotbar.show_next_row(),
                Command::LeavePlacement => next.leave_placement(data)?,
                Command::Equip(item) => next.equip(data, &item)?,
                Command::SwapSlots(a, b) => next.swap_slots(a, b)?,
                Command::Assign { target, slot } => next.assign(data, target, slot)?,
                Command::ClearSlot(slot) => next.clear_slot(slot)?,
                Command::Move { from, to } => {
                    next.rearrange(data, moving(from, to, Amount::All))?
                }
                Command::Split { from, to } => {
                    next.rearrange(data, moving(from, to, Amount::Half))?
                }
                Command::Wear { from, slot } => next.wear(data, from, slot)?,
                Command::TakeOff { slot, to } => next.take_off(data, slot, to)?,
                Command::Quick(at) => next.quick(data, at)?,
                Command::ToggleLock(at) => {
                    next.rearrange(data, Transfer::ToggleLock(Cell(Side::Bag, at)))?
                }
                Command::Sort => next.sort(data),
            }
            Ok(None)
        })
    }

    fn quick(&mut self, data: &ItemData, at: BagIndex) -> Result<(), Refusal> {
        match self.usable(data, at)?.worn {
            Some(_) => self.wear(data, at, None),
            None => self.assign(data, SlotTarget::Stack(at), None),
        }
    }
}
