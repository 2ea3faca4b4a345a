//! A scratch copy of a data folder, to change and check.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use overburden_loader::{Picture, Problem, Watch, syntax::Source, workbench::Workbench};

use super::repository;
use crate::{Data, DataFolder, check, kinds, load};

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

    /// The RON files, pictures, scenes and sounds of a folder in the repository.
    pub fn copy_of(path: &str) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        let original = DataFolder::open(repository().join(path));
        for name in original.names().filter(|name| {
            [".ron", ".png", ".rgs", ".wav", ".ogg"]
                .iter()
                .any(|it| name.ends_with(it))
        }) {
            folder.write(name, original.read_file(name).unwrap());
        }
        folder
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn index(&self) -> DataFolder {
        DataFolder::open(self.root())
    }

    pub fn sources(&self) -> Vec<Arc<Source>> {
        kinds().read(&self.index())
    }

    pub fn watch(&self) -> Watch<Data> {
        Watch::new(kinds(), &self.index(), self.load().into())
    }

    pub fn bench(&self) -> Workbench {
        Workbench::open(kinds(), &self.index())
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
        load(&self.index()).unwrap()
    }

    /// Each error on one line.
    pub fn errors(&self) -> Vec<String> {
        check(&self.index(), &[])
            .problems
            .errors()
            .map(Problem::to_string)
            .collect()
    }

    #[track_caller]
    pub fn assert_one_error(&self, containing: &str) {
        let errors = self.errors();
        assert!(
            errors.len() == 1 && errors[0].contains(containing),
            "{errors:?}"
        );
    }

    /// Each error and warning, but for those of items that nobody can obtain without a scene.
    pub fn problems(&self, worded: fn(&Problem) -> String) -> Vec<String> {
        let all = check(&self.index(), &[]).problems;
        let is_shown = |it: &&Problem| !it.message.starts_with("nobody can obtain");
        all.iter().filter(is_shown).map(worded).collect()
    }

    pub fn normal_form(&self) -> String {
        let report = check(&self.index(), &[]);
        report
            .normal_form()
            .unwrap_or_else(|| panic!("{}", report.problems))
    }
}
