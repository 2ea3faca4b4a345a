//! Saving without making a frame wait.
//!
//! The frame pays for a copy of the game; encoding, packing and the disk are another thread's,
//! where there are threads. Saves reach the disk in the order in which they were asked for.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use overburden_loader::Background;

use super::{Fault, Save, SaveError, SaveFile};
use crate::play::{Game, TICKS_A_SECOND};

/// A save that succeeds gives the new names of the files that were in its way.
type Outcome = Result<Vec<PathBuf>, SaveError>;

/// Writes one save file in the background. Dropping it waits for what it was given.
#[derive(Debug)]
pub struct Autosaver {
    file: Arc<Mutex<SaveFile>>,
    /// The last save that was started, until its outcome has been reported.
    writer: Option<Background<Outcome>>,
    /// The tick of the last save, or of the start.
    saved_at: u64,
}

impl Autosaver {
    /// Takes over a file, for a game that has just been started or loaded.
    pub fn new(file: SaveFile, game: &Game) -> Self {
        Self {
            file: Arc::new(Mutex::new(file)),
            writer: None,
            saved_at: game.ticks(),
        }
    }

    /// Whether the data's `autosave_seconds` of play have passed since the last save. It never is
    /// while one is being written, so a slow disk cannot pile up copies of the game.
    pub fn is_due(&self, game: &Game) -> bool {
        let wait = u64::from(game.data().tuning.autosave_seconds) * u64::from(TICKS_A_SECOND);
        wait > 0 && self.writer.is_none() && game.ticks().abs_diff(self.saved_at) >= wait
    }

    /// Starts a save and returns at once. [`poll`](Self::poll) tells how it went.
    pub fn save(&mut self, save: Save) {
        self.saved_at = save.game.ticks();
        let (before, file) = (self.writer.take(), self.file.clone());
        self.writer = Some(Background::start("save", move || {
            let earlier = outcome(before, &file).unwrap_or_default();
            Ok([earlier, locked(&file).write(&save)?].concat())
        }));
    }

    /// Whether a save has been started, and its outcome has not been reported yet.
    pub fn is_writing(&self) -> bool {
        self.writer.is_some()
    }

    /// The outcome of the last save, once, when it has finished. It supersedes any that was still
    /// being written when it began. Call this every frame.
    pub fn poll(&mut self) -> Option<Outcome> {
        self.writer.as_ref()?.is_finished().then(|| self.wait())
    }

    /// Saves and waits, as on quitting. The outcome is this save's, which supersedes any before.
    pub fn save_and_wait(&mut self, save: Save) -> Outcome {
        self.save(save);
        self.wait()
    }

    /// The file, once all that was started has been written.
    pub fn file(&mut self) -> MutexGuard<'_, SaveFile> {
        _ = self.wait();
        locked(&self.file)
    }

    /// Waits for the last save that was started, and reports its outcome.
    pub fn wait(&mut self) -> Outcome {
        outcome(self.writer.take(), &self.file)
    }
}

impl Drop for Autosaver {
    fn drop(&mut self) {
        _ = self.wait();
    }
}

/// Waits for a save. A thread that panicked is a failed write.
fn outcome(writer: Option<Background<Outcome>>, file: &Mutex<SaveFile>) -> Outcome {
    let ended = writer.map_or(Some(Ok(Vec::new())), Background::wait);
    ended.unwrap_or_else(|| Err(locked(file).error(Fault::SavingStopped)))
}

fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
