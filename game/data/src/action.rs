//! What a key or button can be bound to. Hints name these; the settings say which key does which.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator};

/// Knows which key the player has bound to each action.
pub trait KeyNames {
    /// What a prompt calls the action's key, if it has one.
    fn key_name(&self, action: Action) -> Option<String>;
}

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

    /// The hotbar slot that this selects, counted from 0.
    pub fn slot(self) -> Option<usize> {
        Self::SLOTS.iter().position(|&action| action == self)
    }

    /// Its name in the settings menu.
    pub fn label(self) -> &'static str {
        match self {
            Self::WalkLeft => "Walk left",
            Self::WalkRight => "Walk right",
            Self::Talk => "Talk to merchant",
            Self::Jump => "Jump",
            Self::Down => "Go down",
            Self::Inventory => "Inventory",
            Self::Use => "Use",
            Self::UseOther => "Carry or remove",
            Self::PickStructure => "Pick structure",
            Self::TurnLeft => "Turn left",
            Self::TurnRight => "Turn right",
            Self::Undo => "Undo building",
            Self::Redo => "Redo building",
            Self::Slot1 => "Slot 1",
            Self::Slot2 => "Slot 2",
            Self::Slot3 => "Slot 3",
            Self::Slot4 => "Slot 4",
            Self::Slot5 => "Slot 5",
            Self::Slot6 => "Slot 6",
            Self::Slot7 => "Slot 7",
            Self::Slot8 => "Slot 8",
            Self::Slot9 => "Slot 9",
            Self::Slot10 => "Slot 10",
            Self::FocusUp => "Window: up",
            Self::FocusDown => "Window: down",
            Self::FocusLeft => "Window: left",
            Self::FocusRight => "Window: right",
            Self::SwitchGrid => "Shop: switch grid",
            Self::Confirm => "Window: confirm",
            Self::TakeHalf => "Bag: take half",
            Self::Lock => "Bag: lock",
            Self::Sort => "Bag: sort",
            Self::Drop => "Bag: drop",
            Self::UnlockAll => "Unlock all (debug)",
            Self::Console => "Console",
        }
    }
}
