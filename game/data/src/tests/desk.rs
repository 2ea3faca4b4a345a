//! A scratch copy of the shipped data, to change and check.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::{Data, Problem, check, folder::Pictures, load, shipped_folder};

pub(crate) struct Desk(tempfile::TempDir);

impl Desk {
    /// The shipped RON files, and the pictures that such files name.
    pub fn new() -> Self {
        let (desk, shipped) = (Self(tempfile::tempdir().unwrap()), shipped_folder());
        let files = fs::read_dir(&shipped)
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let pictures = Pictures::new(&shipped)
            .all()
            .into_iter()
            .filter(|path| path.starts_with("art/"));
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

    pub fn normal_form(&self) -> String {
        let report = check(self.folder(), &[]);
        report
            .normal_form()
            .unwrap_or_else(|| panic!("{}", report.problems))
    }
}
