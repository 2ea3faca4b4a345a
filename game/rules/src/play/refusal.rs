//! Why the game said no, in words for the player.

use crate::{data::did_you_mean, inventory, trade};

/// A refused command has changed nothing. The strings are names as the player knows them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error(transparent)]
    Inventory(#[from] inventory::Refusal),
    #[error(transparent)]
    Trade(#[from] trade::Refusal),
    #[error("There is no merchant here")]
    NoMerchant,
    #[error("That is out of reach")]
    OutOfReach,
    #[error("{material} is too hard for the {tool}")]
    TooHard { material: String, tool: String },
    #[error("{0} cannot be dug")]
    Unbreakable(String),
    #[error("{0} is in the way")]
    Blocked(String),
    #[error("You are not placing anything")]
    NotPlacing,
    #[error("There is no structure there")]
    NothingToPick,
    #[error("There is nothing to undo")]
    NothingToUndo,
    #[error("There is nothing to redo")]
    NothingToRedo,
    #[error("You are at full health")]
    Unhurt,
    #[error("There is no machine there")]
    NoMachine,
    #[error("This machine has no recipe `{0}`")]
    NotItsRecipe(String),
    #[error("Dig the machine clear first")]
    NotBuilt,
    #[error("Your bag has nothing that this machine needs")]
    NothingToLoad,
    #[error("The machine is empty")]
    MachineEmpty,
    #[error("There is no {kind} `{id}`{}", guess.as_ref().map_or_else(String::new, |guess| format!(": {guess}")))]
    Unknown {
        kind: &'static str,
        id: String,
        guess: Option<String>,
    },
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
            _ => matches!(self, Self::NotPlacing | Self::NothingToPick),
        }
    }
}
