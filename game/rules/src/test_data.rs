//! A scratch copy of the shipped data, to change and check.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::data::{Data, Problem, check, load};

pub(crate) fn shipped_folder() -> PathBuf {
    Path::new(&std::env::var("CARGO_MANIFEST_DIR").unwrap()).join("../../data")
}

/// The data that ships with the game, loaded once for all tests.
pub(crate) fn shipped() -> std::sync::Arc<Data> {
    use std::sync::{Arc, LazyLock};
    static DATA: LazyLock<Arc<Data>> = LazyLock::new(|| Arc::new(load(shipped_folder()).unwrap()));
    DATA.clone()
}

pub(crate) struct Desk(tempfile::TempDir);

impl Desk {
    /// The shipped RON files, and the pictures that such files name.
    pub fn new() -> Self {
        let (desk, shipped) = (Self(tempfile::tempdir().unwrap()), shipped_folder());
        let files = fs::read_dir(&shipped)
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let pictures = walk(&shipped, "art");
        for name in files.filter(|name| name.ends_with(".ron")).chain(pictures) {
            desk.write(&name, fs::read(shipped.join(&name)).unwrap());
        }
        desk
    }

    pub fn folder(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    /// Replaces the first `old`, which must be there.
    pub fn edit(&self, name: &str, old: &str, new: &str) -> &Self {
        let text = self.read(name);
        assert!(text.contains(old), "{name} has no {old}");
        self.write(name, text.replacen(old, new, 1))
    }

    pub fn load(&self) -> Data {
        load(self.folder()).unwrap()
    }

    /// Each error on one line.
    pub fn errors(&self) -> Vec<String> {
        check(self.folder(), &[])
            .problems
            .errors()
            .map(Problem::to_string)
            .collect()
    }
}

fn walk(root: &Path, name: &str) -> Vec<String> {
    let Ok(inside) = fs::read_dir(root.join(name)) else {
        return vec![name.to_owned()];
    };
    inside
        .flat_map(|entry| {
            walk(
                root,
                &format!("{name}/{}", entry.unwrap().file_name().display()),
            )
        })
        .collect()
}
