use std::time::{Duration, Instant};

use crate::{DataFolder, FolderWatch, Memory};

/// Each file holds its own name, and a `mod.ron` holds what follows a `=`.
fn folder(names: &str) -> DataFolder {
    let file = |name: &'_ str| {
        let (name, text) = name.split_once('=').unwrap_or((name, name));
        (name.to_owned(), text.to_owned())
    };
    DataFolder::new(Memory::new(names.split(' ').map(file)))
}

fn lines(problems: &crate::Problems) -> Vec<String> {
    problems
        .iter()
        .map(|it| format!("{}: {}", it.file(), it.words()))
        .collect()
}

#[test]
fn a_path_finds_the_last_mods_file_however_either_is_spelt() {
    let folder = folder(
        "art/coal.png art/coal.png.meta art/kü.png mods/a/Art/Coal.PNG mods/a/art/coal.png.meta mods/b/art/ku\u{308}.png",
    );
    assert_eq!(
        folder.read("./art\\coal.png").unwrap(),
        b"mods/a/Art/Coal.PNG"
    );
    assert_eq!(folder.find("art/KÜ.png"), Some("mods/b/art/ku\u{308}.png"));
    assert_eq!(folder.find("art/coal.png.meta"), Some("art/coal.png.meta"));
    assert_eq!(
        folder.find("mods/a/art/coal.png"),
        Some("mods/a/Art/Coal.PNG")
    );
    assert_eq!(folder.find("art/../art/coal.png"), None);
    assert_eq!(folder.names_with("png").count(), 2);
}

#[test]
fn among_formats_the_last_mod_wins_and_then_the_first_format() {
    let mut folder = folder("s/open.ogg s/open.wav mods/a/s/open.ogg mods/b/s/open.wav");
    let mut found = Vec::new();
    for id in ["b", "a"] {
        found.push(
            folder
                .find_any(["s/open.ogg", "s/open.wav"])
                .unwrap()
                .to_owned(),
        );
        folder.switch(id, false).unwrap();
    }
    assert_eq!(found, ["mods/b/s/open.wav", "mods/a/s/open.ogg"]);
    assert_eq!(
        folder.find_any(["s/open.ogg", "s/open.wav"]),
        Some("s/open.ogg")
    );
}

#[test]
fn every_file_of_a_mod_that_had_no_effect_is_reported_with_a_guess() {
    let folder = folder(concat!(
        "art/coal.png art/tin.png art/spare.png art/tin.xcf art/tin.jpg art/gold.png ",
        "mods/a/README.md mods/a/fonts/OFL.txt mods/a/art/cole.png mods/a/tin.png mods/a/art/tin.png.jpg mods/a/todo.txt ",
        "mods/a/art/gold.png mods/b/art/gold.png mods/b/art/Gold.png mods/b/art/gold.png.meta ",
        "mods/b/art/coal.png mods/c/art/coal.png mods/c/mod.ron=(after:[\"b\"]) ",
        "mods/off/mod.ron=(enabled:false) mods/off/x.png",
    ));
    for id in ["coal", "tin", "gold"] {
        folder.read(&format!("art/{id}.png")).unwrap();
    }
    assert_eq!(
        lines(&folder.unread()),
        [
            "art/tin.jpg: nothing reads this file (save it as `art/tin.png`)",
            "mods/a/art/cole.png: nothing reads this file (did you mean `art/coal.png`?)",
            "mods/a/art/gold.png: the mods `a` and `b` both have `art/gold.png` (`b` comes later and wins, unless `after` in mod.ron changes the order)",
            "mods/a/art/tin.png.jpg: nothing reads this file (save it as `art/tin.png`)",
            "mods/a/tin.png: nothing reads this file (did you mean `art/tin.png`?)",
            "mods/a/todo.txt: nothing reads this file (no file names it, and it replaces none that is used)",
            "mods/b/art/Gold.png: this file is not read, because `mods/b/art/gold.png` has the same name (upper and lower case count as the same: remove one of them)",
        ]
    );
}

#[test]
fn a_mod_that_was_unpacked_too_deep_gets_one_message() {
    for inner in ["cool", "data", "cool-main/data/mods/cool"] {
        let files = ["items.ron", "recipes.ron", "art/coal.png"]
            .map(|it| format!("mods/cool/{inner}/{it}"));
        let folder = folder(&format!(
            "art/coal.png mods/cool/README.txt {}",
            files.join(" ")
        ));
        let said = [lines(folder.problems()), lines(&folder.unread())].concat();
        let cure = format!(
            "one folder too deep (move what is in `mods/cool/{inner}` up into `mods/cool`)"
        );
        assert!(said.len() == 1 && said[0].ends_with(&cure), "{said:?}");
    }
    assert!(
        folder("art/coal.png mods/skin/wood/slot.png mods/new/art/a.png")
            .problems()
            .is_empty()
    );
}

#[test]
fn what_archivers_and_file_managers_leave_is_no_mod_and_no_file() {
    let root = tempfile::tempdir().unwrap();
    for name in [
        "__MACOSX/a/._items.ron",
        "a/Thumbs.db",
        "a/items.ron~",
        "a/.git/config",
        ".DS_Store",
    ] {
        let path = root.path().join("mods").join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, "").unwrap();
    }
    let folder = DataFolder::open(root.path());
    assert_eq!((folder.mods().len(), folder.names().count()), (1, 0));
    assert!(folder.problems().is_empty());
}

#[cfg(unix)]
#[test]
fn links_that_lead_back_or_nowhere_are_reported_and_not_followed() {
    let root = tempfile::tempdir().unwrap();
    let data = root.path().join("data");
    std::fs::create_dir_all(data.join("mods")).unwrap();
    std::fs::write(root.path().join("private.txt"), "").unwrap();
    for (link, target) in [
        ("up", ".."),
        ("again", ".."),
        ("here", "."),
        ("mods/gone", "nowhere"),
    ] {
        std::os::unix::fs::symlink(target, data.join(link)).unwrap();
    }
    let folder = DataFolder::open(data);
    assert_eq!((folder.names().count(), folder.problems().len()), (0, 4));
    assert!(!folder.problems().has_errors());
}

#[cfg(unix)]
#[test]
fn a_linked_mod_is_followed_when_its_target_is_deleted_and_made_again() {
    let (data, elsewhere) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let target = elsewhere.path().join("mine");
    std::fs::create_dir_all(&target).unwrap();
    std::fs::create_dir(data.path().join("mods")).unwrap();
    std::os::unix::fs::symlink(&target, data.path().join("mods/mine")).unwrap();
    let mut folder = DataFolder::open(data.path());
    let mut watch = FolderWatch::new(&folder);
    let mut wait_until = |is_done: fn(&DataFolder) -> bool| {
        let start = Instant::now();
        while !is_done(&folder) {
            assert!(
                start.elapsed() < Duration::from_secs(120),
                "no change was seen"
            );
            std::thread::sleep(Duration::from_millis(10));
            folder = watch.poll(&folder).unwrap_or(folder.clone());
        }
    };
    std::fs::remove_dir(&target).unwrap();
    wait_until(|folder| folder.mods().is_empty());
    std::fs::create_dir(&target).unwrap();
    std::fs::write(target.join("items.ron"), "[]").unwrap();
    wait_until(|folder| folder.find("items.ron").is_some());
}
