//! Drives the real editor, and then plays what it saved.
#![cfg(target_os = "linux")]

mod hand;
#[allow(dead_code, reason = "the game's tests use the rest")]
#[path = "../../../executor/tests/game/harness/screen.rs"]
mod screen;

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use hand::{Hand, Pixel};
use serde_json::Value;
use tempfile::TempDir;

// Where things are in the editor's first layout, with the shipped level open.
const MERCHANT: Pixel = (960, 353);
const MOVE_HANDLE: Pixel = (931, 320);
const BRUSH_BUTTON: Pixel = (566, 65);
const OVERBURDEN_MENU: Pixel = (344, 13);
const GAME_DATA_ITEM: Pixel = (360, 39);
const SEARCH_BOX: Pixel = (400, 108);
const FIRST_ENTRY: Pixel = (400, 135);
const PRICE_BOX: Pixel = (900, 369);
const CLOSE_GAME_DATA: Pixel = (1157, 57);
/// The view's middle, which is on the player, and its pixels a cell.
const PLAYER: Pixel = (716, 351);
const ZOOM: f64 = 488.0 / 256.0;

type Files = BTreeMap<PathBuf, Vec<u8>>;

/// Every file below `folder` that version control would see.
fn files(folder: &Path, within: &Path) -> Files {
    let mut found = Files::new();
    for entry in fs::read_dir(folder.join(within))
        .unwrap()
        .map(Result::unwrap)
    {
        let path = within.join(entry.file_name());
        if entry.path().is_dir() {
            found.extend(files(folder, &path));
        } else if entry.file_name() != "resources.registry" {
            found.insert(path, fs::read(entry.path()).unwrap());
        }
    }
    found
}

fn changed(before: &Files, after: &Files) -> Vec<String> {
    let gone = before.keys().filter(|&path| !after.contains_key(path));
    let other = after
        .keys()
        .filter(|&path| before.get(path) != after.get(path));
    gone.chain(other)
        .map(|path| path.display().to_string())
        .collect()
}

/// The states that a script prints when the game plays it on the project's data.
fn replay(project: &Path, script: &str) -> Vec<Value> {
    let game = Path::new(env!("CARGO_BIN_EXE_overburden-editor")).with_file_name("overburden");
    fs::write(project.join("script"), script.replace("; ", "\n")).unwrap();
    let played = Command::new(game)
        .args(["replay", "script"])
        .current_dir(project)
        .output();
    let played = played.expect("the game is built beside the editor, as scripts/test does");
    assert!(
        played.status.success(),
        "{}",
        String::from_utf8_lossy(&played.stderr)
    );
    let states = serde_json::Deserializer::from_slice(&played.stdout).into_iter();
    states.map(Result::unwrap).collect()
}

#[test]
fn the_game_plays_what_was_moved_painted_and_priced_in_the_editor() {
    let shipped = Path::new(&std::env::var("CARGO_MANIFEST_DIR").unwrap()).join("../data");
    let before = files(&shipped, Path::new(""));
    let project = TempDir::new().unwrap();
    let (project, data) = (project.path(), project.path().join("data"));
    for (path, bytes) in &before {
        fs::create_dir_all(data.join(path).parent().unwrap()).unwrap();
        fs::write(data.join(path), bytes).unwrap();
    }
    let script = "state; goto Merchant; give dagger; key Space; key Tab; state";
    let old = replay(project, script);

    let mut hand = Hand::open(project);
    hand.screen
        .wait_for("the level's ground shows under the player", |pixels| {
            let [red, green, blue] = pixels.get_pixel(716, 420).0.map(u32::from);
            red > 90 && red > green + 20 && green > blue + 10
        });
    hand.send("mousemove 700 200");
    assert_eq!(changed(&before, &files(&data, Path::new(""))), [""; 0]);

    hand.click(MERCHANT);
    hand.drag(MOVE_HANDLE, (MOVE_HANDLE.0 - 61, MOVE_HANDLE.1));
    let (kept, undone) = ((520, 200), (760, 160));
    hand.click(BRUSH_BUTTON);
    hand.drag((kept.0 - 40, kept.1), (kept.0 + 40, kept.1));
    hand.drag((undone.0 - 40, undone.1), (undone.0 + 40, undone.1));
    hand.control("z");

    hand.click(OVERBURDEN_MENU);
    hand.click(GAME_DATA_ITEM);
    hand.click(SEARCH_BOX);
    hand.send("type dagger");
    hand.click(FIRST_ENTRY);
    hand.click(PRICE_BOX);
    hand.send("key End BackSpace BackSpace BackSpace 4 6 Return");
    hand.click(CLOSE_GAME_DATA);
    hand.control("s");
    drop(hand);

    let beside = fs::read_dir(project)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let is_ours_or_ignored = |name: &String| {
        ["data", "script", "settings.ron"].contains(&name.as_str()) || name.ends_with(".log")
    };
    assert_eq!(
        beside
            .filter(|name| !is_ours_or_ignored(name))
            .collect::<Vec<_>>(),
        [""; 0]
    );
    let after = files(&data, Path::new(""));
    assert_eq!(
        changed(&before, &after),
        ["items.ron", "scene.rgs", "terrain/overburden.png"]
    );
    let [old_items, new_items] =
        [&before, &after].map(|files| str::from_utf8(&files[Path::new("items.ron")]).unwrap());
    let edits: Vec<_> = old_items
        .lines()
        .zip(new_items.lines())
        .filter(|(old, new)| old != new)
        .collect();
    assert_eq!(old_items.lines().count(), new_items.lines().count());
    assert!(
        matches!(edits[..], [(_, new)] if new.contains("price: 46")),
        "{edits:?}"
    );

    let new = replay(project, script);
    let x = |state: &Value| state["player"]["x"].as_f64().unwrap();
    let moved = x(&old[1]) - x(&new[1]);
    assert!(
        (moved - 61.0 / ZOOM).abs() < 2.0,
        "the merchant moved {moved} cells"
    );
    assert!(
        new[1]["texts"]
            .as_array()
            .unwrap()
            .contains(&"Sell: 23g".into()),
        "{}",
        new[1]["texts"]
    );

    // Clearing a patch under each stroke tells what is there.
    let patch = |(x, y): Pixel| {
        let [dx, dy] =
            [x - PLAYER.0, y - PLAYER.1].map(|pixels| (f64::from(pixels) / ZOOM) as i32 - 2);
        format!("fill air {dx} {dy} 4 4; state")
    };
    let probed = replay(
        project,
        &format!("state; {}; {}", patch(kept), patch(undone)),
    );
    let stone = |state: &Value| state["grains"]["stone"].as_i64().unwrap();
    assert!(
        stone(&probed[0]) > stone(&old[0]) + 600,
        "the stroke is too small"
    );
    assert_eq!(
        [
            stone(&probed[0]) - stone(&probed[1]),
            stone(&probed[1]) - stone(&probed[2])
        ],
        [16, 0]
    );
}
