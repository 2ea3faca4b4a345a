//! Drives the real editor, and then plays what it saved.
#![cfg(target_os = "linux")]

#[allow(dead_code, reason = "the game's tests use the rest")]
#[path = "../../../executor/tests/game/harness"]
mod harness {
    pub mod data;
    pub mod screen;
    pub mod state;
}
mod driver;

use std::{collections::BTreeMap, fs, path::Path, process::Command};

use driver::{EditorDriver, Pixel};
use harness::{
    data::{files_in, test_data, write_file},
    state::State,
};
use tempfile::TempDir;

// Where things are in the editor's first layout, with the test data's scene open.
const MERCHANT: Pixel = (960, 353);
const MOVE_HANDLE: Pixel = (931, 320);
const BRUSH_BUTTON: Pixel = (566, 65);
const OVERBURDEN_MENU: Pixel = (344, 13);
const GAME_DATA_ITEM: Pixel = (360, 39);
const SEARCH_BOX: Pixel = (400, 108);
const FIRST_ENTRY: Pixel = (400, 135);
const PRICE_BOX: Pixel = (900, 369);
const CLOSE_GAME_DATA: Pixel = (1157, 57);
/// The view is centred on the player, and has `ZOOM` pixels to a cell.
const PLAYER: Pixel = (716, 351);
const ZOOM: f64 = 488.0 / 256.0;

/// Lists the files that differ from `before`, but for the registry, which version control ignores.
fn changed_files(before: &BTreeMap<String, Vec<u8>>, folder: &Path) -> Vec<String> {
    let after = files_in(folder);
    let gone = before.keys().filter(|&file| !after.contains_key(file));
    let differs = |file: &&String| before.get(*file) != after.get(*file);
    let changed = gone.chain(after.keys().filter(differs)).cloned();
    Vec::from_iter(changed.filter(|file| file != "resources.registry"))
}

/// Plays a script on the project's data, and returns the states that it prints.
fn replay(project: &Path, script: &str) -> Vec<State> {
    let game = Path::new(env!("CARGO_BIN_EXE_overburden-editor")).with_file_name("overburden");
    fs::write(project.join("script"), script.replace("; ", "\n")).unwrap();
    let played = Command::new(game)
        .args(["replay", "script"])
        .current_dir(project)
        .output()
        .expect("the game is built beside the editor, as scripts/test does");
    assert!(played.status.success(), "{played:?}");
    let printed = String::from_utf8(played.stdout).unwrap();
    printed.lines().map(State::parse).collect()
}

#[test]
fn the_game_plays_what_was_moved_painted_and_priced_in_the_editor() {
    let before = files_in(&test_data());
    let project = TempDir::new().unwrap();
    let (project, data) = (project.path(), project.path().join("data"));
    for (path, bytes) in &before {
        write_file(&data.join(path), bytes);
    }
    let script = "state; goto Merchant; give dagger; key Space; key Tab; state";
    let old = replay(project, script);

    let mut editor = EditorDriver::open(project);
    editor
        .screen
        .wait_for("the ground shows under the player", |pixels| {
            let [red, green, blue] = pixels.get_pixel(716, 420).0.map(u32::from);
            red > 90 && red > green + 20 && green > blue + 10
        });
    editor.send("mousemove 700 200");
    assert_eq!(changed_files(&before, &data), [""; 0]);

    editor.click(MERCHANT);
    editor.drag(MOVE_HANDLE, (MOVE_HANDLE.0 - 61, MOVE_HANDLE.1));
    let (kept, undone) = ((520, 200), (760, 160));
    editor.click(BRUSH_BUTTON);
    editor.drag((kept.0 - 40, kept.1), (kept.0 + 40, kept.1));
    editor.drag((undone.0 - 40, undone.1), (undone.0 + 40, undone.1));
    editor.control("z");

    editor.click(OVERBURDEN_MENU);
    editor.click(GAME_DATA_ITEM);
    editor.click(SEARCH_BOX);
    editor.send("type dagger");
    editor.click(FIRST_ENTRY);
    editor.click(PRICE_BOX);
    editor.send("key End BackSpace BackSpace BackSpace 4 6 Return");
    editor.click(CLOSE_GAME_DATA);
    editor.control("s");
    drop(editor);

    for entry in fs::read_dir(project).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let is_expected = ["data", "script", "settings.ron"].contains(&&*name);
        assert!(is_expected || name.ends_with(".log"), "{name} is left");
    }
    let edited = ["items.ron", "scene.rgs", "terrain/flat.png"];
    assert_eq!(changed_files(&before, &data), edited);
    let old_items = str::from_utf8(&before["items.ron"]).unwrap();
    let new_items = fs::read_to_string(data.join("items.ron")).unwrap();
    assert_eq!(new_items, old_items.replace("price: 25", "price: 46"));

    let new = replay(project, script);
    let moved = old[1].player().0 - new[1].player().0;
    assert!((moved - 61.0 / ZOOM).abs() < 2.0, "he moved {moved} cells");
    new[1].assert_shows("Sell: 23g");

    // Clearing a patch under each stroke tells what is there.
    let patch = |(x, y): Pixel| {
        let [dx, dy] =
            [x - PLAYER.0, y - PLAYER.1].map(|pixels| (f64::from(pixels) / ZOOM) as i32 - 2);
        format!("fill air {dx} {dy} 4 4; state")
    };
    let probes = format!("state; {}; {}", patch(kept), patch(undone));
    let states = replay(project, &probes);
    let stone = Vec::from_iter(states.iter().map(|state| state.grains("stone")));
    assert!(stone[0] > old[0].grains("stone") + 600, "too little stone");
    assert_eq!([stone[0] - stone[1], stone[1] - stone[2]], [16, 0]);
}
