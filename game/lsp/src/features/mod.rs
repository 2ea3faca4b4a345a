//! The requests that the server answers, one feature to a file.

mod completion;
mod hover;
mod inherited;
mod navigation;
mod offers;
mod quick_fix;
mod rename;

use std::panic::{AssertUnwindSafe, catch_unwind};

use lsp_server::{ErrorCode, Request, Response};
use lsp_types::{
    CodeActionKind, CodeActionOptions, CompletionOptions, MarkupContent, MarkupKind, OneOf,
    RenameOptions, ServerCapabilities, TextDocumentPositionParams, TextDocumentSyncKind,
    request::{
        self, CodeActionRequest, Completion, GotoDefinition, HoverRequest, PrepareRenameRequest,
        References, Rename, Request as _,
    },
};
use serde_json::Value;

use crate::{
    client::Client,
    document::{Document, offset},
    folder::{OpenFiles, Snapshot},
    meaning::View,
};

pub fn capabilities() -> ServerCapabilities {
    ServerCapabilities {
        text_document_sync: Some(TextDocumentSyncKind::INCREMENTAL.into()),
        completion_provider: Some(CompletionOptions {
            trigger_characters: Some(["\"", "/"].map(String::from).into()),
            ..CompletionOptions::default()
        }),
        hover_provider: Some(true.into()),
        definition_provider: Some(OneOf::Left(true)),
        references_provider: Some(OneOf::Left(true)),
        rename_provider: Some(OneOf::Right(RenameOptions {
            prepare_provider: Some(true),
            work_done_progress_options: Default::default(),
        })),
        code_action_provider: Some(
            CodeActionOptions {
                code_action_kinds: Some(vec![CodeActionKind::QUICKFIX]),
                ..CodeActionOptions::default()
            }
            .into(),
        ),
        ..ServerCapabilities::default()
    }
}

/// Whether a request comes between keystrokes, so that it must not wait for a check.
pub fn cannot_wait(method: &str) -> bool {
    matches!(method, Completion::METHOD | HoverRequest::METHOD)
}

pub fn is_offered(method: &str) -> bool {
    handler(method).is_some()
}

/// A fault in one answer is reported to the editor, and the session goes on.
pub fn answer(
    client: &Client,
    request: Request,
    snapshot: &Snapshot,
    open: &OpenFiles,
    document: &Document,
) {
    let Request { id, method, params } = request;
    let handle = || {
        Some(handler(&method)?(
            &View::new(snapshot, open, document),
            client,
            params,
        ))
    };
    match catch_unwind(AssertUnwindSafe(handle)) {
        Ok(Some(Ok(result))) => client.send(Response {
            id,
            response_result: Ok(result),
        }),
        Ok(Some(Err((code, cause)))) => client.refuse(id, code, cause),
        _ => client.refuse(
            id,
            ErrorCode::InternalError,
            "the server has failed: see its log",
        ),
    }
}

type Answer = Result<Value, (ErrorCode, String)>;

fn handler(method: &str) -> Option<fn(&View, &Client, Value) -> Answer> {
    Some(match method {
        Completion::METHOD => |view, client, params| {
            typed::<Completion>(params, |it| {
                let at = cursor(view, &it.text_document_position);
                Ok(completion::complete(view, at, client.takes_snippets).map(Into::into))
            })
        },
        HoverRequest::METHOD => |view, _, params| {
            typed::<HoverRequest>(params, |it| {
                Ok(hover::hover(
                    view,
                    cursor(view, &it.text_document_position_params),
                ))
            })
        },
        GotoDefinition::METHOD => |view, _, params| {
            typed::<GotoDefinition>(params, |it| {
                let at = cursor(view, &it.text_document_position_params);
                Ok(navigation::definition(view, at).map(Into::into))
            })
        },
        References::METHOD => |view, _, params| {
            typed::<References>(params, |it| {
                let at = cursor(view, &it.text_document_position);
                Ok(navigation::references(
                    view,
                    at,
                    it.context.include_declaration,
                ))
            })
        },
        PrepareRenameRequest::METHOD => |view, _, params| {
            typed::<PrepareRenameRequest>(params, |it| {
                rename::prepare(view, cursor(view, &it)).map(Some)
            })
        },
        Rename::METHOD => |view, _, params| {
            typed::<Rename>(params, |it| {
                rename::rename(view, cursor(view, &it.text_document_position), &it.new_name)
                    .map(Some)
            })
        },
        CodeActionRequest::METHOD => |view, _, params| {
            typed::<CodeActionRequest>(params, |it| {
                Ok(Some(quick_fix::fixes(view, it.range, it.context.only)))
            })
        },
        _ => return None,
    })
}

fn typed<R: request::Request>(
    params: Value,
    handle: impl FnOnce(R::Params) -> Result<R::Result, rename::Refusal>,
) -> Answer {
    let params = serde_json::from_value(params)
        .map_err(|error| (ErrorCode::InvalidParams, error.to_string()))?;
    let result =
        handle(params).map_err(|refusal| (ErrorCode::RequestFailed, refusal.to_string()))?;
    serde_json::to_value(result).map_err(|error| (ErrorCode::InternalError, error.to_string()))
}

fn cursor(view: &View, params: &TextDocumentPositionParams) -> usize {
    offset(&view.document.source, params.position)
}

fn markdown(value: String) -> MarkupContent {
    let kind = MarkupKind::Markdown;
    MarkupContent { kind, value }
}
