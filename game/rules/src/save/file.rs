//! One save, with the one before it and the lock that keeps other copies of the game out.
//!
//! A write replaces only what this has loaded or written. Whatever else is in the way is moved to
//! a free name: another game to `NAME.game-N`, and what cannot be read to `NAME.kept-N`.

use std::{
    io,
    path::{Path, PathBuf},
};

use overburden_data::CampaignId;
use overburden_loader::{Location, Lock, Node, Writing};

use super::{
    Fault, Playing, Save, SaveError,
    contents::decode,
    envelope::{Envelope, Fingerprint},
    folder::{self, EARLIER},
    owner::file_name,
};

/// The right to load and write one save, held for as long as this lives.
#[derive(Debug)]
pub struct SaveFile {
    path: Location,
    /// There is no lock in a folder that cannot be written. A save can still be loaded from there.
    lock: Option<Lock>,
    /// Files that failed to load. Nothing is written until they have been set aside.
    protected: Vec<Location>,
    /// The saves of the game that is being played, which alone may be replaced.
    ours: Vec<Fingerprint>,
    /// The game chose the path, so the folder may hold the campaign's save under an older name.
    is_campaigns: bool,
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
    pub fn open(path: &Location) -> Result<Self, SaveError> {
        let mut file = Self {
            // Two names for one file must come to one lock.
            path: path.real(),
            lock: None,
            protected: Vec::new(),
            ours: Vec::new(),
            is_campaigns: false,
        };
        if file.path.exists() && !file.path.is(Node::File) {
            return Err(file.error(Fault::NotAFile));
        }
        match file.lock() {
            Err(Fault::InUse) => Err(file.error(Fault::InUse)),
            _ => Ok(file),
        }
    }

