//! The report as a whole: its look, its limits, its warnings and the scenes.

#![allow(clippy::disallowed_types, reason = "the tests set up real files")]

use overburden_loader::{Problem, limits};

use super::TestFolder;
use crate::{ItemId, Mention, PoolId, Scene, Severity, check};

#[test]
fn one_run_shows_every_error_with_excerpt_and_caret() {
    let folder = TestFolder::new();
    folder.write(
        "items_x.ron",
        "[\n  (id: \"é\", extends: \"coal\", stack: 1, stack: 2),\n]",
    );
    folder.write("items_y.ron", "[(id: \"y\" extends: \"coal\")]");
    folder.write(
        "hotbar_x.ron",
        "(layout: [\"shovle\", \"y\"],\nkit: [(item: \"shovle\")])",
    );
    let problems = check(&folder.index(), &[]).problems;
    let report = problems.to_string().replace(
        &format!("{}{}", folder.root().display(), std::path::MAIN_SEPARATOR),
        "",
    );
    let expected = r#"error: `stack` is given twice
 --> items_x.ron:2:40
  |
2 |   (id: "é", extends: "coal", stack: 1, stack: 2),
  |                                        ^^^^^
  |
 ::: items_x.ron:2:30
  |
2 |   (id: "é", extends: "coal", stack: 1, stack: 2),
  |                              ----- first given here
  |
  = help: remove one of them

error: a comma is missing here
 --> items_y.ron:1:10
  |
1 | [(id: "y" extends: "coal")]
  |          ^
  |
  = help: add `,`

error: there is no item `shovle`
 --> hotbar_x.ron:1:11
  |
1 | (layout: ["shovle", "y"],
  |           ^^^^^^^^
  |
  = note: also at hotbar_x.ron:2:14
  = help: did you mean `shovel`?

3 errors, 0 warnings
"#;
    assert!(report == expected, "{report}");
    assert!(problems.render(true).contains("\u{1b}["));
}

#[test]
fn a_missing_file_is_one_error_and_not_one_for_each_reference() {
    let folder = TestFolder::new();
    std::fs::remove_file(folder.path("items.ron")).unwrap();
    assert_eq!(
        folder.errors(),
        ["items.ron:1:1: this file cannot be read: it is missing (put it back in the data folder)"]
    );
    let nowhere = check(
        &overburden_loader::DataFolder::open(folder.path("nowhere")),
        &[],
    )
    .problems;
    assert_eq!(
        nowhere[0].to_string(),
        ":1:1: the data folder cannot be opened: it is missing (name the folder that holds the game's RON files)"
    );
}

#[test]
fn data_past_a_limit_is_refused_in_one_message() {
    let folder = TestFolder::new();
    std::fs::File::create(folder.path("items_x.ron"))
        .unwrap()
        .set_len((limits::FILE_MEBIBYTES << 20) + 1)
        .unwrap();
    assert_eq!(
        folder.errors(),
        [
            "items_x.ron:1:1: this file cannot be read: it is larger than the limit of 16 MiB (split it into several files)"
        ]
    );
    assert_eq!(
        folder
            .write("items_x.ron", format!("[{}]", "1,".repeat(limits::TOKENS)))
            .errors(),
        [
            "items_x.ron:1:2000001: this file has more than the limit of 2000000 values and marks (split it into several files)"
        ]
    );
    let sample = TestFolder::new().load().items.len();
    let rows: String = (sample..=limits::ENTRIES)
        .map(|number| format!("(id:\"i{number}\",extends:\"coal\"),\n"))
        .collect();
    folder.write("items_x.ron", format!("[{rows}]"));
    let line = limits::ENTRIES - sample + 1;
    assert_eq!(
        folder.errors(),
        [format!(
            "items_x.ron:{line}:1: this item is past the limit of 50000 (remove some)"
        )]
    );
}

#[test]
fn warnings_leave_the_data_usable() {
    let folder = TestFolder::new();
    folder.write(
        "items_x.ron",
        "[(id: \"x\", extends: \"shovel\"),\n(id: \"y\", extends: \"coal\", price: 0, use: None)]",
    );
    folder
        .write("hotbar_x.ron", "(layout: [\"y\"])")
        .write("notes.ron", "");
    folder.write(
        "merchants_x.ron",
        "[(id: \"x\", draw: 1, entries: [(item: \"y\")])]",
    );
    let report = check(&folder.index(), &[]);
    let ours = report
        .problems
        .iter()
        .filter(|problem| problem.file() != "items.ron");
    assert_eq!(
        ours.map(Problem::to_string).collect::<Vec<_>>(),
        [
            "items_x.ron:1:7: warning: nobody can obtain `x` (place it in a scene, or put it in a starting kit)",
            "hotbar_x.ron:1:11: warning: this slot starts empty, because the kit has no `y` (add `(item: \"y\")` to `kit`)",
            "merchants_x.ron:1:38: warning: `y` has no price, so he gives it away (give the item a `price`)",
            "notes.ron:1:1: warning: this file is not read, because its name is not that of any kind of data (if it holds items, name it `items_notes.ron`)",
        ]
    );
    assert!(report.data.is_some());
}

#[test]
fn a_scene_is_a_source_of_items_and_its_unknown_ids_are_pointed_at() {
    let mut scene = Scene::new(
        "cave.rgs",
        "Name \"Other\"\nName \"Smith\"\n  Pool \"genral\"",
    );
    scene.mention(Mention::new("Smith", &PoolId::from("genral")));
    scene.mention(Mention::world_item("Other", &ItemId::from("shovel")));

    scene.fault(Severity::Error, "", "this scene has no player");
    let report = check(&TestFolder::new().index(), &[scene]);
    assert_eq!(
        report
            .problems
            .errors()
            .map(Problem::to_string)
            .collect::<Vec<_>>(),
        [
            "cave.rgs:1:1: this scene has no player",
            "cave.rgs:3:8: the node `Smith` names the pool `genral`, which does not exist (did you mean `general`?)",
        ]
    );
    assert!(
        report.data.is_some()
            && report
                .problems
                .iter()
                .all(|problem| !problem.message.contains("shovel"))
    );
}
