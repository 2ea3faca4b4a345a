//! What a key or button can be bound to. Hints name these; the settings say which key does which.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator};

use overburden_loader::id::id_of_name;

/// Something that the player can ask for. Escape is not here: it cannot be rebound.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, EnumIter,
)]
pub enum Action {
    WalkLeft,
    WalkRight,
    /// Before `Jump`, with which it shares a key: beside a merchant it wins.
    Talk,
    Jump,
    Down,
    Inventory,
    Use,
    UseOther,
    PickStructure,
    TurnLeft,
    TurnRight,
    Undo,
    Redo,
    Slot1,
    Slot2,
    Slot3,
    Slot4,
    Slot5,
    Slot6,
    Slot7,
    Slot8,
    Slot9,
    Slot10,
    FocusUp,
    FocusDown,
    FocusLeft,
    FocusRight,
    SwitchGrid,
    Confirm,
    TakeHalf,
    Lock,
    Sort,
    Drop,
    UnlockAll,
    Console,
    // A key that an older settings file gives to one of the actions above goes to that one first.
    Drink,
    Guide,
    StackToChests,
    TakeOne,
    Gather,
    TakeAll,
    StoreAll,
    Rename,
    Filter,
    Copy,
    Paste,
    Production,
    Map,
    Hints,
    NextRow,
    PreviousSlot,
    NextSlot,
    /// While it is held, ore that is dug goes into the bag, or stays out of it if the tool would pocket it.
    PocketOre,
    ZoomIn,
    ZoomOut,
    /// Lists what can be done in play, since a gamepad has too few buttons for all of it.
    ActionList,
    QuickMove,
    PreviousGroup,
    NextGroup,
}

impl Action {
    /// The actions that select the hotbar's slots, in order.
    pub const SLOTS: [Self; 10] = [
        Self::Slot1,
        Self::Slot2,
        Self::Slot3,
        Self::Slot4,
        Self::Slot5,
        Self::Slot6,
        Self::Slot7,
        Self::Slot8,
        Self::Slot9,
        Self::Slot10,
    ];

    /// Every action, in the order of the settings menu.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::iter()
    }

    /// What a hint calls it, between braces: `turn_left`.
    pub(crate) fn placeholder(self) -> String {
        id_of_name(&format!("{self:?}"))
    }

    /// The hotbar slot that this selects, counted from 0.
    pub fn slot(self) -> Option<usize> {
        Self::SLOTS.iter().position(|&action| action == self)
    }
}
