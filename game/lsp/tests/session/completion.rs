use serde_json::{Value, json};

use crate::editor::Editor;

fn items(editor: &mut Editor) -> Vec<Value> {
    let list = editor.ask("completion", json!({})).unwrap();
    list["items"].as_array().cloned().unwrap_or_default()
}

fn labels(editor: &mut Editor) -> Vec<String> {
    Vec::from_iter(
        items(editor)
            .iter()
            .map(|it| it["label"].as_str().unwrap().to_owned()),
    )
}

/// Each case is a file's text, and that text once the first offer is taken.
fn assert_completes(editor: &mut Editor, file: &str, cases: &[(&str, &str)]) {
    for (typed, wanted) in cases {
        let offers = items(editor.set(file, typed).checked());
        let first = offers
            .first()
            .unwrap_or_else(|| panic!("nothing is offered in {typed}"));
        editor.apply(&json!({ "changes": { editor.uri(file): [first["textEdit"]] } }));
        assert_eq!(editor.text(file), *wanted);
    }
}

#[test]
fn fields_options_ids_and_pictures_complete_in_text_that_does_not_parse() {
    let cases = [
        ("[(name: \"🙂\", pri|", "[(name: \"🙂\", price: "),
        ("[(pr|ise: 3)]", "[(price: 3)]"),
        ("[(stats: (def|", "[(stats: (defence: "),
        ("[(use: Some(Dig(rad|", "[(use: Some(Dig(radius: "),
        ("[(use: po|", "[(use: Pour(material: $1)"),
        (
            "[(use: Po|(material: \"coal\"))]",
            "[(use: Pour(material: \"coal\"))]",
        ),
        (
            "[(worn: Of|\r\n price: 3)]",
            "[(worn: OffHand\r\n price: 3)]",
        ),
        ("[(worn: \"of|\")]", "[(worn: \"off_hand\")]"),
        ("[(worn: No|)]", "[(worn: None)]"),
        ("[(extends: sho|", "[(extends: \"shovel\""),
        ("[(extends: \"hp_p|", "[(extends: \"basic_hp_potion\""),
        (
            "[(extends: \"sho|, name: \"A\")]",
            "[(extends: \"shovel\", name: \"A\")]",
        ),
        ("[(extends: \"s|word\")]", "[(extends: \"shovel\")]"),
        (
            "[(icon: \"icons/cowh|\")]",
            "[(icon: \"art/icons/cowhide.png\")]",
        ),
        (
            "[(on_hit: [Give(item: \"dyn|",
            "[(on_hit: [Give(item: \"dynamite\"",
        ),
        (
            "[(on_hit: [Fill(material: \"ai|",
            "[(on_hit: [Fill(material: \"air\"",
        ),
    ];
    assert_completes(&mut Editor::start(), "items_new.ron", &cases);
}

#[test]
fn conditions_complete_at_any_depth() {
    let cases = [
        ("[(when: [Not(Wou|", "[(when: [Not(Wounded"),
        ("[(when: [An|", "[(when: [Any($1)"),
        (
            "[(when: [Any([Swims, Not(Has(item: \"cow|",
            "[(when: [Any([Swims, Not(Has(item: \"cowhide\"",
        ),
    ];
    assert_completes(&mut Editor::start(), "triggers.ron", &cases);
}

