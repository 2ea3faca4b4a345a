//! Which ids exist, and which entry each one names.

use std::{
    cell::Cell,
    collections::{HashMap, HashSet},
};

use indexmap::IndexMap;

use super::analysis::FileEntry;
use crate::{
    problem::{Findings, did_you_mean, shorten},
    schema::Kind,
    syntax::{Node, Source, Span},
};

/// A suggestion looks at every id, so making one for each of many faults would take quadratic time.
const MOST_SUGGESTIONS: usize = 100;

#[derive(Debug, Default)]
pub(crate) struct IdIndex {
    kinds: HashMap<&'static str, Ids>,
    suggestions: Cell<usize>,
}

#[derive(Debug, Default)]
struct Ids {
    known: IndexMap<String, KnownId>,
    entries: usize,
    /// The words of files that have a syntax error, any of which may be an id.
    possible: HashSet<String>,
    /// A file was not read to its end, so any id may exist.
    partial: bool,
}

#[derive(Debug)]
pub(crate) struct KnownId {
    /// Its place among the analysis's entries.
    pub entry: usize,
    /// The id that the entry has now, if this is a former one.
    pub current: Option<String>,
    at: Span,
}

impl IdIndex {
    fn of(&mut self, kind: &Kind) -> &mut Ids {
        self.kinds.entry(kind.noun).or_default()
    }

    /// Counts one more entry, and tells whether that is within the limit.
    pub fn count(&mut self, kind: &Kind) -> bool {
        self.of(kind).entries += 1;
        self.of(kind).entries <= kind.most_entries
    }

    pub fn mark_incomplete(&mut self, kind: &Kind) {
        self.of(kind).partial = true;
    }

    /// Keeps a syntax error from also showing as a broken reference in every other file.
    pub fn allow_for_syntax_error(&mut self, kind: &Kind, source: &Source) {
        let ids = self.of(kind);
        // A file that does not end its list may be only half saved.
        ids.partial |= !source.text.trim_end().ends_with(']');
        let words = source
            .text
            .split(|c: char| !c.is_alphanumeric() && c != '_' && c != '-');
        ids.possible.extend(words.map(str::to_owned));
    }

    pub fn add_file(&mut self, kind: &Kind, name: &str, entry: usize, file: usize) {
        self.of(kind).known.insert(
            name.to_owned(),
            KnownId {
                entry,
                current: None,
                at: Span::start_of(file),
            },
        );
    }

    /// The id in a node, unless it is none or is taken.
    pub fn add<'a>(
        &mut self,
        kind: &Kind,
        node: &'a Node,
        entry: usize,
        findings: &mut Findings,
    ) -> Option<&'a str> {
        let id = node.text()?;
        let ids = self.of(kind);
        if let Some(first) = ids.known.get(id) {
            findings
                .error(
                    node.span,
                    format!("the {} id `{}` is used twice", kind.noun, shorten(id)),
                )
                .related(first.at, "first used here")
                .help(if first.at.file == node.span.file { "give one of them another id" } else { "give one of them another id, or if this file is a backup, move it out of the folder" });
            return None;
        }
        // An id in the wrong case is reported where it is given, and not at each use as well.
        if id.contains(char::is_uppercase) {
            ids.possible.insert(id.to_lowercase());
        }
        ids.known.insert(
            id.to_owned(),
            KnownId {
                entry,
                current: None,
                at: node.span,
            },
        );
        Some(id)
    }

    /// Adds the ids in `was`, once all current ones are known.
    pub fn add_former(&mut self, entries: &[FileEntry], trees: &[Node], findings: &mut Findings) {
        for (entry, found) in entries.iter().enumerate().filter(|(_, found)| found.named) {
            let ids = self.kinds.entry(found.key.kind).or_default();
            for node in found
                .node(trees)
                .field("was")
                .map_or(&[][..], Node::members)
                .iter()
                .map(|member| &member.value)
            {
                let Some(id) = node.text() else { continue };
                if let Some(other) = ids.known.get(id) {
                    findings
                        .error(
                            node.span,
                            format!(
                                "`{}` cannot be a former id, because it is in use",
                                shorten(id)
                            ),
                        )
                        .related(other.at, "used here")
                        .help("an id can lead to one entry only");
                } else {
                    ids.known.insert(
                        id.to_owned(),
                        KnownId {
                            entry,
                            current: Some(found.key.id.clone()),
                            at: node.span,
                        },
                    );
                }
            }
        }
    }

    pub fn find(&self, noun: &str, id: &str) -> Option<&KnownId> {
        self.kinds.get(noun)?.known.get(id)
    }

    /// The current ids of a kind, in file order.
    pub fn ids(&self, noun: &str) -> impl Iterator<Item = &str> {
        let known = self.kinds.get(noun).into_iter().flat_map(|ids| &ids.known);
        known
            .filter(|(_, known)| known.current.is_none())
            .map(|(id, _)| id.as_str())
    }

    /// Whether a costly suggestion may still be made.
    pub fn may_suggest(&self) -> bool {
        self.suggestions.replace(self.suggestions.get() + 1) < MOST_SUGGESTIONS
    }

    /// Reports an id that was not found, unless a fault already reported may be hiding it.
    pub fn report_unknown(
        &self,
        noun: &str,
        id: &str,
        at: Span,
        message: String,
        findings: &mut Findings,
    ) {
        if self
            .kinds
            .get(noun)
            .is_none_or(|ids| ids.partial || ids.possible.contains(id))
        {
            return;
        }
        let file = Kind::named(noun).map(Kind::main_file).unwrap_or_default();
        let suggestion = self
            .may_suggest()
            .then(|| did_you_mean(id, self.ids(noun)))
            .flatten();
        findings
            .error(at, message)
            .merge_repeats()
            .help(format!(
                "see {file} for those that exist; one that was renamed needs `was: [\"{}\"]`",
                shorten(id)
            ))
            .suggest(suggestion)
            .suggest((id == "None").then(|| "write `None` without quotes".to_owned()));
    }
}
