//! The platform's folders, and the choice of a data folder. Nothing here writes.

use std::path::{Path, PathBuf};

use directories::ProjectDirs;

/// A folder counts as a data folder if it has this file.
pub(super) const MARKER: &str = "items.ron";

/// Where this user's files belong. None of them need exist yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folders {
    /// The folder for the user's own copy of the data.
    pub data: PathBuf,
    /// The folder of the saves.
    pub saves: PathBuf,
    /// The settings file.
    pub settings: PathBuf,
    /// The log file.
    pub log: PathBuf,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no home folder to keep saves and settings in; set HOME")]
pub struct NoHome;

impl Folders {
    /// The platform's usual folders, unless the variable `OVERBURDEN_HOME` names one for all of them.
    pub fn of_user() -> Result<Self, NoHome> {
        if let Some(home) = std::env::var_os("OVERBURDEN_HOME").filter(|it| !it.is_empty()) {
            return Ok(Self::within(
                Path::new(&home),
                Path::new(&home),
                Path::new(&home),
            ));
        }
        let platform = ProjectDirs::from("", "", "overburden").ok_or(NoHome)?;
        let state = platform.state_dir().unwrap_or(platform.data_local_dir());
        Ok(Self::within(
            platform.data_dir(),
            platform.config_dir(),
            state,
        ))
    }

    fn within(data: &Path, config: &Path, state: &Path) -> Self {
        Self {
            data: data.join("data"),
            saves: data.join("saves"),
            settings: config.join("settings.ron"),
            log: state.join("overburden.log"),
        }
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
        .find(|data| data.join(MARKER).is_file())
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
