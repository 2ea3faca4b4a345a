//! Notices changes to a data folder, on a thread of its own.
//!
//! It compares listings and keeps no handle on any file, so it does not matter how an editor saves.
//! The system's reports make it look at once. It also looks now and then without one, since a
//! network drive gives none, and nor does the target of a link that was deleted and made again.

use std::{
    sync::{Arc, Mutex, Weak, mpsc},
    thread,
    time::Duration,
};
use web_time::Instant;

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use super::{DataFolder, Listing};
use crate::Location;

/// A change is passed on once two looks this far apart agree, so a file that is being written is left alone.
const SETTLE: Duration = Duration::from_millis(100);
/// The least time between two looks that the system did not ask for.
const REST: Duration = Duration::from_secs(1);
/// A large or slow folder is looked at less often, so that looking takes this small a share of the time.
const REST_FOR_EACH_LOOK: u32 = 200;

/// Tells when the files of a [`DataFolder`] have changed.
#[derive(Debug)]
pub struct FolderWatch(Arc<Settled>);

/// The last change that has not been passed on. The thread ends once this is gone.
type Settled = Mutex<Option<Arc<Listing>>>;

impl FolderWatch {
    /// Starts to watch. Whatever has changed since `folder` was read counts as a change.
    pub fn new(folder: &DataFolder) -> Self {
        let (location, first) = (folder.location.clone(), folder.listing.clone());
        let settled = Arc::default();
        let weak = Arc::downgrade(&settled);
        // Where there are no threads, the files cannot change either.
        _ = thread::Builder::new()
            .name("watch".into())
            .spawn(move || watch(&location, first, &weak));
        Self(settled)
    }

    /// The folder as it is now, if a change has settled since the last call. It never waits.
    pub fn poll(&mut self, folder: &DataFolder) -> Option<DataFolder> {
        let listing = self.0.lock().ok()?.take()?;
        (listing != folder.listing).then(|| folder.with_listing(listing))
    }
}

fn watch(location: &Location, mut last: Arc<Listing>, settled: &Weak<Settled>) {
    let (raise, reports) = mpsc::channel();
    let mut _watcher = subscribe(&last, raise.clone());
    while settled.strong_count() > 0 {
        reports.try_iter().for_each(drop);
        let start = Instant::now();
        let listing = Listing::of(location, &last);
        let rest = REST.max(start.elapsed() * REST_FOR_EACH_LOOK);
        if listing == *last {
            _ = reports.recv_timeout(rest);
            continue;
        }
        // The change may have replaced the very folder or link that was being watched.
        _watcher = subscribe(&listing, raise.clone());
        thread::sleep(SETTLE);
        if Listing::of(location, &listing) == listing
            && let Some(settled) = settled.upgrade()
        {
            last = Arc::new(listing);
            _ = settled.lock().map(|mut it| it.replace(last.clone()));
        }
    }
}

fn subscribe(listing: &Listing, raise: mpsc::Sender<()>) -> Option<RecommendedWatcher> {
    let report = move |event: notify::Result<Event>| {
        if !event.is_ok_and(|event| event.kind.is_access()) {
            _ = raise.send(());
        }
    };
    // The listing has chosen which links to follow.
    let config = notify::Config::default().with_follow_symlinks(false);
    let mut watcher = RecommendedWatcher::new(report, config).ok()?;
    // Only a path on a disk is absolute.
    for root in listing.roots.iter().filter(|it| it.is_absolute()) {
        _ = watcher.watch(root, RecursiveMode::Recursive);
    }
    Some(watcher)
}
