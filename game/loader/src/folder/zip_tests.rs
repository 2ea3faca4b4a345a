//! Mods as zips, made as archivers really make them.

use std::io::{Cursor, Write};

use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use crate::{DataFolder, Location, Memory, NewMod, Writing, limits, pack_mod};

/// Each file holds its own path, and a path that ends in a slash is a folder.
fn zip<'a>(paths: impl IntoIterator<Item = &'a str>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for path in paths {
        zip.start_file(path, stored).unwrap();
        zip.write_all(path.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A zip of one file, whose list says that it has this length.
fn claiming(length: u32) -> Vec<u8> {
    let mut bytes = pack_mod("a", &[("items.ron", vec![b' '; 999])]).unwrap();
    let list = bytes.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    bytes[list + 24..][..4].copy_from_slice(&length.to_le_bytes());
    bytes
}

fn game() -> Location {
    Memory::new([
        ("items.ron", ""),
        ("art/coal.png", ""),
        ("mods/own/items.ron", ""),
    ])
    .into()
}

fn with_zip(bytes: &[u8]) -> DataFolder {
    let game = game();
    game.join("mods/a.zip").write(bytes, Writing::Own).unwrap();
    DataFolder::new(game)
}

fn install(game: &Location, name: &str, bytes: &[u8]) -> Result<String, String> {
    let file = Location::from(Memory::new([(name, bytes)])).join(name);
    let new = NewMod::open(&file, &DataFolder::new(game.clone())).map_err(|why| why.to_string())?;
    new.install().unwrap();
    Ok(new.id)
}

#[test]
fn a_zip_is_a_mod_however_it_was_packed() {
    let forms = [
        "items.ron art/coal.png",
        "./items.ron art\\coal.png",
        "b/ b/items.ron b/art/ b/art/coal.png __MACOSX/b/._items.ron b/.DS_Store",
        "data/mods/b/items.ron data/mods/b/art/coal.png",
    ];
    for form in forms {
        let folder = with_zip(&zip(form.split(' ')));
        let names = Vec::from_iter(folder.names_in_mod("a"));
        assert_eq!(names, ["mods/a/art/coal.png", "mods/a/items.ron"], "{form}");
        assert!(folder.read("art/coal.png").unwrap().ends_with(b"coal.png"));
        assert!(folder.problems().is_empty(), "{}", folder.problems());
    }
    let only_art = with_zip(&zip(["art/coal.png"]));
    assert_eq!(only_art.find("art/coal.png"), Some("mods/a/art/coal.png"));
}

#[test]
fn a_bad_zip_is_refused_whole_and_can_be_switched_off() {
    let many = Vec::from_iter((0..=limits::ZIP_FILES).map(|it| format!("art/{it}.png")));
    let mut link = ZipWriter::new(Cursor::new(Vec::new()));
    link.add_symlink("items.ron", "../../x", SimpleFileOptions::default())
        .unwrap();
    let cases = [
        (zip(["items.ron", "../x.ron"]), "`../x.ron` leads out"),
        (zip(["items.ron", "art\\..\\..\\x"]), "leads out"),
        (zip(["/x.ron"]), "leads out"),
        (zip(["C:\\x.ron"]), "leads out"),
        (link.finish().unwrap().into_inner(), "is a link"),
        (zip(many.iter().map(String::as_str)), "limit of 10000 files"),
        (claiming(300 << 20), "limit of 256 MiB"),
        (zip(["items.ron"])[..60].to_vec(), "no zip file"),
        (Vec::new(), "no zip file"),
    ];
    for (bytes, cause) in cases {
        let mut folder = with_zip(&bytes);
        assert!(
            folder.problems().to_string().contains(cause),
            "{cause}: {}",
            folder.problems()
        );
        assert!(folder.problems().has_errors() && folder.names_in_mod("a").count() == 0);
        folder.switch("a", false).unwrap();
        assert!(folder.problems().is_empty());

        let game = game();
        assert!(install(&game, "a.zip", &bytes).unwrap_err().contains(cause));
        assert_eq!(game.join("mods").children().unwrap().len(), 1);
    }
}

#[test]
fn a_file_that_holds_more_than_the_list_says_is_not_read() {
    let folder = with_zip(&claiming(3));
    assert!(folder.read_file("mods/a/items.ron").is_err());
    assert_eq!(
        with_zip(&claiming(999))
            .read_file("mods/a/items.ron")
            .unwrap()
            .len(),
        999
    );
}

#[test]
fn a_new_zip_changes_only_the_paths_that_differ() {
    let before = with_zip(&zip(["items.ron", "art/coal.png"]));
    let file = before.location().join("mods/a.zip");
    file.write(&zip(["items.ron", "art/tin.png"]), Writing::Own)
        .unwrap();
    let now = before.reread();
    assert_eq!(
        Vec::from_iter(now.changes_since(&before)),
        ["art/coal.png", "art/tin.png"]
    );
}

#[test]
fn a_renamed_download_replaces_its_own_mod_and_the_old_zip_is_kept() {
    let game = game();
    let version = |text: &str| pack_mod("iron", &[("items.ron", text.into())]).unwrap();
    assert_eq!(
        install(&game, "iron-1.0.zip", &version("1")).unwrap(),
        "iron"
    );
    assert_eq!(
        install(&game, "iron (1).zip", &version("2")).unwrap(),
        "iron"
    );
    let folder = DataFolder::new(game.clone());
    assert_eq!((folder.mods().len(), folder.problems().len()), (2, 0));
    assert_eq!(folder.read("mods/iron/items.ron").unwrap(), b"2");
    assert_eq!(game.join("mods/iron.zip~").read().unwrap(), version("1"));
    assert_eq!(
        install(&game, "x.zip", &zip(["tin/items.ron"])).unwrap(),
        "tin"
    );
}

#[test]
fn what_is_no_mod_or_would_hide_behind_a_folder_is_not_installed() {
    let packed_as = |id| pack_mod(id, &[("items.ron", Vec::new())]).unwrap();
    let cases = [
        (
            zip(["holiday/1.jpg", "notes.txt"]),
            "no file that a mod has",
        ),
        (packed_as("OWN"), "is a mod of that name"),
        (packed_as("../art"), "cannot be the name"),
    ];
    for (bytes, cause) in cases {
        let game = game();
        assert!(
            install(&game, "a.zip", &bytes).unwrap_err().contains(cause),
            "{cause}"
        );
        assert_eq!(game.join("mods").children().unwrap().len(), 1);
    }
}
