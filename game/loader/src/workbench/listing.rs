//! What there is to edit: the kinds, and their entries.

use std::collections::HashMap;

use super::{Workbench, form::label};
use crate::{
    EntryKey, Picture, Severity,
    read::{FileEntry, Part},
    schema::{Content, FileLayout},
};

/// One kind of data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tab {
    /// What [`Workbench::entries`] and [`Workbench::add`] take: "item".
    pub kind: &'static str,
    /// "Items".
    pub title: String,
    /// Whether there can be more than one.
    pub can_add: bool,
    pub can_rename: bool,
}

/// One line in a list of entries.
#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub key: EntryKey,
    /// Its name, or else its id.
    pub label: String,
    pub icon: Option<Picture>,
    /// That of its worst problem.
    pub severity: Option<Severity>,
}

impl Workbench {
    pub fn tabs(&self) -> Vec<Tab> {
        let tabs = self.analysis.kinds.iter().map(|kind| Tab {
            kind: kind.noun,
            title: label(kind.stem),
            can_add: kind.files != FileLayout::OneRecord,
            can_rename: kind.files == FileLayout::Entries,
        });
        tabs.collect()
    }

    /// The entries of a kind in file order, broken ones too, whose id, name or category has every
    /// word of `search` in it, in any case.
    pub fn entries(&self, kind: &str, search: &str) -> Vec<Listed> {
        // Errors come first in the list, so they are put in last and win.
        let problems = self.problems.iter().rev();
        let worst: HashMap<&EntryKey, Severity> = problems
            .filter_map(|problem| Some((problem.entry.as_ref()?, problem.severity)))
            .collect();
        let search = search.to_lowercase();
        let own = self
            .analysis
            .entries
            .iter()
            .filter(|it| it.key.kind == kind);
        let matching = own.filter(|entry| {
            let category = entry.value().field("category").text();
            let text = format!("{} {} {category}", entry.key.id, name(entry)).to_lowercase();
            search.split_whitespace().all(|word| text.contains(word))
        });
        let listed = |entry: &FileEntry| Listed {
            key: entry.key.clone(),
            label: name(entry).to_owned(),
            icon: icon(entry),
            severity: worst.get(&entry.key).copied(),
        };
        matching.map(listed).collect()
    }

    /// The first entry that a file has or patches. Its `kind` names the tab that shows the file.
    pub fn first_entry_in(&self, file_name: &str) -> Option<EntryKey> {
        let mut entries = self.analysis.entries.iter();
        let is_in_it = |part: Part| self.analysis.sources[part.file].name == file_name;
        let first = entries.find(|entry| entry.parts().any(is_in_it))?;
        Some(first.key.clone())
    }

    /// For each row of the entry's list that has odds, the chance from 0 to 1 that it is drawn.
    pub fn odds(&self, key: &EntryKey) -> Vec<f64> {
        let Some(index) = self.index_of(key.kind, &key.id) else {
            return Vec::new();
        };
        let entry = &self.analysis.entries[index];
        let odds = entry
            .kind
            .row_odds
            .map(|(_, odds)| odds(entry.value(), entry.kind.shape()));
        odds.unwrap_or_default()
    }
}

pub(super) fn name(entry: &FileEntry) -> &str {
    let names = ["name", "label"].map(|field| entry.value().field(field).text());
    let name = names.into_iter().find(|name| !name.is_empty());
    name.unwrap_or(&entry.key.id)
}

/// Its first picture, or else a swatch of its colour.
pub(super) fn icon(entry: &FileEntry) -> Option<Picture> {
    for (_, value) in entry.value().fields() {
        if let Content::Picture(_, picture) = &value.content {
            return Some(picture.clone());
        }
    }
    let colour = crate::Colour::parse(entry.value().field("colour").text())?;
    Some(Picture::from_fn(1, 1, |_, _| colour.rgba()))
}
