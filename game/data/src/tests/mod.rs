//! Tests of the data as a designer meets it: files in a folder.

mod factory;
mod inheritance;
mod manual;
mod messages;
pub(crate) mod mods;
pub(crate) mod mutation;
mod open_data;
mod placements;
mod prices;
mod releases;
mod reload;
mod saved_forms;
mod test_folder;
mod theme;
mod types;
mod workbench;

use overburden_loader::EntryKey;

pub(crate) use test_folder::TestFolder;

fn repository() -> std::path::PathBuf {
    std::path::Path::new(&std::env::var("CARGO_MANIFEST_DIR").unwrap()).join("../..")
}

fn key(kind: &'static str, id: &str) -> EntryKey {
    let id = id.into();
    EntryKey { kind, id }
}

/// How many rounds a test of random damage runs: `MUTATIONS`, if that is set.
fn rounds(usual: usize) -> usize {
    std::env::var("MUTATIONS").map_or(usual, |rounds| rounds.parse().unwrap())
}

/// Each of `rows` must be a line of the balance sheet, whatever the widths of its columns.
#[track_caller]
fn assert_has_rows(sheet: &str, rows: &[&str]) {
    for row in rows {
        let is_it = |line: &str| line.split_whitespace().eq(row.split(' '));
        assert!(sheet.lines().any(is_it), "no {row} in\n{sheet}");
    }
}
