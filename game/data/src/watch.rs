//! Loads the data again, as a whole, when its folder changes.
//!
//! A load that fails changes nothing but the problems: the last good data stays until the files are mended.

use std::sync::Arc;

use overburden_loader::{DataFolder, FolderWatch, Problems, check::Pictures, has_extension};

use crate::{Data, check::Checked, kinds};

/// What has changed since the last reload.
#[derive(Clone, Debug)]
pub struct Reload {
    /// The new data, if it is valid and differs from the last.
    pub data: Option<Arc<Data>>,
    /// Why the files are refused. Empty when they are good.
    pub problems: Problems,
    /// The paths whose files were changed, added or removed.
    pub paths: Vec<String>,
    /// Whether the list of mods is another: in its mods, their order, or which are on.
    pub mods_changed: bool,
}

impl Reload {
    /// Whether a file with one of these extensions has changed.
    pub fn touches(&self, extensions: &[&str]) -> bool {
        let has_one = |path: &String| extensions.iter().any(|it| has_extension(path, it));
        self.paths.iter().any(has_one)
    }
}

#[derive(Debug)]
pub struct Watch {
    /// It also has the folder as it was at the last reload.
    pictures: Pictures,
    changes: FolderWatch,
    data: Arc<Data>,
    problems: Problems,
}

impl Watch {
    /// `data` is what `folder` holds.
    pub fn new(folder: &DataFolder, data: Arc<Data>) -> Self {
        Self {
            pictures: Pictures::new(folder),
            changes: FolderWatch::new(folder),
            data,
            problems: Problems::default(),
        }
    }

    /// The last good data.
    pub fn data(&self) -> &Arc<Data> {
        &self.data
    }

    /// Why the files as they stand are refused. Empty when they are good.
    pub fn problems(&self) -> &Problems {
        &self.problems
    }

    /// The folder as it was at the last reload.
    pub fn folder(&self) -> &DataFolder {
        self.pictures.folder()
    }

    /// For play: call it every frame. It reloads once a change has settled.
    pub fn poll(&mut self) -> Option<Reload> {
        let folder = self.changes.poll(self.pictures.folder())?;
        self.reload(&folder)
    }

    /// For replays, which do not run by the clock: reloads any change at once.
    pub fn poll_now(&mut self) -> Option<Reload> {
        self.reload(&self.folder().reread())
    }

    /// Goes over to a newer state of the folder, or to another choice of mods.
    pub fn reload(&mut self, folder: &DataFolder) -> Option<Reload> {
        let paths = Vec::from_iter(
            folder
                .changes_since(self.folder())
                .into_iter()
                .map(str::to_owned),
        );
        if paths.is_empty() && folder.has_same_mods(self.folder()) {
            return None;
        }
        let before = self.folder().clone();
        self.pictures.refresh(folder);
        let outcome = Checked::of(kinds().read(folder), &mut self.pictures).into_data();
        self.problems = outcome.as_ref().err().cloned().unwrap_or_default();
        let data = outcome
            .ok()
            .filter(|data| *data != *self.data)
            .map(Arc::new);
        if let Some(data) = &data {
            self.data = data.clone();
        }
        Some(Reload {
            data,
            problems: self.problems.clone(),
            paths,
            mods_changed: folder.mods() != before.mods(),
        })
    }
}
