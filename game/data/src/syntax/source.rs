//! A file's bytes as text, in whichever of the usual ways it was saved.
//!
//! UTF-8 and UTF-16, with or without a byte-order mark, come back byte for byte from
//! [`Source::bytes`]. Any other encoding would have to be guessed, so it is a fault.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Encoding {
    #[default]
    Utf8,
    Utf16Little,
    Utf16Big,
}

/// Why a file has no usable text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Unreadable {
    pub offset: usize,
    pub message: String,
    pub help: &'static str,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Source {
    /// Its name within the data folder.
    pub name: String,
    pub text: String,
    pub unreadable: Option<Unreadable>,
    encoding: Encoding,
    marked: bool,
    line_starts: Vec<usize>,
}

const SAVE_AS_UTF8: &str = "save it again with the encoding UTF-8";

impl Source {
    pub fn new(name: &str, text: String) -> Self {
        Self {
            name: name.to_owned(),
            ..Self::default()
        }
        .with_text(text)
    }

    pub fn unreadable(name: &str, message: String, help: &'static str) -> Self {
        Self::new(name, String::new()).failing(0, message, help)
    }

    pub fn decode(name: &str, bytes: &[u8]) -> Self {
        let (encoding, mark) = match bytes {
            [0xff, 0xfe, 0, 0, ..]
            | [0, 0, 0xfe, 0xff, ..]
            | [1..=255, 0, 0, 0, ..]
            | [0, 0, 0, 1..=255, ..] => {
                return Self::unreadable(
                    name,
                    "this file's encoding is UTF-32".into(),
                    SAVE_AS_UTF8,
                );
            }
            [0xef, 0xbb, 0xbf, ..] => (Encoding::Utf8, 3),
            [0xff, 0xfe, ..] => (Encoding::Utf16Little, 2),
            [0xfe, 0xff, ..] => (Encoding::Utf16Big, 2),
            // RON starts with an ASCII character, which in UTF-16 has a zero byte.
            [1..=255, 0, ..] => (Encoding::Utf16Little, 0),
            [0, 1..=255, ..] => (Encoding::Utf16Big, 0),
            _ => (Encoding::Utf8, 0),
        };
        let blank = Self {
            name: name.to_owned(),
            encoding,
            marked: mark > 0,
            ..Self::default()
        };
        match encoding {
            Encoding::Utf8 => blank.with_utf8(&bytes[mark..]),
            Encoding::Utf16Little => blank.with_utf16(&bytes[mark..], u16::from_le_bytes),
            Encoding::Utf16Big => blank.with_utf16(&bytes[mark..], u16::from_be_bytes),
        }
    }

    fn with_utf8(&self, bytes: &[u8]) -> Self {
        let source = self.with_text(String::from_utf8_lossy(bytes).into_owned());
        let Err(error) = std::str::from_utf8(bytes) else {
            return source;
        };
        let message = "this character is not UTF-8: the file was saved in another encoding, such as ANSI (Windows-1252)";
        source.failing(error.valid_up_to(), message.into(), SAVE_AS_UTF8)
    }

    fn with_utf16(&self, bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Self {
        let (pairs, odd) = bytes.as_chunks();
        let mut text = String::new();
        let mut fault = None;
        for character in char::decode_utf16(pairs.iter().copied().map(unit)) {
            fault = fault.or(character.is_err().then_some(text.len()));
            text.push(character.unwrap_or(char::REPLACEMENT_CHARACTER));
        }
        match fault.or((!odd.is_empty()).then_some(text.len())) {
            Some(at) => self.with_text(text).failing(
                at,
                "this file's UTF-16 encoding is damaged here".into(),
                SAVE_AS_UTF8,
            ),
            None => self.with_text(text),
        }
    }

    fn failing(self, offset: usize, message: String, help: &'static str) -> Self {
        Self {
            unreadable: Some(Unreadable {
                offset,
                message,
                help,
            }),
            ..self
        }
    }

    /// Other text, under the same name and in the same encoding.
    pub fn with_text(&self, text: String) -> Self {
        let bytes = text.as_bytes();
        let ends_line = |&at: &usize| {
            bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'))
        };
        let line_starts = std::iter::once(0)
            .chain((0..bytes.len()).filter(ends_line).map(|at| at + 1))
            .collect();
        Self {
            name: self.name.clone(),
            text,
            unreadable: None,
            encoding: self.encoding,
            marked: self.marked,
            line_starts,
        }
    }

    /// What to write to disk.
    pub fn bytes(&self) -> Vec<u8> {
        let text = format!("{}{}", if self.marked { "\u{feff}" } else { "" }, self.text);
        match self.encoding {
            Encoding::Utf8 => text.into_bytes(),
            Encoding::Utf16Little => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Encoding::Utf16Big => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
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
