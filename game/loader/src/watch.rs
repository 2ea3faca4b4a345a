//! Loads the data again, as a whole, when its folder changes.
//!
//! A load that fails changes nothing but the problems: the last good data stays until the files are mended.

use std::{any::Any, sync::Arc};

use crate::{
    Background, DataFolder, FolderWatch, Problems,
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
    loaded: Loaded<D>,
    changes: FolderWatch,
    /// A copy of `loaded` that is taking up a change.
    loading: Option<Background<Reloaded<D>>>,
    /// That copy was overtaken by another reload, which may not have had its change.
    must_look_again: bool,
}

type Reloaded<D> = (Loaded<D>, Option<Reload<D>>);

#[derive(Clone, Debug)]
struct Loaded<D> {
    kinds: Kinds,
    /// It also has the folder as it was at the last reload.
    pictures: Pictures,
    data: Arc<D>,
    problems: Problems,
}

impl<D: Any + Clone + PartialEq + Send + Sync> Watch<D> {
    /// `data` is what `folder` holds.
    pub fn new(kinds: Kinds, folder: &DataFolder, data: Arc<D>) -> Self {
        Self {
            loaded: Loaded {
                kinds,
                pictures: Pictures::new(folder),
                data,
                problems: Problems::default(),
            },
            changes: FolderWatch::new(folder),
            loading: None,
            must_look_again: false,
        }
    }

    /// The last good data.
    pub fn data(&self) -> &Arc<D> {
        &self.loaded.data
    }

    /// Why the files as they stand are refused. Empty when they are good.
    pub fn problems(&self) -> &Problems {
        &self.loaded.problems
    }

    /// The folder as it was at the last reload.
    pub fn folder(&self) -> &DataFolder {
        self.loaded.pictures.folder()
    }

    /// For play: call it every frame. A change that has settled is read on another thread, and a
    /// later call returns it. It never waits.
    pub fn poll(&mut self) -> Option<Reload<D>> {
        if self.loading.is_none() {
            let folder = match std::mem::take(&mut self.must_look_again) {
                true => self.folder().reread(),
                false => self.changes.poll(self.loaded.pictures.folder())?,
            };
            let mut copy = self.loaded.clone();
            self.loading = Some(Background::start("reload", move || {
                let reload = copy.reload(&folder);
                (copy, reload)
            }));
        }
        let (loaded, reload) = self.loading.take_if(|it| it.is_finished())?.wait()?;
        self.loaded = loaded;
        reload
    }

    /// For replays, which do not run by the clock: reloads any change at once.
    pub fn poll_now(&mut self) -> Option<Reload<D>> {
        self.reload(&self.folder().if_changed()?)
    }

    /// Goes over to a newer state of the folder, or to another choice of mods.
    pub fn reload(&mut self, folder: &DataFolder) -> Option<Reload<D>> {
        self.must_look_again |= self.loading.take().is_some();
        self.loaded.reload(folder)
    }
}

impl<D: Any + PartialEq + Send + Sync> Loaded<D> {
    fn reload(&mut self, folder: &DataFolder) -> Option<Reload<D>> {
        let before = self.pictures.folder().clone();
        let paths = Vec::from_iter(folder.changes_since(&before).into_iter().map(str::to_owned));
        if paths.is_empty() && folder.has_same_mods(&before) {
            return None;
        }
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
