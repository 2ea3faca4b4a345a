//! Puts a zip that a player was given among the mods. Nothing is written until it has been tried.

use std::{io, sync::Arc};

use super::{
    DataFolder,
    archive::{Archive, ArchiveError},
    has_extension, is_hidden, leads_outside,
};
use crate::{Location, MODS, Node, Writing};

/// A mod that is ready to be installed.
#[derive(Debug)]
pub struct NewMod {
    pub id: String,
    /// The data folder as it will be, with the mod on.
    pub folder: DataFolder,
    archive: Archive,
    /// Its name within the data folder.
    name: String,
}

/// Why a file is not installed.
#[derive(Debug, thiserror::Error)]
pub enum InstallError {
    #[error(transparent)]
    Archive(#[from] ArchiveError),
    #[error("it is a folder: pack it as a zip, or move it into {0}")]
    Folder(String),
    #[error("it holds no file that a mod has")]
    NoMod,
    #[error("`{0}` cannot be the name of a mod: rename the file")]
    BadName(String),
    #[error("the folder {0} is a mod of that name")]
    Taken(String),
    #[error("{0} cannot be written: {1}")]
    Unwritable(String, io::Error),
}

impl NewMod {
    /// A download may have been renamed, as to `iron (1).zip`. So the mod keeps the id that it was
    /// packed with, or that of its top folder, and only otherwise takes the name of the file.
    pub fn open(file: &Location, folder: &DataFolder) -> Result<Self, InstallError> {
        let mods = folder.location().join(MODS);
        if file.is(Node::Folder) {
            return Err(InstallError::Folder(mods.display().to_string()));
        }
        let (archive, mut listing) = (Archive::open(file)?, (*folder.listing).clone());
        let paths = Vec::from_iter(archive.files.iter().map(|it| it.0.as_str()));
        let inner = listing.inner_folder(&paths);
        let is_of_a_mod = |path: &&str| listing.starts_a_mod(path) || has_extension(path, "rgs");
        if inner.is_none() && !paths.iter().any(is_of_a_mod) {
            return Err(InstallError::NoMod);
        }
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let top = inner.as_deref().and_then(|it| it.rsplit('/').next());
        let id = archive.id().or(top).unwrap_or(&stem);
        let is_odd = |letter: char| letter.is_control() || "/\\*?\"<>|".contains(letter);
        if id.is_empty() || is_hidden(id) || leads_outside(id) || id.contains(is_odd) {
            return Err(InstallError::BadName(crate::shorten(id).to_string()));
        }
        // Some systems take two names that differ in case for one.
        let known = (folder.mods().iter()).find(|it| it.id.to_lowercase() == id.to_lowercase());
        let id = known.map_or(id, |it| &it.id).to_owned();
        let name = match known.map(|it| it.zip.clone()) {
            Some(None) => return Err(InstallError::Taken(mods.join(id).display().to_string())),
            Some(Some(name)) => name,
            None => format!("{MODS}/{id}.zip"),
        };
        listing.add_zip(&name, Default::default(), Ok(archive.clone()));
        let mut folder = folder.clone();
        folder.choices.insert(id.clone(), true);
        let folder = folder.with_listing(Arc::new(listing));
        Ok(Self {
            id,
            folder,
            archive,
            name,
        })
    }

    /// The name of its file within the data folder, and that file's bytes.
    pub fn file(&self) -> (&str, &[u8]) {
        (&self.name, &self.archive.bytes)
    }

    /// A different zip that had its name stays beside it as `NAME.zip~`, which nothing reads.
    pub fn install(&self) -> Result<(), InstallError> {
        let (file, bytes) = (
            self.folder.location().join(&self.name),
            &*self.archive.bytes,
        );
        let write = || {
            let draft = file.draft(bytes, Writing::Shared)?;
            if let Some(old) = file.read().ok().filter(|old| old != bytes) {
                let kept = self.folder.location().join(format!("{}~", self.name));
                kept.write(&old, Writing::Shared)?;
            }
            draft.swap_in()
        };
        write().map_err(|why| InstallError::Unwritable(file.display().to_string(), why))
    }
}
