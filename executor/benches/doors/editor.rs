//! The real editor, with real clicks. Each time runs until the editor rests, which takes 150 ms to tell.

#[path = "../../../editor/tests/editor/driver.rs"]
#[allow(dead_code, reason = "the editor's tests use the rest")]
mod driver;

use std::path::{Path, PathBuf};

use driver::EditorDriver;

use crate::{
    harness::Home,
    inputs::{self, ITEM_COUNTS, ITEMS, ITEMS_FILE},
    table::{milliseconds, row},
};

fn editor_program() -> PathBuf {
    Path::new(env!("CARGO_BIN_EXE_overburden")).with_file_name("overburden-editor")
}

/// These are single runs, since each takes seconds.
pub fn all() {
    let [small, large] = ITEMS.map(|count| {
        let (project, data) = (Home::new(), inputs::with_items(count));
        std::fs::rename(data.folder(), project.path("data")).unwrap();
        let mut started = None;
        let start = milliseconds(|| {
            let editor = started.insert(EditorDriver::open(project.folder(), "data/scene.rgs"));
            editor.send("mousemove 700 200");
        });
        let mut editor = started.unwrap();
        let open = milliseconds(|| editor.open_game_data());
        editor.prepare_to_set_prices("item_", "*2");
        let set = milliseconds(|| editor.send("key Return"));
        let items = std::fs::read_to_string(project.path("data").join(ITEMS_FILE)).unwrap();
        assert_eq!(items.matches("price: 80").count(), count);
        [start, open, set].map(|it| it / 1e3)
    });
    let names = [
        "starting on a scene",
        "opening Game Data",
        "doubling each price in its table",
    ];
    for (index, what) in names.into_iter().enumerate() {
        row(what, ITEM_COUNTS, "s", [small[index], large[index]]);
    }
}
