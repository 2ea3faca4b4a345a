//! Makes the copy of a file that `ron` is given to parse.
//!
//! Designers' files hold things that `ron` refuses: no-break spaces, old line ends, backslashes in
//! paths. The copy has harmless bytes in their place, and spaces for comments, so every offset in
//! it is also an offset in the file. What a text or number means is read from the file itself.

use super::SyntaxError;
use crate::limits;

/// The masked copy of `text`, unless the text is past a limit.
pub(super) fn mask(text: &str) -> Result<String, SyntaxError> {
    let text = text.replace('\r', "\n");
    let mut masked = String::with_capacity(text.len());
    let (mut tokens, mut depth) = (0, 0_usize);
    while let Some(first) = text[masked.len()..].chars().next() {
        let (at, rest) = (masked.len(), &text[masked.len()..]);
        if let Some(length) = blank_length(rest, first, at)? {
            masked.extend(std::iter::repeat_n(' ', length));
            continue;
        }
        tokens += 1;
        match first {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        if tokens > limits::TOKENS {
            let message = format!(
                "this file has more than the limit of {} values and marks",
                limits::TOKENS
            );
            return Err(SyntaxError::new(
                at..at,
                message,
                "split it into several files",
            ));
        }
        if depth > limits::NESTING {
            let message = format!("brackets are nested more than {} deep", limits::NESTING);
            let help = "no data needs so many: look for brackets that are never closed";
            return Err(SyntaxError::new(at..at + 1, message, help));
        }
        match quoted_length(rest) {
            // Whatever is in quotes becomes a plain string of the same length.
            Some(Some(length)) => masked.extend(["\"", &"_".repeat(length - 2), "\""]),
            Some(None) => masked.extend(["\"", &"_".repeat(rest.len() - 1)]),
            None => copy_word(rest, first, &mut masked),
        }
    }
    Ok(masked)
}

/// The length of the white space, comment or `#![enable(...)]` that `text` starts with.
pub fn blank_length(text: &str, first: char, at: usize) -> Result<Option<usize>, SyntaxError> {
    // Joining files leaves byte-order marks inside, and old tools end a file with Ctrl+Z.
    let invisible = matches!(
        first,
        '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{1a}'
    );
    Ok(match text.as_bytes() {
        _ if first.is_whitespace() || invisible => Some(first.len_utf8()),
        [b'/', b'/', ..] => Some(text.find('\n').unwrap_or(text.len())),
        [b'/', b'*', ..] => Some(block_comment_length(text).ok_or_else(|| {
            SyntaxError::new(
                at..at + 2,
                "this comment is never closed",
                "end it with `*/`",
            )
        })?),
        [b'#', ..] => attribute_length(text),
        _ => None,
    })
}

fn block_comment_length(text: &str) -> Option<usize> {
    let (mut depth, mut at) = (0, 0);
    loop {
        match text.as_bytes().get(at..at + 2)? {
            b"/*" => (depth, at) = (depth + 1, at + 2),
            b"*/" if depth == 1 => return Some(at + 2),
            b"*/" => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
}

/// Extensions change nothing here, so one that `ron` does not know may stay if it is on one line.
fn attribute_length(text: &str) -> Option<usize> {
    let one_line = text
        .starts_with("#![")
        .then(|| text.find([']', '\n']).unwrap_or(text.len() - 1));
    // The bound keeps a file that is full of `#` from taking quadratic time.
    let end = text.bytes().take(300).position(|byte| byte == b']');
    let known = end.filter(|&end| ron::Deserializer::from_str(&text[..=end]).is_ok());
    Some(known.or(one_line)? + 1)
}

/// If `text` starts with a string or a character, its length, or `Some(None)` if it never ends.
pub fn quoted_length(text: &str) -> Option<Option<usize>> {
    let unprefixed = text.strip_prefix('b').unwrap_or(text);
    let prefix = text.len() - unprefixed.len();
    if let Some(raw) = unprefixed.strip_prefix('r') {
        let hashes = &raw[..raw.bytes().take_while(|&byte| byte == b'#').count()];
        let body = raw[hashes.len()..].strip_prefix('"')?;
        let end = body.find(&format!("\"{hashes}"));
        return Some(end.map(|end| prefix + end + 2 * hashes.len() + 3));
    }
    let quote = *unprefixed
        .as_bytes()
        .first()
        .filter(|byte| b"\"'".contains(byte))?;
    let mut escaped = false;
    let closes = |byte| {
        let closes = byte == quote && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    };
    if quote == b'"' {
        return Some(
            unprefixed
                .bytes()
                .skip(1)
                .position(closes)
                .map(|end| prefix + end + 2),
        );
    }
    let length = prefix + unprefixed.bytes().skip(1).take(11).position(closes)? + 2;
    ron::from_str::<ron::Value>(&text[..length])
        .is_ok()
        .then_some(Some(length))
}

/// Copies the name, number or single mark that `text` starts with.
fn copy_word(text: &str, first: char, masked: &mut String) {
    let word = &text[..word_length(text).max(first.len_utf8())];
    if word == "Some" {
        // As an ordinary name it takes fields too: `Some(attack: 1)`.
        masked.push_str("some");
    } else if word.contains('_') && !first.is_alphabetic() && first != '_' {
        // `ron` takes an underscore only after a digit.
        masked.extend(word.char_indices().map(|(at, c)| {
            if c == '_' && word[..at].ends_with(['.', '+', '-', 'x', 'o', 'b']) {
                '0'
            } else {
                c
            }
        }));
    } else {
        masked.push_str(word);
    }
}

/// The length of the name or number that `text` starts with.
pub fn word_length(text: &str) -> usize {
    let inside = |c: char| c.is_alphanumeric() || matches!(c, '_' | '.' | '+' | '-');
    let name = text.strip_prefix("r#").unwrap_or(text);
    text.len() - name.trim_start_matches(inside).len()
}
