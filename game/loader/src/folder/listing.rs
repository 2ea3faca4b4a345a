//! All that a data folder held at one moment. Links are followed, unless they lead in a circle or out of a mod.

use std::{
    collections::{BTreeMap, BTreeSet},
    io,
    path::PathBuf,
};

use super::{
    archive::{Archive, ArchiveError, PackedFile},
    has_extension,
    index::key,
    is_note,
};
use crate::{
    Location, MODS, Node, Status, in_mod, limits, mod_names::is_directly_in_mods, split_mod,
    storage::reason,
};

/// Each file has a name such as `mods/iron/items.ron`, also if it is in `mods/iron.zip`. What
/// [`is_hidden`] is left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Listing {
    pub files: BTreeMap<String, Status>,
    pub folders: BTreeSet<String>,
    /// The mods that are zips, by their ids.
    pub zips: BTreeMap<String, Zip>,
    /// The [`key`] of each folder at the top that a mod can have too.
    top_folders: BTreeSet<String>,
    /// What was passed over. The empty name is the data folder itself.
    pub skipped: BTreeMap<String, Skipped>,
    /// The places that hold it all: the folder, and wherever its links lead.
    pub roots: BTreeSet<PathBuf>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Zip {
    /// The name of the zip file itself.
    pub name: String,
    status: Status,
    /// One that is refused is still a mod, so that it can be switched off like any broken one.
    pub archive: Result<Archive, ArchiveError>,
    /// By their paths within the mod.
    files: BTreeMap<String, PackedFile>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Skipped {
    /// A zip whose id a folder has.
    NameTaken,
    LeadsOutOfMod,
    /// A link to a folder that holds the link.
    LeadsBack,
    /// With the system's reason.
    Unreadable(String),
    /// The listing stopped here, at the limit.
    TooMany,
}

impl Listing {
    /// A zip that is as it was in the `earlier` listing is not read again.
    pub fn of(top: &Location, earlier: &Self) -> Self {
        let (mut listing, real_top) = (Self::default(), top.real());
        listing.roots.insert(real_top.to_path_buf());
        let mut left = vec![real_top.clone()];
        while let Some(place) = left.pop() {
            let name = place.strip_prefix(&real_top).unwrap_or(&place);
            let name = (name.to_string_lossy()).replace(std::path::MAIN_SEPARATOR, "/");
            if name.rsplit('/').next().is_some_and(is_hidden) {
                continue;
            } else if listing.files.len() + listing.folders.len() >= limits::FILES {
                listing.skipped.insert(name, Skipped::TooMany);
                break;
            }
            match listing.add(&real_top, &name, &place) {
                Ok(children) => left.extend(children),
                Err(why) => _ = listing.skipped.insert(name, why),
            }
        }
        let at_top = listing.folders.iter().filter(|it| !it.contains('/'));
        listing.top_folders = at_top.map(|it| key(it)).filter(|it| it != MODS).collect();
        listing.open_zips(top, earlier);
        listing
    }

    fn open_zips(&mut self, top: &Location, earlier: &Self) {
        let is_zip =
            |name: &String, _: &mut _| is_directly_in_mods(name) && has_extension(name, "zip");
        for (name, status) in Vec::from_iter(self.files.extract_if(.., is_zip)) {
            let id = id_of_zip(&name);
            if self.folders.contains(&format!("{MODS}/{id}")) {
                self.skipped.insert(name, Skipped::NameTaken);
                continue;
            }
            let same = earlier.zips.get(id).filter(|it| it.status == status);
            let archive =
                same.map_or_else(|| Archive::open(&top.join(&name)), |it| it.archive.clone());
            self.add_zip(&name, status, archive);
        }
    }

    /// Lists a zip's files as a mod's, in place of those of an earlier zip of that name.
    pub fn add_zip(&mut self, name: &str, status: Status, archive: Result<Archive, ArchiveError>) {
        let id = id_of_zip(name);
        for path in self.zips.get(id).iter().flat_map(|it| it.files.keys()) {
            self.files.remove(&in_mod(id, path));
        }
        let packed = archive.as_ref().map_or(&[][..], |it| &it.files);
        let paths = Vec::from_iter(packed.iter().map(|it| it.0.as_str()));
        let inner = self
            .inner_folder(&paths)
            .map(|it| it + "/")
            .unwrap_or_default();
        let mut files = BTreeMap::new();
        for (path, file) in packed {
            let path = path.strip_prefix(&inner).unwrap_or(path);
            self.files.insert(in_mod(id, path), file.status);
            files.insert(path.to_owned(), *file);
        }
        self.folders.insert(format!("{MODS}/{id}"));
        let name = name.to_owned();
        self.zips.insert(
            id.to_owned(),
            Zip {
                name,
                status,
                archive,
                files,
            },
        );
    }

    /// The bytes of the file of this name, if it is no larger than this.
    pub fn read(&self, top: &Location, name: &str, mebibytes: u64) -> io::Result<Vec<u8>> {
        let (id, path) = split_mod(name);
        match id.and_then(|id| self.zips.get(id)) {
            Some(zip) => {
                let found = zip.archive.as_ref().ok().zip(zip.files.get(path));
                let (archive, &file) = found.ok_or(io::ErrorKind::NotFound)?;
                archive.read(file, mebibytes)
            }
            None => top.join(name).read_at_most(mebibytes),
        }
    }

    /// The folder within a mod that holds the real mod, as when the mod's own folder was packed, or
    /// a zip was unpacked into a new one. `paths` are those of the mod's files.
    pub fn inner_folder(&self, paths: &[&str]) -> Option<String> {
        let paths = Vec::from_iter(paths.iter().filter(|path| !is_note(path)));
        let top = paths.first()?.split_once('/')?.0;
        let is_below = |path: &&&str| path.split_once('/').is_some_and(|it| it.0 == top);
        if !paths.iter().all(is_below) || self.top_folders.contains(&key(top)) {
            return None;
        }
        let splits = paths.iter().flat_map(|path| {
            path.match_indices('/')
                .map(|(end, _)| (&path[..end], &path[end + 1..]))
        });
        let inner = splits
            .filter(|(_, rest)| self.starts_a_mod(rest))
            .map(|it| it.0);
        inner.min_by_key(|folder| folder.len()).map(str::to_owned)
    }

    /// Whether a file at this path within a mod would be where a game looks.
    pub fn starts_a_mod(&self, path: &str) -> bool {
        match path.split_once('/') {
            Some((folder, _)) => self.top_folders.contains(&key(folder)),
            None => has_extension(path, "ron"),
        }
    }

    /// Returns what is in it, if it is a folder.
    fn add(
        &mut self,
        top: &Location,
        name: &str,
        place: &Location,
    ) -> Result<Vec<Location>, Skipped> {
        let unreadable = |error: io::Error| Skipped::Unreadable(reason(&error));
        let mut status = place.storage().status(place).map_err(unreadable)?;
        if status.node == Node::Link {
            let target = place.real();
            status = target.status().map_err(unreadable)?;
            if status.node == Node::Link {
                // It leads nowhere, and opening it tells why.
                place.open().map_err(unreadable)?;
            }
            if let (Some(id), _) = split_mod(name)
                && !target.starts_with(top.join(&name[..MODS.len()]).join(id).real())
            {
                return Err(Skipped::LeadsOutOfMod);
            }
            let mut above = place.ancestors().skip(1);
            if above.any(|it| place.with_path(it).real().starts_with(&target)) {
                return Err(Skipped::LeadsBack);
            }
            self.roots.insert(target.to_path_buf());
        }
        if status.node == Node::Folder {
            self.folders.insert(name.to_owned());
            return place.children().map_err(unreadable);
        } else if status.node == Node::File {
            self.files.insert(name.to_owned(), status);
        }
        Ok(Vec::new())
    }
}

/// `mods/iron.zip` gives `iron`.
fn id_of_zip(name: &str) -> &str {
    &name[MODS.len() + 1..name.len() - ".zip".len()]
}

/// Whether a name is one that editors, archivers and file managers leave behind.
pub fn is_hidden(name: &str) -> bool {
    const LITTER: [&str; 3] = ["__MACOSX", "Thumbs.db", "desktop.ini"];
    name.starts_with(['.', '~', '#'])
        || name.ends_with('~')
        || LITTER.iter().any(|it| it.eq_ignore_ascii_case(name))
}
