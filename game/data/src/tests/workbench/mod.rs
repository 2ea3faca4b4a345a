//! Tests of the workbench, by what it leaves in the files.

mod any_edit;
mod crossing;
mod entries;
mod fields;
mod mods;
mod outside;
mod sheet;
mod sheet_damage;
mod sheet_forms;
mod sheet_merge;
mod spreadsheet;
mod table;

use overburden_loader::{
    EntryKey,
    workbench::{FormField, Workbench},
};

use crate::tests::{TestFolder, key};

const FILE: &str = "items_x.ron";

fn item(id: &str) -> EntryKey {
    key("item", id)
}

/// A workbench on the sample data and one more file of items.
fn open(items: impl AsRef<[u8]>) -> (TestFolder, Workbench) {
    let folder = TestFolder::new();
    let bench = folder.write(FILE, items).bench();
    (folder, bench)
}

fn field(bench: &Workbench, key: &EntryKey, path: &str) -> FormField {
    bench
        .form(key)
        .into_iter()
        .find(|field| field.path == path)
        .unwrap_or_else(|| panic!("{key:?} has no {path}"))
}
