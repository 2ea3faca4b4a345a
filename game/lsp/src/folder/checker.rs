//! Checks one folder after each edit, and answers the requests that need an exact check.
//!
//! A check starts at once. The edits that arrive while it runs become one further check, so
//! typing never builds up a queue.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{
        Arc, PoisonError,
        mpsc::{Receiver, RecvTimeoutError},
    },
    time::Duration,
};

use lsp_server::{ErrorCode, Request};
use lsp_types::request::{Rename, Request as _};
use overburden_loader::{
    DataFolder, Location,
    check::{Analysis, Pictures},
    split_mod,
};

use super::{LastCheck, OpenFiles, Snapshot, diagnostics::Diagnostics, saved::SavedFiles};
use crate::{LanguageServer, client::Client, document::Document, features};

/// How often it asks whether the disk has changed, while there is nothing else to do.
const POLL: Duration = Duration::from_millis(100);

pub enum Job {
    Check(OpenFiles),
    /// A request, and the text that its positions are in.
    Answer(Request, Arc<Document>),
}

pub struct Checker {
    top: Location,
    game: LanguageServer,
    client: Client,
    last_check: LastCheck,
    open: OpenFiles,
    saved: Option<SavedFiles>,
    pictures: Pictures,
    diagnostics: Diagnostics,
}

impl Checker {
    pub fn new(top: Location, game: LanguageServer, client: Client, last_check: LastCheck) -> Self {
        Self {
            top,
            game,
            client,
            last_check,
            open: OpenFiles::new(),
            saved: None,
            pictures: Pictures::default(),
            diagnostics: Diagnostics::default(),
        }
    }

    pub fn run(mut self, queue: &Receiver<Job>) {
        loop {
            let first = match queue.recv_timeout(POLL) {
                Err(RecvTimeoutError::Disconnected) => return,
                first => first.ok(),
            };
            let mut is_due = self.saved.as_mut().is_some_and(SavedFiles::poll);
            let mut requests = Vec::new();
            for job in first.into_iter().chain(queue.try_iter()) {
                match job {
                    Job::Check(open) => (self.open, is_due) = (open, true),
                    Job::Answer(request, document) => {
                        // A rename edits files that may have changed too lately for the watch.
                        is_due |= request.method == Rename::METHOD;
                        requests.push((request, document));
                    }
                }
            }
            // A fault in a game's own review must not leave the editor waiting for ever.
            let failed = is_due && catch_unwind(AssertUnwindSafe(|| self.check())).is_err();
            for (request, document) in requests {
                self.answer(request, &document, failed);
            }
        }
    }

    fn check(&mut self) {
        if self.open.is_empty() {
            self.diagnostics.clear(&self.client);
            (self.saved, self.pictures) = (None, Pictures::default());
            return drop(self.swap_last_check(None));
        }
        let (folder, kinds) = (self.folder_as_edited(), self.game.kinds);
        let saved =
            (self.saved).get_or_insert_with(|| SavedFiles::watch(&self.top, self.game.other_files));
        saved.use_mods_of(&folder);
        self.pictures.refresh(&folder);
        let analysis = Analysis::of(kinds, kinds.read(&folder), &mut self.pictures);
        let problems = analysis.problems(saved.other_files());
        let last = self
            .last_check
            .read()
            .unwrap_or_else(PoisonError::into_inner);
        let snapshot = Snapshot::new(&self.top, analysis, problems, &self.open, last.as_ref());
        drop(last);
        let news = self.diagnostics.update(&snapshot, &self.open);
        // Whatever the editor asks once it has the problems is answered from this check. The old
        // one is freed only then, since that takes a while.
        let old = self.swap_last_check(Some(snapshot));
        Diagnostics::publish(&self.client, news);
        drop(old);
    }

    /// A mod that is being edited is on, and so are those that it comes after, which it may need.
    fn folder_as_edited(&self) -> DataFolder {
        let unsaved = self.open.values().map(|it| it.source.clone());
        let mut folder = DataFolder::new(self.top.with_unsaved(unsaved));
        for (id, on) in &self.game.mods {
            _ = folder.switch(id, *on);
        }
        let mut wanted = Vec::from_iter(
            self.open
                .keys()
                .filter_map(|name| Some(split_mod(name).0?.to_owned())),
        );
        let mut done = Vec::new();
        while let Some(id) = wanted.pop() {
            if let Some(about) = folder.mod_named(&id).filter(|_| !done.contains(&id)) {
                wanted.extend(about.after.clone());
                if !about.on {
                    _ = folder.switch(&id, true);
                }
                done.push(id);
            }
        }
        folder
    }

    fn swap_last_check(&self, new: Option<Snapshot>) -> Option<Snapshot> {
        let mut last = self
            .last_check
            .write()
            .unwrap_or_else(PoisonError::into_inner);
        std::mem::replace(&mut last, new)
    }

    fn answer(&self, request: Request, document: &Arc<Document>, check_failed: bool) {
        let last = self
            .last_check
            .read()
            .unwrap_or_else(PoisonError::into_inner);
        let is_current =
            (self.open.get(document.name())).is_some_and(|it| Arc::ptr_eq(it, document));
        let (code, cause) = match last.as_ref().filter(|_| !check_failed) {
            _ if !is_current => (ErrorCode::ContentModified, "the file has changed since"),
            Some(snapshot) => {
                return features::answer(&self.client, request, snapshot, &self.open, document);
            }
            None => (
                ErrorCode::InternalError,
                "the check has failed: see the server's log",
            ),
        };
        self.client.refuse(request.id, code, cause);
    }
}
