//! A designer raises all armour prices by a fifth, in the table of Game Data.

use crate::{
    driver::{EditorDriver, Pixel},
    project::Project,
};

const TABLE_BUTTON: Pixel = (0, 0);
const FILTER_BOX: Pixel = (0, 0);
const SELECT_ALL: Pixel = (0, 0);
const PRICE_HEADING: Pixel = (0, 0);
const VALUE_BOX: Pixel = (0, 0);

#[test]
fn seven_clicks_raise_all_armour_prices_and_one_undo_takes_them_back() {
    let project = Project::new();
    let mut editor = EditorDriver::open_scene(project.folder());
    editor.open_game_data();
    editor.click(TABLE_BUTTON);
    editor.click(FILTER_BOX);
    editor.send("type armour");
    editor.click(SELECT_ALL);
    editor.click(PRICE_HEADING);
    editor.click(VALUE_BOX);
    editor.send("type *1.2");
    editor.send("key Return");

    assert_eq!(project.changed_files(), ["items.ron", "items_shop.ron"]);
    let prices = [
        (110, 132),
        (65, 78),
        (55, 66),
        (92, 110),
        (240, 288),
        (60, 72),
    ];
    for file in project.changed_files() {
        let mut wanted = project.original(&file).to_owned();
        for (old, new) in prices {
            wanted = wanted.replace(
                &format!("price: {old}, stats: (def"),
                &format!("price: {new}, stats: (def"),
            );
        }
        assert_eq!(
            project.read(&file),
            wanted.replace("price: 55, stats: (mining", "price: 66, stats: (mining")
        );
    }

    editor.click(SELECT_ALL);
    editor.control("z");
    assert_eq!(project.changed_files(), [""; 0]);
}
