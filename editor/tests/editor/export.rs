//! A designer exports the game with File > Export Project.

use std::{fs, os::unix::fs::PermissionsExt};

use crate::{
    driver::{EditorDriver, Pixel},
    harness::{data::write_file, screen::eventually, state::State},
    project::{Project, game_program, play_in},
};

const FILE_MENU: Pixel = (17, 13);
const EXPORT_ITEM: Pixel = (77, 291);
const EXPORT_BUTTON: Pixel = (875, 410);

/// A release build takes too long for a test. This `cargo` runs the game that is built already,
/// with the arguments that the real one would pass on.
fn stand_in_for_cargo(project: &Project) {
    let cargo = project.folder().join("bin/cargo");
    let script = format!(
        "#!/bin/sh\nuntil [ \"$1\" = -- ]; do shift; done\nshift\nexec '{}' \"$@\"\n",
        game_program().display()
    );
    write_file(&cargo, script);
    fs::set_permissions(cargo, PermissionsExt::from_mode(0o755)).unwrap();
    write_file(&project.folder().join("Cargo.toml"), "");
}

#[test]
fn the_exported_folder_has_a_program_that_plays_the_projects_data() {
    let project = Project::new();
    stand_in_for_cargo(&project);
    write_file(
        &project.data("items_mine.ron"),
        r#"[(id: "opal", extends: "coal", name: "Opal")]"#,
    );
    let mut editor = EditorDriver::open_scene(project.folder());
    for pixel in [FILE_MENU, EXPORT_ITEM, EXPORT_BUTTON] {
        editor.click(pixel);
    }
    let program = project.folder().join("dist/overburden/overburden");
    eventually("the program is there", || program.exists().then_some(()));

    let elsewhere = tempfile::tempdir().unwrap();
    let state = State::parse(&play_in(elsewhere.path(), &program, "give opal; state"));
    assert_eq!(state.count("bag", "opal"), 1);
}
