//! What can go wrong with a save. `text/errors.rs` puts it in words.

use std::{
    io,
    path::{Path, PathBuf},
};

/// A fault, and the file that has it.
#[derive(Debug)]
pub struct SaveError {
    pub path: PathBuf,
    pub fault: Fault,
}

/// What is wrong with the bytes of a save.
#[derive(Debug)]
pub enum Damage {
    CutShort,
    HeaderChecksum,
    Checksum,
    WrongSize,
    /// The checksums hold, but the body is no game. This is what its decoder said.
    Body(String),
}

/// Each message completes a sentence that begins with the file's name.
#[derive(Debug)]
pub enum Fault {
    InUse,
    Unreadable(io::Error),
    Unwritable(io::Error),
    NotASave,
    NotAFile,
    /// The thread that writes saves has ended.
    SavingStopped,
    Damaged(Damage),
    Newer(u32),
    TooLarge(u64),
    OtherCampaign {
        saved: String,
        playing: String,
    },
    Unfit(overburden_sand::WorldError),
    Protected,
}

impl Fault {
    pub(super) fn of(self, file: &Path) -> SaveError {
        let path = file.to_owned();
        SaveError { path, fault: self }
    }
}
