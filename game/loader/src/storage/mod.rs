//! The one way to a file, with a disk or memory behind it.
//!
//! Code that reads or writes takes a [`Location`], and so works with either. `clippy.toml` keeps
//! the standard library's own calls out of all else.

mod disk;
mod location;
mod memory;
#[cfg(test)]
mod tests;
mod unsaved;

use std::{
    any::Any,
    ffi::OsString,
    fmt,
    io::{self, Read},
    path::{Path, PathBuf},
    time::SystemTime,
};

pub use location::Location;
pub use memory::Memory;

/// What a place that keeps files must be able to do. It is used through a [`Location`].
pub trait Storage: fmt::Debug + Send + Sync {
    /// What is at the path itself: a link there is not followed.
    fn status(&self, path: &Path) -> io::Result<Status>;
    /// The names of the files and folders that are directly in a folder.
    fn children(&self, folder: &Path) -> io::Result<Vec<OsString>>;
    /// The one path that all names of a file come to, whether or not it exists yet.
    fn real_path(&self, path: &Path) -> PathBuf;
    fn open(&self, file: &Path) -> io::Result<Box<dyn Read>>;
    fn draft(&self, file: &Path, bytes: &[u8], writing: Writing) -> io::Result<Draft>;
    fn make_folder(&self, folder: &Path) -> io::Result<()>;
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    /// Removes a file, or a folder that is empty.
    fn remove(&self, path: &Path) -> io::Result<()>;
    /// `None` if someone else holds the lock.
    fn try_lock(&self, file: &Path) -> io::Result<Option<Lock>>;
}

/// What is at a path. Two versions of a file differ in this, so they can be told apart unread.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Status {
    pub node: Node,
    pub length: u64,
    pub modified: Option<SystemTime>,
    /// On Unix the inode and its change time, which differ even when a copy keeps its original's time.
    pub identity: (u64, i64, i64),
}

impl Status {
    /// The length of a file that is no larger than this.
    pub(crate) fn require_at_most(self, mebibytes: u64) -> io::Result<u64> {
        match self.node {
            Node::Folder | Node::Other => Err(io::Error::other("it is not a file")),
            _ if self.length > mebibytes << 20 => Err(io::Error::new(
                io::ErrorKind::FileTooLarge,
                format!("it is larger than the limit of {mebibytes} MiB"),
            )),
            _ => Ok(self.length),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Node {
    File,
    #[default]
    Folder,
    Link,
    /// A pipe or a device.
    Other,
}

/// Whose a file is, which decides how it is written. Any but an [`Output`](Self::Output) is
/// replaced whole or not at all, and gets the folders that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Writing {
    /// The game's own file. Its draft is always `NAME.draft`, so that what a kill leaves is cleared
    /// by the next write. The writer must therefore hold the file's lock.
    Own,
    /// As `Own`, for a file that can be made again. It does not wait for the disk, so a power cut
    /// may leave the file empty or full of zeros.
    Remakeable,
    /// A designer's file, which other programs write too. Its draft is hidden and has a name of its
    /// own. The file keeps its permissions, and a read-only one is refused.
    Shared,
    /// A program, whose old version may be running.
    Program,
    /// What a user has named for a result. It is written in place, since it may be a pipe or a device.
    Output,
}

/// New contents that are ready to replace a file. Dropping it leaves the file as it was.
#[must_use]
pub struct Draft(Box<dyn FnOnce() -> io::Result<()>>);

impl Draft {
    pub fn new(swap_in: impl FnOnce() -> io::Result<()> + 'static) -> Self {
        Self(Box::new(swap_in))
    }

    /// A reader sees the old file until this, and the new one after it.
    pub fn swap_in(self) -> io::Result<()> {
        self.0()
    }
}

/// The sole right to write a file, until it is dropped or the process ends.
pub type Lock = Box<dyn Any + Send + Sync>;

/// Why a file cannot be read, as messages say it.
pub(crate) fn reason(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "it is missing".into(),
        _ => error.to_string(),
    }
}
