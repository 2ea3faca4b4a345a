//! What a kind's own code is given: its entries to store, and a way to report on them.

use std::sync::Arc;

use indexmap::IndexMap;
use serde::de::DeserializeOwned;

use super::{analysis::FileEntry, id_index::IdIndex};
use crate::{
    Catalog, Entry, Severity,
    problem::{Finding, Findings},
    schema::{Kind, Value},
    syntax::Source,
};

/// The entries of one kind, ready to become their Rust type.
pub(crate) struct KindEntries<'a> {
    pub(super) kind: &'static Kind,
    pub(super) entries: &'a [FileEntry],
    pub(super) sources: &'a [Arc<Source>],
}

impl KindEntries<'_> {
    fn typed<T: DeserializeOwned>(&self) -> impl Iterator<Item = (&FileEntry, T)> {
        let own = self
            .entries
            .iter()
            .filter(|found| found.named && found.key.kind == self.kind.noun);
        own.filter_map(|found| Some((found, found.value.as_ref()?.to_type(self.kind.shape()))))
    }

    pub fn by_file_name<T: DeserializeOwned>(self) -> IndexMap<String, T> {
        self.typed()
            .map(|(found, record)| (found.key.id.clone(), record))
            .collect()
    }

    pub fn entries<T: DeserializeOwned + Entry>(self) -> Catalog<T> {
        let file = |found: &FileEntry| self.sources[found.file].name.clone();
        Catalog::from_files(self.typed().map(|(found, entry)| (file(found), entry)))
    }

    pub fn record<T: DeserializeOwned + Default>(self) -> T {
        self.typed()
            .next()
            .map(|(_, record)| record)
            .unwrap_or_default()
    }
}

/// Reports what only a kind's own rules can find.
///
/// The data under review has placeholders wherever a file has an error. A finding at such a value
/// is dropped; a rule that rests on some other value asks [`Value::is_valid`] first.
pub(crate) struct Review<'a> {
    noun: &'static str,
    entries: &'a [FileEntry],
    names: &'a IdIndex,
    findings: &'a mut Findings,
}

impl<'a> Review<'a> {
    pub(super) fn new(
        kind: &Kind,
        entries: &'a [FileEntry],
        names: &'a IdIndex,
        findings: &'a mut Findings,
    ) -> Self {
        Self {
            noun: kind.noun,
            entries,
            names,
            findings,
        }
    }

    /// The entry of the kind under review that has this id or file name.
    pub fn entry(&self, id: impl AsRef<str>) -> &'a Value {
        self.entry_of(self.noun, id)
    }

    pub fn entry_of(&self, noun: &str, id: impl AsRef<str>) -> &'a Value {
        let found = self
            .names
            .find(noun, id.as_ref())
            .and_then(|known| self.entries[known.entry].value.as_ref());
        found.unwrap_or(Value::absent())
    }

    pub fn error(&mut self, at: &Value, message: impl Into<String>) -> &mut Finding {
        self.findings.add(
            Severity::Error,
            (!at.is_broken()).then_some(at.at),
            message.into(),
        )
    }

    pub fn warning(&mut self, at: &Value, message: impl Into<String>) -> &mut Finding {
        self.findings.add(
            Severity::Warning,
            (!at.is_broken()).then_some(at.at),
            message.into(),
        )
    }

    /// Reports each id or colour that an earlier one repeats. `list` names where they are.
    pub fn repeats<'v>(
        &mut self,
        values: impl IntoIterator<Item = &'v Value>,
        list: &str,
        help: &str,
    ) {
        let mut seen = std::collections::HashMap::new();
        for value in values.into_iter().filter(|value| !value.text().is_empty()) {
            match seen.get(value.text()) {
                Some(&first) => {
                    _ = self
                        .error(value, format!("`{}` is in {list} twice", value.text()))
                        .related(first, "first here")
                        .help(help)
                }
                None => _ = seen.insert(value.text(), value.at),
            }
        }
    }
}
