//! Loads the data again, as a whole, when its folder changes.
//!
//! A load that fails changes nothing but the problems: the last good data stays until the files are mended.

use std::{any::Any, sync::Arc};

use crate::{
    DataFolder, FolderWatch, Problems,
    check::{Analysis, Kinds, Pictures},
    has_extension,
};

/// What has changed since the last reload.
#[derive(Clone, Debug)]
pub struct Reload<D> {
    /// The new data, if it is valid and differs from the last.
    pub data: Option<Arc<D>>,
    /// Why the files are refused. Empty when they are good.
    pub problems: Problems,
    /// The paths whose files were changed, added or removed.
    pub paths: Vec<String>,
    /// Whether the list of mods is another: in its mods, their order, or which are on.
    pub mods_changed: bool,
}

impl<D> Reload<D> {
    /// Whether a file with one of these extensions has changed.
    pub fn touches(&self, extensions: &[&str]) -> bool {
        let has_one = |path: &String| extensions.iter().any(|it| has_extension(path, it));
        self.paths.iter().any(has_one)
    }
}

#[derive(Debug)]
pub struct Watch<D> {
    kinds: Kinds,
    /// It also has the folder as it was at the last reload.
    pictures: Pictures,
    changes: FolderWatch,
    data: Arc<D>,
    problems: Problems,
}

impl<D: Any + PartialEq + Send + Sync> Watch<D> {
    /// `data` is what `folder` holds.
    pub fn new(kinds: Kinds, folder: &DataFolder, data: Arc<D>) -> Self {
        Self {
            kinds,
            pictures: Pictures::new(folder),
            changes: FolderWatch::new(folder),
            data,
            problems: Problems::default(),
        }
    }

    /// The last good data.
    pub fn data(&self) -> &Arc<D> {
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
    pub fn poll(&mut self) -> Option<Reload<D>> {
        let folder = self.changes.poll(self.pictures.folder())?;
        self.reload(&folder)
    }

    /// For replays, which do not run by the clock: reloads any change at once.
    pub fn poll_now(&mut self) -> Option<Reload<D>> {
        self.reload(&self.folder().reread())
    }

    /// Goes over to a newer state of the folder, or to another choice of mods.
    pub fn reload(&mut self, folder: &DataFolder) -> Option<Reload<D>> {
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
        let outcome =
            Analysis::of(self.kinds, self.kinds.read(folder), &mut self.pictures).valid_data::<D>();
        self.problems = outcome.as_ref().err().cloned().unwrap_or_default();
        let data = outcome.ok().filter(|data| *data != self.data);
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
