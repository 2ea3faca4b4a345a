//! A scratch copy of a data folder, to change and check.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::repository;
use crate::{Data, Picture, Problem, check, folder::walk, load};

const ICONS: &str =
    "grabber shovel belt sword dagger gold_ring helmet coal tin_ore cowhide slime_gel";

pub(crate) struct TestFolder(tempfile::TempDir);

impl TestFolder {
    /// The small data in `sample`, with icons that all differ.
    pub fn new() -> Self {
        let folder = Self::copy_of("game/data/src/tests/sample");
        for (shade, id) in (0..).zip(ICONS.split(' ')) {
            let icon = Picture::from_fn(2, 2, |_, _| [shade, 0, 0, 255]);
            folder.write(&format!("art/icons/{id}.png"), icon.encode().unwrap());
        }
        folder
    }

    /// The RON files and pictures of a folder in the repository.
    pub fn copy_of(path: &str) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for (name, entry) in walk(&repository().join(path)) {
            if name.ends_with(".ron") || name.ends_with(".png") {
                folder.write(&name, fs::read(entry.path()).unwrap());
            }
        }
        folder
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root().join(name)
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
        load(self.root()).unwrap()
    }

    /// Each error on one line.
    pub fn errors(&self) -> Vec<String> {
        check(self.root(), &[])
            .problems
            .errors()
            .map(Problem::to_string)
            .collect()
    }

    pub fn normal_form(&self) -> String {
        let report = check(self.root(), &[]);
        report
            .normal_form()
            .unwrap_or_else(|| panic!("{}", report.problems))
    }
}
