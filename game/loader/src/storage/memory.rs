//! A data folder in memory.

use std::{
    collections::BTreeMap,
    hash::{DefaultHasher, Hasher},
    io,
    path::Path,
    sync::Arc,
};

use super::{Listing, Stamp, Storage, require_within};

/// Files in memory, alone or laid over another storage.
#[derive(Debug, Default)]
pub struct Memory {
    files: BTreeMap<String, Vec<u8>>,
    under: Option<Arc<dyn Storage>>,
}

impl Memory {
    /// Takes each file's name, such as `mods/iron/items.ron`, and its bytes.
    pub fn new(files: impl IntoIterator<Item = (impl Into<String>, impl Into<Vec<u8>>)>) -> Self {
        let files = files
            .into_iter()
            .map(|(name, bytes)| (name.into(), bytes.into()));
        Self {
            files: files.collect(),
            under: None,
        }
    }

    /// Takes every other file from `storage`.
    pub fn over(self, storage: impl Storage + 'static) -> Self {
        Self {
            under: Some(Arc::new(storage)),
            ..self
        }
    }
}

impl Storage for Memory {
    fn location(&self) -> &Path {
        self.under
            .as_ref()
            .map_or(Path::new(""), |under| under.location())
    }

    fn list(&self) -> Listing {
        let mut listing = self
            .under
            .as_ref()
            .map(|under| under.list())
            .unwrap_or_default();
        for (name, bytes) in &self.files {
            let mut hash = DefaultHasher::new();
            hash.write(bytes);
            let stamp = Stamp {
                identity: (hash.finish(), 0, 0),
                ..Stamp::default()
            };
            listing.files.insert(name.clone(), stamp);
            let folders = name
                .match_indices('/')
                .map(|(end, _)| name[..end].to_owned());
            listing.folders.extend(folders);
        }
        listing
    }

    fn read(&self, name: &str, limit: u64) -> io::Result<Vec<u8>> {
        match (self.files.get(name), &self.under) {
            (Some(bytes), _) => require_within(bytes.len() as u64, limit).map(|()| bytes.clone()),
            (None, Some(under)) => under.read(name, limit),
            (None, None) => Err(io::ErrorKind::NotFound.into()),
        }
    }
}
