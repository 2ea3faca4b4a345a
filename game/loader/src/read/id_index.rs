//! Which ids exist, and which entry each one names.

use std::{
    collections::{HashMap, HashSet},
    sync::atomic::{AtomicUsize, Ordering},
};

use indexmap::IndexMap;

use crate::{
    limits,
    problem::{Findings, did_you_mean},
    schema::Kind,
    shorten,
    syntax::{Node, Span},
};

/// A suggestion looks at every id, so making one for each of many errors would take quadratic time.
const MOST_SUGGESTIONS: usize = 100;

#[derive(Debug, Default)]
pub struct IdIndex {
    main_files: HashMap<&'static str, String>,
    kinds: HashMap<&'static str, KindIds>,
    suggestions: AtomicUsize,
}

#[derive(Debug, Default)]
pub(crate) struct KindIds {
    known: IndexMap<String, KnownId>,
    pub entries: usize,
    /// Words that an error which has been reported may keep from being ids.
    pub possible: HashSet<String>,
    /// A file was not read to its end, so any id may exist.
    pub incomplete: bool,
}

#[derive(Debug)]
pub struct KnownId {
    /// The index of the entry that it names.
    pub entry: usize,
    /// The entry's current id, if this is a former one.
    pub current: Option<String>,
    at: Span,
}

impl KindIds {
    pub fn insert(&mut self, id: &str, entry: usize, current: Option<String>, at: Span) {
        let known = KnownId { entry, current, at };
        self.known.insert(id.to_owned(), known);
    }

    /// Adds and returns the id in a node, unless it is not text or is taken.
    pub fn add<'a>(
        &mut self,
        noun: &str,
        node: &'a Node,
        entry: usize,
        findings: &mut Findings,
    ) -> Option<&'a str> {
        let id = node.text()?;
        if let Some(first) = self.known.get(id) {
            let mut help = String::from("give one of them another id");
            if first.at.file != node.span.file {
                help += ", or if this file is a backup, move it out of the folder";
            }
            let message = format!("the {noun} id `{}` is used twice", shorten(id));
            let finding = findings.error(node.span, message);
            finding.related(first.at, "first used here").help(help);
            return None;
        }
        // An id in the wrong case is reported where it is given, and not at each use as well.
        if id.contains(char::is_uppercase) {
            self.possible.insert(id.to_lowercase());
        }
        self.insert(id, entry, None, node.span);
        Some(id)
    }

    /// Adds a row of `was`. Call it once all current ids are known.
    pub fn add_former(&mut self, node: &Node, entry: usize, id: &str, findings: &mut Findings) {
        let Some(former) = node.text() else { return };
        let Some(other) = self.known.get(former) else {
            return self.insert(former, entry, Some(id.to_owned()), node.span);
        };
        let former = shorten(former);
        let message = format!("`{former}` cannot be a former id, because it is in use");
        findings
            .error(node.span, message)
            .related(other.at, "used here")
            .help("an id can lead to one entry only");
    }
}

impl IdIndex {
    pub(crate) fn new<'a>(kinds: impl Iterator<Item = &'a Kind>) -> Self {
        Self {
            main_files: kinds.map(|it| (it.noun, it.main_file())).collect(),
            ..Self::default()
        }
    }

    pub(crate) fn of(&mut self, kind: &Kind) -> &mut KindIds {
        self.kinds.entry(kind.noun).or_default()
    }

    pub fn find(&self, noun: &str, id: &str) -> Option<&KnownId> {
        self.kinds.get(noun)?.known.get(id)
    }

    /// The current ids of a kind, in file order.
    pub fn current(&self, noun: &str) -> impl Iterator<Item = &str> {
        let known = self.kinds.get(noun).into_iter().flat_map(|ids| &ids.known);
        known.filter_map(|(id, known)| known.current.is_none().then_some(id.as_str()))
    }

    /// Makes a costly suggestion, unless this check has made too many.
    pub fn limit_suggestions(&self, suggest: impl FnOnce() -> Option<String>) -> Option<String> {
        (self.suggestions.fetch_add(1, Ordering::Relaxed) < MOST_SUGGESTIONS).then(suggest)?
    }

    /// Whether an error that has been reported may be what keeps an id from being found.
    pub(crate) fn may_hide(&self, noun: &str, id: &str) -> bool {
        self.kinds
            .get(noun)
            .is_none_or(|ids| ids.incomplete || ids.possible.contains(id))
    }

    pub(crate) fn main_file(&self, noun: &str) -> &str {
        self.main_files.get(noun).map_or("", String::as_str)
    }

    /// Reports an id that was not found, unless an error already reported may be hiding it.
    pub fn report_unknown(
        &self,
        noun: &str,
        id: &str,
        at: Span,
        message: String,
        findings: &mut Findings,
    ) {
        if self.may_hide(noun, id) {
            return;
        }
        let file = self.main_file(noun);
        let was = format!("`was: [\"{}\"]`", shorten(id));
        let help = match id {
            "" => format!("choose one; see {file} for those that exist"),
            _ => format!("see {file} for those that exist; one that was renamed needs {was}"),
        };
        findings
            .error(at, message)
            .merge_repeats()
            .help(help)
            .suggest(self.limit_suggestions(|| did_you_mean(id, self.current(noun))))
            .suggest((id == "None").then(|| "write `None` without quotes".to_owned()));
    }
}

/// What to do about a text that cannot be an id. `None` if it can be one.
pub fn id_advice(id: &str) -> Option<String> {
    let allowed = |c: char| (c.is_alphanumeric() && !c.is_uppercase()) || c == '_' || c == '-';
    let mended = id.trim().to_lowercase().replace(|c| !allowed(c), "_");
    let longest = limits::ID_LENGTH;
    if mended.is_empty() || id.chars().count() > longest {
        return Some(format!("an id has from 1 to {longest} characters"));
    }
    let rule = "an id has only lower case letters, digits, `_` and `-`";
    (mended != id).then(|| format!("{rule}: try `{mended}`"))
}
