//! Other programs, and disks that refuse.

use std::fs;

use overburden_loader::workbench::EditError;

use super::{FILE, field, item, open};

const TEXT: &str = "[(id: \"x\", extends: \"coal\", price: 1)]";

#[test]
fn a_change_elsewhere_in_the_file_is_kept_through_an_edit() {
    let (folder, mut bench) = open(TEXT);
    folder.write(FILE, format!("// mine\n{TEXT}"));
    bench.set(&item("x"), "price", "2").unwrap();
    assert_eq!(
        folder.read(FILE),
        format!("// mine\n{}", TEXT.replace('1', "2"))
    );
}

#[test]
fn a_change_to_the_entry_itself_wins_and_is_shown() {
    let (folder, mut bench) = open(TEXT);
    folder.edit(FILE, "1", "7");
    assert_eq!(
        bench.set(&item("x"), "price", "2"),
        Err(EditError::ChangedOutside(FILE.into()))
    );
    assert_eq!(field(&bench, &item("x"), "price").value, "7");
    assert!(folder.read(FILE).contains('7'));
}

#[test]
fn undo_never_overwrites_a_later_change() {
    let (folder, mut bench) = open(TEXT);
    bench.set(&item("x"), "price", "2").unwrap();
    assert!(!bench.refresh());
    assert_eq!(bench.undo_label(), Some("set price of x"));
    folder.edit(FILE, "2", "30");
    assert_eq!(bench.undo(), Err(EditError::ChangedOutside(FILE.into())));
    assert!(folder.read(FILE).contains("30") && bench.undo_label().is_none());
}

#[test]
fn a_rename_that_cannot_write_one_file_changes_none_and_leaves_no_draft() {
    let (folder, mut bench) = open(TEXT);
    let (items, files) = (
        folder.read("items.ron"),
        fs::read_dir(folder.root()).unwrap().count(),
    );
    let mut permissions = fs::metadata(folder.path("merchants.ron"))
        .unwrap()
        .permissions();
    permissions.set_readonly(true);
    fs::set_permissions(folder.path("merchants.ron"), permissions).unwrap();
    assert_eq!(
        bench
            .rename(&item("coal"), "carbon")
            .unwrap_err()
            .to_string(),
        "merchants.ron cannot be written: it is read-only"
    );
    assert!(folder.read("items.ron") == items && folder.read(FILE) == TEXT);
    assert_eq!(fs::read_dir(folder.root()).unwrap().count(), files);
}

#[test]
fn a_file_from_notepad_is_written_as_utf8() {
    let saved = |text: &str| {
        format!("\u{feff}{text}\r\n")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<u8>>()
    };
    let (folder, mut bench) = open(saved(TEXT));
    bench.set(&item("x"), "price", "2").unwrap();
    assert_eq!(
        fs::read(folder.path(FILE)).unwrap(),
        (TEXT.replace('1', "2") + "\r\n").as_bytes()
    );
}
