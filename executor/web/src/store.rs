//! The browser's store, as a place for saves and settings.

use std::{
    ffi::OsString,
    io::{self, Cursor, ErrorKind, Read},
    path::{Path, PathBuf},
    time::{Duration, UNIX_EPOCH},
};

use overburden_loader::{Draft, Lock, Memory, Node, Status, Storage, Writing};

use crate::page;

/// The `Memory` holds only its locks. The page itself keeps a second tab out.
#[derive(Debug, Default)]
pub struct Store(Memory);

impl Store {
    fn name(&self, path: &Path) -> String {
        self.real_path(path).to_string_lossy().into_owned()
    }

    fn bytes(&self, file: &Path) -> io::Result<Vec<u8>> {
        page::read(&self.name(file)).ok_or(ErrorKind::NotFound.into())
    }
}

impl Storage for Store {
    fn status(&self, path: &Path) -> io::Result<Status> {
        match page::modified(&self.name(path)) {
            Some(time) => Ok(Status {
                node: Node::File,
                length: self.bytes(path)?.len() as u64,
                modified: Some(UNIX_EPOCH + Duration::from_millis(time as u64)),
                identity: Default::default(),
            }),
            None if self.children(path)?.is_empty() => Err(ErrorKind::NotFound.into()),
            None => Ok(Status::default()),
        }
    }

    fn children(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        Memory::new(page::names().iter().map(|name| (name, []))).children(folder)
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        self.0.real_path(path)
    }

    fn open(&self, file: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(self.bytes(file)?)))
    }

    fn draft(&self, file: &Path, bytes: &[u8], _: Writing) -> io::Result<Draft> {
        let name = self.name(file);
        page::draft(&name, bytes);
        Ok(Draft::new(move || page::swap_in(&name).map_err(refusal)))
    }

    fn make_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.status(from)?;
        page::rename(&self.name(from), &self.name(to)).map_err(refusal)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.status(path).map(|_| page::remove(&self.name(path)))
    }

    fn try_lock(&self, file: &Path) -> io::Result<Option<Lock>> {
        self.0.try_lock(file)
    }
}

fn refusal(error: js_sys::Error) -> io::Error {
    io::Error::other(String::from(error.message()))
}
