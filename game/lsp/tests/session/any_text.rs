//! Seeded properties that hold for any state of a file.

use lsp_server::ErrorCode;
use lsp_types::Range;
use overburden_loader::{DataFolder, syntax::parse};
use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;
use serde_json::{from_value, json};

use crate::editor::{Editor, position};

const FILES: [(&str, &str); 5] = [
    (
        "mods/a/mod.ron",
        "(name: \"Ä 🙂\", after: [], enabled: false)",
    ),
    (
        "mods/a/stats.ron",
        "[(id: \"luck\", was: [\"fortune\"], name: \"Luck\")]",
    ),
    (
        "mods/a/items.ron",
        "[\r\n(patch: \"sword\", stats: (luck: 1), r#use: Some(Strike(reach: 9))), /* é */\r\n(id: r\"a\", extends: \"vest\")]",
    ),
    (
        "mods/a/merchants.ron",
        "[(patch: \"random\", remove: (entries: [\"sword\"]), change: (entries: [(patch: \"coal\", weight: 2)]))]",
    ),
    (
        "triggers.ron",
        "[(id: \"t\", on: Every(seconds: 9), when: [Not(Any([Has(item: \"coal\")]))], then: [Gold(amount: 1)])]",
    ),
];
const SCRAPS: [&str; 22] = [
    "(", ")", "[", "]", "{", ",", ":", "\"", "'", "'\"'", "\\", "r#", "r#\"", "//", "/*", "#![",
    "\n", "\r\n", "🙂", "\u{feff}", "Some(", "patch: ",
];
const REQUESTS: [&str; 7] = [
    "completion",
    "hover",
    "definition",
    "references",
    "codeAction",
    "prepareRename",
    "rename",
];

/// An editor, and the name and text of each RON file in its folder.
fn start() -> (Editor, Vec<(String, String)>) {
    let mut editor = Editor::start();
    FILES
        .iter()
        .for_each(|(file, text)| editor.write(file, text));
    assert_eq!(editor.go_to(FILES[0].0, "(").problems(), [""; 0]);
    let folder = DataFolder::open(&editor.data);
    let names = folder
        .names()
        .filter(|it| it.ends_with(".ron"))
        .chain(FILES.map(|it| it.0));
    let files = names
        .map(|name| (name.to_owned(), editor.text(name)))
        .collect();
    (editor, files)
}

fn any_offset(text: &str, random: &mut Pcg32) -> usize {
    text.floor_char_boundary(random.gen_range(0..=text.len()))
}

#[test]
fn no_request_fails_at_any_place_of_a_mangled_file() {
    let ((mut editor, files), mut random) = (start(), Pcg32::seed_from_u64(1));
    for _ in 0..200 {
        let (file, whole) = files.choose(&mut random).unwrap();
        let (mut text, mut edited) = (whole.clone(), 0);
        for _ in 0..random.gen_range(0..4) {
            edited = any_offset(&text, &mut random);
            match random.gen_range(0..4) {
                0 => text.truncate(edited),
                1 => text.replace_range(edited..text.floor_char_boundary(edited + 5), ""),
                _ => text.insert_str(edited, SCRAPS.choose(&mut random).unwrap()),
            }
        }
        editor.set(file, &text).checked();
        // Every place near the last edit, and then a few anywhere.
        let near = (edited.saturating_sub(12)..edited + 12).filter(|&it| text.is_char_boundary(it));
        let places = Vec::from_iter(near.chain((0..12).map(|_| any_offset(&text, &mut random))));
        for (number, &offset) in places.iter().enumerate() {
            let at = position(&text, offset);
            let params = json!({
                "textDocument": { "uri": editor.uri(file) }, "position": at, "range": Range::new(at, at),
                "context": { "triggerKind": 1, "includeDeclaration": true, "diagnostics": [] }, "newName": "renamed",
            });
            // Each rename costs a check, so only the last place gets one.
            for what in &REQUESTS[..6 + usize::from(number + 1 == places.len())] {
                let answer = editor.request(&format!("textDocument/{what}"), params.clone());
                let is_fault = answer
                    .as_ref()
                    .is_err_and(|it| it.code != ErrorCode::RequestFailed as i32);
                assert!(!is_fault, "{what} at {at:?}: {answer:?} in\n{text}");
                // Editors drop an offer whose edit is not at the cursor, or not on one line.
                if let Ok(Range { start, end }) =
                    from_value(answer.unwrap_or_default()["items"][0]["textEdit"]["range"].clone())
                {
                    let is_in_line_end = text[..offset].ends_with('\r');
                    assert!(
                        start.line == end.line && (is_in_line_end || start <= at && at <= end),
                        "{at:?} in\n{text}"
                    );
                }
            }
        }
        editor.set(file, whole);
    }
}

#[test]
fn a_half_typed_file_has_one_problem_and_gives_no_other_file_any() {
    let ((mut editor, files), mut random) = (start(), Pcg32::seed_from_u64(2));
    for (file, whole) in &files {
        for attempt in 0..10 {
            let (before, after) = whole.split_at(any_offset(whole, &mut random));
            let text =
                [before, ["", after][attempt % 2]].join(["(", "\"", "[", "x y"][attempt % 4]);
            if parse(&text, 0).is_err() {
                let problems = editor.set(file, &text).problems();
                assert!(
                    problems.len() == 1 && problems[0].starts_with(file),
                    "{problems:#?} from\n{text}"
                );
            }
        }
        editor.set(file, whole).checked();
    }
}
