//! Writing files so that a kill, a full disk or a second copy of the game spoils nothing.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

pub(crate) use crate::data::{Draft, with_suffix};

/// Moves a file that must not be overwritten to a name that nothing else has, and returns that.
pub(crate) fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..u32::MAX).map(|number| with_suffix(path, &format!("kept-{number}")));
    let free = names.find(|name| name.symlink_metadata().is_err());
    let free = free.ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &free)?;
    Ok(free)
}

/// The sole right to write a file. The system ends it with the process, so a kill leaves no
/// stale lock. The empty `.lock` file stays: removing it would let two writers lock two files.
#[derive(Debug)]
pub(crate) struct Lock(File);

impl Lock {
    /// `None` if someone else holds it.
    pub fn try_take(path: &Path) -> io::Result<Option<Self>> {
        let file = Self::open(path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) if !is_unsupported(&error) => Err(error),
            _ => Ok(Some(Self(file))),
        }
    }

    pub fn wait_for(path: &Path) -> io::Result<Self> {
        let file = Self::open(path)?;
        match file.lock() {
            Err(error) if !is_unsupported(&error) => Err(error),
            _ => Ok(Self(file)),
        }
    }

    fn open(path: &Path) -> io::Result<File> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        File::options()
            .create(true)
            .write(true)
            .truncate(false)
            .open(with_suffix(path, "lock"))
    }
}

impl Drop for Lock {
    /// Closing is not enough while a child process that is just starting shares the handle.
    fn drop(&mut self) {
        self.0.unlock().ok();
    }
}

/// On a file system without locks, it is better to save without one than not to save.
fn is_unsupported(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::Unsupported
}
