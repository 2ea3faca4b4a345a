//! A file's text, with what is needed to point into it. It is always written back as UTF-8.

use std::io;

use super::SyntaxError;
use crate::{NotText, decode, storage::reason, text::SAVE_AS_UTF8};

const BYTE_ORDER_MARK: &str = "\u{feff}";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Source {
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
        // A text editor has this done at each keystroke, and a search for one letter is fastest.
        let after = |end: char| text.match_indices(end).map(|(at, _)| at + 1);
        let after_lone_returns = after('\r').filter(|&at| !text[at..].starts_with('\n'));
        let mut line_starts =
            Vec::from_iter([0].into_iter().chain(after('\n')).chain(after_lone_returns));
        line_starts.sort();
        Self {
            name: name.to_owned(),
            line_starts,
            text,
            ..Self::default()
        }
    }

    /// An empty list or record in place of an optional file, so that it can be shown and edited.
    pub fn absent(name: &str, empty: &str) -> Self {
        Self {
            absent: true,
            ..Self::new(name, empty.to_owned())
        }
    }

    /// A file as it was read, or with the reason why it could not be.
    pub fn of_file(name: &str, bytes: io::Result<Vec<u8>>) -> Self {
        let error = match bytes {
            Ok(bytes) => return Self::decode(name, &bytes),
            Err(error) => error,
        };
        let help = match error.kind() {
            io::ErrorKind::NotFound => "put it back in the data folder",
            io::ErrorKind::FileTooLarge => "split it into several files",
            _ => "see that it is a plain file that you may read",
        };
        let message = format!("this file cannot be read: {}", reason(&error));
        Self {
            unreadable: Some(SyntaxError::new(0..0, message, help)),
            ..Self::new(name, String::new())
        }
    }

    pub fn decode(name: &str, bytes: &[u8]) -> Self {
        let (text, unreadable) = match decode(bytes) {
            Ok(text) => (text, None),
            Err(NotText { so_far, at, cause }) => {
                (so_far, Some(SyntaxError::new(at..at, cause, SAVE_AS_UTF8)))
            }
        };
        Self {
            unreadable,
            marked: bytes.starts_with(BYTE_ORDER_MARK.as_bytes()),
            ..Self::new(name, text)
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

    /// The offset at which the line of this number from 1 starts, if there is such a line.
    pub fn line_start(&self, number: usize) -> Option<usize> {
        self.line_starts.get(number.checked_sub(1)?).copied()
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

/// The marks that a merge has left in a text, if it has any.
pub fn merge_conflict(text: &str) -> Option<SyntaxError> {
    let starts = ["<<<<<<<", ">>>>>>>", "======="]
        .into_iter()
        .flat_map(|mark| text.match_indices(mark));
    let (at, mark) = starts
        .filter(|&(at, _)| at == 0 || text[..at].ends_with(['\n', '\r']))
        .min()?;
    let help = "keep one side of it, and remove the lines of `<`, `=` and `>`";
    Some(SyntaxError::new(
        at..at + mark.len(),
        "this is a merge conflict",
        help,
    ))
}
