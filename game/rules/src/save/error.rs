//! What can go wrong with a save. `text/errors.rs` puts it in words.

use std::{io, path::PathBuf};

/// A fault, and the file that has it.
#[derive(Debug)]
pub struct SaveError {
    pub path: PathBuf,
    pub fault: Fault,
}

/// Each message completes a sentence that begins with the file's name.
#[derive(Debug)]
#[non_exhaustive]
pub enum Fault {
    InUse,
    Unreadable(io::Error),
    Unwritable(io::Error),
    NotASave,
    Damaged(String),
    Newer(u32),
    TooLarge(u64),
    OtherCampaign { saved: String, playing: String },
    Unfit(String),
    Protected,
}
