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
        let raise = move |event: notify::Result<Event>| {
            if !event.is_ok_and(|event| event.kind.is_access()) {
                raised.store(true, Ordering::Relaxed);
            }
        };
        // The walk chooses which links to follow, since one in a mod may lead anywhere.
        let config = notify::Config::default().with_follow_symlinks(false);
        let mut watcher = RecommendedWatcher::new(raise, config)?;
        watcher.watch(&self.folder.canonicalize()?, RecursiveMode::Recursive)?;
        for (_, link) in walk(&self.folder).filter(|(_, entry)| entry.path_is_symlink()) {
            watcher.watch(&link.path().canonicalize()?, RecursiveMode::Recursive)?;
        }
        Ok(watcher)
    }
}
