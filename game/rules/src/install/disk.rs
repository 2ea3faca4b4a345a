//! Writing files so that a kill, a full disk or a second copy of the game spoils nothing.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use overburden_loader::with_suffix;

/// Moves a file that must not be overwritten to a name that nothing else has, and returns that.
pub(crate) fn set_aside(path: &Path) -> io::Result<PathBuf> {
    move_to_free_name(path, path, "kept")
}

/// Moves a file to `BASE.LABEL-N`, with the first N that is free, and returns that name.
pub(crate) fn move_to_free_name(path: &Path, base: &Path, label: &str) -> io::Result<PathBuf> {
    let mut names = (1..u32::MAX).map(|number| with_suffix(base, &format!("{label}-{number}")));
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
        Ok((!is_held_by_another(file.try_lock())).then_some(Self(file)))
    }

    pub fn wait_for(path: &Path) -> io::Result<Self> {
        let file = Self::open(path)?;
        _ = file.lock();
        Ok(Self(file))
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

/// Some file systems have no locks, or have run out of them. It is better to save without one than not to save.
fn is_held_by_another(outcome: Result<(), TryLockError>) -> bool {
    matches!(outcome, Err(TryLockError::WouldBlock))
}

#[cfg(target_os = "linux")]
#[test]
fn only_a_lock_that_someone_holds_stops_a_write() {
    const ENOLCK: i32 = 37;
    let no_locks = TryLockError::Error(io::Error::from_raw_os_error(ENOLCK));
    assert!(
        !is_held_by_another(Err(no_locks)) && is_held_by_another(Err(TryLockError::WouldBlock))
    );
}