    /// Claims a campaign's save in the player's folder.
    pub fn of_campaign(folder: &Location, campaign: &CampaignId) -> Result<Self, SaveError> {
        let mut file = Self::open(&folder.join(file_name(campaign)))?;
        file.is_campaigns = true;
        Ok(file)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The game to continue, ready to play on.
    pub fn load(&mut self, playing: Playing) -> Found {
        (self.protected, self.ours) = (Vec::new(), Vec::new());
        let loaded = match read_save(&self.path) {
            Ok(Some((save, _))) if self.is_campaigns && !save.is_surely_of(&self.path, playing) => {
                Ok(None)
            }
            Ok(Some((save, fingerprint))) => self.take_over(save, fingerprint, playing).map(Some),
            other => other.map(|_| None),
        };
        match loaded {
            Ok(Some(save)) => Found::Game(Box::new(save)),
            Ok(None) => self
                .under_older_name(playing)
                .map_or(Found::Nothing, |it| Found::Game(Box::new(it))),
            Err(fault) => {
                self.protected.push(self.path.clone());
                let before = previous(&self.path);
                let previous =
                    load(&before, playing).inspect_err(|_| self.protected.push(before.clone()));
                Found::Unusable {
                    previous: previous.ok().map(Box::new),
                    error: self.error(fault),
                }
            }
        }
    }

    /// Loads a game from the list of saves, to be played and saved in place of this file's.
    pub fn load_listed(&mut self, path: &Path, playing: Playing) -> Result<Save, SaveError> {
        let (path, error) = (&self.path.with_path(path), |fault: Fault| fault.of(path));
        if *path.real() == *self.path {
            let (save, fingerprint) = read_save(path).and_then(required).map_err(error)?;
            return self.take_over(save, fingerprint, playing).map_err(error);
        }
        let save = load(path, playing).map_err(error)?;
        self.leave_game()?;
        // An earlier game moves back, so that the list has it once. Any other file is only copied.
        if folder::is_earlier_game(path) && self.write(&save).is_ok() {
            _ = path.remove();
        }
        Ok(save)
    }

    /// Moves the saved game to `NAME.game-N`, so that another can take its place.
    pub fn leave_game(&mut self) -> Result<(), SaveError> {
        self.lock().map_err(|fault| self.error(fault))?;
        if let Ok(Some(left)) = read(&self.path) {
            self.keep_as_earlier(&self.path)
                .map_err(|error| self.error(Fault::Unwritable(error)))?;
            // The save before it would pass for a game of its own.
            let before = previous(&self.path);
            if self.ours.contains(&left.fingerprint) && self.ours_at(&before).is_some() {
                _ = before.remove();
            }
        }
        self.ours.clear();
        Ok(())
    }

    /// Whether the save is gone, but the one before it is still there.
    pub fn has_only_previous(&self) -> bool {
        !self.path.exists() && previous(&self.path).exists()
    }

    /// Moves what failed to load to `NAME.kept-N`, so that saving can go on, and says where to.
    pub fn set_aside(&mut self) -> Result<Vec<PathBuf>, SaveError> {
        self.lock().map_err(|fault| self.error(fault))?;
        let mut kept = Vec::new();
        while let Some(path) = self.protected.first() {
            match path.set_aside() {
                Ok(path) => kept.push(path),
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                Err(error) => return Err(self.error(Fault::Unwritable(error))),
            }
            self.protected.remove(0);
        }
        Ok(kept)
    }

    /// Writes beside the old save, flushes, keeps the old one as `NAME.previous`, and swaps.
    /// Returns the new names of the files that were in the way.
    pub fn write(&mut self, save: &Save) -> Result<Vec<PathBuf>, SaveError> {
        self.replace(save.clone())
            .map_err(|fault| self.error(fault))
    }

    /// The old save is copied, not moved, so there is no moment with no save at the path.
    fn replace(&mut self, mut save: Save) -> Result<Vec<PathBuf>, Fault> {
        if !self.protected.is_empty() {
            return Err(Fault::Protected);
        }
        self.lock()?;
        let (path, before) = (self.path.clone(), previous(&self.path));
        save.follows = self.ours_at(&path).or_else(|| self.ours_at(&before));
        let new = save.seal()?;
        let mut moved = Vec::new();
        let mut swap = || {
            let draft = path.draft(new.bytes(), Writing::Own)?;
            self.clear(&before, &mut moved)?;
            if let Some(old) = self.clear(&path, &mut moved)? {
                before.write(old.bytes(), Writing::Own)?;
            }
            draft.swap_in()
        };
        swap().map_err(Fault::Unwritable)?;
        self.ours = Vec::from_iter(save.follows.into_iter().chain([new.fingerprint]));
        Ok(moved)
    }

    fn ours_at(&self, file: &Location) -> Option<Fingerprint> {
        Some(read(file).ok()??.fingerprint).filter(|it| self.ours.contains(it))
    }

    fn keep_as_earlier(&self, file: &Location) -> io::Result<PathBuf> {
        file.move_to(&self.path.free_name(|number| format!("{EARLIER}-{number}")))
    }

    /// Moves a file out of the way, unless it is ours, in which case it is returned.
    fn clear(&self, path: &Location, moved: &mut Vec<PathBuf>) -> io::Result<Option<Envelope>> {
        match read(path) {
            Ok(Some(found)) if self.ours.contains(&found.fingerprint) => return Ok(Some(found)),
            Ok(Some(_)) => moved.push(self.keep_as_earlier(path)?),
            Ok(None) => {}
            Err(_) => moved.push(path.set_aside()?),
        }
        Ok(None)
    }

    /// Makes the save that is at the path the game that is played.
    fn take_over(
        &mut self,
        save: Save,
        fingerprint: Fingerprint,
        playing: Playing,
    ) -> Result<Save, Fault> {
        let save = save.resume(&self.path, playing)?;
        // An old save does not say what it follows, but its game wrote the file before it.
        let before = || Some(read(&previous(&self.path)).ok()??.fingerprint);
        let follows = if save.is_old() {
            before()
        } else {
            save.follows
        };
        self.ours = Vec::from_iter(follows.into_iter().chain([fingerprint]));
        Ok(save)
    }

    /// The newest `.save` of this campaign, from when it or its scene had another name. That file stays as it is.
    fn under_older_name(&self, playing: Playing) -> Option<Save> {
        let parent = self.path.parent().filter(|_| self.is_campaigns)?;
        let all = folder::current_saves(&self.path.with_path(parent));
        all.iter().find_map(|path| {
            let (save, _) = read_save(path).ok()??;
            save.is_surely_of(path, playing)
                .then(|| save.resume(path, playing).ok())?
        })
    }

    fn lock(&mut self) -> Result<(), Fault> {
        if self.lock.is_none() {
            let lock = self.path.try_lock().map_err(Fault::Unwritable)?;
            self.lock = Some(lock.ok_or(Fault::InUse)?);
        }
        Ok(())
    }

    pub(super) fn error(&self, fault: Fault) -> SaveError {
        fault.of(&self.path)
    }
}

fn previous(path: &Location) -> Location {
    path.with_suffix("previous")
}

fn load(path: &Location, playing: Playing) -> Result<Save, Fault> {
    required(read_save(path)?)?.0.resume(path, playing)
}

fn required<T>(found: Option<T>) -> Result<T, Fault> {
    found.ok_or(Fault::Unreadable(io::ErrorKind::NotFound.into()))
}

fn read_save(path: &Location) -> Result<Option<(Save, Fingerprint)>, Fault> {
    read(path)?
        .map(|it| Ok((decode(&it)?, it.fingerprint)))
        .transpose()
}

pub(super) fn read(path: &Location) -> Result<Option<Envelope>, Fault> {
    match path.open() {
        Ok(file) => Envelope::read(file).map(Some),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(Fault::Unreadable(error)),
    }
}
