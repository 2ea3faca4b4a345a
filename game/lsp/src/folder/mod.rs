//! A data folder in which the editor has opened a file, and the thread that checks it.

mod checker;
mod diagnostics;
mod find;
mod saved;
mod snapshot;

use std::{
    collections::BTreeMap,
    sync::{Arc, PoisonError, RwLock, mpsc},
    thread,
};

use checker::{Checker, Job};
pub use diagnostics::diagnostic;
pub use find::find;
use lsp_server::Request;
use overburden_loader::Location;
pub use snapshot::Snapshot;

use crate::{LanguageServer, client::Client, document::Document, features};

/// The editor's files in one folder, by name.
pub type OpenFiles = BTreeMap<String, Arc<Document>>;

/// The last check. There is none before the first has ended, and while no file is open.
type LastCheck = Arc<RwLock<Option<Snapshot>>>;

/// Its thread ends once this is dropped.
pub struct OpenFolder {
    real_top: Location,
    open: OpenFiles,
    last_check: LastCheck,
    jobs: mpsc::Sender<Job>,
    client: Client,
}

impl OpenFolder {
    pub fn new(top: Location, game: LanguageServer, client: Client) -> Self {
        let (jobs, queue) = mpsc::channel();
        let folder = Self {
            real_top: top.real(),
            open: OpenFiles::new(),
            last_check: LastCheck::default(),
            jobs,
            client: client.clone(),
        };
        let last_check = folder.last_check.clone();
        thread::spawn(move || Checker::new(top, game, client, last_check).run(&queue));
        folder
    }

    pub fn is_at(&self, top: &Location) -> bool {
        *self.real_top == *top.real()
    }

    /// Starts a check of these files, with the saved ones beside them.
    pub fn set_open(&mut self, open: OpenFiles) {
        self.open = open.clone();
        _ = self.jobs.send(Job::Check(open));
    }

    /// Answers at once if the last check will do, and otherwise after the one that is due.
    pub fn ask(&self, request: Request, document: Arc<Document>) {
        let last_check = self
            .last_check
            .read()
            .unwrap_or_else(PoisonError::into_inner);
        match last_check
            .as_ref()
            .filter(|_| features::cannot_wait(&request.method))
        {
            Some(snapshot) => {
                features::answer(&self.client, request, snapshot, &self.open, &document)
            }
            None => _ = self.jobs.send(Job::Answer(request, document)),
        }
    }
}
