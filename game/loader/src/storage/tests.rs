use std::io::ErrorKind;

use super::{Location, Memory, Node, Writing};
use crate::DataFolder;

fn on_disk(test: impl Fn(Location)) {
    let folder = tempfile::tempdir().unwrap();
    test(Location::on_disk(folder.path()));
}

/// Runs a test in an empty folder on a disk, and in one in memory.
fn in_both(test: impl Fn(Location)) {
    on_disk(&test);
    test(Memory::default().into());
}

fn names(folder: &Location) -> Vec<String> {
    let name = |it: &Location| it.file_name().unwrap().display().to_string();
    let mut names = Vec::from_iter(folder.children().unwrap().iter().map(name));
    names.sort();
    names
}

#[test]
fn a_draft_changes_nothing_until_it_is_swapped_in_and_leaves_nothing_behind() {
    use Writing::*;
    for writing in [Own, Remakeable, Shared, Program, Output] {
        in_both(|top| {
            let file = top.join("a/b/file");
            assert_eq!(file.read().unwrap_err().kind(), ErrorKind::NotFound);
            file.write(b"old", Own).unwrap();
            drop(file.draft(b"dropped", writing).unwrap());
            let (draft, before) = (file.draft(b"newer", writing).unwrap(), file.status());
            assert_eq!(file.read().unwrap(), b"old");
            draft.swap_in().unwrap();
            assert_eq!(file.read().unwrap(), b"newer");
            assert_ne!(file.status().unwrap(), before.unwrap());
            assert!(top.join("a").write(b"over a folder", writing).is_err());
            assert_eq!([names(&top), names(&top.join("a/b"))], [["a"], ["file"]]);
            assert!(file.is(Node::File) && top.join("a").is(Node::Folder));
        });
    }
}

#[test]
fn a_file_is_set_aside_under_a_name_that_is_free() {
    in_both(|top| {
        let file = top.join("file");
        for bytes in [b"1", b"2"] {
            file.write(bytes, Writing::Own).unwrap();
            assert_eq!(
                top.with_path(file.set_aside().unwrap()).read().unwrap(),
                bytes
            );
        }
        assert_eq!(names(&top), ["file.kept-1", "file.kept-2"]);
        assert_eq!(file.set_aside().unwrap_err().kind(), ErrorKind::NotFound);
        top.join("file.kept-1").remove().unwrap();
        assert_eq!(names(&top), ["file.kept-2"]);
    });
}

#[test]
fn a_lock_is_held_by_one_at_a_time() {
    in_both(|top| {
        let file = top.join("new/file");
        let first = file.lock().unwrap();
        assert!(file.try_lock().unwrap().is_none());
        assert!(top.join("other").try_lock().unwrap().is_some());
        let waiter = std::thread::spawn(move || file.lock().is_ok());
        drop(first);
        assert!(waiter.join().unwrap());
    });
}

#[test]
fn a_file_past_the_limit_and_a_folder_are_not_read() {
    in_both(|top| {
        let file = top.join("folder/file");
        file.write(&vec![1; (1 << 20) + 1], Writing::Remakeable)
            .unwrap();
        assert_eq!(
            file.read_at_most(1).unwrap_err().kind(),
            ErrorKind::FileTooLarge
        );
        assert!(file.read_at_most(2).is_ok() && top.join("folder").read_at_most(2).is_err());
    });
}

#[test]
fn a_data_folder_may_lie_anywhere_and_sees_what_is_written() {
    in_both(|top| {
        for name in [
            "data/art/a.png",
            "data/mods/m/art/a.png",
            "data/.x",
            "data2/b",
        ] {
            top.join(name).write(b"", Writing::Shared).unwrap();
        }
        let folder = DataFolder::new(top.join("data"));
        assert!(folder.names().eq(["art/a.png", "mods/m/art/a.png"]));
        top.join("data/new.ron")
            .write(b"", Writing::Shared)
            .unwrap();
        assert!(
            folder
                .reread()
                .changes_since(&folder)
                .into_iter()
                .eq(["new.ron"])
        );
    });
}

#[cfg(unix)]
#[test]
fn links_and_permissions_last_through_a_write() {
    use std::{fs, os::unix::fs::PermissionsExt};

    on_disk(|top| {
        let [file, link, broken] = ["real/file", "link", "real/file.kept-1"].map(|it| top.join(it));
        let set_mode = |mode| fs::set_permissions(&file, fs::Permissions::from_mode(mode)).unwrap();
        file.write(b"old", Writing::Shared).unwrap();
        std::os::unix::fs::symlink(&file, &link).unwrap();
        std::os::unix::fs::symlink("nowhere", &broken).unwrap();
        set_mode(0o640);
        link.write(b"new", Writing::Shared).unwrap();
        assert!(link.is_symlink() && file.read().unwrap() == b"new");
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
        set_mode(0o440);
        assert!(link.write(b"refused", Writing::Shared).is_err());
        assert_eq!(*top.join("not/yet/../../link").real(), *file.real());
        assert!(!broken.exists() && file.set_aside().unwrap().ends_with("file.kept-2"));
    });
}
