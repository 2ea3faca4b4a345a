//! Why the inventory said no, in words for the player.

use crate::data::WornSlot;

/// A refused command has changed nothing. The strings are item names.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("The hotbar has no such slot")]
    NoSuchSlot,
    #[error("There is nothing there")]
    Empty,
    #[error("You are not placing anything")]
    NotPlacing,
    #[error("You have not collected the {0} yet")]
    NotCollected(String),
    #[error("The {0} is not unlocked yet")]
    NotUnlocked(String),
    #[error("{0} is not in the game's data, and is kept until it comes back")]
    Placeholder(String),
    #[error("There is no item called \"{0}\"")]
    UnknownItem(String),
    #[error("{0} is not a tool or a structure")]
    NotListed(String),
    #[error("{0} is not a structure")]
    NotAStructure(String),
    #[error("{0} is locked")]
    Locked(String),
    #[error("The hotbar is full")]
    HotbarFull,
    #[error("Your bag is full: no room for {0}")]
    BagFull(String),
    #[error("You already have the {0}")]
    AlreadyOwned(String),
    #[error("There is no room in that cell")]
    Occupied,
    #[error("{0} cannot be worn")]
    NotWearable(String),
    #[error("{name} goes in the {} slot", belongs.label())]
    WrongSlot { name: String, belongs: WornSlot },
}

impl Refusal {
    /// Whether the player can already see why nothing happened, so that a message would be noise.
    pub fn is_obvious(&self) -> bool {
        matches!(self, Self::NoSuchSlot | Self::Empty | Self::NotPlacing)
    }
}
