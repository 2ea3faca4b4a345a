//! One version of a file's text, and the editor's positions in it.
//!
//! The editor counts a line in UTF-16 units, and all else here counts bytes. A position that the
//! text does not have means the nearest one before it that it has.

use std::{
    ops::Range,
    sync::{Arc, OnceLock},
};

use lsp_types::{Position, TextDocumentContentChangeEvent, TextEdit, Url};
use overburden_loader::syntax::Source;

use crate::outline::Outline;

pub struct Document {
    pub source: Arc<Source>,
    /// `None` for a file that no editor can open, such as one in an archive or a built-in one.
    pub uri: Option<Url>,
    /// The editor's count of its edits, if it has the file open.
    pub version: Option<i32>,
    outline: OnceLock<Outline>,
}

impl Document {
    pub fn new(source: Arc<Source>, uri: Option<Url>, version: Option<i32>) -> Arc<Self> {
        Arc::new(Self {
            source,
            uri,
            version,
            outline: OnceLock::new(),
        })
    }

    /// Within the data folder.
    pub fn name(&self) -> &str {
        &self.source.name
    }

    pub fn outline(&self) -> &Outline {
        (self.outline).get_or_init(|| Outline::new(self.source.clone()))
    }

    /// Each change is measured against the text that the one before it leaves.
    pub fn changed(&self, changes: Vec<TextDocumentContentChangeEvent>, version: i32) -> Arc<Self> {
        let apply = |source: Arc<Source>, change: TextDocumentContentChangeEvent| {
            let Some(range) = change.range else {
                return Arc::new(source.with_text(change.text));
            };
            let start = offset(&source, range.start);
            let end = offset(&source, range.end).max(start);
            let text = [&source.text[..start], &change.text, &source.text[end..]].concat();
            Arc::new(source.with_text(text))
        };
        let source = changes.into_iter().fold(self.source.clone(), apply);
        Self::new(source, self.uri.clone(), Some(version))
    }

    pub fn range(&self, bytes: Range<usize>) -> lsp_types::Range {
        range(&self.source, bytes)
    }

    pub fn location(&self, bytes: Range<usize>) -> Option<lsp_types::Location> {
        Some(lsp_types::Location::new(
            self.uri.clone()?,
            self.range(bytes),
        ))
    }

    pub fn edit(&self, bytes: Range<usize>, text: String) -> TextEdit {
        TextEdit::new(self.range(bytes), text)
    }
}

pub fn offset(source: &Source, position: Position) -> usize {
    let Some(start) = source.line_start((position.line as usize).saturating_add(1)) else {
        return source.text.len();
    };
    let (line, mut units) = (source.line(start).1, 0);
    let passed = source.text[line.clone()]
        .char_indices()
        .find(|(_, letter)| {
            units += letter.len_utf16();
            units > position.character as usize
        });
    passed.map_or(line.end, |(at, _)| start + at)
}

pub fn range(source: &Source, bytes: Range<usize>) -> lsp_types::Range {
    let position = |offset: usize| {
        let (number, line) = source.line(offset);
        let before =
            &source.text[line.start..source.text.floor_char_boundary(offset.min(line.end))];
        // A generated file may be one very long line, and is then most likely plain ASCII.
        let units = match before.is_ascii() {
            true => before.len(),
            false => before.encode_utf16().count(),
        };
        Position::new(number as u32 - 1, units as u32)
    };
    lsp_types::Range::new(position(bytes.start), position(bytes.end))
}

#[test]
fn positions_count_utf16_units_and_every_sort_of_line_end() {
    let source = Source::new("", "é🙂x\r\nb\rc\n".to_owned());
    for (at, line, character) in [
        (2, 0, 1),
        (6, 0, 3),
        (7, 0, 4),
        (9, 1, 0),
        (12, 2, 1),
        (13, 3, 0),
    ] {
        let position = Position::new(line, character);
        assert_eq!(
            (offset(&source, position), range(&source, at..at).start),
            (at, position)
        );
    }
    let nearest = |line, character| offset(&source, Position::new(line, character));
    assert_eq!([nearest(0, 2), nearest(0, 99), nearest(99, 0)], [2, 7, 13]);
}
