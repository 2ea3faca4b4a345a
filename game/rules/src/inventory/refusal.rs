//! Why the inventory said no. `text/refusals.rs` puts it in words.

use crate::data::WornSlot;

/// A refused command has changed nothing. The strings are item names.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    NoSuchSlot,
    NoSuchCell,
    Empty,
    NotPlacing,
    NotCollected(String),
    NotUnlocked(String),
    Placeholder(String),
    UnknownItem(String),
    NotListed(String),
    NotAStructure(String),
    Locked(String),
    HotbarFull,
    BagFull(String),
    BagAtLimit,
    AlreadyOwned(String),
    Occupied,
    /// A chest or a machine cannot take it.
    NoRoomThere(String),
    NothingToMove,
    NotWearable(String),
    WrongSlot {
        name: String,
        belongs: WornSlot,
    },
}

impl Refusal {
    /// Whether the player can already see why nothing happened, so that a message would be noise.
    pub fn is_obvious(&self) -> bool {
        matches!(
            self,
            Self::NoSuchSlot | Self::NoSuchCell | Self::Empty | Self::NotPlacing
        )
    }
}
