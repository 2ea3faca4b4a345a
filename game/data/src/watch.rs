//! Notices when the data folder changes, and loads it again as a whole.
//!
//! Once the system reports a change, it compares sizes and times, and keeps no handle on any file, so it does not matter how an
//! editor saves: in place, by rename, or by deleting first. A load that fails changes nothing but
//! the problems: the last good data stays until the files are mended.

use std::{
    collections::BTreeMap,
    fmt, fs, io,
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant, SystemTime},
};

use super::{
    ChangeSignal, Data, FileBytes, Mods, Problems, UnknownMod,
    check::Analysis,
    folder::{Pictures, is_data_file, read_files, sources_of_listing},
};

/// How often a folder that is changing is looked at. A change is loaded once two looks agree, so it shows after
/// one to two of these, and a file that is being written is left alone.
const INTERVAL: Duration = Duration::from_millis(100);

/// What has changed since the last reload.
#[derive(Clone, Debug)]
pub struct Reload {
    /// The new data, if it is valid and differs from the last.
    pub data: Option<Arc<Data>>,
    /// Why the files are refused. Empty when they are good.
    pub problems: Problems,
    /// The PNG files that were changed, added or removed, as paths within the folder with forward
    /// slashes. Those that the RON files name are in `data` already.
    pub pictures: Vec<String>,
    /// Whether a window's layout, a Fluent file or a font was changed, added or removed.
    pub interface_changed: bool,
    /// Whether a scene, a prefab or the `.meta` file of anything was changed, added or removed.
    pub scenes_changed: bool,
    /// As `pictures`, for the WAV and OGG files.
    pub sounds: Vec<String>,
    /// Whether the list of [`Watch::mods`] is another: in its mods, their order, or which are on.
    pub mods_changed: bool,
}

/// Reads the RON files of the folder.
type Reader = Box<dyn Fn() -> io::Result<Vec<FileBytes>> + Send + Sync>;

pub struct Watch {
    read: Reader,
    mods: Mods,
    pictures: Pictures,
    data: Arc<Data>,
    problems: Problems,
    loaded: Stamps,
    seen: Stamps,
    /// The last look found the files as they were loaded.
    is_settled: bool,
    signal: ChangeSignal,
    next_look: Option<Instant>,
}

impl Watch {
    /// Loads the folder for the first time, with the mods that are on by default.
    pub fn start(folder: impl Into<PathBuf>) -> Result<Self, Problems> {
        let folder = folder.into();
        Self::start_with(folder.clone(), move || read_files(&folder))
    }

    /// As [`start`](Self::start), with the RON files read by the caller, now and at each reload.
    pub fn start_with(
        folder: impl Into<PathBuf>,
        read: impl Fn() -> io::Result<Vec<FileBytes>> + Send + Sync + 'static,
    ) -> Result<Self, Problems> {
        Self::start_on(&Mods::open(folder), read)
    }

    /// As [`start_with`](Self::start_with), with a choice of mods. `read` gives only the data
    /// folder's own files.
    pub fn start_on(
        mods: &Mods,
        read: impl Fn() -> io::Result<Vec<FileBytes>> + Send + Sync + 'static,
    ) -> Result<Self, Problems> {
        let loaded = Stamps::take(mods);
        let mods = loaded.mods.clone();
        let mut pictures = Pictures::new(&mods);
        let sources = sources_of_listing(read(), &mods);
        let data = Arc::new(Analysis::of(sources, &mut pictures).into_data()?);
        Ok(Self {
            read: Box::new(read),
            pictures,
            data,
            problems: Problems::default(),
            seen: loaded.clone(),
            loaded,
            is_settled: true,
            signal: ChangeSignal::new(mods.folder()),
            mods,
            next_look: None,
        })
    }

    /// The last good data.
    pub fn data(&self) -> &Arc<Data> {
        &self.data
    }

    /// Why the files as they stand are refused. Empty when they are good.
    pub fn problems(&self) -> &Problems {
        &self.problems
    }

    /// The mods as they were at the last reload or switch.
    pub fn mods(&self) -> &Mods {
        &self.mods
    }

    /// Switches a mod on or off. Polling then reloads, as after a change on disk.
    pub fn switch_mod(&mut self, id: &str, on: bool) -> Result<(), UnknownMod> {
        self.is_settled = false;
        self.mods.switch(id, on)
    }

    /// For play: call it every frame. It reloads once a change has settled.
    pub fn poll(&mut self, now: Instant) -> Option<Reload> {
        if self.next_look.is_some_and(|next| now < next) {
            return None;
        }
        self.next_look = Some(now + INTERVAL);
        if !self.signal.take() && self.is_settled {
            return None;
        }
        let before = std::mem::replace(&mut self.seen, Stamps::take(&self.mods));
        let reload = (before == self.seen).then(|| self.reload()).flatten();
        self.is_settled = self.seen == self.loaded;
        reload
    }

