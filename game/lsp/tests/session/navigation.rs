use std::collections::HashSet;

use lsp_types::Location;
use overburden_loader::{DataFolder, check::Analysis};
use serde_json::{from_value, json};

use crate::editor::Editor;

fn definition(editor: &mut Editor) -> Option<Location> {
    from_value(editor.ask("definition", json!({})).unwrap()).unwrap()
}

fn references(editor: &mut Editor, with_declarations: bool) -> Vec<String> {
    let found = editor.ask(
        "references",
        json!({ "context": { "includeDeclaration": with_declarations } }),
    );
    let found: Option<Vec<Location>> = from_value(found.unwrap()).unwrap();
    Vec::from_iter(
        found
            .iter()
            .flatten()
            .map(|it| editor.quote(&it.uri, it.range)),
    )
}

#[test]
fn an_id_leads_to_the_entry_of_its_own_kind() {
    let mut editor = Editor::start();
    editor.write(
        "slots_more.ron",
        "[(name: \"🙂\", id: \"left_ear\", was: [\"ear\"])]",
    );
    editor.write("stats_more.ron", "[(id: \"luck\", name: \"Luck\")]");
    for (typed, wanted) in [
        ("[(extends: \"co|al\")]", "items.ron: coal"),
        ("[(use: Pour(material: \"co|al\"", "materials.ron: coal"),
        ("[(patch: \"|vest\"", "items_shop.ron: vest"),
        ("[(worn: Left|Ear)]", "slots_more.ron: left_ear"),
        ("[(worn: Some(Ear|))]", "slots_more.ron: left_ear"),
        ("[(stats: (lu|ck: 1))]", "stats_more.ron: luck"),
    ] {
        let found = definition(editor.set("items_new.ron", typed)).expect(typed);
        assert_eq!(editor.quote(&found.uri, found.range), wanted);
    }
}

#[test]
fn a_picture_leads_to_its_file_and_what_has_no_file_leads_nowhere() {
    let mut editor = Editor::start();
    let found = definition(editor.go_to("items.ron", "art/struc|tures/belt.png")).unwrap();
    assert_eq!(found.uri, editor.uri("art/structures/belt.png"));
    assert_eq!(definition(editor.go_to("items.ron", "Off|Hand")), None);
    assert_eq!(
        definition(editor.set("items_new.ron", "[(name: \"co|al\")]")),
        None
    );
}

#[test]
fn references_are_found_in_patches_and_in_files_that_do_not_parse() {
    let mut editor = Editor::start();
    let patch = "[(patch: \"general\", remove: (entries: [\"vest\"]), change: (entries: [(patch: \"vest\")]))]";
    editor.write("mods/a/merchants.ron", patch);
    editor.set(
        "items_new.ron",
        "[(name: \"vest\", /* \"vest\" */ extends: \"ve|st\", price: ",
    );
    let uses = [
        "items_new.ron",
        "merchants.ron",
        "mods/a/merchants.ron",
        "mods/a/merchants.ron",
    ]
    .map(|it| format!("{it}: vest"));
    assert_eq!(references(&mut editor, false), uses);
    assert!(references(&mut editor, true).contains(&"items_shop.ron: vest".into()));
}

#[test]
fn every_reference_that_the_checker_knows_is_found() {
    let mut editor = Editor::start();
    let analysis = Analysis::of_folder(overburden_data::kinds(), &DataFolder::open(&editor.data));
    let own = analysis
        .references
        .iter()
        .filter(|it| !analysis.sources[it.at.file].absent);
    let mut asked = HashSet::new();
    for reference in own.filter(|it| asked.insert(it.to)) {
        let source = &analysis.sources[reference.at.file];
        let (before, after) = source.text.split_at(reference.at.start + 1);
        let found = references(
            editor.set(&source.name, &format!("{before}|{after}")),
            false,
        );
        let known = (analysis.references.iter())
            .filter(|it| it.to == reference.to && !analysis.sources[it.at.file].absent);
        assert_eq!(found.len(), known.count(), "{found:?}");
    }
    assert!(asked.len() > 50);
}
