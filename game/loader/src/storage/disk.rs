//! A data folder on a disk.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use walkdir::{DirEntry, WalkDir};

use super::{Listing, Skipped, Stamp, Storage, is_hidden, reason, require_within};
use crate::{MODS, limits, split_mod};

/// A folder on a disk. Links in it are followed, unless they lead in a circle or out of a mod.
#[derive(Debug)]
pub struct Disk(pub PathBuf);

impl Storage for Disk {
    fn location(&self) -> &Path {
        &self.0
    }

    fn list(&self) -> Listing {
        let mut listing = Listing::default();
        listing.roots.extend(self.0.canonicalize());
        let mut walk = WalkDir::new(&self.0).follow_links(true).into_iter();
        while let Some(found) = walk.next() {
            let path = found
                .as_ref()
                .map_or_else(|error| error.path(), |it| Some(it.path()));
            let name = self.name_of(path.unwrap_or(&self.0));
            let is_folder = found.as_ref().is_ok_and(|it| it.file_type().is_dir());
            let is_full = listing.files.len() + listing.folders.len() >= limits::FILES;
            let outcome = match found {
                _ if name.rsplit('/').next().is_some_and(is_hidden) => Err(None),
                _ if is_full => Err(Some(Skipped::TooMany)),
                Ok(entry) => self.add(&name, &entry, &mut listing).map_err(Some),
                Err(error) => Err(Some(match error.io_error() {
                    Some(error) => Skipped::Unreadable(reason(error)),
                    None => Skipped::LeadsBack,
                })),
            };
            if let Err(skipped) = outcome {
                listing.skipped.extend(skipped.map(|why| (name, why)));
                if is_full {
                    break;
                } else if is_folder {
                    walk.skip_current_dir();
                }
            }
        }
        listing
    }

    fn read(&self, name: &str, limit: u64) -> io::Result<Vec<u8>> {
        let path = self.0.join(name);
        let metadata = fs::metadata(&path)?;
        if !metadata.is_file() {
            return Err(io::Error::other("it is not a file"));
        }
        require_within(metadata.len(), limit)?;
        fs::read(path)
    }
}

impl Disk {
    fn name_of(&self, path: &Path) -> String {
        let within = path.strip_prefix(&self.0).unwrap_or(path);
        within
            .to_string_lossy()
            .replace(std::path::MAIN_SEPARATOR, "/")
    }

    fn add(&self, name: &str, entry: &DirEntry, listing: &mut Listing) -> Result<(), Skipped> {
        let unreadable = |error: io::Error| Skipped::Unreadable(reason(&error));
        if entry.depth() > 0 && entry.path_is_symlink() {
            let target = entry.path().canonicalize().map_err(unreadable)?;
            if let (Some(id), _) = split_mod(name) {
                let own = self.0.join(&name[..MODS.len()]).join(id).canonicalize();
                if !own.is_ok_and(|own| target.starts_with(own)) {
                    return Err(Skipped::LeadsOutOfMod);
                }
            }
            let mut above = entry.path().ancestors().skip(1).take(entry.depth());
            if above.any(|it| it.canonicalize().is_ok_and(|it| it.starts_with(&target))) {
                return Err(Skipped::LeadsBack);
            }
            listing.roots.push(target);
        }
        if entry.file_type().is_dir() {
            listing.folders.insert(name.to_owned());
        } else if entry.file_type().is_file() {
            let metadata = entry.metadata().map_err(|error| unreadable(error.into()))?;
            listing.files.insert(name.to_owned(), stamp(&metadata));
        }
        Ok(())
    }
}

fn stamp(metadata: &fs::Metadata) -> Stamp {
    #[cfg(unix)]
    let identity = {
        use std::os::unix::fs::MetadataExt;
        (metadata.ino(), metadata.ctime(), metadata.ctime_nsec())
    };
    #[cfg(not(unix))]
    let identity = (0, 0, 0);
    Stamp {
        length: metadata.len(),
        modified: metadata.modified().ok(),
        identity,
    }
}
