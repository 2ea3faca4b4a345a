//! The one place where bytes become text, a text's `{names}` are filled in, and a quote is cut short.

use std::borrow::Cow;

pub(crate) const SAVE_AS_UTF8: &str = "save it again with the encoding UTF-8";

/// Something that a user typed, cut short enough to quote.
pub fn shorten(typed: &str) -> Cow<'_, str> {
    const LONGEST: usize = 80;
    match typed.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}...", &typed[..end]).into(),
        None => typed.into(),
    }
}

/// Bytes that are neither UTF-8 nor marked as UTF-16. Any other encoding would have to be guessed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}: {SAVE_AS_UTF8}")]
pub struct NotText {
    /// The text, with U+FFFD for whatever could not be read.
    pub so_far: String,
    /// The offset in that text of the first bad character.
    pub at: usize,
    /// What is wrong, without the cure.
    pub cause: &'static str,
}

/// Reads UTF-8, or whatever a byte-order mark says. The mark is no part of the text.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let bad = |letter| letter == '\0' || is_malformed && letter == char::REPLACEMENT_CHARACTER;
    let Some(at) = text.find(bad) else {
        return Ok(text.into_owned());
    };
    let cause = match text[at..].starts_with('\0') {
        true => "the file has zero bytes, as UTF-32 and unmarked UTF-16 do",
        false => {
            "this character is not UTF-8: the file was saved in another encoding, such as ANSI (Windows-1252)"
        }
    };
    let so_far = text.into_owned();
    Err(NotText { so_far, at, cause })
}

/// Replaces each `{name}` for which there is a value. A value is never searched for more names.
pub fn fill_braces(text: &str, value: impl Fn(&str) -> Option<String>) -> String {
    let fill = |piece: &str| {
        let (before, name) = piece.strip_suffix('}')?.rsplit_once('{')?;
        Some(format!("{before}{}", value(name)?))
    };
    let pieces = text.split_inclusive('}');
    String::from_iter(pieces.map(|piece| fill(piece).unwrap_or_else(|| piece.to_owned())))
}

#[test]
fn a_mark_is_followed_and_nothing_is_guessed() {
    let wide = Vec::from_iter("(ä)".encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [
        "(ä)".as_bytes(),
        "\u{feff}(ä)".as_bytes(),
        &[&[0xff, 0xfe], &wide[..]].concat(),
    ] {
        assert_eq!(decode(bytes).unwrap(), "(ä)");
    }
    for bytes in [&wide[..], b"(\xe4)"] {
        let refusal = decode(bytes).unwrap_err();
        assert!(refusal.at == 1 && refusal.to_string().ends_with(SAVE_AS_UTF8));
    }
}
