//! What happened to the inventory, for widgets, messages and sounds.

use super::{BagIndex, SlotIndex, Stack};
use crate::data::{ItemId, WornSlot};

/// One thing that happened. A refused command leaves none.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// This part must be drawn again, whatever the cause of the change.
    Changed(Part),
    Selected(SlotIndex),
    /// Something else is in the hand. Both ids can be the same, as for two swords.
    Equipped {
        from: ItemId,
        to: ItemId,
    },
    /// A tool or bag items were picked up or given; the count is what fitted.
    Collected(Stack),
    Unlocked(ItemId),
    /// The player put something on this slot, or took something off it.
    SlotArranged(SlotIndex),
    /// The player moved, merged or split a stack into this cell.
    Moved(BagIndex),
    /// The player moved items in some other way, such as into a chest.
    Transferred,
    Wore(WornSlot),
    TookOff(WornSlot),
    Locked {
        at: BagIndex,
        locked: bool,
    },
    Sorted,
}

/// A part of the inventory that a widget shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Hotbar,
    Bag,
    Worn,
    Gold,
    /// Which tools and structures are available.
    Lists,
}
