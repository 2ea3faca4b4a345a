//! A language server for the RON files of a data folder. It knows nothing of any one game.
//!
//! One thread talks to the editor, and each data folder has another that runs the loader's checker.
//! Completion and hover never wait for a check: they read the text as it is now, through its
//! outline, and take the rest from the last check.
//!
//! ```no_run
//! # let kinds = overburden_data::kinds();
//! overburden_lsp::LanguageServer::new(kinds).serve_stdio()?;
//! # Ok::<(), overburden_lsp::ServeError>(())
//! ```

mod client;
mod document;
mod features;
mod folder;
mod meaning;
mod outline;
mod server;

use std::io;

use lsp_server::{Connection, ProtocolError};
use overburden_loader::{
    DataFolder, Location,
    check::{Kinds, OtherFiles},
};

/// Reads the files of a saved folder that are not RON but name its entries. `None` if they cannot
/// all be read.
pub type ReadOtherFiles = fn(&DataFolder) -> Option<Box<dyn OtherFiles + Send>>;

/// What a game tells the server.
#[derive(Clone, Debug)]
pub struct LanguageServer {
    pub kinds: Kinds,
    /// The only data folder to serve. Without it, each file is served with the folder that it is in.
    pub data: Option<Location>,
    /// Mods to switch on or off, in each folder that has them. One with an open file is always on.
    pub mods: Vec<(String, bool)>,
    /// It runs on a thread of its own after each change on disk, so it may be slow.
    pub other_files: ReadOtherFiles,
}

#[derive(Debug, thiserror::Error)]
pub enum ServeError {
    #[error("the data folder {} does not exist", .0.display())]
    NoDataFolder(Location),
    #[error("this command is for a text editor to run, and none has started a session ({0})")]
    NotStarted(#[from] ProtocolError),
    #[error("the editor ended the session without shutting it down")]
    NotShutDown,
    #[error("the connection to the editor failed: {0}")]
    Connection(#[from] io::Error),
}

impl LanguageServer {
    pub fn new(kinds: Kinds) -> Self {
        Self {
            kinds,
            data: None,
            mods: Vec::new(),
            other_files: |_| None,
        }
    }

    /// Serves the editor on standard input and output, until that ends the session.
    pub fn serve_stdio(self) -> Result<(), ServeError> {
        let (connection, threads) = Connection::stdio();
        self.serve(connection)?;
        Ok(threads.join()?)
    }

    /// As [`serve_stdio`](Self::serve_stdio), on any connection.
    pub fn serve(self, connection: Connection) -> Result<(), ServeError> {
        server::run(self, connection)
    }
}
