//! What can go wrong with a save, in words for the player.

use std::{io, path::PathBuf};

/// A fault, and the file that has it.
#[derive(Debug, thiserror::Error)]
#[error("The save {} {fault}", path.display())]
pub struct SaveError {
    pub path: PathBuf,
    pub fault: Fault,
}

/// Each message completes a sentence that begins with the file's name.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    #[error("is in use by another running copy of the game")]
    InUse,
    #[error("cannot be read: {0}")]
    Unreadable(io::Error),
    #[error("could not be written: {0}")]
    Unwritable(io::Error),
    #[error("is damaged, or is not an Overburden save")]
    NotASave,
    #[error("is damaged: {0}")]
    Damaged(String),
    #[error("is from a newer version of the game (format {0})")]
    Newer(u32),
    #[error("is too large: {0} bytes")]
    TooLarge(u64),
    #[error("is of the level {saved}, not of {playing}")]
    OtherScene { saved: String, playing: String },
    #[error("does not fit the game's data: {0}")]
    Unfit(String),
    #[error("could not be loaded, so it is not being overwritten")]
    Protected,
}
