//! The editor at the other end: what it can do, and the way to it from any thread.

use std::sync::Arc;

use lsp_server::{Connection, ErrorCode, Message, Notification, RequestId, Response};

#[derive(Clone)]
pub struct Client {
    connection: Arc<Connection>,
    pub takes_snippets: bool,
}

impl Client {
    /// `start` is what the editor sent with `initialize`.
    pub fn new(connection: Arc<Connection>, start: &serde_json::Value) -> Self {
        let completion = &start["capabilities"]["textDocument"]["completion"];
        Self {
            connection,
            takes_snippets: completion["completionItem"]["snippetSupport"] == true,
        }
    }

    pub fn send(&self, message: impl Into<Message>) {
        // If the editor has gone, its messages end too, and the server stops there.
        _ = self.connection.sender.send(message.into());
    }

    pub fn notify<N: lsp_types::notification::Notification>(&self, params: N::Params) {
        self.send(Notification::new(N::METHOD.to_owned(), params));
    }

    pub fn refuse(&self, request: RequestId, code: ErrorCode, cause: impl Into<String>) {
        self.send(Response::new_err(request, code as i32, cause.into()));
    }
}
