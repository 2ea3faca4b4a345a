//! All that a data folder held at one moment. Links are followed, unless they lead in a circle or out of a mod.

use std::{
    collections::{BTreeMap, BTreeSet},
    io,
    path::PathBuf,
};

use crate::{Location, MODS, Node, Status, limits, split_mod, storage::reason};

/// Each file has a name such as `mods/iron/items.ron`. What [`is_hidden`] is left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Listing {
    pub files: BTreeMap<String, Status>,
    pub folders: BTreeSet<String>,
    /// What was passed over. The empty name is the data folder itself.
    pub skipped: BTreeMap<String, Skipped>,
    /// The places that hold it all: the folder, and wherever its links lead.
    pub roots: BTreeSet<PathBuf>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Skipped {
    LeadsOutOfMod,
    /// A link to a folder that holds the link.
    LeadsBack,
    /// With the system's reason.
    Unreadable(String),
    /// The listing stopped here, at the limit.
    TooMany,
}

impl Listing {
    pub fn of(top: &Location) -> Self {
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
        listing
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

/// Whether a name is one that editors, archivers and file managers leave behind.
pub fn is_hidden(name: &str) -> bool {
    const LITTER: [&str; 3] = ["__MACOSX", "Thumbs.db", "desktop.ini"];
    name.starts_with(['.', '~', '#'])
        || name.ends_with('~')
        || LITTER.iter().any(|it| it.eq_ignore_ascii_case(name))
}
