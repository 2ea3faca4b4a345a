//! The brackets, names and values of a file, even of one that is half typed.
//!
//! The loader's `parse` decides what is good syntax. An outline judges nothing: it lets a text
//! editor tell what is at a place. For a file that parses, both have the same nesting. In one whose
//! brackets do not match, a row that starts a line ends all that was opened at its indent or deeper.

mod builder;
mod piece;
mod tokens;

use std::{ops::Range, sync::Arc};

use builder::Builder;
use overburden_loader::syntax::Source;
pub use piece::{Form, Piece, Place};

#[derive(Debug)]
pub struct Outline {
    source: Arc<Source>,
    /// In the order of the text, so a group comes before its members.
    pieces: Vec<Stored>,
    comments: Vec<Range<usize>>,
}

/// A large file has a hundred thousand of these, made again at each keystroke, so they are kept small.
#[derive(Debug)]
struct Stored {
    /// How many pieces before this one its group is, or 0 if it is in none.
    to_parent: u32,
    /// How many pieces are within it, at any depth.
    descendants: u32,
    /// Empty if it has no field name. Either way, the piece starts here.
    key: Bytes,
    head: Bytes,
    inside: Bytes,
    form: Form,
}

/// A start and an end.
type Bytes = [u32; 2];

impl Outline {
    pub fn new(source: Arc<Source>) -> Self {
        let mut read = Builder::read(&source.text, true);
        // If the indents have ended a group that a bracket would have, that bracket is left over.
        if read.has_stray_bracket {
            let strict = Builder::read(&source.text, false);
            read = if strict.is_balanced { strict } else { read };
        }
        let (pieces, comments) = (read.pieces, read.comments);
        Self {
            source,
            pieces,
            comments,
        }
    }

    /// The list or record that the file is.
    pub fn root(&self) -> Option<Piece<'_>> {
        self.pieces().next()
    }

    /// Every value at any depth, in the order of the text.
    pub fn pieces(&self) -> impl Iterator<Item = Piece<'_>> {
        (0..self.pieces.len()).map(|index| Piece::new(self, index))
    }

    /// What a cursor at this offset is in or touches. `None` in a comment, and outside all brackets.
    pub fn place(&self, offset: usize) -> Option<Place<'_>> {
        let comment = self.comments.partition_point(|it| it.start < offset);
        if let Some(comment) = self.comments[..comment].last()
            && offset
                < comment.end + usize::from(!self.source.text[comment.clone()].ends_with("*/"))
        {
            return None;
        }
        let after = self
            .pieces
            .partition_point(|it| it.key[0] as usize <= offset);
        let piece = Piece::new(self, after.checked_sub(1)?);
        let (key, head) = (piece.key_bytes(), piece.head());
        if !key.is_empty() && offset <= key.end {
            Some(Place::Key(piece))
        } else if offset < head.start || piece.form() == Form::Missing && offset == head.start {
            Some(Place::BeforeValue(piece))
        } else if offset <= head.end && !head.is_empty() {
            Some(Place::Head(piece))
        } else {
            let holds_it = |group: &Piece| {
                let inside = group.inside();
                group.form().is_group() && (inside.start..=inside.end).contains(&offset)
            };
            piece.lineage().find(holds_it).map(Place::Within)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The nesting, written back with all its brackets and quotes.
    fn mended(text: &str) -> String {
        fn write(piece: Piece) -> String {
            let members = Vec::from_iter(piece.members().map(write)).join(" ");
            let key = piece.key().map(|key| format!("{key}:")).unwrap_or_default();
            key + &match piece.form() {
                Form::Round => format!("{}({members})", piece.content()),
                Form::List => format!("[{members}]"),
                Form::Text { .. } => format!("<{}>", piece.content()),
                Form::Word | Form::Missing => piece.content().to_owned(),
            }
        }
        let outline = Outline::new(Arc::new(Source::new("", text.to_owned())));
        write(outline.root().unwrap())
    }

    #[test]
    fn good_syntax_keeps_its_nesting_however_it_is_laid_out() {
        let text = "#![enable(implicit_some)]\n[(a: [\n(r#use: Dig /* ) /* ] */ */\n(b: -1.5)), // (\r\
            (c: r#\"x\")\"#\u{a0}, d: \"\\\"\n]\")])]";
        assert!(overburden_loader::syntax::parse(text, 0).is_ok());
        assert_eq!(
            mended(text),
            "[(a:[(use:Dig(b:-1.5)) (c:<x\")> d:<\\\"\n]>)])]"
        );
    }

    #[test]
    fn a_half_typed_row_does_not_swallow_the_next() {
        for (typed, read) in [
            ("(a: ", "(a:)"),
            ("(a: Di", "(a:Di)"),
            ("(a: 1, b", "(a:1 b)"),
            ("(a: [Give(item: \"co", "(a:[Give(item:<co>)])"),
            ("(a: \"co, b: \"x\"),", "(a:<co, b: \"x\"),>)"),
            ("(a: [1), ", "(a:[1])"),
            ("(a: 1)),", "(a:1)"),
        ] {
            let text = format!("[\n  {typed}\n  (id: \"next\"),\n]");
            assert_eq!(mended(&text), format!("[{read} (id:<next>)]"));
        }
    }
}
