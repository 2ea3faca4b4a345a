//! Hover: what a field, an option or an id means, in the words of the reference.

use lsp_types::{Hover, HoverContents};
use overburden_loader::schema::{FieldDefault, Shape};

use super::{inherited, markdown};
use crate::{
    meaning::{Definition, FieldSlot, Mention, Slot, View},
    outline::{Form, Piece, Place},
};

pub fn hover(view: &View, cursor: usize) -> Option<Hover> {
    let (bytes, words) = match view.document.outline().place(cursor)? {
        Place::Key(piece) => (piece.key_bytes(), of_field(view, piece)?),
        Place::Head(piece) => {
            let words = of_id(view, piece).or_else(|| of_option(view, piece));
            (piece.head(), words.or_else(|| of_field(view, piece))?)
        }
        Place::BeforeValue(_) | Place::Within(_) => return None,
    };
    Some(Hover {
        contents: HoverContents::Markup(markdown(words)),
        range: Some(view.document.range(bytes)),
    })
}

/// The field that a piece is, or is a row of.
fn of_field(view: &View, piece: Piece) -> Option<String> {
    let named = piece.lineage().find(|it| it.key().is_some())?;
    let group = named.parent()?;
    let field = view.slot(group)?.field(group, named.key()?)?;
    let holds = (field.declared).map(|it| format!(": {}", it.shape.holds(str::to_owned)));
    Some(format!(
        "**{}**{}\n\n{}",
        field.name,
        holds.unwrap_or_default(),
        field_words(view, group, &field)
    ))
}

/// A field's meaning and default, and what other entries and patches have for it.
pub fn field_words(view: &View, group: Piece, field: &FieldSlot) -> String {
    let mut paragraphs = vec![field.doc.to_owned()];
    if let Some(declared) = field.declared {
        paragraphs.push(match &declared.default {
            FieldDefault::Required => "Required.".to_owned(),
            default => format!("Default: {}.", default.words()),
        });
        paragraphs.extend(inherited::of_field(view, group, field.name));
    }
    paragraphs.join("\n\n")
}

fn of_option(view: &View, piece: Piece) -> Option<String> {
    let Shape::Choice(_, options) = view.slot(piece)?.shape()? else {
        return None;
    };
    let option =
        (options.iter()).find(|it| it.name == piece.content() && !piece.form().is_text())?;
    let fields = (option.fields.iter().filter(|_| !option.wraps_one_value()))
        .map(|it| format!("\n- `{}`: {}", it.name, it.shape.holds(str::to_owned)));
    Some(format!(
        "**{}**\n\n{}\n{}",
        option.name,
        option.doc,
        String::from_iter(fields)
    ))
}

fn of_id(view: &View, piece: Piece) -> Option<String> {
    let mention = Mention::in_value(view.kinds, view.document.name(), piece)?;
    let entry = view.resolve(&mention)?;
    let mut paragraphs = vec![title(entry)];
    if mention.id != entry.id.content() {
        paragraphs.push(format!("`{}` is a former id.", mention.id));
    }
    paragraphs.extend(entry.text("description").map(str::to_owned));
    let row = piece.parent().filter(|it| it.form() == Form::Round);
    if matches!(piece.key(), Some("id" | "extends"))
        && let Some(row) = row.filter(|it| matches!(view.slot(*it), Some(Slot::Entry(_))))
    {
        paragraphs.extend(inherited::of_entry(view, row));
    }
    Some(paragraphs.join("\n\n"))
}

fn title(entry: Definition) -> String {
    let (source, id) = (&entry.document.source, entry.id.content());
    let line = source.line(entry.id.head().start).0;
    let name = entry.text("name").map(|name| format!("**{name}**: "));
    format!(
        "{}{} `{id}`, in `{}:{line}`",
        name.unwrap_or_default(),
        entry.noun,
        source.name
    )
}
