//! A path, together with the storage that it is in.

use std::{
    io::{self, Read},
    ops::Deref,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use super::{Draft, Lock, Node, Status, Storage, Writing, disk::Disk};

/// A file or a folder, which need not exist. As a [`Path`] it is only a name, for messages.
#[derive(Clone, Debug)]
pub struct Location {
    storage: Arc<dyn Storage>,
    path: PathBuf,
}

impl Location {
    pub fn on_disk(path: impl Into<PathBuf>) -> Self {
        Self::from(Disk).with_path(path)
    }

    /// Another place in the same storage.
    pub fn with_path(&self, path: impl Into<PathBuf>) -> Self {
        let (storage, path) = (self.storage.clone(), path.into());
        Self { storage, path }
    }

    pub fn join(&self, name: impl AsRef<Path>) -> Self {
        self.with_path(self.path.join(name))
    }

    /// `game.save` and `previous` give `game.save.previous`.
    pub fn with_suffix(&self, suffix: &str) -> Self {
        self.with_path(self.with_added_extension(suffix))
    }

    /// The same place by its one real path: behind any links, and whatever the working directory becomes.
    pub fn real(&self) -> Self {
        self.with_path(self.storage.real_path(self))
    }

    /// What is here, behind any link. Only one that leads nowhere is a [`Node::Link`].
    pub fn status(&self) -> io::Result<Status> {
        match self.storage.status(self)? {
            status if status.node == Node::Link => self.storage.status(&self.real()),
            status => Ok(status),
        }
    }

    pub fn is(&self, node: Node) -> bool {
        self.status().is_ok_and(|it| it.node == node)
    }

    pub fn exists(&self) -> bool {
        self.status().is_ok_and(|it| it.node != Node::Link)
    }

    pub(crate) fn storage(&self) -> &dyn Storage {
        &*self.storage
    }

    /// What is directly in this folder, in no order.
    pub fn children(&self) -> io::Result<Vec<Self>> {
        let names = self.storage.children(self)?;
        Ok(names.iter().map(|name| self.join(name)).collect())
    }

    pub fn open(&self) -> io::Result<impl Read + use<>> {
        self.storage.open(self)
    }

    pub fn read(&self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open()?.read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Refuses at once a file that is larger, and a pipe or a device, which might never end.
    pub fn read_at_most(&self, mebibytes: u64) -> io::Result<Vec<u8>> {
        self.status()?.require_at_most(mebibytes)?;
        self.read()
    }

    /// Does the slow part of [`write`](Self::write), so that the old file can be looked at last.
    pub fn draft(&self, bytes: &[u8], writing: Writing) -> io::Result<Draft> {
        self.storage.draft(self, bytes, writing)
    }

    pub fn write(&self, bytes: &[u8], writing: Writing) -> io::Result<()> {
        self.draft(bytes, writing)?.swap_in()
    }

    pub fn make_folder(&self) -> io::Result<()> {
        self.storage.make_folder(self)
    }

    /// Moves this file within its storage, over any that is there, and returns where it now is.
    pub fn move_to(&self, path: &Path) -> io::Result<PathBuf> {
        self.storage.rename(self, path).map(|()| path.to_owned())
    }

    /// The first name that nothing has, of those that a suffix with a number from 1 gives.
    pub fn free_name(&self, suffix: impl Fn(u32) -> String) -> Self {
        let mut names = (1..).map(|number| self.with_suffix(&suffix(number)));
        let free = names.find(|name| name.status().is_err());
        free.expect("no folder has that many files")
    }

    /// Moves a file that must not be overwritten to `NAME.kept-N`, and returns that name.
    pub fn set_aside(&self) -> io::Result<PathBuf> {
        self.move_to(&self.free_name(|number| format!("kept-{number}")))
    }

    /// Removes a file, or a folder that is empty.
    pub fn remove(&self) -> io::Result<()> {
        self.storage.remove(self)
    }

    /// `None` if someone else holds the lock.
    pub fn try_lock(&self) -> io::Result<Option<Lock>> {
        self.storage.try_lock(self)
    }

    /// Waits for whoever holds the lock.
    pub fn lock(&self) -> io::Result<Lock> {
        loop {
            match self.try_lock()? {
                Some(lock) => return Ok(lock),
                None => std::thread::sleep(Duration::from_millis(5)),
            }
        }
    }
}

/// The top of a storage.
impl<S: Storage + 'static> From<S> for Location {
    fn from(storage: S) -> Self {
        let (storage, path) = (Arc::new(storage), PathBuf::new());
        Self { storage, path }
    }
}

impl Deref for Location {
    type Target = Path;

    fn deref(&self) -> &Path {
        &self.path
    }
}

impl AsRef<Path> for Location {
    fn as_ref(&self) -> &Path {
        self
    }
}
