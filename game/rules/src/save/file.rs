//! One save on disk, with the one before it and the lock that keeps other copies of the game out.

use std::{
    fs::File,
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{Fault, Save, SaveError, envelope::Envelope};
use crate::{
    data::{Data, text::Words},
    install::{Draft, Lock, set_aside, with_suffix},
    scene::SceneLayout,
};

/// The right to load and write one save, held for as long as this lives.
#[derive(Debug)]
pub struct SaveFile {
    path: PathBuf,
    /// There is no lock in a folder that cannot be written. A save can still be loaded from there.
    lock: Option<Lock>,
    /// Files that failed to load. Nothing is written until they have been set aside.
    protected: Vec<PathBuf>,
}

/// What was at a save's path.
#[derive(Debug)]
pub enum Found {
    Nothing,
    Game(Box<Save>),
    /// To play on, with `previous` or with a new game, first call [`SaveFile::set_aside`].
    Unusable {
        error: SaveError,
        previous: Option<Box<Save>>,
    },
}

impl SaveFile {
    /// Claims a path, unless another running copy of the game has.
    pub fn open(path: &Path) -> Result<Self, SaveError> {
        // Two names for one file must come to one lock, whatever the working directory becomes.
        let path = path
            .canonicalize()
            .or_else(|_| std::path::absolute(path))
            .unwrap_or(path.into());
        let mut file = Self {
            path,
            lock: None,
            protected: Vec::new(),
        };
        if file.path.exists() && !file.path.is_file() {
            return Err(file.error(Fault::Unreadable(io::Error::other(
                Words::english().get("cause-not-a-file"),
            ))));
        }
        match file.lock() {
            Err(Fault::InUse) => Err(file.error(Fault::InUse)),
            _ => Ok(file),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The saved game, ready to play on with this data and scene.
    pub fn load(&mut self, data: &Arc<Data>, scene: &SceneLayout) -> Found {
        self.protected.clear();
        let mut load = |path: &Path| {
            let open = |envelope| Save::open(&envelope, data, scene).map(Box::new);
            let loaded = read(path).and_then(|envelope| envelope.map(open).transpose());
            loaded.inspect_err(|_| self.protected.push(path.to_owned()))
        };
        match load(&self.path) {
            Ok(None) => Found::Nothing,
            Ok(Some(save)) => Found::Game(save),
            Err(fault) => Found::Unusable {
                previous: load(&previous(&self.path)).ok().flatten(),
                error: self.error(fault),
            },
        }
    }

    /// Moves what failed to load to `NAME.kept-N`, so that saving can go on, and says where to.
    pub fn set_aside(&mut self) -> Result<Vec<PathBuf>, SaveError> {
        self.lock().map_err(|fault| self.error(fault))?;
        let mut kept = Vec::new();
        while let Some(path) = self.protected.first() {
            match set_aside(path) {
                Ok(path) => kept.push(path),
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                Err(error) => return Err(self.error(Fault::Unwritable(error))),
            }
            self.protected.remove(0);
        }
        Ok(kept)
    }

    /// Writes beside the old save, flushes, keeps the old one as `NAME.previous`, and swaps.
    pub fn write(&mut self, save: &Save) -> Result<(), SaveError> {
        let mut write = || {
            if !self.protected.is_empty() {
                return Err(Fault::Protected);
            }
            self.lock()?;
            replace(&self.path, &save.seal()?).map_err(Fault::Unwritable)
        };
        write().map_err(|fault| self.error(fault))
    }

    fn lock(&mut self) -> Result<(), Fault> {
        if self.lock.is_none() {
            let lock = Lock::try_take(&self.path).map_err(Fault::Unwritable)?;
            self.lock = Some(lock.ok_or(Fault::InUse)?);
        }
        Ok(())
    }

    fn error(&self, fault: Fault) -> SaveError {
        SaveError {
            path: self.path.clone(),
            fault,
        }
    }
}

/// The old save is copied, not moved, so there is no moment with no save at the path.
fn replace(path: &Path, new: &Envelope) -> io::Result<()> {
    let draft = Draft::write(path, new.bytes())?;
    if let Some(old) = sound_or_set_aside(path)? {
        let previous = previous(path);
        sound_or_set_aside(&previous)?;
        Draft::write(&previous, old.bytes())?.swap_in()?;
    }
    draft.swap_in()
}

/// Reads a save, or sets it aside if it has been damaged or replaced by a newer version's.
fn sound_or_set_aside(path: &Path) -> io::Result<Option<Envelope>> {
    read(path).or_else(|_| set_aside(path).map(|_| None))
}

fn previous(path: &Path) -> PathBuf {
    with_suffix(path, "previous")
}

pub(super) fn read(path: &Path) -> Result<Option<Envelope>, Fault> {
    match File::open(path) {
        Ok(file) => Envelope::read(file).map(Some),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(Fault::Unreadable(error)),
    }
}
