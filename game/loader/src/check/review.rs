//! What a kind's own code is given: its entries to store, and a way to report on them.

use std::collections::HashMap;

use indexmap::IndexMap;
use serde::de::DeserializeOwned;

use super::Analysis;
use crate::{
    Catalog, Entry, Id, Severity, leads_outside,
    problem::{Finding, Findings, Warning, did_you_mean},
    read::{FileEntry, folder_of},
    schema::{OwnFields, Value},
    shorten, split_mod,
};

/// The entries of one kind, ready to become their Rust type.
pub struct KindEntries<'a> {
    pub(super) noun: &'static str,
    pub(super) analysis: &'a Analysis,
}

impl KindEntries<'_> {
    fn all(&self) -> impl Iterator<Item = &FileEntry> {
        self.analysis
            .entries
            .iter()
            .filter(|entry| entry.named && entry.key.kind == self.noun)
    }

    fn typed<T: DeserializeOwned>(&self) -> impl Iterator<Item = (&FileEntry, T)> {
        self.all()
            .map(|entry| (entry, entry.value().to_type(entry.kind.shape())))
    }

    /// The entries, each joined with the fields that the game has added to its kind.
    pub fn with_own_fields<T: DeserializeOwned + Entry>(
        &self,
        join: fn(T, OwnFields) -> T,
    ) -> Catalog<T> {
        let own = |it: &FileEntry| Some(it.kind.read_own_fields?(it.value(), it.kind.shape()));
        Catalog::from_iter(
            self.typed()
                .map(|(entry, it)| join(it, own(entry).unwrap_or_default())),
        )
    }

    pub fn by_file_name<T: DeserializeOwned>(self) -> IndexMap<String, T> {
        IndexMap::from_iter(self.typed().map(|(entry, it)| (entry.key.id.clone(), it)))
    }

    /// Each entry, with the name of its file.
    pub fn with_files<T: DeserializeOwned>(&self) -> impl Iterator<Item = (String, T)> {
        let file = |entry: &FileEntry| self.analysis.sources[entry.file].name.clone();
        self.typed().map(move |(entry, it)| (file(entry), it))
    }

    pub fn entries<T: DeserializeOwned + Entry>(&self) -> Catalog<T> {
        self.typed().map(|(_, it)| it).collect()
    }

    pub fn record<T: DeserializeOwned + Default>(self) -> T {
        self.typed().next().map(|(_, it)| it).unwrap_or_default()
    }
}

/// Reports what only a kind's own rules can find.
///
/// The data under review has placeholders wherever a file has an error. A finding at such a value
/// is dropped. A rule that rests on some other value must first ask whether that is valid.
pub struct Review<'a> {
    pub(super) noun: &'static str,
    pub analysis: &'a Analysis,
    pub findings: &'a mut Findings,
}

impl<'a> Review<'a> {
    /// The entry of the kind under review that has this id or file name.
    pub fn entry(&self, id: impl AsRef<str>) -> &'a Value {
        self.entry_of(self.noun, id)
    }

    pub fn entry_of(&self, noun: &str, id: impl AsRef<str>) -> &'a Value {
        let known = self.analysis.ids.find(noun, id.as_ref());
        known.map_or(Value::absent(), |known| {
            self.analysis.entries[known.entry].value()
        })
    }

    /// Whether the entry exists and has no error.
    pub fn is_valid<I: Id>(&self, id: &I) -> bool {
        self.entry_of(I::NOUN, id).is_valid()
    }

    /// The entry of a catalog that has this id, unless it has an error.
    pub fn valid<'c, T: Entry<Id: Id>>(
        &self,
        catalog: &'c Catalog<T>,
        id: &T::Id,
    ) -> Option<&'c T> {
        catalog.get(id).filter(|_| self.is_valid(id))
    }

    pub fn error(&mut self, at: &Value, message: impl Into<String>) -> &mut Finding {
        let at = (!at.is_broken()).then_some(at.at);
        self.findings.add(Severity::Error, at, message.into())
    }

    pub fn warning(
        &mut self,
        name: Warning,
        at: &Value,
        message: impl Into<String>,
    ) -> &mut Finding {
        let at = (!at.is_broken()).then_some(at.at);
        self.findings
            .add(Severity::Warning, at, message.into())
            .named(name)
    }

    /// Reports a path that does not lead to a `noun` in the data folder. With no `extension`, that is a folder.
    pub fn require_path(&mut self, at: &Value, path: &str, noun: &str, extension: Option<&str>) {
        let folder = &self.analysis.folder;
        if leads_outside(path) {
            let own = folder_of(&self.analysis.sources[at.at.file]);
            self.error(at, format!("`{}` is outside {own}", shorten(path)))
                .help(format!(
                    "copy the {noun} there, and give its path from there"
                ));
        } else if extension.map_or(!folder.has_folder(path), |_| folder.find(path).is_none()) {
            let known = match extension {
                Some(extension) => {
                    Vec::from_iter(folder.names_with(extension).map(|it| split_mod(it).1))
                }
                None => Vec::from_iter(
                    folder
                        .names()
                        .filter_map(|it| Some(split_mod(it).1.rsplit_once('/')?.0)),
                ),
            };
            self.error(at, format!("there is no {noun} `{}`", shorten(path)))
                .help("give its path from the data folder, or from the folder of its mod")
                .suggest(did_you_mean(path, known));
        }
    }

    /// Reports each id or colour that an earlier one repeats. `list` names where they are.
    pub fn repeats(&mut self, values: impl IntoIterator<Item = &'a Value>, list: &str, help: &str) {
        let mut seen = HashMap::new();
        for value in values.into_iter().filter(|value| !value.text().is_empty()) {
            if let Some(&first) = seen.get(value.text()) {
                let finding = self.error(value, format!("`{}` is in {list} twice", value.text()));
                finding.related(first, "first here").help(help);
            }
            seen.entry(value.text()).or_insert(value.at);
        }
    }
}
