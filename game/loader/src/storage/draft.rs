//! Replaces a file so that a kill or a full disk leaves the old contents or the new ones.

use std::{
    fs::{self, File, Permissions},
    io::{self, Write},
    path::{Path, PathBuf},
};

/// `game.save` and `previous` give `game.save.previous`.
pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(format!(".{suffix}"));
    name.into()
}

/// New contents, flushed to the disk beside the file that they are to replace, so that a reader
/// sees the old file or the new one. It is removed unless it has been swapped in.
pub struct Draft {
    path: PathBuf,
    target: PathBuf,
    is_flushed: bool,
}

impl Draft {
    /// For the game's own files. The name is always the same, so that what a kill leaves is
    /// cleared by the next write. The writer must therefore hold a lock.
    pub fn write(target: &Path, bytes: &[u8]) -> io::Result<Self> {
        let target = behind_links(target);
        Self::create(with_suffix(&target, "draft"), target, bytes, None, true)
    }

    /// As [`write`](Self::write), for a file that can be made again. It does not wait for the disk,
    /// so a power cut may leave the file empty or full of zeros.
    pub fn write_unflushed(target: &Path, bytes: &[u8]) -> io::Result<Self> {
        let target = behind_links(target);
        Self::create(with_suffix(&target, "draft"), target, bytes, None, false)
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
        Self::create(path, target, bytes, permissions, true)
    }

    fn create(
        path: PathBuf,
        target: PathBuf,
        bytes: &[u8],
        permissions: Option<Permissions>,
        is_flushed: bool,
    ) -> io::Result<Self> {
        target.parent().map_or(Ok(()), fs::create_dir_all)?;
        let draft = Self {
            path,
            target,
            is_flushed,
        };
        let mut file = File::create(&draft.path)?;
        file.write_all(bytes)?;
        if let Some(permissions) = permissions {
            file.set_permissions(permissions)?;
        }
        if is_flushed {
            file.sync_all()?;
        }
        Ok(draft)
    }

    pub fn swap_in(self) -> io::Result<()> {
        fs::rename(&self.path, &self.target)?;
        // This makes the rename outlast a power cut. Some systems cannot flush a folder, and
        // the file is whole either way.
        if self.is_flushed
            && let Some(Ok(folder)) = self.target.parent().map(File::open)
        {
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

/// Renaming over a link would cut it, and leave the file that it leads to stale.
fn behind_links(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}
