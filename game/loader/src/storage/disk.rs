//! Files on a disk, written so that a kill, a full disk or a second copy of the game spoils nothing.

#![expect(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "all else reaches the disk through this"
)]

#[cfg(unix)]
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::{
    ffi::OsString,
    fs::{self, File, Permissions, TryLockError},
    io::{self, Read, Write},
    path::{Component, Path, PathBuf},
};

use super::{Draft, Lock, Node, Status, Storage, Writing};

#[derive(Debug)]
pub(super) struct Disk;

impl Storage for Disk {
    fn status(&self, path: &Path) -> io::Result<Status> {
        let metadata = path.symlink_metadata()?;
        Ok(Status {
            node: match metadata.file_type() {
                it if it.is_file() => Node::File,
                it if it.is_dir() => Node::Folder,
                it if it.is_symlink() => Node::Link,
                _ => Node::Other,
            },
            length: metadata.len(),
            modified: metadata.modified().ok(),
            #[cfg(unix)]
            identity: (metadata.ino(), metadata.ctime(), metadata.ctime_nsec()),
            #[cfg(not(unix))]
            identity: (0, 0, 0),
        })
    }

    fn children(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        let entries = folder.read_dir()?;
        entries.map(|entry| Ok(entry?.file_name())).collect()
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        let whole = std::path::absolute(path).unwrap_or(path.into());
        dunce::canonicalize(&whole).unwrap_or_else(|_| {
            // The system resolves only what exists, so the last step is taken here.
            let mut parts = whole.components();
            let real = match (parts.next_back(), parts.as_path()) {
                (Some(Component::Normal(name)), folder) => self.real_path(folder).join(name),
                (Some(Component::ParentDir), folder) => self.real_path(folder).with_file_name(""),
                _ => whole.clone(),
            };
            dunce::canonicalize(&real).unwrap_or(real)
        })
    }

    fn open(&self, file: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(File::open(file)?))
    }

    fn draft(&self, file: &Path, bytes: &[u8], writing: Writing) -> io::Result<Draft> {
        let target = match writing {
            Writing::Output => {
                let (file, bytes) = (file.to_owned(), bytes.to_owned());
                return Ok(Draft::new(|| fs::write(file, bytes)));
            }
            Writing::Program => std::path::absolute(file)?,
            // Renaming over a link would cut it, and leave the file that it leads to stale.
            _ => self.real_path(file),
        };
        let permissions = match writing {
            Writing::Shared => target.metadata().map(|old| old.permissions()).ok(),
            #[cfg(unix)]
            Writing::Program => Some(Permissions::from_mode(0o755)),
            _ => None,
        };
        if permissions.as_ref().is_some_and(Permissions::readonly) {
            return Err(io::Error::other("it is read-only"));
        }
        let (folder, mut names) = (target.with_file_name(""), tempfile::Builder::new());
        if writing != Writing::Shared {
            let name = target.file_name().unwrap_or_default();
            names.prefix(name).rand_bytes(0).suffix(".draft");
        }
        self.make_folder(&folder)?;
        let (mut new, draft) = (names.make_in(&folder, |it| File::create(it))?).into_parts();
        new.write_all(bytes)?;
        permissions.map_or(Ok(()), |it| new.set_permissions(it))?;
        let is_flushed = writing != Writing::Remakeable;
        if is_flushed {
            new.sync_all()?;
        }
        Ok(Draft::new(move || {
            // A program that is running cannot be replaced on every system, but it can be renamed.
            let old = target.with_added_extension("old");
            let is_moved = writing == Writing::Program && target.is_file();
            if is_moved {
                fs::rename(&target, &old)?;
            }
            // On Windows, `persist` would fail while any program is reading the old file.
            fs::rename(&draft, &target)?;
            if is_moved {
                _ = fs::remove_file(old);
            }
            // This makes the rename outlast a power cut. Some systems cannot flush a folder, and
            // the file is whole either way.
            if is_flushed {
                _ = File::open(folder).and_then(|folder| folder.sync_all());
            }
            Ok(())
        }))
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_dir(path).or_else(|_| fs::remove_file(path))
    }

    /// The system ends the lock with the process, so a kill leaves no stale one. The empty
    /// `NAME.lock` stays: removing it would let two writers lock two files.
    fn try_lock(&self, file: &Path) -> io::Result<Option<Lock>> {
        self.make_folder(&file.with_file_name(""))?;
        let mut options = File::options();
        let options = options.create(true).write(true).truncate(false);
        let lock = options.open(file.with_added_extension("lock"))?;
        Ok((!is_held_by_another(lock.try_lock())).then(|| Box::new(Locked(lock)) as Lock))
    }
}

struct Locked(File);

impl Drop for Locked {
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
