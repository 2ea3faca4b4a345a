//! Why the game said no. `text/refusals.rs` puts it in words.

use crate::{data::did_you_mean, inventory, trade};

/// A refused command has changed nothing. The strings are names as the player knows them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    Inventory(inventory::Refusal),
    Trade(trade::Refusal),
    NoMerchant,
    OutOfReach,
    TooHard {
        material: String,
        tool: String,
    },
    Unbreakable(String),
    Blocked(String),
    /// The structure would be built on the player, who has nowhere to go.
    WouldTrap,
    NotPlacing,
    NothingToPick,
    NothingToUndo,
    NothingToRedo,
    NothingToCopy,
    NothingCopied,
    Unhurt,
    NoPotion,
    StillDrinking,
    /// The bag does not have the building that this would place.
    NoneLeft(String),
    NoChest,
    NoMachine,
    NoWaystone,
    NotItsRecipe(String),
    NotBuilt,
    NothingToLoad,
    MachineEmpty,
    /// The levels go from 1 to `last`.
    NoSuchLevel {
        last: u32,
    },
    Unknown {
        kind: &'static str,
        id: String,
        guess: Option<String>,
    },
}

impl From<inventory::Refusal> for Refusal {
    fn from(refusal: inventory::Refusal) -> Self {
        Self::Inventory(refusal)
    }
}

impl From<trade::Refusal> for Refusal {
    fn from(refusal: trade::Refusal) -> Self {
        Self::Trade(refusal)
    }
}

impl Refusal {
    pub(super) fn unknown<'a>(
        kind: &'static str,
        id: &str,
        known: impl Iterator<Item = &'a str>,
    ) -> Self {
        let (id, guess) = (id.to_owned(), did_you_mean(id, known));
        Self::Unknown { kind, id, guess }
    }

    /// Whether the player can already see why nothing happened, so that a message would be noise.
    pub fn is_obvious(&self) -> bool {
        match self {
            Self::Inventory(refusal) | Self::Trade(trade::Refusal::Inventory(refusal)) => {
                refusal.is_obvious()
            }
            _ => matches!(
                self,
                Self::NotPlacing | Self::NothingToPick | Self::StillDrinking
            ),
        }
    }
}
