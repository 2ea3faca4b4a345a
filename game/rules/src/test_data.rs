//! The small data folder that the tests play with, so that retuning the game breaks none of them.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{Arc, LazyLock},
};

use crate::data::{Data, Problems, is_data_file, load, load_files};

/// A path from this crate's folder.
pub fn path(relative: &str) -> PathBuf {
    Path::new(&std::env::var("CARGO_MANIFEST_DIR").unwrap()).join(relative)
}

pub fn test_data() -> Arc<Data> {
    static DATA: LazyLock<Arc<Data>> =
        LazyLock::new(|| Arc::new(load(path("fixtures/data")).unwrap()));
    DATA.clone()
}

/// The data as it loads once a designer has replaced the first `old` in one file with `new`.
pub fn edited_file(file: &str, old: &str, new: &str) -> Result<Arc<Data>, Problems> {
    let folder = path("fixtures/data");
    let read = |name: String| {
        let mut text = fs::read_to_string(folder.join(&name)).unwrap();
        if name == file {
            assert!(text.contains(old), "{name} has no {old}");
            text = text.replacen(old, new, 1);
        }
        (name, Ok(text.into_bytes()))
    };
    let entries = fs::read_dir(&folder).unwrap();
    let names = entries.map(|it| it.unwrap().file_name().into_string().unwrap());
    load_files(names.filter(|it| is_data_file(it)).map(read), &folder).map(Arc::new)
}
