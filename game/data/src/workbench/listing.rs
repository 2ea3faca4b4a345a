//! What there is to edit: the kinds, their entries, and what a pool would give.

use std::collections::HashMap;

use rand::SeedableRng;

use super::{Workbench, form::label};
use crate::{
    EntryKey, Id, Offer, Picture, Pool, PoolId, Severity,
    check::FileEntry,
    schema::Kind,
    schema::{Content, FileLayout},
    stock_odds,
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
    pub fn tabs() -> Vec<Tab> {
        let tabs = Kind::all().map(|kind| Tab {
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
        let worst: HashMap<&EntryKey, Severity> = self
            .problems
            .iter()
            .rev()
            .filter_map(|problem| Some((problem.entry.as_ref()?, problem.severity)))
            .collect();
        let search = search.to_lowercase();
        let matching = self
            .analysis
            .entries
            .iter()
            .filter(|found| found.key.kind == kind)
            .filter(|found| {
                let category = found
                    .value
                    .as_ref()
                    .and_then(|value| value.field("category").option());
                let text = format!(
                    "{} {} {}",
                    found.key.id,
                    name(found),
                    category.unwrap_or_default()
                )
                .to_lowercase();
                search.split_whitespace().all(|word| text.contains(word))
            });
        let listed = |found: &FileEntry| Listed {
            key: found.key.clone(),
            label: name(found).to_owned(),
            icon: icon(found),
            severity: worst.get(&found.key).copied(),
        };
        matching.map(listed).collect()
    }

    /// The first entry of a file. Its `kind` names the tab that shows the file.
    pub fn first_entry_in(&self, file_name: &str) -> Option<EntryKey> {
        let mut entries = self.analysis.entries.iter();
        let first = entries.find(|found| self.analysis.sources[found.file].name == file_name)?;
        Some(first.key.clone())
    }

    /// For each row of a pool's `entries`, the chance from 0 to 1 that it is in stock. Empty for
    /// any other kind.
    pub fn odds(&self, key: &EntryKey) -> Vec<f64> {
        self.pool(key).map(stock_odds).unwrap_or_default()
    }

    /// A sample stock, drawn just as the game draws it.
    pub fn roll(&self, key: &EntryKey, seed: u64) -> Vec<Offer> {
        self.pool(key)
            .map(|pool| {
                self.analysis
                    .data
                    .draw_stock(pool, &mut rand_pcg::Pcg32::seed_from_u64(seed))
            })
            .unwrap_or_default()
    }

    fn pool(&self, key: &EntryKey) -> Option<&Pool> {
        self.analysis
            .data
            .pools
            .find(&key.id)
            .filter(|_| key.kind == PoolId::NOUN)
    }
}

pub(super) fn name(found: &FileEntry) -> &str {
    let names = found
        .value
        .iter()
        .flat_map(|value| [value.field("name").text(), value.field("label").text()]);
    names
        .chain([found.key.id.as_str()])
        .find(|name| !name.is_empty())
        .unwrap_or_default()
}

/// Its first picture, or else a swatch of its colour.
pub(super) fn icon(found: &FileEntry) -> Option<Picture> {
    let value = found.value.as_ref()?;
    let Content::Record(_, values) = &value.content else {
        return None;
    };
    let picture = values.iter().find_map(|value| {
        if let Content::Picture(_, picture) = &value.content {
            Some(picture.clone())
        } else {
            None
        }
    });
    picture.or_else(|| {
        crate::Colour::parse(value.field("colour").text())
            .map(|colour| Picture::from_fn(1, 1, |_, _| colour.rgba()))
    })
}
