//! The small data folder that the tests play with, so that retuning the game breaks none of them.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{Arc, LazyLock},
};

use overburden_data::{Data, load};
use overburden_loader::{DataFolder, Memory, Problems};

/// A path from this crate's folder.
pub fn path(relative: &str) -> PathBuf {
    Path::new(&std::env::var("CARGO_MANIFEST_DIR").unwrap()).join(relative)
}

pub fn test_data() -> Arc<Data> {
    static DATA: LazyLock<Arc<Data>> =
        LazyLock::new(|| Arc::new(load(&DataFolder::open(path("fixtures/data"))).unwrap()));
    DATA.clone()
}

/// The data as it loads once a designer has replaced the first `old` in one file with `new`.
pub fn edited_file(file: &str, old: &str, new: &str) -> Result<Arc<Data>, Problems> {
    with_files(&[(file, &edited_text(file, old, new))])
}

pub fn edited_text(file: &str, old: &str, new: &str) -> String {
    let text = fs::read_to_string(path("fixtures/data").join(file)).unwrap();
    assert!(text.contains(old), "{file} has no {old}");
    text.replacen(old, new, 1)
}

/// The data with these files added or replaced, each given as a name and a text.
pub fn with_files(files: &[(&str, &str)]) -> Result<Arc<Data>, Problems> {
    load(&folder_with(files)).map(Arc::new)
}

/// A copy of the data folder in memory, with these files added or replaced.
pub fn folder_with(files: &[(&str, &str)]) -> DataFolder {
    let folder = DataFolder::open(path("fixtures/data"));
    let own = folder.names().map(|it| (it, folder.read_file(it).unwrap()));
    let added = files.iter().map(|&(name, text)| (name, text.into()));
    DataFolder::new(Memory::new(own.chain(added)))
}

pub const BUILDINGS: &str = r#"[
    (id: "chest", name: "Chest", icon: "icon.png", category: Building, price: 40, use: Place(structure: Chest, size: 2, cells: 6, sheet: "sheet.png")),
    (id: "torch", name: "Torch", icon: "icon.png", category: Building, price: 4, stats: (light: 90), use: Place(structure: Fixture, sheet: "sheet.png")),
]"#;

/// The data with these items added, such as [`BUILDINGS`].
pub fn with_items(text: &str) -> Arc<Data> {
    with_files(&[("items_more.ron", text)]).unwrap()
}
