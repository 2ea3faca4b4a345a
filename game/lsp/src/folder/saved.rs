//! The folder as it is on disk: tells when another program changes it, and keeps what its scenes
//! and the like say of the entries.

use std::thread::{self, JoinHandle};

use overburden_loader::{DataFolder, FolderWatch, Location, check::OtherFiles};

use crate::ReadOtherFiles;

type Others = Option<Box<dyn OtherFiles + Send>>;

pub struct SavedFiles {
    folder: DataFolder,
    watch: FolderWatch,
    read_others: ReadOtherFiles,
    others: Others,
    reading: Option<JoinHandle<Others>>,
    /// The folder has changed since the last reading began.
    is_stale: bool,
}

impl SavedFiles {
    pub fn watch(top: &Location, read_others: ReadOtherFiles) -> Self {
        let folder = DataFolder::new(top.real());
        Self {
            watch: FolderWatch::new(&folder),
            folder,
            read_others,
            others: None,
            reading: None,
            is_stale: true,
        }
    }

    /// `None` until they have been read.
    pub fn other_files(&self) -> Option<&dyn OtherFiles> {
        Some(self.others.as_deref()?)
    }

    /// Has the other files read with the mods that the edited folder has on.
    pub fn use_mods_of(&mut self, edited: &DataFolder) {
        for wanted in edited.mods() {
            if (self.folder.mod_named(&wanted.id)).is_some_and(|it| it.on != wanted.on) {
                _ = self.folder.switch(&wanted.id, wanted.on);
                // The scenes of a mod that is now off would name what is no longer there.
                (self.others, self.is_stale) = (None, true);
            }
        }
    }

    /// Whether anything has changed that calls for a check. It never waits.
    pub fn poll(&mut self) -> bool {
        let changed = self.watch.poll(&self.folder);
        let mut is_due = changed.is_some();
        if let Some(folder) = changed {
            (self.folder, self.is_stale) = (folder, true);
        }
        if let Some(ended) = self.reading.take_if(|it| it.is_finished())
            && !self.is_stale
        {
            let others = ended.join().unwrap_or_default();
            is_due |= others.is_some() || self.others.is_some();
            self.others = others;
        }
        if self.is_stale && self.reading.is_none() {
            let (read, folder) = (self.read_others, self.folder.clone());
            (self.reading, self.is_stale) = (Some(thread::spawn(move || read(&folder))), false);
        }
        is_due
    }
}
