//! A designer raises all armour prices by a fifth, in the table of Game Data.

use crate::{
    driver::{EditorDriver, SELECT_ALL},
    project::Project,
};

#[test]
fn seven_clicks_raise_all_armour_prices_and_one_undo_takes_them_back() {
    let project = Project::new();
    let mut editor = EditorDriver::open_scene(project.folder());
    editor.open_game_data();
    editor.prepare_to_set_prices("armour", "*1.2");
    editor.send("key Return");

    assert_eq!(project.changed_files(), ["items.ron", "items_shop.ron"]);
    for file in project.changed_files() {
        let mut wanted = project.original(&file).to_owned();
        for old in [65, 320, 110, 55, 92, 240, 60] {
            let [old, new] = [old, old * 6 / 5].map(|price| format!("price: {price}, stats"));
            wanted = wanted.replace(&old, &new);
        }
        assert_eq!(project.read(&file), wanted);
    }

    editor.click(SELECT_ALL);
    editor.control("z");
    assert_eq!(project.changed_files(), [""; 0]);
}