#[test]
fn every_part_of_a_patch_completes() {
    let mut editor = Editor::start();
    let cases = [
        ("[(pat|", "[(patch: "),
        ("[(patch: \"gen|", "[(patch: \"general\""),
        ("[(add: (ent|", "[(add: (entries: "),
        (
            "[(add: (entries: [(always: t|",
            "[(add: (entries: [(always: true",
        ),
        (
            "[(change: (entries: [(patch: \"peb|",
            "[(change: (entries: [(patch: \"pebble\"",
        ),
        (
            "[(change: (entries: [(patch: \"vest\", wei|",
            "[(change: (entries: [(patch: \"vest\", weight: ",
        ),
        (
            "[(remove: (entries: [\"bla|",
            "[(remove: (entries: [\"blade\"",
        ),
    ];
    assert_completes(&mut editor, "mods/mine/merchants.ron", &cases);
    assert_completes(
        &mut editor,
        "mods/mine/hotbar.ron",
        &[(
            "(add: (kit: [(item: \"dag|",
            "(add: (kit: [(item: \"dagger\"",
        )],
    );
    let cases = [
        ("(ena|", "(enabled: "),
        ("(after: [\"|", "(after: [\"mine\""),
    ];
    assert_completes(&mut editor, "mods/other/mod.ron", &cases);
    let lists = labels(editor.set("mods/mine/merchants.ron", "[(remove: (|"));
    assert!(
        lists.contains(&"entries".into())
            && !lists.contains(&"draw".into())
            && !lists.contains(&"was".into())
    );
}

#[test]
fn required_fields_come_first_and_written_ones_are_left_out() {
    let fields = labels(Editor::start().set("items_new.ron", "[(id: \"a\", |, price: 3)]"));
    assert_eq!(fields[..2], ["name", "category"]);
    assert!(
        ["id", "price", "patch"]
            .iter()
            .all(|it| !fields.contains(&it.to_string()))
    );
}

#[test]
fn the_entries_round_a_half_typed_one_are_offered() {
    let mut editor = Editor::start();
    let typed = "    (id: \"new\", on_hit: [Give(item: \"s|\n    (id: \"dagger\"";
    let offered = labels(
        editor
            .replace("items.ron", "    (id: \"dagger\"", typed)
            .checked(),
    );
    assert_eq!(offered[..3], ["shovel", "sword", "slime_gel"]);
}

#[test]
fn a_vocabulary_gives_its_fields_even_while_it_is_half_typed() {
    let mut editor = Editor::start();
    editor
        .set("stats_new.ron", "[(id: \"luck\", name: \"Luck\")]")
        .checked();
    editor
        .set("stats_new.ron", "[(id: \"luck\", name: \"Luck\"), (")
        .checked();
    assert_eq!(
        labels(editor.set("items_new.ron", "[(stats: (luc|")),
        ["luck"]
    );
}

#[test]
fn the_games_own_files_are_offered_nothing_of_a_mods() {
    let mut editor = Editor::start();
    editor.write(
        "mods/gems/items.ron",
        "[(id: \"ruby\", extends: \"cowhide\")]",
    );
    assert!(labels(editor.set("items_new.ron", "[(extends: \"ruby|")).is_empty());
    assert_eq!(
        labels(editor.set("mods/mine/items.ron", "[(extends: \"ruby|")),
        ["ruby"]
    );
}

#[test]
fn nothing_is_offered_in_a_comment_in_free_text_or_after_a_value() {
    let mut editor = Editor::start();
    for typed in [
        "[( // pri|\n)]",
        "[( /* | */ )]",
        "[(name: \"|\")]",
        "[(id: \"|\")]",
        "[(extends: \"coal\"|)]",
        "[(stats: ()|)]",
        "[]|",
    ] {
        assert!(
            items(editor.set("items_new.ron", typed)).is_empty(),
            "{typed}"
        );
    }
}

#[test]
fn a_long_list_is_cut_and_narrows_as_more_is_typed() {
    let mut editor = Editor::start();
    let rows =
        String::from_iter((0..1000).map(|it| format!("(id: \"gem_{it}\", extends: \"cowhide\"),")));
    editor.write("items_many.ron", &format!("[{rows}]"));
    let list = editor
        .set("items_new.ron", "[(extends: \"|")
        .ask("completion", json!({}))
        .unwrap();
    assert!(list["isIncomplete"] == true && list["items"].as_array().unwrap().len() == 200);
    assert_eq!(
        labels(editor.set("items_new.ron", "[(extends: \"gem_999|")),
        ["gem_999"]
    );
}
