//! Languages in scratch folders, and a small game to translate.

mod checking;
mod loading;
mod translating;

use std::fs;

use tempfile::TempDir;

use crate::{Condition, Data, DataFolder, Hint, Item, text::Words};

/// A data folder that has only these files, each named by its path within `text/`.
fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join("text").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn mods(folder: &TempDir) -> DataFolder {
    DataFolder::open(folder.path())
}

fn load(files: &[(&str, &str)], language: &str) -> Words {
    Words::load(&mods(&folder(files)), language)
}

/// Peat, which was `turf` and has no short name of its own; a spade; and one hint.
fn data() -> Data {
    let item = |id: &str, name: &str, short_name: &str| Item {
        id: id.into(),
        name: name.into(),
        short_name: short_name.into(),
        ..Item::default()
    };
    let peat = Item {
        was: vec!["turf".into()],
        description: "Burns { $slowly } [b]here[/b].".into(),
        ..item("peat", "Peat", "Peat")
    };
    let mut data = Data::default();
    data.inventory.items = [peat, item("spade", "Old Spade", "Spade")]
        .into_iter()
        .collect();
    data.progression.hints.push(Hint {
        id: "Über hop!".into(),
        text: "Hop with {jump} or {turn_left}.".into(),
        when: Vec::new(),
        until: Condition::Jumped,
        or_until: Vec::new(),
    });
    data
}
