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

pub(crate) use test_folder::TestFolder;

fn repository() -> std::path::PathBuf {
    std::path::Path::new(&std::env::var("CARGO_MANIFEST_DIR").unwrap()).join("../..")
}
