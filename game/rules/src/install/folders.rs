//! The platform's folders, and the choice of a data folder. Nothing here writes.

use std::path::{Path, PathBuf};

use directories::ProjectDirs;
use overburden_loader::{Location, Node};

/// A folder counts as a data folder if it has this file.
pub(super) const MARKER: &str = "items.ron";

/// Where this user's files belong. None of them need exist yet.
#[derive(Clone, Debug)]
pub struct Folders {
    /// The folder for the user's own copy of the data.
    pub data: Location,
    /// The folder of the saves.
    pub saves: Location,
    /// The settings file.
    pub settings: Location,
    /// The log file.
    pub log: Location,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no home folder to keep saves and settings in; set HOME")]
pub struct NoHome;

impl Folders {
    /// The platform's usual folders, unless the variable `OVERBURDEN_HOME` names one for all of them.
    pub fn of_user() -> Result<Self, NoHome> {
        let home = std::env::var_os("OVERBURDEN_HOME").filter(|it| !it.is_empty());
        let platform = ProjectDirs::from("", "", "overburden");
        let [data, config, state] = match (&home, &platform) {
            (Some(home), _) => [Path::new(home); 3],
            (None, Some(it)) => {
                let state = it.state_dir().unwrap_or(it.data_local_dir());
                [it.data_dir(), it.config_dir(), state]
            }
            (None, None) => return Err(NoHome),
        }
        .map(Location::on_disk);
        Ok(Self {
            data: data.join("data"),
            saves: data.join("saves"),
            settings: config.join("settings.ron"),
            log: state.join("overburden.log"),
        })
    }
}

/// The first `data/` with an `items.ron`, in the working directory or beside the binary. With
/// neither, the copy in [`Folders::data`] serves, once [`unpack`](super::unpack) has seen to it.
pub fn find_data(working_directory: Option<&Path>, binary: Option<&Path>) -> Option<PathBuf> {
    let places = working_directory
        .into_iter()
        .chain(binary.and_then(Path::parent));
    places
        .map(|place| place.join("data"))
        .find(|data| Location::on_disk(data.join(MARKER)).is(Node::File))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn the_working_directory_comes_first_but_only_with_an_items_file() {
        let root = tempfile::tempdir().unwrap();
        let [here, bin] = ["here", "bin"].map(|name| root.path().join(name));
        let find = || find_data(Some(&here), Some(&bin.join("overburden")));
        fs::create_dir_all(here.join("data")).unwrap();
        fs::create_dir_all(bin.join("data")).unwrap();
        assert_eq!(find(), None);
        for place in [&bin, &here] {
            fs::write(place.join("data/items.ron"), "").unwrap();
            assert_eq!(find(), Some(place.join("data")));
        }
    }
}
