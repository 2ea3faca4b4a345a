//! Keeping the user's copy of the data up to date with the data inside the binary.
//!
//! A record of what was last shipped tells a file that the user changed from one that is merely
//! old. The record is written last, so an unpacking that is cut short finishes at the next start.
//! Only the record is flushed to the disk. A file that a power cut left blank is written again.

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Component, Path, PathBuf},
};

use overburden_loader::{Draft, with_suffix};

use super::{Lock, folders::MARKER};

const RECORD: &str = ".shipped";

/// A file's length and checksum.
type Fingerprint = (usize, u32);

/// What an unpacking did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Unpacked {
    /// How many files were added or brought up to date.
    pub written: usize,
    /// Files that both the user and this version have changed. Each is left as the user had it,
    /// with this version's beside it as `NAME.new`.
    pub kept: Vec<PathBuf>,
}

#[derive(Debug, thiserror::Error)]
#[error("cannot unpack the game's data to {}: {cause}", path.display())]
pub struct UnpackError {
    path: PathBuf,
    cause: io::Error,
}

/// Makes `folder` hold `files`, each a relative path and its bytes. A missing file is put back,
/// and one that is no longer shipped is removed unless the user changed it.
pub fn unpack(folder: &Path, files: &[(&str, &[u8])]) -> Result<Unpacked, UnpackError> {
    let record = folder.join(RECORD);
    let _lock = Lock::wait_for(&record).map_err(at(folder))?;
    let old = fs::read(&record)
        .ok()
        .and_then(|bytes| serde_json::from_slice(&bytes).ok());
    let old: BTreeMap<String, Fingerprint> = old.unwrap_or_default();
    let mut new = BTreeMap::new();
    let mut unpacked = Unpacked::default();

    let mut files = files.to_vec();
    // A folder passes for a data folder only once all the rest is in it.
    files.sort_by_key(|&(name, _)| name == MARKER);
    for (name, bytes) in files {
        let path = inside(folder, name).map_err(at(folder))?;
        let shipped = old.get(name).copied();
        new.insert(name.to_owned(), fingerprint(bytes));
        match read(&path).map_err(at(&path))? {
            Some(present) if present == bytes => {}
            Some(present) if Some(fingerprint(&present)) != shipped && !is_blank(&present) => {
                if shipped != Some(fingerprint(bytes)) {
                    write(&with_suffix(&path, "new"), bytes)?;
                    unpacked.kept.push(path);
                }
            }
            _ => {
                write(&path, bytes)?;
                unpacked.written += 1;
            }
        }
    }

    for (name, &shipped) in old.iter().filter(|(name, _)| !new.contains_key(*name)) {
        if let Ok(path) = inside(folder, name)
            && fs::read(&path).is_ok_and(|present| fingerprint(&present) == shipped)
        {
            fs::remove_file(&path).map_err(at(&path))?;
        }
    }
    if new != old {
        let bytes = serde_json::to_vec(&new).map_err(|error| at(&record)(error.into()))?;
        Draft::write(&record, &bytes)
            .and_then(Draft::swap_in)
            .map_err(at(&record))?;
    }
    Ok(unpacked)
}

fn is_blank(bytes: &[u8]) -> bool {
    bytes.iter().all(|&byte| byte == 0)
}

fn fingerprint(bytes: &[u8]) -> Fingerprint {
    (bytes.len(), crc32fast::hash(bytes))
}

fn inside(folder: &Path, name: &str) -> io::Result<PathBuf> {
    let mut parts = Path::new(name).components();
    match parts.all(|part| matches!(part, Component::Normal(_))) {
        true => Ok(folder.join(name)),
        false => Err(io::Error::other(format!("{name} is outside it"))),
    }
}

fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), UnpackError> {
    Draft::write_unflushed(path, bytes)
        .and_then(Draft::swap_in)
        .map_err(at(path))
}

fn at(path: &Path) -> impl FnOnce(io::Error) -> UnpackError {
    move |cause| UnpackError {
        path: path.to_owned(),
        cause,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Home(tempfile::TempDir);

    impl Home {
        fn with(files: &[(&str, &str)]) -> Self {
            let home = Self(tempfile::tempdir().unwrap());
            assert_eq!(home.start(files).written, files.len());
            home
        }

        fn start(&self, files: &[(&str, &str)]) -> Unpacked {
            let files: Vec<_> = files
                .iter()
                .map(|&(name, text)| (name, text.as_bytes()))
                .collect();
            unpack(&self.path(""), &files).unwrap()
        }

        fn path(&self, name: &str) -> PathBuf {
            self.0.path().join("data").join(name)
        }

        fn text(&self, name: &str) -> String {
            fs::read_to_string(self.path(name)).unwrap_or("missing".into())
        }
    }

    #[test]
    fn a_second_start_writes_nothing_but_what_was_deleted() {
        let files = [("items.ron", "1"), ("art/icons/a.png", "1")];
        let home = Home::with(&files);
        fs::write(home.path("items.ron"), "mine").unwrap();
        assert_eq!(home.start(&files), Unpacked::default());
        fs::remove_file(home.path("items.ron")).unwrap();
        assert_eq!(home.start(&files).written, 1);
    }

    #[test]
    fn an_upgrade_brings_new_data_and_spares_what_the_user_changed() {
        let home = Home::with(&[("a", "1"), ("b", "1"), ("c", "1"), ("d", "1")]);
        for name in ["b", "d", "f"] {
            fs::write(home.path(name), "mine").unwrap();
        }
        let second = [("a", "2"), ("b", "2"), ("e", "2"), ("f", "2")];
        assert_eq!(home.start(&second).kept, [home.path("b"), home.path("f")]);
        let texts = ["a", "b", "b.new", "c", "d", "e", "f"].map(|name| home.text(name));
        assert_eq!(texts, ["2", "mine", "2", "missing", "mine", "2", "mine"]);
        assert_eq!(
            home.start(&second),
            Unpacked::default(),
            "it is said only once"
        );
        home.start(&[("b", "3")]);
        assert_eq!([home.text("b"), home.text("b.new")], ["mine", "3"]);
    }

    #[test]
    fn what_a_power_cut_left_blank_is_written_again() {
        let files = [("a", "one"), ("b", "two")];
        let home = Home::with(&files);
        fs::write(home.path("a"), "").unwrap();
        fs::write(home.path("b"), [0; 3]).unwrap();
        home.start(&files);
        assert_eq!([home.text("a"), home.text("b")], ["one", "two"]);
    }

    #[test]
    fn with_its_record_damaged_it_overwrites_nothing() {
        let home = Home::with(&[("a", "1")]);
        fs::write(home.path(RECORD), "{").unwrap();
        home.start(&[("a", "2")]);
        assert_eq!([home.text("a"), home.text("a.new")], ["1", "2"]);
    }

    #[test]
    fn an_unpacking_that_fails_names_the_file_and_is_no_data_folder_yet() {
        let home = Home::with(&[]);
        fs::write(home.path("art"), "in the way").unwrap();
        let files: [(&str, &[u8]); 2] = [("items.ron", b"1"), ("art/a.png", b"1")];
        let error = unpack(&home.path(""), &files).unwrap_err();
        assert!(error.to_string().contains("a.png"), "{error}");
        assert_eq!(home.text("items.ron"), "missing");
    }
}
