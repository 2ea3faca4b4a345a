//! Saving without making a frame wait.
//!
//! The frame pays for a copy of the game; encoding, packing and the disk are another thread's.
//! Saves reach the disk in the order in which they were asked for.

use std::{
    io,
    path::PathBuf,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, Sender},
    },
    thread::{self, JoinHandle},
};

use super::{Fault, Save, SaveError, SaveFile};
use crate::{
    data::text::Words,
    play::{Game, TICKS_A_SECOND},
};

/// A save that succeeds gives the new names of the files that were in its way.
type Outcome = Result<Vec<PathBuf>, SaveError>;

/// Writes one save file in the background. Dropping it waits for what it was given.
#[derive(Debug)]
pub struct Autosaver {
    file: Arc<Mutex<SaveFile>>,
    worker: Option<(Sender<Save>, JoinHandle<()>)>,
    outcomes: Receiver<Outcome>,
    /// The number of saves whose outcome has not been reported yet.
    pending: usize,
    /// The tick of the last save, or of the start.
    saved_at: u64,
}

impl Autosaver {
    /// Takes over a file, for a game that has just been started or loaded.
    pub fn new(file: SaveFile, game: &Game) -> Self {
        let file = Arc::new(Mutex::new(file));
        let shared = file.clone();
        let (saves, inbox) = mpsc::channel::<Save>();
        let (outbox, outcomes) = mpsc::channel();
        let work = move || {
            for save in inbox {
                let mut file = locked(&shared);
                outbox
                    .send(file.replace(save).map_err(|fault| file.error(fault)))
                    .ok();
            }
        };
        // If the thread cannot start, the closed channel makes each save report a failure.
        let thread = thread::Builder::new().name("save".into()).spawn(work).ok();
        let worker = thread.map(|thread| (saves, thread));
        Self {
            file,
            worker,
            outcomes,
            pending: 0,
            saved_at: game.ticks(),
        }
    }

    /// Whether the data's `autosave_seconds` of play have passed since the last save. It never is
    /// while one is being written, so a slow disk cannot pile up copies of the game.
    pub fn is_due(&self, game: &Game) -> bool {
        let wait = u64::from(game.data().tuning.autosave_seconds) * u64::from(TICKS_A_SECOND);
        wait > 0 && self.pending == 0 && game.ticks().abs_diff(self.saved_at) >= wait
    }

    /// Starts a save and returns at once. [`poll`](Self::poll) tells how it went.
    pub fn save(&mut self, save: Save) {
        self.saved_at = save.game.ticks();
        self.pending += 1;
        if let Some((saves, _)) = &self.worker {
            saves.send(save).ok();
        }
    }

    /// The outcome of a save that has finished, once each. Call it every frame.
    pub fn poll(&mut self) -> Option<Outcome> {
        let left = self.pending.checked_sub(1)?;
        let outcome = match self.outcomes.try_recv() {
            Err(mpsc::TryRecvError::Empty) => return None,
            received => received.unwrap_or_else(|_| self.stopped()),
        };
        self.pending = left;
        Some(outcome)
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

    fn wait(&mut self) -> Outcome {
        let (mut last, mut moved) = (Ok(()), Vec::new());
        for _ in 0..std::mem::take(&mut self.pending) {
            let outcome = self.outcomes.recv().unwrap_or_else(|_| self.stopped());
            last = outcome.map(|more| moved.extend(more));
        }
        last.map(|()| moved)
    }

    fn stopped(&self) -> Outcome {
        let fault = Fault::Unwritable(io::Error::other(
            Words::english().get("cause-saving-stopped"),
        ));
        Err(locked(&self.file).error(fault))
    }
}

impl Drop for Autosaver {
    fn drop(&mut self) {
        if let Some((saves, thread)) = self.worker.take() {
            drop(saves);
            thread.join().ok();
        }
    }
}

fn locked(file: &Mutex<SaveFile>) -> MutexGuard<'_, SaveFile> {
    file.lock().unwrap_or_else(PoisonError::into_inner)
}
