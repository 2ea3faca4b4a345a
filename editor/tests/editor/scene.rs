//! A designer moves a node, paints terrain, changes a price, and gives scripts other RON files.

use std::fs;

use crate::{
    driver::{EditorDriver, Pixel},
    harness::data::write_file,
    project::Project,
};

// Where things are in the editor's first layout, with the test data's scene open.
const MERCHANT: Pixel = (960, 353);
const MOVE_HANDLE: Pixel = (931, 320);
const BRUSH_BUTTON: Pixel = (566, 65);
const SEARCH_BOX: Pixel = (400, 134);
const FIRST_ENTRY: Pixel = (400, 161);
const PRICE_BOX: Pixel = (900, 447);
const CLOSE_GAME_DATA: Pixel = (1157, 57);
/// A merchant's file and the player's are in the same place.
const CHOOSE_FILE: Pixel = (1390, 199);
const FIRST_FILE: Pixel = (608, 283);
const SELECT_FILE: Pixel = (712, 580);
const PLAYER_IN_TREE: Pixel = (90, 141);
/// The view is centred on the player, and has `ZOOM` pixels to a cell.
const PLAYER: Pixel = (716, 351);
const ZOOM: f64 = 488.0 / 256.0;

#[test]
fn the_game_plays_what_was_moved_painted_and_priced_in_the_editor() {
    let project = Project::new();
    let script = "state; goto Merchant; give dagger; key Space; key Tab; state";
    let old = project.states(script);

    let mut editor = EditorDriver::open_scene(project.folder());
    assert_eq!(project.changed_files(), [""; 0]);

    editor.click(MERCHANT);
    editor.drag(MOVE_HANDLE, (MOVE_HANDLE.0 - 61, MOVE_HANDLE.1));
    let (kept, undone) = ((520, 200), (760, 160));
    editor.click(BRUSH_BUTTON);
    editor.drag((kept.0 - 40, kept.1), (kept.0 + 40, kept.1));
    editor.drag((undone.0 - 40, undone.1), (undone.0 + 40, undone.1));
    editor.control("z");

    editor.open_game_data();
    editor.click(SEARCH_BOX);
    editor.send("type dagger");
    editor.click(FIRST_ENTRY);
    editor.click(PRICE_BOX);
    editor.send("key End BackSpace BackSpace BackSpace 4 6 Return");
    editor.click(CLOSE_GAME_DATA);
    editor.control("s");
    drop(editor);

    for entry in fs::read_dir(project.folder()).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let is_expected = ["data", "script", "settings.ron"].contains(&&*name);
        assert!(is_expected || name.ends_with(".log"), "{name} is left");
    }
    let edited = ["items.ron", "scene.rgs", "terrain/flat.png"];
    assert_eq!(project.changed_files(), edited);
    let wanted = project
        .original("items.ron")
        .replace("price: 25", "price: 46");
    assert_eq!(project.read("items.ron"), wanted);

    let new = project.states(script);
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
    let states = project.states(&probes);
    let stone = Vec::from_iter(states.iter().map(|state| state.grains("stone")));
    assert!(stone[0] > old[0].grains("stone") + 600, "too little stone");
    assert_eq!([stone[0] - stone[1], stone[1] - stone[2]], [16, 0]);
}

#[test]
fn the_game_plays_the_ron_files_that_were_chosen_for_the_merchant_and_the_player() {
    let project = Project::new();
    write_file(
        &project.data("merchants_smith.ron"),
        r#"[(id: "smith", draw: 1, entries: [(item: "sword")])]"#,
    );
    write_file(
        &project.data("hotbar_rich.ron"),
        r#"(layout: ["grabber"], gold: 777)"#,
    );
    let mut editor = EditorDriver::open_scene(project.folder());
    editor.click(MERCHANT);
    for name in ["smith", "rich"] {
        editor.click(CHOOSE_FILE);
        editor.send(&format!("type {name}"));
        for pixel in [FIRST_FILE, SELECT_FILE, PLAYER_IN_TREE] {
            editor.click(pixel);
        }
    }
    editor.control("s");
    drop(editor);

    let shop = &project.states("goto Merchant; key Space; state")[0];
    assert_eq!(
        (&shop["gold"], &shop["stock"][0]["item"]),
        (&777.into(), &"sword".into())
    );
}
