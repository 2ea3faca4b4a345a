//! Mods as a designer meets them: folders beside the sample data.

mod files;
mod lists;
mod order;
mod patching;

pub(crate) use patching::EVERY_WAY;

use super::TestFolder;
use crate::Data;

/// The sample data and some more files, each named by its path within `mods/`.
pub(crate) fn modded(files: &[(&str, &str)]) -> TestFolder {
    let folder = TestFolder::new();
    for (name, text) in files {
        folder.write(&format!("mods/{name}"), text);
    }
    folder
}

/// Each error and warning on one line, but for those about what nobody can obtain.
pub(crate) fn problems(folder: &TestFolder) -> Vec<String> {
    folder.problems(ToString::to_string)
}

fn price(data: &Data, id: &str) -> u32 {
    data.items.find(id).unwrap().price
}
