use serde_json::json;

use crate::editor::Editor;

fn rename(editor: &mut Editor, id: &str) -> Result<Vec<String>, String> {
    let edit = editor.ask("rename", json!({ "newName": id }));
    Ok(editor.apply(&edit.map_err(|error| error.message)?))
}

#[test]
fn a_rename_edits_saved_and_unsaved_files_and_keeps_the_former_id() {
    let mut editor = Editor::start();
    let on_disk = editor.text("items.ron");
    editor.write("mods/a/items.ron", "[(patch: \"sword\", price: 41)]");
    editor.write(
        "merchants_more.ron",
        "\u{feff}[(patch: \"random\", remove: (entries: [\"sword\"]))]",
    );
    editor.set(
        "items_new.ron",
        "[(name: \"🙂\", id: \"a\", extends: \"sw|ord\")]",
    );
    assert_eq!(
        editor.ask("prepareRename", json!({})).unwrap()["placeholder"],
        "sword"
    );
    let files = rename(&mut editor, "épée").unwrap();
    assert_eq!(
        files,
        [
            "items.ron",
            "items_new.ron",
            "items_shop.ron",
            "merchants.ron",
            "merchants_more.ron"
        ]
    );
    assert!(
        editor
            .text("items.ron")
            .contains("(id: \"épée\", was: [\"sword\"], name: \"Sword\"")
    );
    assert!(
        files[1..].iter().all(
            |it| editor.text(it).contains("\"épée\"") && !editor.text(it).contains("\"sword\"")
        )
    );
    assert!(editor.problems().is_empty());
    assert_eq!(
        std::fs::read_to_string(editor.data.join("items.ron")).unwrap(),
        on_disk
    );
}

#[test]
fn bare_names_and_field_names_keep_their_spelling() {
    let mut editor = Editor::start();
    editor.set(
        "stats_new.ron",
        "[(\r\n  name: \"Luck\",\r\n  id: \"luck\"\r\n)]",
    );
    editor.set("items_new.ron", "[(patch: \"sword\", stats: (lu|ck: 1))]");
    editor.write("triggers.ron", "[(id: \"t\", on: Every(seconds: 9), when: [Stat(id: Luck, at_least: 1)], then: [Gold(amount: 1)])]");
    rename(&mut editor, "good_luck").unwrap();
    assert!(editor.text("items_new.ron").contains("(good_luck: 1)"));
    assert!(editor.text("triggers.ron").contains("id: GoodLuck,"));
    assert!(
        editor
            .text("stats_new.ron")
            .ends_with("id: \"good_luck\",\r\n  was: [\"luck\"]\r\n)]")
    );
    assert_eq!(editor.problems(), [""; 0]);
}

#[test]
fn a_refusal_gives_its_cause() {
    let mut editor = Editor::start();
    for (file, marked, id, cause) in [
        ("items.ron", "\"da|gger", "sword", "the id `sword` is taken"),
        ("items.ron", "\"da|gger", "Big Knife", "try `big_knife`"),
        ("items.ron", "\"Da|gger", "dirk", "only the id of an entry"),
        (
            "items.ron",
            "Off|Hand",
            "left",
            "slots.ron, which is not a file that can be edited",
        ),
    ] {
        let refusal = rename(editor.go_to(file, marked), id).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
    for (file, text, cause) in [
        (
            "mods/a/items.ron",
            "[(patch: \"co|al\", price: 3)]",
            "only the entries that it adds",
        ),
        (
            "items_new.ron",
            "[(extends: \"nothi|ng\")]",
            "there is no item `nothing`",
        ),
        (
            "items_new.ron",
            "[(extends: \"co|al\", ",
            "items_new.ron has a syntax error",
        ),
        (
            "items_new.ron",
            "[(id: \"ne|w\", ",
            "items_new.ron has a syntax error",
        ),
    ] {
        let refusal = editor
            .set(file, text)
            .ask("prepareRename", json!({}))
            .unwrap_err()
            .message;
        assert!(refusal.contains(cause), "{refusal}");
        assert_eq!(rename(&mut editor, "other").unwrap_err(), refusal);
    }
}
