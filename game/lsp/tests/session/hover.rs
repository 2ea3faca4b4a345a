use serde_json::json;

use crate::editor::Editor;

fn hover(editor: &mut Editor) -> String {
    let hover = editor.checked().ask("hover", json!({})).unwrap();
    hover["contents"]["value"]
        .as_str()
        .unwrap_or_default()
        .to_owned()
}

#[track_caller]
fn assert_says(editor: &mut Editor, parts: &[&str]) {
    let words = hover(editor);
    assert!(parts.iter().all(|part| words.contains(part)), "{words}");
}

#[test]
fn a_field_has_its_meaning_range_default_and_inherited_value() {
    let mut editor = Editor::start();
    let price = [
        "whole number from 0 to",
        "What a merchant asks",
        "Default: `0`.",
        "Overrides `65` from `tin_helmet`.",
    ];
    assert_says(editor.go_to("items.ron", "pri|ce: 320"), &price);
    assert_says(editor.go_to("items.ron", "price: 3|20"), &price);
    assert_says(
        editor.go_to("items.ron", "(def|ence: 5"),
        &["Overrides `3` from `tin_helmet`."],
    );
    assert!(!hover(editor.go_to("items.ron", "i|d: \"bronze_helmet")).contains("tin_helmet"));
}

#[test]
fn the_inherited_value_is_still_known_while_its_file_does_not_parse() {
    let mut editor = Editor::start();
    editor.go_to("items.ron", "[").checked();
    let typed = "(id: \"new\", extends: \"sword\", use: Strike(rea|ch: \n]";
    assert_says(
        editor.replace("items.ron", "\n]", &format!("\n    {typed}")),
        &["Overrides `22` from `sword`."],
    );
}

#[test]
fn a_field_of_another_option_is_not_said_to_be_inherited() {
    let mut editor = Editor::start();
    let of =
        |option: &str| format!("[(id: \"a\", extends: \"shovel\", use: {option}(rad|ius: 3))]");
    assert_says(editor.set("items_new.ron", &of("Dig")), &["Overrides `8`"]);
    assert!(!hover(editor.set("items_new.ron", &of("Grab"))).contains("Overrides"));
}

#[test]
fn extends_lists_what_is_inherited() {
    let parts = [
        "**Tin Chestplate**: item `tin_chestplate`, in `items.ron:",
        "`worn: Chest`",
        "`category: Armour`",
    ];
    let mut editor = Editor::start();
    assert_says(editor.go_to("items_shop.ron", "\"tin_ch|estplate"), &parts);
    assert!(!hover(&mut editor).contains("price"));
}

#[test]
fn a_patch_and_what_it_changes_tell_of_each_other() {
    let mut editor = Editor::start();
    assert_says(
        editor.set("mods/a/items.ron", "[(patch: \"coal\", pr|ice: 3)]"),
        &["Before any patch, `coal` has `4`."],
    );
    assert_says(
        editor.go_to("items.ron", "Ore, pr|ice: 4"),
        &["A patch makes it `3`, in `mods/a/items.ron:1`."],
    );
    assert_says(
        editor.set("mods/a/hotbar.ron", "(go|ld: 5)"),
        &["has `100`."],
    );
    assert_says(
        editor.set("mods/a/hotbar.ron", "(ad|d: ())"),
        &["Adds rows"],
    );
}

#[test]
fn options_and_bare_names_are_explained() {
    let mut editor = Editor::start();
    assert_says(
        editor.go_to("items.ron", "Bl|ast("),
        &["**Blast**", "- `radius`: "],
    );
    assert_says(
        editor.go_to("items.ron", "Off|Hand"),
        &["worn slot `off_hand`"],
    );
    assert_eq!(hover(editor.go_to("items.ron", "// The it|ems")), "");
}
