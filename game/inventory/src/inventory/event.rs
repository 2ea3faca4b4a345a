//! What happened to the inventory, for widgets, messages and sounds.

use super::{BagIndex, SlotIndex, Stack};
use crate::data::{ItemId, WornSlotId};

/// One thing that happened. A refused command leaves none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// This part must be drawn again, whatever the cause of the change.
    Changed(Part),
    /// Another slot is selected.
    Selected(SlotIndex),
    /// Something else is in the hand. Both ids can be the same, as for two swords.
    Equipped {
        /// `None` is an empty hand.
        from: Option<ItemId>,
        /// What is in it now.
        to: Option<ItemId>,
    },
    /// A tool or bag items were picked up or given; the count is what fitted.
    Collected(Stack),
    /// This has been unlocked.
    Unlocked(ItemId),
    /// The player put something on this slot, or took something off it.
    SlotArranged(SlotIndex),
    /// The player moved, merged or split a stack into this cell.
    Moved(BagIndex),
    /// The player moved items in some other way, such as into a chest.
    Transferred,
    /// A piece was put on here.
    Wore(WornSlotId),
    /// A piece was taken off here.
    TookOff(WornSlotId),
    /// A stack was locked or unlocked.
    Locked {
        /// Its cell.
        at: BagIndex,
        /// Whether it is locked now.
        locked: bool,
    },
    /// This piece has had its last use, until it is repaired.
    WornOut(Stack),
    /// All gear is as good as new.
    Repaired,
    /// The bag or the other container was sorted.
    Sorted,
}

/// A part of the inventory that a widget shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The hotbar's slots, or which is selected.
    Hotbar,
    /// The bag's cells.
    Bag,
    /// The worn gear.
    Worn,
    /// The purse.
    Gold,
    /// Which tools and unlocks are available.
    Lists,
}
