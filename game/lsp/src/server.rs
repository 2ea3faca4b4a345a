//! The session with the editor: keeps the open files, and hands each message to the file's data folder.

use std::{collections::HashMap, sync::Arc};

use lsp_server::{Connection, ErrorCode, Message, Notification, Request, Response};
use lsp_types::{
    Url,
    notification::{
        self, DidChangeTextDocument, DidCloseTextDocument, DidOpenTextDocument, Exit,
        Notification as _,
    },
    request::{Request as _, Shutdown},
};
use overburden_loader::{Node, syntax::Source};
use serde_json::json;

use crate::{
    LanguageServer, ServeError,
    client::Client,
    document::Document,
    features,
    folder::{self, OpenFolder},
};

pub fn run(game: LanguageServer, connection: Connection) -> Result<(), ServeError> {
    if let Some(missing) = game.data.clone().filter(|it| !it.is(Node::Folder)) {
        return Err(ServeError::NoDataFolder(missing));
    }
    let (id, start) = connection.initialize_start()?;
    let about = json!({ "name": env!("CARGO_PKG_NAME"), "version": env!("CARGO_PKG_VERSION") });
    let answer = json!({ "capabilities": features::capabilities(), "serverInfo": about });
    connection.initialize_finish(id, answer)?;

    let connection = Arc::new(connection);
    let mut server = Server {
        game,
        client: Client::new(connection.clone(), &start),
        folders: Vec::new(),
        open: HashMap::new(),
    };
    let mut is_shut_down = false;
    for message in &connection.receiver {
        match message {
            Message::Request(request) if is_shut_down => {
                let cause = "the server has been shut down";
                (server.client).refuse(request.id, ErrorCode::InvalidRequest, cause);
            }
            Message::Request(request) if request.method == Shutdown::METHOD => {
                is_shut_down = true;
                server.client.send(Response::new_ok(request.id, ()));
            }
            Message::Request(request) => server.ask(request),
            Message::Notification(it) if it.method == Exit::METHOD => {
                return is_shut_down.then_some(()).ok_or(ServeError::NotShutDown);
            }
            // The protocol has no way to refuse a notification that is unknown or malformed.
            Message::Notification(notification) => _ = server.note(notification),
            Message::Response(_) => {}
        }
    }
    Ok(())
}

struct Server {
    game: LanguageServer,
    client: Client,
    folders: Vec<OpenFolder>,
    /// Each open file that is in a data folder, with the index of that folder.
    open: HashMap<Url, (usize, Arc<Document>)>,
}

impl Server {
    fn ask(&self, request: Request) {
        if !features::is_offered(&request.method) {
            let cause = format!("there is no method `{}`", request.method);
            return (self.client).refuse(request.id, ErrorCode::MethodNotFound, cause);
        }
        let uri = request.params["textDocument"]["uri"].as_str();
        match uri.and_then(|uri| self.open.get(&Url::parse(uri).ok()?)) {
            Some((folder, document)) => self.folders[*folder].ask(request, document.clone()),
            None => self.client.send(Response::new_ok(request.id, ())),
        }
    }

    fn note(&mut self, notification: Notification) -> Option<()> {
        let folder = match notification.method.as_str() {
            DidOpenTextDocument::METHOD => {
                let file = params::<DidOpenTextDocument>(notification)?.text_document;
                let (folder, name) = self.folder_of(&file.uri)?;
                let source = Arc::new(Source::new(&name, file.text));
                let document = Document::new(source, Some(file.uri.clone()), Some(file.version));
                self.open.insert(file.uri, (folder, document));
                folder
            }
            DidChangeTextDocument::METHOD => {
                let edit = params::<DidChangeTextDocument>(notification)?;
                let (folder, document) = self.open.get_mut(&edit.text_document.uri)?;
                *document = document.changed(edit.content_changes, edit.text_document.version);
                *folder
            }
            DidCloseTextDocument::METHOD => {
                let file = params::<DidCloseTextDocument>(notification)?.text_document;
                self.open.remove(&file.uri)?.0
            }
            _ => return None,
        };
        let own = self.open.values().filter(|(it, _)| *it == folder);
        self.folders[folder].set_open(
            own.map(|(_, it)| (it.name().to_owned(), it.clone()))
                .collect(),
        );
        Some(())
    }

    /// The index of a file's data folder, and its name within that.
    fn folder_of(&mut self, uri: &Url) -> Option<(usize, String)> {
        // A version from source control has the file's path too, under another scheme.
        let path = uri.to_file_path().ok().filter(|_| uri.scheme() == "file")?;
        let (top, name) = folder::find(&self.game, &path)?;
        let known = self.folders.iter().position(|it| it.is_at(&top));
        let index = known.unwrap_or_else(|| {
            (self.folders).push(OpenFolder::new(top, self.game.clone(), self.client.clone()));
            self.folders.len() - 1
        });
        Some((index, name))
    }
}

fn params<N: notification::Notification>(notification: Notification) -> Option<N::Params> {
    serde_json::from_value(notification.params).ok()
}
