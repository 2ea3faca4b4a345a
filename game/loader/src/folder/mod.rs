//! The one index of a data folder and its mods.
//!
//! A mod is a folder or a zip in `mods/` that is laid out like the data folder. A *path* such as
//! `art/icons/coal.png` is what a game asks for, and a *name* such as `mods/iron/Art/icons/coal.png`
//! is the file that answers. Paths ignore case and the form of accents, on every system. Of a mod
//! that is off, only `mod.ron` is read.

mod archive;
mod index;
mod install;
mod listing;
mod manifest;
mod mods;
mod order;
#[cfg(test)]
mod tests;
mod unread;
mod watch;
#[cfg(test)]
mod zip_tests;

use std::{
    collections::{BTreeMap, BTreeSet},
    io,
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

pub use archive::{ArchiveError, pack_mod};
use index::Index;
pub use index::{has_extension, leads_outside};
pub use install::{InstallError, NewMod};
use listing::Listing;
pub use listing::is_hidden;
pub use mods::{Mod, UnknownMod};
pub use unread::is_note;
pub use watch::FolderWatch;

use crate::{
    Location, Picture, PictureError, Problems, limits, split_mod, storage::reason, syntax::Source,
};

/// A data folder with its mods, as it was at one moment. Clones are cheap.
#[derive(Clone, Debug)]
pub struct DataFolder {
    location: Location,
    listing: Arc<Listing>,
    /// The mods that have been switched on or off. This goes before each mod's own `enabled`.
    choices: BTreeMap<String, bool>,
    index: Arc<Index>,
    usage: Arc<Mutex<Usage>>,
}

/// What has been asked of a folder and its clones.
#[derive(Debug, Default)]
struct Usage {
    paths: BTreeSet<String>,
    names_read: BTreeSet<String>,
    names_reported: BTreeSet<String>,
}

impl DataFolder {
    /// Indexes a folder on disk. Each mod is on unless its `mod.ron` says otherwise.
    pub fn open(folder: impl Into<PathBuf>) -> Self {
        Self::new(Location::on_disk(folder))
    }

    /// As [`open`](Self::open), for files that may be anywhere.
    pub fn new(location: impl Into<Location>) -> Self {
        let location = location.into();
        Self::indexed(
            &location,
            Listing::of(&location, &Listing::default()).into(),
            BTreeMap::new(),
        )
    }

    fn indexed(
        location: &Location,
        listing: Arc<Listing>,
        choices: BTreeMap<String, bool>,
    ) -> Self {
        Self {
            index: Arc::new(Index::new(location, &listing, &choices)),
            location: location.clone(),
            listing,
            choices,
            usage: Arc::default(),
        }
    }

    /// The folder as it is now, with the same mods switched on and off.
    pub fn reread(&self) -> Self {
        self.with_listing(Arc::new(Listing::of(&self.location, &self.listing)))
    }

    /// As [`reread`](Self::reread), but quicker, and `None`, if no file has changed.
    pub(crate) fn if_changed(&self) -> Option<Self> {
        let listing = Listing::of(&self.location, &self.listing);
        (listing != *self.listing).then(|| self.with_listing(Arc::new(listing)))
    }

    fn with_listing(&self, listing: Arc<Listing>) -> Self {
        Self::indexed(&self.location, listing, self.choices.clone())
    }

    /// Switches a mod on or off, whatever its `mod.ron` says.
    pub fn switch(&mut self, id: &str, on: bool) -> Result<(), UnknownMod> {
        // A shell completes the name of a folder with a slash.
        let id = id.trim_end_matches(['/', '\\']);
        if self.mod_named(id).is_none() {
            return Err(UnknownMod::new(id, self));
        }
        self.choices.insert(id.to_owned(), on);
        *self = self.with_listing(self.listing.clone());
        Ok(())
    }

    /// Where the folder is.
    pub fn location(&self) -> &Location {
        &self.location
    }

    /// Every mod, on or off, in the order in which they apply: by `after`, then those without an `only_in`, then by id.
    pub fn mods(&self) -> &[Mod] {
        &self.index.mods
    }

    /// The mod whose folder has this name.
    pub fn mod_named(&self, id: &str) -> Option<&Mod> {
        self.index
            .layers
            .get(id)
            .map(|layer| &self.mods()[layer - 1])
    }

    /// When the file of this name applies: 0 for the data folder's own, and more for later mods.
    pub fn layer_of(&self, name: &str) -> usize {
        self.index.layer_of(name)
    }

    /// What is wrong with the folders, the links, the `mod.ron` files and the order of the mods.
    pub fn problems(&self) -> &Problems {
        &self.index.problems
    }

    /// The name of the file at a path: that of the last mod which has one, or else the folder's own.
    /// A path that starts with `mods/ID/` means that mod's own file.
    pub fn find(&self, path: &str) -> Option<&str> {
        self.usage().paths.insert(path.to_owned());
        self.index.find(path)
    }

    /// The name of the file at one of several paths that serve the same purpose. The last mod's
    /// wins, and within one mod the first path.
    pub fn find_any(&self, paths: impl IntoIterator<Item = impl AsRef<str>>) -> Option<&str> {
        let found = Vec::from_iter(
            paths
                .into_iter()
                .filter_map(|path| self.find(path.as_ref())),
        );
        found
            .into_iter()
            .rev()
            .max_by_key(|name| self.layer_of(name))
    }

    /// Whether any file lies below this path.
    pub fn has_folder(&self, path: &str) -> bool {
        self.index.has_folder(path)
    }

    /// The name of every file of the folder and of the mods that are on, in the order of the mods.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.index.names.iter().map(String::as_str)
    }

    /// The name of every file of one mod, whether it is on or off.
    pub fn names_in_mod(&self, id: &str) -> impl Iterator<Item = &str> {
        let start = crate::in_mod(id, "");
        let from_there = self.listing.files.range(start.clone()..);
        from_there
            .map(|it| it.0.as_str())
            .take_while(move |name| name.starts_with(&start))
    }

    /// The name of the file at each path that has this extension, in the order of the paths.
    pub fn names_with(&self, extension: &str) -> impl Iterator<Item = &str> {
        self.index
            .winners()
            .filter(move |name| has_extension(name, extension))
    }

    /// The bytes of the file at a path.
    pub fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        self.read_file(self.find(path).ok_or(io::ErrorKind::NotFound)?)
    }

    /// The bytes of the file of this name, even if a mod replaces it.
    pub fn read_file(&self, name: &str) -> io::Result<Vec<u8>> {
        self.read_named(name, limits::ASSET_MEBIBYTES)
    }

    /// The PNG file at a path.
    pub fn picture(&self, path: &str) -> Result<Picture, PictureError> {
        Picture::decode(&self.picture_bytes(path)?)
    }

    pub(crate) fn picture_bytes(&self, path: &str) -> Result<Vec<u8>, PictureError> {
        let name = self.find(path).ok_or(io::ErrorKind::NotFound.into());
        name.and_then(|name| self.read_named(name, limits::FILE_MEBIBYTES))
            .map_err(|error| PictureError::Unreadable(reason(&error)))
    }

    /// The text of the file of this name, for a checker to point into.
    pub fn source(&self, name: &str) -> Source {
        Source::of_file(name, self.read_named(name, limits::FILE_MEBIBYTES))
    }

    fn read_named(&self, name: &str, mebibytes: u64) -> io::Result<Vec<u8>> {
        self.usage().names_read.insert(name.to_owned());
        self.listing.read(&self.location, name, mebibytes)
    }

    /// Keeps a file out of [`unread`](Self::unread), since something else has reported it.
    pub fn count_as_reported(&self, name: &str) {
        self.usage().names_reported.insert(name.to_owned());
    }

    /// The names of the files that have been read through this value and its clones.
    pub fn names_read(&self) -> BTreeSet<String> {
        self.usage().names_read.clone()
    }

    /// The paths whose files were changed, added, removed or replaced by another mod's.
    pub fn changes_since<'a>(&'a self, earlier: &'a Self) -> BTreeSet<&'a str> {
        let changed = |(one, other): (&'a Self, &'a Self)| {
            let is_same = move |name: &str| {
                other.index.has_name(name)
                    && one.listing.files.get(name) == other.listing.files.get(name)
            };
            one.names()
                .filter(move |name| !is_same(name))
                .map(|name| split_mod(name).1)
        };
        let mut paths = BTreeSet::from_iter(
            [(self, earlier), (earlier, self)]
                .into_iter()
                .flat_map(changed),
        );
        // A new order of the mods may put another file first.
        let winners = self.index.winners().map(|name| (name, split_mod(name).1));
        paths.extend(
            winners
                .filter(|&(name, path)| earlier.index.find(path) != Some(name))
                .map(|it| it.1),
        );
        paths
    }

    /// Whether both have the same mods, in the same order and with the same faults.
    pub fn has_same_mods(&self, other: &Self) -> bool {
        self.mods() == other.mods() && self.problems() == other.problems()
    }

    fn usage(&self) -> MutexGuard<'_, Usage> {
        self.usage.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A folder with no files.
impl Default for DataFolder {
    fn default() -> Self {
        Self::new(crate::Memory::default())
    }
}
