//! Says when something in a folder may have changed, at no cost while nothing does.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use crate::folder::walk;

#[derive(Debug)]
pub struct ChangeSignal {
    folder: PathBuf,
    raised: Arc<AtomicBool>,
    watcher: Option<RecommendedWatcher>,
}

impl ChangeSignal {
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self {
            folder: folder.into(),
            raised: Arc::default(),
            watcher: None,
        }
    }

    /// Whether anything may have changed since the last call. It is true the first time, and
    /// always while the system cannot watch the folder, as when that is missing.
    pub fn take(&mut self) -> bool {
        let changed = self.raised.swap(false, Ordering::Relaxed) || self.watcher.is_none();
        if changed {
            // The change may have replaced the very folder or link that was being watched.
            self.watcher = self.watch().ok();
        }
        changed
    }

    fn watch(&self) -> notify::Result<RecommendedWatcher> {
        let raised = self.raised.clone();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            if !event.is_ok_and(|event| event.kind.is_access()) {
                raised.store(true, Ordering::Relaxed);
            }
        })?;
        watcher.watch(&self.folder, RecursiveMode::Recursive)?;
        for (_, link) in walk(&self.folder).filter(|(_, entry)| entry.path_is_symlink()) {
            watcher.watch(link.path(), RecursiveMode::Recursive)?;
        }
        Ok(watcher)
    }
}
