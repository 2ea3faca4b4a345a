use std::sync::Arc;

use lsp_types::DiagnosticSeverity;
use overburden_loader::{
    DataFolder,
    check::{OtherFiles, Review},
    syntax::{Source, Span},
};

use crate::editor::Editor;

#[test]
fn an_unsaved_edit_has_problems_in_other_files_until_it_is_mended() {
    let mut editor = Editor::start();
    let problems = editor
        .replace("items.ron", "id: \"dagger\"", "id: \"sword\"")
        .problems();
    assert!(problems[0].starts_with("items.ron: \"sword\": the item id `sword` is used twice"));
    assert!(problems[1].starts_with("merchants.ron: \"dagger\": there is no item `dagger`"));
    let twice = editor.diagnostics("items.ron").remove(0);
    assert_eq!(twice.severity, Some(DiagnosticSeverity::ERROR));
    let first = &twice.related_information.unwrap()[0].location;
    assert_eq!(first.range.start.line + 1, twice.range.start.line);
    assert!(
        editor
            .replace("items.ron", "id: \"sword\"", "id: \"dagger\"")
            .problems()
            .is_empty()
    );
}

#[test]
fn closing_a_file_drops_its_unsaved_text_and_closing_the_last_clears_all() {
    let mut editor = Editor::start();
    editor.write("items_bad.ron", "[(patch: \"coal\", price: -1)]");
    editor.go_to("tuning.ron", "(");
    assert_eq!(
        editor
            .replace("hotbar.ron", "\"lift\"", "\"lfit\"")
            .problems()
            .len(),
        2
    );
    editor.close("hotbar.ron");
    assert!(editor.wait_for_problems(1)[0].starts_with("items_bad.ron: -1"));
    editor.close("tuning.ron");
    editor.wait_for_problems(0);
    assert_eq!(editor.go_to("tuning.ron", "(").problems().len(), 1);
}

#[test]
fn a_file_that_was_never_saved_is_part_of_the_data() {
    let mut editor = Editor::start();
    assert_eq!(
        editor
            .replace("hotbar.ron", "\"lift\"", "\"spade\"")
            .problems()
            .len(),
        1
    );
    assert!(
        editor
            .set("items_new.ron", "[(id: \"spade\", extends: \"shovel\")]")
            .problems()
            .is_empty()
    );
    let problems = editor
        .set("mods/new/items.ron", "[(patch: \"spade\", prise: 1)]")
        .problems();
    assert!(
        problems[0].starts_with("mods/new/items.ron: prise: Item has no field"),
        "{problems:?}"
    );
}

#[test]
fn what_another_program_writes_is_checked_unasked() {
    let mut editor = Editor::start();
    assert_eq!(
        editor
            .replace("hotbar.ron", "\"lift\"", "\"spade\"")
            .problems()
            .len(),
        1
    );
    editor.write("items_more.ron", "[(id: \"spade\", extends: \"shovel\")]");
    editor.wait_for_problems(0);
    std::fs::remove_file(editor.data.join("items_more.ron")).unwrap();
    assert!(editor.wait_for_problems(1)[0].contains("there is no item `spade`"));
}

#[test]
fn the_right_text_is_underlined_after_emoji_crlf_and_a_byte_order_mark() {
    let text = "[(id: \"a\", extends: \"coal\", name: \"🙂é\", price: -1),\r\n\
        (name: \"𝄞🙂\", id: \"b\", extends: \"coal\", price: -2)]";
    let mut editor = Editor::start();
    editor.write("items_a.ron", &format!("\u{feff}{text}"));
    let saved = editor.go_to("hotbar.ron", "(").problems();
    assert!(saved[0].starts_with("items_a.ron: -1: ") && saved[1].starts_with("items_a.ron: -2: "));
    assert_eq!(editor.set("items_a.ron", text).problems(), saved);
    // Some editors leave the mark in the text.
    assert_eq!(
        editor
            .set("items_a.ron", &format!("\u{feff}{text}"))
            .problems(),
        saved
    );
    assert_eq!(
        editor.replace("items_a.ron", "-2", "2").problems(),
        saved[..1]
    );
}