    /// For replays, which do not run by the clock: reloads any change at once.
    pub fn poll_now(&mut self) -> Option<Reload> {
        self.seen = Stamps::take(&self.mods);
        self.reload()
    }

    fn reload(&mut self) -> Option<Reload> {
        if self.seen == self.loaded {
            return None;
        }
        self.pictures.refresh(&self.seen.mods);
        let sources = sources_of_listing((self.read)(), &self.seen.mods);
        let outcome = Analysis::of(sources, &mut self.pictures).into_data();
        // Files that changed while they were read may not belong together.
        if Stamps::take(&self.mods) != self.seen {
            return None;
        }
        let changed = |is_kind: fn(&str) -> bool| {
            let paths = self.seen.unlike(&self.loaded).filter(|path| is_kind(path));
            Vec::from_iter(paths.map(str::to_owned))
        };
        let (pictures, sounds) = (changed(is_picture), changed(is_sound));
        let mods_changed = self.seen.mods.list() != self.loaded.mods.list();
        // The order of the mods decides whose words count.
        let interface_changed = mods_changed || !changed(is_interface).is_empty();
        let scenes_changed = !changed(is_scene).is_empty();
        self.mods = self.seen.mods.clone();
        self.loaded = self.seen.clone();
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
            pictures,
            interface_changed,
            scenes_changed,
            sounds,
            mods_changed,
        })
    }
}

fn is_picture(path: &str) -> bool {
    path.to_lowercase().ends_with(".png")
}

fn is_sound(path: &str) -> bool {
    let path = path.to_lowercase();
    path.ends_with(".wav") || path.ends_with(".ogg")
}

fn is_scene(path: &str) -> bool {
    path.ends_with(".rgs") || path.ends_with(".meta")
}

/// The windows are made from these files, which are no part of the [`Data`].
fn is_interface(path: &str) -> bool {
    let path = path.to_lowercase();
    [".ui", ".ftl", ".ttf", ".otf"]
        .iter()
        .any(|ending| path.ends_with(ending))
}

impl fmt::Debug for Watch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Watch")
            .field(&self.pictures.folder())
            .finish()
    }
}

/// What tells one version of a file from the next, short of reading it.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Stamp {
    file: PathBuf,
    length: u64,
    modified: Option<SystemTime>,
    /// The inode and its change time, which differ even when a copy keeps its original's time.
    identity: (u64, i64, i64),
}

/// The mods, and the stamp of every file that the game reads. A file that replaces another goes by
/// that one's path, so that a mod which comes or goes shows as a change to it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Stamps {
    pub mods: Mods,
    files: BTreeMap<String, Stamp>,
}

impl PartialEq for Stamps {
    fn eq(&self, other: &Self) -> bool {
        self.files == other.files && self.has_same_mods(other)
    }
}

impl Stamps {
    /// Looks at the disk again, with the same mods switched on and off.
    pub fn take(mods: &Mods) -> Self {
        let mods = mods.reread();
        let kinds = [is_data_file, is_picture, is_sound, is_scene, is_interface];
        let paths = mods.files().into_iter().chain(mods.merged_files());
        let watched = paths.filter(|path| kinds.iter().any(|is_kind| is_kind(path)));
        let stamps = watched.filter_map(|path| {
            let file = mods.resolve(&path);
            let metadata = file.metadata().ok()?;
            let stamp = Stamp {
                file,
                length: metadata.len(),
                modified: metadata.modified().ok(),
                identity: identity(&metadata),
            };
            Some((path, stamp))
        });
        let files = stamps.collect();
        Self { mods, files }
    }

    fn has_same_mods(&self, other: &Self) -> bool {
        self.mods.list() == other.mods.list() && self.mods.problems() == other.mods.problems()
    }

    /// The paths that were changed, added or removed.
    pub fn unlike<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a str> {
        let removed = other
            .files
            .keys()
            .filter(|path| !self.files.contains_key(*path));
        let paths = self.files.keys().chain(removed).map(String::as_str);
        paths.filter(|path| self.files.get(*path) != other.files.get(*path))
    }
}

#[cfg(unix)]
fn identity(metadata: &fs::Metadata) -> (u64, i64, i64) {
    use std::os::unix::fs::MetadataExt;
    (metadata.ino(), metadata.ctime(), metadata.ctime_nsec())
}

#[cfg(not(unix))]
fn identity(_: &fs::Metadata) -> (u64, i64, i64) {
    (0, 0, 0)
}
