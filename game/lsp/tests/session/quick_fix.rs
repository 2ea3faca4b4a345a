use serde_json::{Value, json};

use crate::editor::Editor;

fn fixes(editor: &mut Editor) -> Vec<Value> {
    let fixes = editor.ask("codeAction", json!({ "context": { "diagnostics": [] } }));
    fixes.unwrap().as_array().unwrap().clone()
}

#[test]
fn each_sort_of_guess_mends_its_problem() {
    let mut editor = Editor::start();
    let entry = |field| format!("[(name: \"🙂\", id: \"a\", extends: \"basic_shield\", {field})]");
    for (typed, mended) in [
        ("prise: 3", "price: 3"),
        ("stats: (atack: 3)", "stats: (attack: 3)"),
        ("worn: Offhand", "worn: OffHand"),
        ("worn: \"of_hand\"", "worn: OffHand"),
        ("use: Strkie(reach: 9)", "use: Strike(reach: 9)"),
        ("icon: \"icons/cole.png\"", "icon: \"art/icons/coal.png\""),
        (
            "on_hit: [Give(item: \"Tin Ore\")]",
            "on_hit: [Give(item: \"tin_ore\")]",
        ),
    ] {
        let fixes = fixes(editor.set("items_new.ron", &entry(typed)));
        assert_eq!(fixes.len(), 1, "{typed}: {:?}", editor.problems());
        editor.apply(&fixes[0]["edit"]);
        assert_eq!(editor.text("items_new.ron"), entry(mended));
    }
}

#[test]
fn only_the_cursors_line_has_fixes_and_the_one_at_the_cursor_is_first() {
    let mut editor = Editor::start();
    editor.set(
        "hotbar.ron",
        "(layout: [\"shovle\", \"be|tl\", \"qqq\",\n\"lfit\"])",
    );
    let titles = Vec::from_iter(fixes(&mut editor).into_iter().map(|it| it["title"].clone()));
    assert_eq!(titles, ["Change to `belt`", "Change to `shovel`"]);
}
