//! Splits any text into the words, texts and marks of RON. It never fails.

use std::ops::Range;

use overburden_loader::syntax::{blank_length, quoted_length, word_length};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token {
    /// A name or a number.
    Word,
    Text,
    /// A text that lacks its closing quote. It is taken to end with its line.
    OpenText,
    Comment,
    /// A line end, and the blanks that follow it.
    Indent,
    Mark(u8),
}

/// The first token at or after an offset, and its bytes.
pub(super) fn next_token(text: &str, mut at: usize) -> Option<(Token, Range<usize>)> {
    let bytes = text.as_bytes();
    loop {
        // An editor waits for this at each keystroke, so plain ASCII is dealt with first.
        let (token, length) = match *bytes.get(at)? {
            b' ' | b'\t' => (None, 1),
            b'\r' | b'\n' => {
                let blanks = bytes[at + 1..]
                    .iter()
                    .take_while(|it| matches!(it, b' ' | b'\t'));
                (Some(Token::Indent), 1 + blanks.count())
            }
            mark @ (b'(' | b')' | b'[' | b']' | b',' | b':') => (Some(Token::Mark(mark)), 1),
            b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' => match plain_word_length(&bytes[at..]) {
                Some(length) => (Some(Token::Word), length),
                None => rare_token(&text[at..]),
            },
            b'"' => match plain_text_length(&bytes[at..]) {
                Some(length) => (Some(Token::Text), length),
                None => rare_token(&text[at..]),
            },
            _ => rare_token(&text[at..]),
        };
        match token {
            Some(token) => return Some((token, at..at + length)),
            None => at += length,
        }
    }
}

/// `None` if the word may go on, or may be the prefix of a text.
fn plain_word_length(bytes: &[u8]) -> Option<usize> {
    let mut length = 0;
    loop {
        match bytes.get(length)? {
            b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' => length += 1,
            b' ' | b'(' | b')' | b']' | b',' | b':' => return Some(length),
            _ => return None,
        }
    }
}

/// `None` unless the text has no escape, and is plainly closed.
fn plain_text_length(bytes: &[u8]) -> Option<usize> {
    let length = 2 + bytes[1..]
        .iter()
        .position(|it| matches!(it, b'"' | b'\\'))?;
    matches!(bytes[length - 1..], [b'"', b',' | b')' | b']', ..]).then_some(length)
}

/// What a text starts with, and its length. Blanks and stray characters are no token.
fn rare_token(rest: &str) -> (Option<Token>, usize) {
    let line_length = || rest.find(['\r', '\n']).unwrap_or(rest.len());
    match quoted_length(rest) {
        Some(Some(length)) if may_follow_text(&rest[length..]) => {
            return (Some(Token::Text), length);
        }
        Some(_) => return (Some(Token::OpenText), line_length()),
        None if rest.starts_with("//") => return (Some(Token::Comment), line_length()),
        None => {}
    }
    let first = rest.chars().next().unwrap_or_default();
    match (blank_length(rest, first, 0), word_length(rest)) {
        (Ok(Some(length)), _) => ((first == '/').then_some(Token::Comment), length),
        (Err(_), _) => (Some(Token::Comment), rest.len()),
        (Ok(None), 0) => (None, first.len_utf8()),
        (Ok(None), length) => (Some(Token::Word), length),
    }
}

/// If anything else follows a closing quote, that quote is really the opening one of the next text.
fn may_follow_text(rest: &str) -> bool {
    rest.chars().next().is_none_or(|next| {
        matches!(next, ',' | ')' | ']') || !matches!(blank_length(rest, next, 0), Ok(None))
    })
}
