//! Completion: works out what is being typed and what it would replace, and picks the offers that fit it.

use std::{collections::HashSet, ops::Range};

use lsp_types::{CompletionItem, CompletionList, Documentation, InsertTextFormat};

use super::{
    markdown,
    offers::{self, Offer, Writing},
};
use crate::{
    meaning::View,
    outline::{Form, Piece, Place},
};

/// An editor is slow to take in thousands. It asks again as more is typed.
const MOST_OFFERS: usize = 200;

pub fn complete(view: &View, cursor: usize, takes_snippets: bool) -> Option<CompletionList> {
    let text = &view.document.source.text;
    let (mut quotes, mut has_brackets) = (Quotes::Absent, false);
    let (replaced, offers) = match view.document.outline().place(cursor)? {
        Place::Key(piece) => (
            piece.key_bytes(),
            offers::fields(view, piece.parent()?, piece.key()),
        ),
        Place::BeforeValue(piece) => (cursor..cursor, offers::for_field(view, piece, false)?),
        // A comma must come first.
        Place::Within(_) if text[..cursor].ends_with([')', ']']) => return None,
        Place::Within(group) => (cursor..cursor, members(view, group)),
        Place::Head(piece) => match piece.form() {
            Form::Text { is_closed } => {
                let replaced;
                (replaced, quotes) = within_quotes(text, piece.inside(), is_closed, cursor)?;
                (replaced, offers::for_field(view, piece, true)?)
            }
            form => {
                has_brackets = form == Form::Round;
                match piece.key() {
                    Some(_) => (piece.head(), offers::for_field(view, piece, false)?),
                    None => (piece.head(), members(view, piece.parent()?)),
                }
            }
        },
    };
    let offers = Vec::from_iter(fitting(offers, &text[replaced.start..cursor]).take(MOST_OFFERS));
    let is_incomplete = offers.len() == MOST_OFFERS || !replaced.is_empty();
    let range = view.document.range(replaced);
    let item = |(rank, offer): (usize, Offer)| {
        let label = offer.label.into_owned();
        let of_entry = |field| Some(offer.entry?.text(field)?.into());
        let (detail, doc) = (
            offer.detail.or_else(|| of_entry("name")),
            offer.doc.or_else(|| of_entry("description")),
        );
        let snippet = offer.snippet.filter(|_| takes_snippets && !has_brackets);
        let written = match (offer.writing, quotes) {
            (Writing::Quoted, Quotes::Absent) => format!("\"{label}\""),
            (Writing::Quoted, Quotes::Open) => format!("{label}\""),
            (Writing::WithColon, _) => format!("{label}: "),
            _ => label.clone(),
        };
        CompletionItem {
            kind: Some(offer.kind),
            detail: detail.map(Into::into),
            documentation: doc.map(|it| Documentation::MarkupContent(markdown(it.into()))),
            sort_text: Some(format!("{rank:03}")),
            insert_text_format: snippet.as_ref().map(|_| InsertTextFormat::SNIPPET),
            text_edit: Some(lsp_types::TextEdit::new(range, snippet.unwrap_or(written)).into()),
            label,
            ..CompletionItem::default()
        }
    };
    let items = offers.into_iter().enumerate().map(item).collect();
    Some(CompletionList {
        is_incomplete,
        items,
    })
}

/// The quotes that the text already has round the cursor.
#[derive(Clone, Copy)]
enum Quotes {
    Absent,
    Open,
    Both,
}

/// What an offer replaces in a text. Where that is not closed, the rest of the line is no part of it.
fn within_quotes(
    text: &str,
    inside: Range<usize>,
    is_closed: bool,
    cursor: usize,
) -> Option<(Range<usize>, Quotes)> {
    let after = text
        .get(cursor..inside.end)
        .filter(|_| cursor >= inside.start)?;
    if is_closed && !text[inside.clone()].contains(['\r', '\n']) {
        return Some((inside, Quotes::Both));
    }
    let rest = after.trim_start_matches(|it: char| it.is_alphanumeric() || "_-./".contains(it));
    let replaced = inside.start..inside.end - rest.len();
    let quotes = if text[replaced.end..].starts_with('"') {
        Quotes::Both
    } else {
        Quotes::Open
    };
    (!text[replaced.clone()].contains(['\r', '\n'])).then_some((replaced, quotes))
}

/// What a new member of a group may start with.
fn members<'a>(view: &View<'a>, group: Piece) -> Vec<Offer<'a>> {
    let unnamed = view.slot(group).and_then(|slot| slot.unnamed_member(group));
    let mut offers = unnamed.map_or_else(Vec::new, |slot| offers::values(view, slot, false));
    if group.form() == Form::Round {
        offers.extend(offers::fields(view, group, None));
    }
    offers
}

/// Those that start with what was typed, then those that hold it, then those that have its letters in
/// order. An id or a picture that a mod replaces is offered once.
fn fitting<'a>(offers: Vec<Offer<'a>>, typed: &str) -> impl Iterator<Item = Offer<'a>> {
    let typed = typed.to_lowercase();
    let mut ranks: [Vec<Offer>; 3] = Default::default();
    for offer in offers {
        let label = offer.label.to_lowercase();
        let mut letters = label.chars();
        if !typed.chars().all(|wanted| letters.any(|it| it == wanted)) {
            continue;
        }
        ranks[label.find(&typed).map_or(2, |at| at.min(1))].push(offer);
    }
    let mut seen = HashSet::new();
    ranks
        .into_iter()
        .flatten()
        .filter(move |it| seen.insert(it.label.clone()))
}
