//! Keeping the user's copy of the data up to date with the data inside the binary.
//!
//! A record of what was last shipped tells a file that the user changed from one that is merely
//! old. The record is written last, so an unpacking that is cut short finishes at the next start.
//! Only the record is flushed to the disk. A file that a power cut left blank is written again.

use std::{
    collections::BTreeMap,
    io,
    path::{Component, Path, PathBuf},
};

use overburden_loader::{Location, Writing};

use super::folders::MARKER;

const RECORD: &str = ".shipped";

/// A file's length and checksum.
type Fingerprint = (usize, u32);

#[derive(Debug, thiserror::Error)]
#[error("cannot use {}: {cause}", path.display())]
pub struct FileError {
    path: PathBuf,
    cause: io::Error,
}

/// Makes `folder` hold `files`, each a relative path and its bytes. A missing file is put back,
/// and one that is no longer shipped is removed unless the user changed it.
///
/// Returns the files that both the user and this version have changed. Each is left as the user
/// had it, with this version's beside it as `NAME.new`.
pub fn unpack(folder: &Location, files: &[(&str, &[u8])]) -> Result<Vec<Location>, FileError> {
    let record = folder.join(RECORD);
    let _lock = record.lock().map_err(at(folder))?;
    let old = record.read().unwrap_or_default();
    let old: BTreeMap<String, Fingerprint> = serde_json::from_slice(&old).unwrap_or_default();
    let mut new = BTreeMap::new();
    let mut kept = Vec::new();

    let mut files = files.to_vec();
    // A folder passes for a data folder only once all the rest is in it.
    files.sort_by_key(|&(name, _)| name == MARKER);
    for (name, bytes) in files {
        let path = inside(folder, name).map_err(at(folder))?;
        let shipped = old.get(name).copied();
        new.insert(name.to_owned(), fingerprint(bytes));
        let write = |file: &Location| file.write(bytes, Writing::Remakeable).map_err(at(file));
        match path.read() {
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(at(&path)(error)),
            Ok(present) if present == bytes => {}
            Ok(present) if Some(fingerprint(&present)) != shipped && !is_blank(&present) => {
                if shipped != Some(fingerprint(bytes)) {
                    write(&path.with_suffix("new"))?;
                    kept.push(path);
                }
            }
            _ => write(&path)?,
        }
    }

    for (name, &shipped) in old.iter().filter(|(name, _)| !new.contains_key(*name)) {
        if let Ok(path) = inside(folder, name)
            && path
                .read()
                .is_ok_and(|present| fingerprint(&present) == shipped)
        {
            path.remove().map_err(at(&path))?;
            // An emptied folder in `mods/` would still be a mod. One that holds anything refuses.
            let above = Path::new(name)
                .ancestors()
                .skip(1)
                .filter(|it| *it != Path::new(""));
            _ = above
                .map(|it| folder.join(it))
                .try_for_each(|it| it.remove());
        }
    }
    if new != old {
        let bytes = serde_json::to_vec(&new).map_err(|error| at(&record)(error.into()))?;
        record.write(&bytes, Writing::Own).map_err(at(&record))?;
    }
    Ok(kept)
}

fn is_blank(bytes: &[u8]) -> bool {
    bytes.iter().all(|&byte| byte == 0)
}

fn fingerprint(bytes: &[u8]) -> Fingerprint {
    (bytes.len(), crc32fast::hash(bytes))
}

fn inside(folder: &Location, name: &str) -> io::Result<Location> {
    let mut parts = Path::new(name).components();
    match parts.all(|part| matches!(part, Component::Normal(_))) {
        true => Ok(folder.join(name)),
        false => Err(io::Error::other(format!("{name} is outside it"))),
    }
}

pub(super) fn at(path: &Path) -> impl FnOnce(io::Error) -> FileError {
    move |cause| FileError {
        path: path.to_owned(),
        cause,
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[derive(Debug, Default, PartialEq)]
    struct Unpacked {
        /// How many of the files were added or replaced.
        written: usize,
        kept: Vec<PathBuf>,
    }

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
            let folder = Location::on_disk(self.path(""));
            let statuses =
                || Vec::from_iter(files.iter().map(|it| folder.join(it.0).status().ok()));
            let (before, kept) = (statuses(), unpack(&folder, &files).unwrap());
            Unpacked {
                written: before
                    .iter()
                    .zip(statuses())
                    .filter(|(was, is)| *was != is)
                    .count(),
                kept: kept.iter().map(|it| it.to_path_buf()).collect(),
            }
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
    fn a_mod_that_is_no_longer_shipped_leaves_no_empty_folder() {
        let home = Home::with(&[("mods/a/art/x.png", "1"), ("mods/b/items.ron", "1")]);
        fs::write(home.path("mods/b/mine.txt"), "mine").unwrap();
        home.start(&[]);
        assert!(!home.path("mods/a").exists());
        assert_eq!(home.text("mods/b/mine.txt"), "mine");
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
        let error = unpack(&Location::on_disk(home.path("")), &files).unwrap_err();
        assert!(error.to_string().contains("a.png"), "{error}");
        assert_eq!(home.text("items.ron"), "missing");
    }
}
