//! Files as a text editor shows them: those of another storage, with unsaved texts laid over.

use std::{
    collections::{BTreeMap, BTreeSet},
    ffi::OsString,
    io::{self, Cursor, ErrorKind, Read},
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{Draft, Location, Lock, Node, Status, Storage, Writing};
use crate::syntax::Source;

#[derive(Debug)]
struct Unsaved {
    below: Location,
    texts: BTreeMap<PathBuf, Arc<Source>>,
}

impl Location {
    /// This folder as it would be with these files saved in it. Nothing can be written there.
    pub fn with_unsaved(&self, sources: impl IntoIterator<Item = Arc<Source>>) -> Self {
        let below = self.real();
        let path = below.to_path_buf();
        let texts = (sources.into_iter().map(|it| (path.join(&it.name), it))).collect();
        Self::from(Unsaved { below, texts }).with_path(path)
    }
}

impl Unsaved {
    /// The names that lead from a folder towards the texts.
    fn names_in<'a>(&'a self, folder: &'a Path) -> impl Iterator<Item = OsString> + 'a {
        let below = self
            .texts
            .keys()
            .flat_map(move |it| it.strip_prefix(folder));
        below.filter_map(|rest| Some(rest.iter().next()?.to_owned()))
    }
}

impl Storage for Unsaved {
    fn status(&self, path: &Path) -> io::Result<Status> {
        if let Some(source) = self.texts.get(path) {
            return Ok(Status {
                node: Node::File,
                length: source.text.len() as u64,
                ..Status::default()
            });
        }
        let new_folder = |error| {
            self.names_in(path)
                .next()
                .map(|_| Status::default())
                .ok_or(error)
        };
        self.below.storage().status(path).or_else(new_folder)
    }

    fn children(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        let mut names = BTreeSet::from_iter(self.names_in(folder));
        match self.below.storage().children(folder) {
            Err(error) if names.is_empty() => return Err(error),
            saved => names.extend(saved.unwrap_or_default()),
        }
        Ok(Vec::from_iter(names))
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        self.below.storage().real_path(path)
    }

    fn open(&self, file: &Path) -> io::Result<Box<dyn Read>> {
        match self.texts.get(file) {
            // Decoding drops one byte-order mark. With this one, it gives just the editor's text.
            Some(source) => Ok(Box::new(Cursor::new(["\u{feff}", &source.text].concat()))),
            None => self.below.storage().open(file),
        }
    }

    fn draft(&self, _: &Path, _: &[u8], _: Writing) -> io::Result<Draft> {
        Err(ErrorKind::ReadOnlyFilesystem.into())
    }

    fn make_folder(&self, _: &Path) -> io::Result<()> {
        Err(ErrorKind::ReadOnlyFilesystem.into())
    }

    fn rename(&self, _: &Path, _: &Path) -> io::Result<()> {
        Err(ErrorKind::ReadOnlyFilesystem.into())
    }

    fn remove(&self, _: &Path) -> io::Result<()> {
        Err(ErrorKind::ReadOnlyFilesystem.into())
    }

    fn try_lock(&self, _: &Path) -> io::Result<Option<Lock>> {
        Err(ErrorKind::ReadOnlyFilesystem.into())
    }
}
