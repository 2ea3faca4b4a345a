//! Where the files of a data folder really are: on a disk, or in memory.

mod disk;
mod draft;
mod memory;

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt, io,
    path::{Path, PathBuf},
    time::SystemTime,
};

pub use disk::Disk;
pub use draft::{Draft, with_suffix};
pub use memory::Memory;

/// A tree of files. Each has a name such as `mods/iron/items.ron`, with forward slashes.
pub trait Storage: fmt::Debug + Send + Sync {
    /// What messages call it.
    fn location(&self) -> &Path;

    /// Looks at what is there now.
    fn list(&self) -> Listing;

    /// Fails with [`io::ErrorKind::FileTooLarge`] for a file of more than `limit` bytes.
    fn read(&self, name: &str, limit: u64) -> io::Result<Vec<u8>>;
}

/// All that a [`Storage`] held at one moment, but for what [`is_hidden`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    pub(crate) files: BTreeMap<String, Stamp>,
    pub(crate) folders: BTreeSet<String>,
    /// What was passed over. The empty name is the data folder itself.
    pub(crate) skipped: BTreeMap<String, Skipped>,
    /// The places on disk that hold it all: the folder, and wherever its links lead.
    pub(crate) roots: Vec<PathBuf>,
}

/// What tells one version of a file from the next, short of reading it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stamp {
    length: u64,
    modified: Option<SystemTime>,
    /// On Unix the inode and its change time, which differ even when a copy keeps its original's time.
    identity: (u64, i64, i64),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Skipped {
    LeadsOutOfMod,
    /// A link to a folder that holds the link.
    LeadsBack,
    /// With the system's reason.
    Unreadable(String),
    /// The listing stopped here, at the limit.
    TooMany,
}

/// Whether a name is one that editors, archivers and file managers leave behind.
pub fn is_hidden(name: &str) -> bool {
    const LITTER: [&str; 3] = ["__MACOSX", "Thumbs.db", "desktop.ini"];
    name.starts_with(['.', '~', '#'])
        || name.ends_with('~')
        || LITTER.iter().any(|it| it.eq_ignore_ascii_case(name))
}

/// Why a file cannot be read, as messages say it.
pub(crate) fn reason(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "it is missing".into(),
        _ => error.to_string(),
    }
}

fn require_within(length: u64, limit: u64) -> io::Result<()> {
    let words = || format!("it is larger than the limit of {} MiB", limit >> 20);
    match length <= limit {
        true => Ok(()),
        false => Err(io::Error::new(io::ErrorKind::FileTooLarge, words())),
    }
}
