//! Writing files so that a kill, a full disk or a second copy of the game spoils nothing.

use std::{
    fs::{self, File, Permissions, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
};

/// `game.save` and `previous` give `game.save.previous`.
pub(crate) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(format!(".{suffix}"));
    name.into()
}

/// Moves a file that must not be overwritten to a name that nothing else has, and returns that.
pub(crate) fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..u32::MAX).map(|number| with_suffix(path, &format!("kept-{number}")));
    let free = names.find(|name| name.symlink_metadata().is_err());
    let free = free.ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &free)?;
    Ok(free)
}

/// New contents, flushed to the disk beside the file that they are to replace, so that a reader
/// sees the old file or the new one. It is removed unless it has been swapped in.
pub(crate) struct Draft {
    path: PathBuf,
    target: PathBuf,
}

impl Draft {
    /// For the game's own files. The name is always the same, so that what a kill leaves is
    /// cleared by the next write. The writer must therefore hold a [`Lock`].
    pub fn write(target: &Path, bytes: &[u8]) -> io::Result<Self> {
        let target = behind_links(target);
        Self::create(with_suffix(&target, "draft"), target, bytes, None)
    }

    /// For a designer's files, which other programs write too. The name is hidden and this
    /// process's own. The file keeps its permissions, and a read-only one is refused.
    pub fn write_shared(target: &Path, bytes: &[u8]) -> io::Result<Self> {
        let target = behind_links(target);
        let permissions = target.metadata().map(|old| old.permissions()).ok();
        if permissions.as_ref().is_some_and(Permissions::readonly) {
            return Err(io::Error::other("it is read-only"));
        }
        let name = target.file_name().unwrap_or_default().to_string_lossy();
        let path = target.with_file_name(format!(".{name}.{}.tmp", std::process::id()));
        Self::create(path, target, bytes, permissions)
    }

    fn create(
        path: PathBuf,
        target: PathBuf,
        bytes: &[u8],
        permissions: Option<Permissions>,
    ) -> io::Result<Self> {
        make_folder_for(&target)?;
        let draft = Self { path, target };
        let mut file = File::create(&draft.path)?;
        file.write_all(bytes)?;
        if let Some(permissions) = permissions {
            file.set_permissions(permissions)?;
        }
        file.sync_all()?;
        Ok(draft)
    }

    pub fn swap_in(self) -> io::Result<()> {
        fs::rename(&self.path, &self.target)?;
        // This makes the rename outlast a power cut. Some systems cannot flush a folder, and
        // the file is whole either way.
        if let Some(Ok(folder)) = self.target.parent().map(File::open) {
            folder.sync_all().ok();
        }
        Ok(())
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        fs::remove_file(&self.path).ok();
    }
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
        make_folder_for(path)?;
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

/// On a file system without locks, saving unguarded beats not saving.
fn is_unsupported(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::Unsupported
}

/// Renaming over a link would cut it, and leave the file that it leads to stale.
fn behind_links(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

fn make_folder_for(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}
