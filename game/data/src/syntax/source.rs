//! A file's bytes as text.
//!
//! UTF-8 and UTF-16 are read, with or without a byte-order mark, and UTF-8 is written. Any other
//! encoding would have to be guessed, so it is an error.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::SyntaxError;

pub(super) const SAVE_AS_UTF8: &str = "save it again with the encoding UTF-8";
const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Source {
    /// Its name within the data folder.
    pub name: String,
    pub text: String,
    /// Why the text is missing or cannot be trusted.
    pub unreadable: Option<SyntaxError>,
    /// It stands in for an optional file that is not on disk.
    pub absent: bool,
    /// The file starts with the byte-order mark of UTF-8, which an edit keeps.
    marked: bool,
    line_starts: Vec<usize>,
}

impl Source {
    pub fn new(name: &str, text: String) -> Self {
        let bytes = text.as_bytes();
        let ends_line = |&at: &usize| {
            bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'))
        };
        let after_line_ends = (0..bytes.len()).filter(ends_line).map(|at| at + 1);
        Self {
            name: name.to_owned(),
            line_starts: std::iter::once(0).chain(after_line_ends).collect(),
            text,
            ..Self::default()
        }
    }

    pub fn unreadable(name: &str, message: String, help: &str) -> Self {
        Self {
            unreadable: Some(SyntaxError::new(0..0, message, help)),
            ..Self::new(name, String::new())
        }
    }

    /// An empty list or record in place of an optional file, so that it can be shown and edited.
    pub fn absent(name: &str, empty: &str) -> Self {
        Self {
            absent: true,
            ..Self::new(name, empty.to_owned())
        }
    }

    pub fn decode(name: &str, bytes: &[u8]) -> Self {
        // RON starts with an ASCII character, which in UTF-16 has a zero byte.
        let unless_marked = match bytes {
            [_, 0, ..] => UTF_16LE,
            [0, _, ..] => UTF_16BE,
            _ => UTF_8,
        };
        let (text, encoding, malformed) = unless_marked.decode(bytes);
        let unreadable = malformed.then(|| {
            let at = text.find(char::REPLACEMENT_CHARACTER).unwrap_or_default();
            let message = format!("this character is not {}: the file was saved in another encoding, such as ANSI (Windows-1252)", encoding.name());
            SyntaxError::new(at..at, message, SAVE_AS_UTF8)
        });
        Self {
            unreadable,
            marked: bytes.starts_with(BYTE_ORDER_MARK.as_bytes()),
            ..Self::new(name, text.into_owned())
        }
    }

    /// The same file with other text.
    pub fn with_text(&self, text: String) -> Self {
        Self {
            marked: self.marked,
            ..Self::new(&self.name, text)
        }
    }

    /// What to write to disk.
    pub fn bytes(&self) -> Vec<u8> {
        let mark = if self.marked { BYTE_ORDER_MARK } else { "" };
        [mark, &self.text].concat().into_bytes()
    }

    /// The line of an offset: its number from 1, and its bytes without the line end.
    pub fn line(&self, offset: usize) -> (usize, std::ops::Range<usize>) {
        let number = self.line_starts.partition_point(|&start| start <= offset);
        let start = self.line_starts[number - 1];
        let end = self
            .line_starts
            .get(number)
            .copied()
            .unwrap_or(self.text.len());
        (
            number,
            start..start + self.text[start..end].trim_end_matches(['\r', '\n']).len(),
        )
    }
}
