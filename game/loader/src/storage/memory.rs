//! Files in memory. They need neither a disk, a clock nor a second thread.

use std::{
    collections::BTreeMap,
    ffi::OsString,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    io::{self, Cursor, ErrorKind, Read},
    path::{Component, Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    time::{Duration, UNIX_EPOCH},
};

use super::{Draft, Lock, Node, Status, Storage, Writing};

/// Clones share their files. A folder exists for as long as a file is in it, and there are no links.
#[derive(Clone, Debug, Default)]
pub struct Memory(Arc<Mutex<Contents>>);

#[derive(Debug, Default)]
struct Contents {
    files: BTreeMap<PathBuf, (Arc<[u8]>, Status)>,
    locks: BTreeMap<PathBuf, Weak<()>>,
    /// Each write counts as a second, so that files can be put in the order of their age.
    writes: u64,
}

impl Memory {
    /// Takes each file's name, such as `mods/iron/items.ron`, and its bytes.
    pub fn new(files: impl IntoIterator<Item = (impl AsRef<Path>, impl AsRef<[u8]>)>) -> Self {
        let memory = Self::default();
        for (name, bytes) in files {
            memory.insert(name.as_ref(), bytes.as_ref().into());
        }
        memory
    }

    fn insert(&self, file: &Path, bytes: Arc<[u8]>) {
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(&bytes);
        let mut contents = self.contents();
        contents.writes += 1;
        let status = Status {
            node: Node::File,
            length: bytes.len() as u64,
            modified: Some(UNIX_EPOCH + Duration::from_secs(contents.writes)),
            identity: (hash, 0, 0),
        };
        contents.files.insert(self.real_path(file), (bytes, status));
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for Memory {
    fn status(&self, path: &Path) -> io::Result<Status> {
        let path = self.real_path(path);
        match self.contents().files.range(path.clone()..).next() {
            Some((next, (_, status))) if *next == path => Ok(*status),
            Some((next, _)) if next.starts_with(&path) => Ok(Status::default()),
            _ if path == Path::new("") => Ok(Status::default()),
            _ => Err(ErrorKind::NotFound.into()),
        }
    }

    fn children(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        let (folder, contents) = (self.real_path(folder), self.contents());
        let below = contents.files.range(folder.clone()..);
        let below = below.map_while(|(file, _)| file.strip_prefix(&folder).ok()?.iter().next());
        let mut names = Vec::from_iter(below.map(OsString::from));
        names.dedup();
        Ok(names)
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        let mut real = PathBuf::new();
        for part in path.components() {
            match part {
                Component::Normal(name) => real.push(name),
                Component::ParentDir => _ = real.pop(),
                _ => {}
            }
        }
        real
    }

    fn open(&self, file: &Path) -> io::Result<Box<dyn Read>> {
        let found = self.contents().files.get(&self.real_path(file)).cloned();
        Ok(Box::new(Cursor::new(found.ok_or(ErrorKind::NotFound)?.0)))
    }

    fn draft(&self, file: &Path, bytes: &[u8], _: Writing) -> io::Result<Draft> {
        if self.status(file).is_ok_and(|it| it.node == Node::Folder) {
            return Err(ErrorKind::IsADirectory.into());
        }
        let (memory, file, bytes) = (self.clone(), file.to_owned(), bytes.into());
        Ok(Draft::new(move || {
            memory.insert(&file, bytes);
            Ok(())
        }))
    }

    fn make_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let files = &mut self.contents().files;
        let file = files.remove(&self.real_path(from));
        files.insert(self.real_path(to), file.ok_or(ErrorKind::NotFound)?);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        let file = self.contents().files.remove(&self.real_path(path));
        file.map(drop).ok_or(ErrorKind::NotFound.into())
    }

    fn try_lock(&self, file: &Path) -> io::Result<Option<Lock>> {
        let (lock, mut contents) = (Arc::new(()), self.contents());
        let holder = contents.locks.entry(self.real_path(file)).or_default();
        Ok((holder.strong_count() == 0).then(|| {
            *holder = Arc::downgrade(&lock);
            Box::new(lock) as Lock
        }))
    }
}
