//! The places where an id is written: in quotes, as a bare name, or as the name of a field.

use std::ops::Range;

use overburden_loader::{
    check::Kinds,
    id::id_of_name,
    read::Spelling,
    schema::{Record, Shape, split_noun},
};

use super::Slot;
use crate::outline::{Form, Piece};

pub struct Mention {
    /// The kinds that it may name. There are several if it picks a row that may be an item or a material.
    pub nouns: Vec<&'static str>,
    pub id: String,
    /// Without any quotes.
    pub bytes: Range<usize>,
    pub spelling: Spelling,
    /// It gives an entry that id, as its own or as a former one.
    pub is_declaration: bool,
}

impl Mention {
    /// The id that a piece's value is, if it is one.
    pub fn in_value(kinds: Kinds, file: &str, piece: Piece) -> Option<Self> {
        let slot = Slot::of(kinds, file, piece)?;
        let is_bare = matches!(slot.shape(), Some(Shape::Name(_)))
            && !matches!(piece.content(), "None" | "Some");
        let (id, bytes, spelling) = match piece.form() {
            Form::Text { .. } => (piece.content().to_owned(), piece.inside(), Spelling::Quoted),
            Form::Word | Form::Round if is_bare => (
                id_of_name(piece.content()),
                piece.head(),
                Spelling::BareName,
            ),
            _ => return None,
        };
        let nouns = Vec::from_iter(slot.nouns().into_iter().map(|it| split_noun(it).0));
        let is_declaration = matches!(slot, Slot::OwnId(_) | Slot::FormerIds(_));
        (!nouns.is_empty()).then_some(Self {
            nouns,
            id,
            bytes,
            spelling,
            is_declaration,
        })
    }

    /// The id that a piece's field name is, as in `stats: (attack: 4)`.
    pub fn in_key(kinds: Kinds, file: &str, piece: Piece) -> Option<Self> {
        let group = piece.parent()?;
        let noun = Slot::of(kinds, file, group)?
            .records(group)
            .first()?
            .keyed_by?;
        Some(Self {
            nouns: vec![noun],
            id: piece.key()?.to_owned(),
            bytes: piece.key_bytes(),
            spelling: Spelling::FieldName,
            is_declaration: false,
        })
    }
}

impl Slot {
    /// The kinds whose ids may stand here, as a [`Shape::Reference`] names them.
    pub fn nouns(self) -> Vec<&'static str> {
        let noun = |shape: &Shape| match *shape.required() {
            Shape::Reference(noun) | Shape::Name(noun) => Some(noun),
            _ => None,
        };
        // A row goes by the first text in it.
        let of_row =
            |record: &Record| {
                let mut shapes = record.fields.iter().map(|it| it.shape.required());
                noun(shapes.find(|it| {
                    matches!(it, Shape::Text(_) | Shape::Colour) || noun(it).is_some()
                })?)
            };
        let mut nouns = match (self, self.shape()) {
            (Self::OwnId(kind) | Self::FormerIds(kind) | Self::Patched(kind), _) => vec![kind.noun],
            (Self::RowSelector(_), Some(Shape::Record(record))) => Vec::from_iter(of_row(record)),
            (Self::RowSelector(_), Some(Shape::Choice(_, options))) => {
                options.iter().filter_map(of_row).collect()
            }
            (_, shape) => Vec::from_iter(shape.and_then(noun)),
        };
        nouns.sort_unstable();
        nouns.dedup();
        nouns
    }
}
