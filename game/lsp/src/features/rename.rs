//! Renames an id as the workbench does, but hands the edits to the editor and writes no file.

use std::collections::{HashMap, HashSet};

use lsp_types::{PrepareRenameResponse, WorkspaceEdit};
use overburden_loader::{
    read::Spelling,
    shorten,
    workbench::{EditError, Replacement, renaming},
};

use crate::meaning::{Definition, Mention, View};

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("only the id of an entry can be renamed")]
    NoId,
    #[error("there is no {} `{}`", .0, shorten(.1))]
    Unknown(&'static str, String),
    #[error("{0} has a syntax error, which may hide a use of this id: mend that first")]
    Syntax(String),
    #[error("this would change {0}, which is not a file that can be edited")]
    NoFile(String),
    #[error(transparent)]
    Edit(EditError),
}

/// Refuses before a name is asked for, if no name would do.
pub fn prepare(view: &View, cursor: usize) -> Result<PrepareRenameResponse, Refusal> {
    let (mention, entry) = entry_at(view, cursor)?;
    replacements(view, entry, entry.id.content())?;
    Ok(PrepareRenameResponse::RangeWithPlaceholder {
        range: view.document.range(mention.bytes),
        placeholder: entry.id.content().to_owned(),
    })
}

pub fn rename(view: &View, cursor: usize, id: &str) -> Result<WorkspaceEdit, Refusal> {
    let (_, entry) = entry_at(view, cursor)?;
    let mut by_file = replacements(view, entry, id)?;
    if id.trim() != entry.id.content() {
        add_selectors(view, entry, id.trim(), &mut by_file);
    }
    let mut changes = HashMap::new();
    for (document, mut replacements) in view.snapshot.documents.iter().zip(by_file) {
        if replacements.is_empty() {
            continue;
        }
        let uri =
            (document.uri.clone()).ok_or_else(|| Refusal::NoFile(document.name().to_owned()))?;
        // Editors disagree on the order of edits that touch, so those become one.
        replacements.sort_by_key(|(bytes, _)| (bytes.start, bytes.end));
        replacements.dedup_by(|(bytes, text), (before, joined)| {
            let touches = before.end == bytes.start;
            if touches {
                before.end = bytes.end;
                joined.push_str(text);
            }
            touches
        });
        let edits = replacements
            .into_iter()
            .map(|(bytes, text)| document.edit(bytes, text));
        changes.insert(uri, edits.collect());
    }
    Ok(WorkspaceEdit::new(changes))
}

fn entry_at<'a>(view: &View<'a>, cursor: usize) -> Result<(Mention, Definition<'a>), Refusal> {
    let mention = view.mention_at(cursor).ok_or(Refusal::NoId)?;
    match view.resolve(&mention) {
        Some(entry) if entry.document.uri.is_none() => {
            Err(Refusal::NoFile(entry.document.name().to_owned()))
        }
        Some(entry) => Ok((mention, entry)),
        None => Err(Refusal::Unknown(mention.nouns[0], mention.id)),
    }
}

fn replacements(
    view: &View,
    entry: Definition,
    id: &str,
) -> Result<Vec<Vec<Replacement>>, Refusal> {
    let analysis = &view.snapshot.analysis;
    let Some(known) = analysis.ids.find(entry.noun, entry.id.content()) else {
        return Err(Refusal::Syntax(entry.document.name().to_owned()));
    };
    let layer = analysis.folder.layer_of(view.document.name());
    renaming(analysis, known.entry, id, Some(layer)).map_err(|error| match error {
        EditError::Syntax(file) => Refusal::Syntax(file),
        other => Refusal::Edit(other),
    })
}

/// The workbench leaves `patch` and the rows of `remove` to find the entry by its former id. In a
/// text editor they are in plain sight, and would look forgotten.
fn add_selectors(view: &View, entry: Definition, id: &str, by_file: &mut [Vec<Replacement>]) {
    let analysis = &view.snapshot.analysis;
    let layer = analysis.folder.layer_of(entry.document.name());
    let mentions = view.mentions_of(entry);
    for (file, replacements) in by_file
        .iter_mut()
        .enumerate()
        .filter(|it| analysis.layers[it.0] == layer)
    {
        let quotes = HashSet::<_>::from_iter(replacements.iter().map(|(bytes, _)| bytes.start));
        let own = mentions
            .iter()
            .filter(|it| it.0.name() == analysis.sources[file].name);
        let left = own.map(|it| &it.1).filter(|it| {
            it.spelling == Spelling::Quoted
                && !it.is_declaration
                && it.nouns.len() == 1
                && !quotes.contains(&(it.bytes.start - 1))
        });
        replacements.extend(left.map(|it| (it.bytes.clone(), id.to_owned())));
    }
}
