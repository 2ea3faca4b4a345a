//! One value of an [`Outline`], and the way to its neighbours.

use std::{iter::successors, ops::Range};

use super::{Bytes, Outline, Stored};

/// A value, with its field name if it has one.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    outline: &'a Outline,
    index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Only the field name has been typed so far.
    Missing,
    /// A name or a number.
    Word,
    Text {
        is_closed: bool,
    },
    /// `(...)` or `Name(...)`
    Round,
    /// `[...]`
    List,
}

/// Where a cursor is.
#[derive(Clone, Copy)]
pub enum Place<'a> {
    /// On the field name.
    Key(Piece<'a>),
    /// After the colon, where a value is still to come.
    BeforeValue(Piece<'a>),
    /// On a word, a text, or the name before a bracket.
    Head(Piece<'a>),
    /// In this group, and on none of its members.
    Within(Piece<'a>),
}

impl Form {
    pub fn is_group(self) -> bool {
        matches!(self, Self::Round | Self::List)
    }

    pub fn is_text(self) -> bool {
        matches!(self, Self::Text { .. })
    }
}

impl<'a> Piece<'a> {
    pub(super) fn new(outline: &'a Outline, index: usize) -> Self {
        Self { outline, index }
    }

    fn stored(self) -> &'a Stored {
        &self.outline.pieces[self.index]
    }

    fn name_at(self, bytes: Range<usize>) -> &'a str {
        let written = &self.outline.source.text[bytes];
        written.strip_prefix("r#").unwrap_or(written)
    }

    pub fn form(self) -> Form {
        self.stored().form
    }

    pub fn key(self) -> Option<&'a str> {
        Some(self.name_at(self.key_bytes())).filter(|key| !key.is_empty())
    }

    pub fn key_bytes(self) -> Range<usize> {
        range(self.stored().key)
    }

    /// The word, the text with its quotes, or the name before the bracket.
    pub fn head(self) -> Range<usize> {
        range(self.stored().head)
    }

    /// What lies between the quotes or the brackets. For a word, that is the word.
    pub fn inside(self) -> Range<usize> {
        range(self.stored().inside)
    }

    /// The [`head`](Self::head) without any quotes. Escapes stay as they are written.
    pub fn content(self) -> &'a str {
        match self.form() {
            Form::Text { .. } => &self.outline.source.text[self.inside()],
            _ => self.name_at(self.head()),
        }
    }

    pub fn parent(self) -> Option<Self> {
        let distance = self.stored().to_parent as usize;
        (distance > 0).then(|| Self::new(self.outline, self.index - distance))
    }

    /// This piece, and then each group round it.
    pub fn lineage(self) -> impl Iterator<Item = Self> {
        successors(Some(self), |it| it.parent())
    }

    pub fn members(self) -> impl Iterator<Item = Self> {
        let after = |piece: Self| piece.index + 1 + piece.stored().descendants as usize;
        let end = after(self);
        let at = move |index| (index < end).then(|| Self::new(self.outline, index));
        successors(at(self.index + 1), move |it| at(after(*it)))
    }

    /// The value of a field, without any `Some(...)` round it.
    pub fn field(self, name: &str) -> Option<Self> {
        let value = self.members().find(|it| it.key() == Some(name))?;
        let wrapped = value.members().next().filter(|it| it.key().is_none());
        wrapped.filter(|_| value.is_some()).or(Some(value))
    }

    /// Whether it is `Some(...)`, which means the same as what is in it.
    pub fn is_some(self) -> bool {
        self.form() == Form::Round && self.content() == "Some"
    }
}

fn range([start, end]: Bytes) -> Range<usize> {
    start as usize..end as usize
}