#[test]
fn a_mod_that_is_off_is_checked_while_it_is_open_with_the_mods_that_it_needs() {
    let mut editor = Editor::start();
    editor.write("mods/gems/mod.ron", "(enabled: false)");
    editor.write(
        "mods/gems/items.ron",
        "[(id: \"ruby\", extends: \"cowhide\")]",
    );
    editor.write("mods/dear/mod.ron", "(enabled: false, after: [\"gems\"])");
    editor.write("mods/dear/items.ron", "[(patch: \"ruby\", price: -1)]");
    assert!(editor.go_to("hotbar.ron", "(").problems().is_empty());
    let problems = editor.go_to("mods/dear/items.ron", "[").problems();
    assert!(
        problems.len() == 1 && problems[0].contains("`price` cannot be -1"),
        "{problems:?}"
    );
    let half_typed = editor
        .replace("mods/dear/mod.ron", "])", "], name: \"")
        .problems();
    assert!(
        half_typed.len() == 1 && half_typed[0].starts_with("mods/dear/mod.ron"),
        "{half_typed:?}"
    );
    editor.close("mods/dear/mod.ron");
    editor.close("mods/dear/items.ron");
    assert!(editor.go_to("hotbar.ron", "(").problems().is_empty());
}

#[test]
fn the_options_switch_mods() {
    let mut editor =
        Editor::start_with(|server, _| server.mods = vec![("a".into(), true), ("b".into(), false)]);
    editor.write("mods/a/mod.ron", "(enabled: false)");
    editor.write("mods/a/items.ron", "[(patch: \"coal\", price: -1)]");
    editor.write("mods/b/items.ron", "[(patch: \"sword\", price: -2)]");
    let problems = editor.go_to("hotbar.ron", "(").problems();
    assert!(
        problems.len() == 1 && problems[0].starts_with("mods/a/"),
        "{problems:?}"
    );
}

#[test]
fn a_problem_with_no_file_to_open_is_shown_in_an_open_one() {
    let mut editor = Editor::start();
    std::fs::remove_file(editor.data.join("tuning.ron")).unwrap();
    let problems = editor.go_to("hotbar.ron", "(").problems();
    assert!(
        problems[0].starts_with("hotbar.ron: : tuning.ron:1: this file cannot be read"),
        "{problems:?}"
    );
}

/// A file that holds the id of one item.
#[derive(Debug)]
struct Scene(Arc<Source>);

impl OtherFiles for Scene {
    fn sources(&self) -> Vec<Arc<Source>> {
        vec![self.0.clone()]
    }

    fn review(&self, review: &mut Review) {
        if review.analysis.ids.find("item", &self.0.text).is_none() {
            review
                .findings
                .error(Span::start_of(review.analysis.sources.len()), "unknown");
        }
    }

    fn uses(&self, _: &dyn Fn(&str, &str) -> bool) -> Vec<String> {
        Vec::new()
    }
}

#[test]
fn other_files_are_held_against_the_unsaved_text_and_read_again_when_saved() {
    let read = |folder: &DataFolder| Some(Box::new(Scene(folder.source("cave.scene").into())) as _);
    let mut editor = Editor::start_with(|server, _| server.other_files = read);
    editor.write("cave.scene", "spade");
    assert_eq!(
        editor.go_to("hotbar.ron", "(").wait_for_problems(1),
        ["cave.scene: : unknown"]
    );
    assert!(
        editor
            .set("items_new.ron", "[(id: \"spade\", extends: \"shovel\")]")
            .problems()
            .is_empty()
    );
    editor.write("cave.scene", "fork");
    editor.wait_for_problems(1);
}
