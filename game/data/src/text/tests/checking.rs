//! What `check` says about translations.

use super::{data, folder, mods};
use crate::text::{Words, check, languages::built_in};

/// Every problem but the keys that are missing.
fn warnings(files: &[(&str, &str)]) -> Vec<String> {
    let problems = check(&mods(&folder(files)), &data(), &["my-label".into()]);
    assert!(!problems.has_errors(), "{problems}");
    let lines = problems.iter().map(ToString::to_string);
    lines.filter(|line| !line.contains(" lacks ")).collect()
}

fn warning(text: &str) -> String {
    let [warning] = warnings(&[("fr/a.ftl", text)]).try_into().unwrap();
    warning
}

#[test]
fn a_folder_without_text_has_no_problems() {
    assert!(check(&mods(&folder(&[])), &data(), &[]).is_empty());
}

#[test]
fn the_built_in_languages_are_whole_and_sound() {
    for code in ["en", "de"] {
        let files = built_in(code);
        let files = files.iter().filter(|file| file.source.name != "data.ftl");
        let text: String = files.map(|it| it.source.text.clone() + "\n").collect();
        let folder = folder(&[(&format!("{code}/all.ftl"), &text)]);
        let problems = check(&mods(&folder), &data(), &[]);
        assert!(problems.is_empty(), "{problems}");
    }
}

#[test]
fn missing_keys_make_one_warning_for_each_english_file() {
    let problems = check(&mods(&folder(&[("fr/a.ftl", "")])), &data(), &[]);
    assert_eq!(
        problems.len(),
        Words::english().translations()[0].files.len()
    );
    let first = problems[0].to_string();
    assert!(
        first.contains("`fr` lacks `language-name`, ") && first.contains(" more"),
        "{first}"
    );
}

#[test]
fn names_labels_terms_and_quoted_messages_are_used() {
    let text = "item-turf = { -bog } { shared.part }\n .description = b\n-bog = c\n\
        shared =\n .part = d\nmy-label = e\nhint-udcber_hop = { $jump }";
    assert_eq!(warnings(&[("fr/a.ftl", text)]), [""; 0]);
}

#[test]
fn each_slip_is_named_with_its_place() {
    let cases = [
        (
            "item-peat = a\n .descripton = b\nspare = c",
            "2:3: warning: nothing uses `item-peat.descripton`, `spare` \
            (did you mean `item-peat.description`?)",
        ),
        (
            "ending = a\nending = b",
            "2:1: warning: this file repeats `ending`",
        ),
        (
            "refusal-locked = { $nmae }",
            "1:21: warning: the game passes no `$nmae` to `refusal-locked` (did you mean `name`?)",
        ),
        ("item-peat = { $jump }", "this message gets no variables"),
        ("ending = { ending }", "`ending` cannot be filled in"),
        ("ending = { name }", "`ending` cannot be filled in"),
    ];
    for (text, expected) in cases {
        let warning = warning(text);
        assert!(warning.contains(expected), "{warning}");
    }
}

#[test]
fn a_file_in_the_wrong_place_or_with_the_wrong_ending_is_pointed_out() {
    let found = warnings(&[("fr.ftl", ""), ("fr/a.ftl.txt", ""), ("fr/notes.txt", "")]);
    assert_eq!(found.len(), 2, "{found:?}");
    assert!(
        found
            .iter()
            .all(|it| it.contains("does not read this file"))
    );
}
