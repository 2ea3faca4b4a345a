//! What a kind's own code is given: its entries to store, and a way to report on them.

use std::{collections::HashMap, path::Path, sync::Arc};

use indexmap::IndexMap;
use serde::de::DeserializeOwned;

use super::{analysis::FileEntry, id_index::IdIndex, reader::folder_of};
use crate::{
    Catalog, Data, Entry, Id, Item, ItemId, Mods, Severity,
    folder::{Pictures, leads_outside},
    problem::{Finding, Findings, did_you_mean, shorten},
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
        let is_own = |entry: &&FileEntry| entry.named && entry.key.kind == self.kind.noun;
        let own = self.entries.iter().filter(is_own);
        own.map(|entry| (entry, entry.value().to_type(self.kind.shape())))
    }

    pub fn by_file_name<T: DeserializeOwned>(self) -> IndexMap<String, T> {
        IndexMap::from_iter(self.typed().map(|(entry, it)| (entry.key.id.clone(), it)))
    }

    pub fn entries<T: DeserializeOwned + Entry>(self) -> Catalog<T> {
        let file = |entry: &FileEntry| self.sources[entry.file].name.clone();
        Catalog::from_files(self.typed().map(|(entry, it)| (file(entry), it)))
    }

    pub fn record<T: DeserializeOwned + Default>(self) -> T {
        self.typed().next().map(|(_, it)| it).unwrap_or_default()
    }
}

/// Reports what only a kind's own rules can find.
///
/// The data under review has placeholders wherever a file has an error. A finding at such a value
/// is dropped. A rule that rests on some other value must first ask whether that is valid.
pub(crate) struct Review<'a> {
    pub(super) noun: &'static str,
    pub(super) data: &'a Data,
    pub(super) entries: &'a [FileEntry],
    pub(super) ids: &'a IdIndex,
    pub(super) sources: &'a [Arc<Source>],
    pub(super) mods: &'a Mods,
    pub(super) findings: &'a mut Findings,
}

impl<'a> Review<'a> {
    /// The entry of the kind under review that has this id or file name.
    pub fn entry(&self, id: impl AsRef<str>) -> &'a Value {
        self.entry_of(self.noun, id)
    }

    pub fn entry_of(&self, noun: &str, id: impl AsRef<str>) -> &'a Value {
        let known = self.ids.find(noun, id.as_ref());
        known.map_or(Value::absent(), |known| self.entries[known.entry].value())
    }

    /// Whether the entry exists and has no error.
    pub fn is_valid<I: Id>(&self, id: &I) -> bool {
        self.entry_of(I::NOUN, id).is_valid()
    }

    pub fn valid_item(&self, id: &ItemId) -> Option<&'a Item> {
        self.data.item(id).filter(|_| self.is_valid(id))
    }

    pub fn error(&mut self, at: &Value, message: impl Into<String>) -> &mut Finding {
        let at = (!at.is_broken()).then_some(at.at);
        self.findings.add(Severity::Error, at, message.into())
    }

    pub fn warning(&mut self, at: &Value, message: impl Into<String>) -> &mut Finding {
        let at = (!at.is_broken()).then_some(at.at);
        self.findings.add(Severity::Warning, at, message.into())
    }

    /// Reports a path that does not lead to a `noun` in the data folder.
    pub fn require_path(&mut self, at: &Value, path: &str, noun: &str, fits: fn(&Path) -> bool) {
        let mods = self.mods;
        if leads_outside(path) {
            let folder = folder_of(&self.sources[at.at.file]);
            self.error(at, format!("`{}` is outside {folder}", shorten(path)))
                .help(format!(
                    "copy the {noun} there, and give its path from there"
                ));
        } else if !self.has_file(path) || !fits(&mods.resolve(path)) {
            let known = mods.paths().into_keys();
            let known = Vec::from_iter(known.filter(|path| fits(&mods.resolve(path))));
            self.error(at, format!("there is no {noun} `{}`", shorten(path)))
                .help("give its path from the data folder")
                .suggest(did_you_mean(path, known.iter().map(String::as_str)));
        }
    }

    /// Whether the data folder or a mod has this file.
    pub fn has_file(&self, path: &str) -> bool {
        !leads_outside(path) && Pictures::new(self.mods).exists(path)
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
