//! Turns the checker's "did you mean" into an edit.

use std::{collections::HashMap, ops::Range};

use lsp_types::{CodeAction, CodeActionKind, CodeActionOrCommand, WorkspaceEdit};
use overburden_loader::{Problem, guess, read::Spelling, schema::Shape};

use crate::{folder::diagnostic, meaning::View, outline::Place};

/// The fixes on the lines of a range. Some editors ask at the cursor alone, which is seldom on the very word.
pub fn fixes(
    view: &View,
    asked: lsp_types::Range,
    only: Option<Vec<CodeActionKind>>,
) -> Vec<CodeActionOrCommand> {
    let is_wanted = only.is_none_or(|kinds| kinds.contains(&CodeActionKind::QUICKFIX));
    let own =
        (view.snapshot.problems.iter()).filter(|it| is_wanted && it.file() == view.document.name());
    let lines = asked.start.line as usize + 1..=asked.end.line as usize + 1;
    let fix = |problem: &Problem| {
        let name = problem.guess()?;
        let (bytes, written) = replacement(view, problem.span().1, name)?;
        let edits = (
            view.document.uri.clone()?,
            vec![view.document.edit(bytes, written)],
        );
        Some(CodeAction {
            title: format!("Change to `{name}`"),
            kind: Some(CodeActionKind::QUICKFIX),
            diagnostics: Some(vec![diagnostic(problem, view.snapshot)]),
            edit: Some(WorkspaceEdit::new(HashMap::from([edits]))),
            is_preferred: Some(true),
            ..CodeAction::default()
        })
    };
    let mut fixes = Vec::from_iter(own.filter(|it| lines.contains(&it.line())).filter_map(fix));
    // The one at the cursor comes first.
    let is_at_cursor =
        |range: lsp_types::Range| range.start <= asked.end && asked.start <= range.end;
    fixes.sort_by_key(|fix| {
        !fix.diagnostics
            .iter()
            .flatten()
            .any(|it| is_at_cursor(it.range))
    });
    fixes.into_iter().map(Into::into).collect()
}

/// What to replace with the guess, and how to write it there. `None` unless the problem is at one word or text.
fn replacement(view: &View, at: Range<usize>, name: &str) -> Option<(Range<usize>, String)> {
    match view.document.outline().place(at.start)? {
        Place::Key(piece) if piece.key_bytes() == at => Some((at, Spelling::FieldName.write(name))),
        Place::Head(piece) if piece.head() == at => {
            // The guess at a vocabulary's name is RON already, with any quotes that it needs.
            let is_name = matches!(
                view.slot(piece).and_then(|it| it.shape()),
                Some(Shape::Name(_))
            );
            let bytes = match piece.form().is_text() && !is_name {
                true => misspelt_part(piece.content(), name),
                false => return Some((at, name.to_owned())),
            };
            let start = piece.inside().start;
            Some((start + bytes.start..start + bytes.end, name.to_owned()))
        }
        _ => None,
    }
}

/// A guess may be at one word of a text, such as the node in `first/Bush3` or an `{action}` in a hint.
fn misspelt_part(text: &str, name: &str) -> Range<usize> {
    let is_separator = |it: char| !it.is_alphanumeric() && it != '_' && it != '-';
    let is_near = |typed: &str| typed != name && guess(typed, [name]).is_some();
    let mut start = 0;
    let words = text.split_inclusive(is_separator).map(|piece| {
        start += piece.len();
        start - piece.len()..start - piece.len() + piece.trim_end_matches(is_separator).len()
    });
    let near = Vec::from_iter(words.filter(|word| is_near(&text[word.clone()])));
    let is_marked = |word: &&Range<usize>| text[..word.start].ends_with(['{', '/']);
    let part = near
        .iter()
        .find(is_marked)
        .filter(|_| !name.contains(is_separator));
    part.cloned().unwrap_or(0..text.len())
}

#[test]
fn a_guess_replaces_the_whole_text_unless_it_is_at_a_marked_word() {
    assert_eq!(misspelt_part("iron sword", "iron_sword"), 0..10);
    assert_eq!(misspelt_part("icons/cole.png", "art/icons/coal.png"), 0..14);
    assert_eq!(misspelt_part("first/Bsh3", "Bush3"), 6..10);
    assert_eq!(misspelt_part("To jumpé, {jump} or {jmup}.", "jump"), 22..26);
}
