//! Cuts text into tokens. A token that is wrong carries its own explanation.

use super::{Span, Syntax, Text};
use crate::{limits, problem::brief};

#[derive(Clone, Debug)]
pub(super) enum Lexeme {
    Open(u8),
    Close(u8),
    Comma,
    Colon,
    Value(Syntax),
    /// Something to report and step over.
    Junk,
    End,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub lexeme: Lexeme,
    pub span: Span,
    pub fault: Option<Box<Fault>>,
}

#[derive(Clone, Debug)]
pub(super) struct Fault {
    pub message: String,
    pub help: String,
}

const CURLY_QUOTES: [char; 8] = ['“', '”', '„', '‘', '’', '‚', '«', '»'];
const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// What one token is, and how many bytes it takes.
struct Cut(Lexeme, usize, Option<Box<Fault>>);

fn faulty(
    lexeme: Lexeme,
    length: usize,
    message: impl Into<String>,
    help: impl Into<String>,
) -> Cut {
    Cut(
        lexeme,
        length,
        Some(Box::new(Fault {
            message: message.into(),
            help: help.into(),
        })),
    )
}

fn broken(length: usize, message: impl Into<String>, help: impl Into<String>) -> Cut {
    faulty(Lexeme::Value(Syntax::Broken), length, message, help)
}

/// All the tokens, the last of them [`Lexeme::End`]. It stops early where the parser is sure to
/// have given up, or with one more token than the limit.
pub(super) fn tokens(text: &str, file: usize) -> Vec<Token> {
    let mut tokens = Vec::new();
    let (mut start, mut faults, mut depth) = (0, 0, 0_usize);
    loop {
        start += blank(&text[start..]);
        let here = Span {
            file,
            start,
            end: start,
        };
        let hopeless = faults >= limits::PROBLEMS
            || depth > limits::NESTING + limits::PROBLEMS
            || tokens.len() >= limits::TOKENS;
        let Some(first) = text[start..].chars().next().filter(|_| !hopeless) else {
            tokens.push(Token {
                lexeme: Lexeme::End,
                span: here,
                fault: None,
            });
            return tokens;
        };
        let Cut(lexeme, length, fault) = cut(&text[start..], first, here);
        start += length;
        faults += usize::from(fault.is_some());
        match lexeme {
            Lexeme::Open(_) => depth += 1,
            Lexeme::Close(_) => depth = depth.saturating_sub(1),
            _ => {}
        }
        tokens.push(Token {
            lexeme,
            span: Span { end: start, ..here },
            fault,
        });
    }
}

/// The length of the white space, comments and `#![enable(...)]` lines at the start.
fn blank(text: &str) -> usize {
    let mut rest = text;
    loop {
        // Joining files leaves byte-order marks inside, and old tools end a file with Ctrl+Z.
        rest = rest.trim_start_matches(|c: char| {
            c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
        });
        let skipped = if rest.starts_with("//") {
            Some(line(rest).len())
        } else if rest.starts_with("/*") {
            block_comment(rest)
        } else if rest.starts_with("#![") {
            rest.find([']', '\n']).map(|at| at + 1)
        } else {
            None
        };
        match skipped {
            Some(length) => rest = &rest[length..],
            None => return text.len() - rest.len(),
        }
    }
}

fn line(text: &str) -> &str {
    &text[..text.find(LINE_ENDS).unwrap_or(text.len())]
}

fn block_comment(text: &str) -> Option<usize> {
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

fn cut(text: &str, first: char, here: Span) -> Cut {
    let plain = |lexeme| Cut(lexeme, 1, None);
    match first {
        '(' | '[' | '{' => plain(Lexeme::Open(first as u8)),
        ')' => plain(Lexeme::Close(b'(')),
        ']' => plain(Lexeme::Close(b'[')),
        '}' => plain(Lexeme::Close(b'{')),
        ',' => plain(Lexeme::Comma),
        ':' => plain(Lexeme::Colon),
        ';' | '，' => faulty(
            Lexeme::Comma,
            first.len_utf8(),
            format!("`{first}` does not separate values"),
            "use a comma: `,`",
        ),
        '=' | '：' => faulty(
            Lexeme::Colon,
            first.len_utf8(),
            format!("`{first}` does not follow a field's name"),
            "use a colon: `:`",
        ),
        '"' => quoted(text, here),
        '\'' => wrongly_quoted(text, first, "text cannot stand in single quotes"),
        _ if CURLY_QUOTES.contains(&first) => wrongly_quoted(
            text,
            first,
            "these are curly quotes, as a word processor makes",
        ),
        '/' if text.starts_with("/*") => faulty(
            Lexeme::Junk,
            text.len(),
            "this comment is never closed",
            "end it with `*/`",
        ),
        '#' if text
            .get(1..7)
            .is_some_and(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit())) =>
        {
            broken(
                7,
                "a colour needs quotes",
                format!("write `\"{}\"`", &text[..7]),
            )
        }
        '#' => faulty(
            Lexeme::Junk,
            line(text).len(),
            "`#` does not start a comment",
            "a comment starts with `//`",
        ),
        '\u{1b}' => {
            let length = text
                .bytes()
                .take(24)
                .position(|byte| byte == b'm')
                .map_or(1, |at| at + 1);
            faulty(
                Lexeme::Junk,
                length,
                "this is a colour code, copied from a terminal",
                "remove it",
            )
        }
        'r' if text[1..].trim_start_matches('#').starts_with('"') => raw(text),
        '0'..='9' | '+' | '-' | '.' | '−' | '–' => number(text, first),
        _ if first.is_alphabetic() || first == '_' => {
            let length = text
                .find(|c: char| !c.is_alphanumeric() && c != '_')
                .unwrap_or(text.len());
            Cut(
                Lexeme::Value(Syntax::Word(text[..length].to_owned())),
                length,
                None,
            )
        }
        _ => {
            let length = text.len() - text.trim_start_matches(first).len();
            faulty(
                Lexeme::Junk,
                length,
                format!("`{}` has no meaning here", first.escape_debug()),
                "remove it, or put it in quotes",
            )
        }
    }
}

fn number(text: &str, first: char) -> Cut {
    let inside = |(at, c): &(usize, char)| {
        *at == 0 || c.is_alphanumeric() || matches!(c, '_' | '.' | '+' | '-' | '%' | '–')
    };
    let length = text
        .char_indices()
        .find(|pair| !inside(pair))
        .map_or(text.len(), |(at, _)| at);
    let typed = &text[..length];
    let digits = typed.replace('_', "");
    let radix = |prefix, radix| {
        Some(
            u32::from_str_radix(digits.strip_prefix(prefix)?, radix)
                .ok()?
                .into(),
        )
    };
    let value: Option<f64> = digits
        .parse()
        .ok()
        .or_else(|| radix("0x", 16))
        .or_else(|| radix("0b", 2))
        .or_else(|| radix("0o", 8));
    if let Some(value) = value.filter(|value| value.is_finite()) {
        return Cut(Lexeme::Value(Syntax::Number(value)), length, None);
    }
    let ends = typed
        .split_once("..")
        .or_else(|| typed.split_once(['-', '–']));
    let help = match ends {
        _ if !first.is_ascii() => "use the minus sign of the keyboard: `-`".to_owned(),
        Some((low, high)) if low.parse::<u32>().is_ok() && high.parse::<u32>().is_ok() => {
            format!("a range is written `({low}, {high})`")
        }
        _ if typed.ends_with('%') => {
            "leave out the `%`: a stat is `20` for 20%, and a ratio `0.2`".to_owned()
        }
        _ => "write digits only, with a point for decimals: `12` or `0.5`".to_owned(),
    };
    broken(length, format!("`{}` is not a number", brief(typed)), help)
}

fn raw(text: &str) -> Cut {
    let hashes = text[1..].bytes().take_while(|&byte| byte == b'#').count();
    let body = &text[hashes + 2..];
    match body.find(&format!("\"{}", &text[1..=hashes])) {
        Some(end) => Cut(
            Lexeme::Value(Syntax::text(body[..end].replace("\r\n", "\n"))),
            end + 2 * hashes + 3,
            None,
        ),
        None => unclosed(text),
    }
}

fn wrongly_quoted(text: &str, first: char, message: &str) -> Cut {
    let after = first.len_utf8();
    let closes = |&(at, c): &(usize, char)| {
        at >= after
            && (c == '"' || c == '\'' || CURLY_QUOTES.contains(&c))
            && ends_value(&text[at + c.len_utf8()..])
    };
    let length = line(text)
        .char_indices()
        .find(closes)
        .map_or(after, |(at, c)| at + c.len_utf8());
    broken(length, message, "use straight double quotes: `\"`")
}

/// Whether what follows could come after a value.
fn ends_value(rest: &str) -> bool {
    let rest = rest.trim_start_matches([' ', '\t']);
    rest.is_empty()
        || rest.starts_with([',', ')', ']', '}', '\n', '\r'])
        || rest.starts_with("//")
        || rest.starts_with("/*")
}

fn unclosed(text: &str) -> Cut {
    let length = line(text)
        .trim_end_matches([',', ')', ']', ' ', '\t'])
        .len();
    if text[..length].ends_with(CURLY_QUOTES) {
        return broken(
            length,
            "this text ends with a curly quote, as a word processor makes",
            "use straight double quotes: `\"`",
        );
    }
    broken(length, "this text has no closing quote", "end it with `\"`")
}

fn quoted(text: &str, here: Span) -> Cut {
    let mut escaped = false;
    let closing = text.bytes().skip(1).position(|byte| {
        let closes = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    });
    let Some(inner) = closing.map(|length| &text[1..=length]) else {
        return unclosed(text);
    };
    let rest = &text[inner.len() + 2..];
    // Where a quote was forgotten, the one found really opens the next text.
    if inner.contains(LINE_ENDS) && !ends_value(rest) {
        return unclosed(text);
    }
    if rest.starts_with(|c: char| c.is_alphanumeric() || c == '#') {
        if let Some(comma) = inner
            .rfind(',')
            .filter(|_| inner.trim_end().ends_with([':', ',', '[']))
        {
            return unclosed(&text[..=comma]);
        }
        let last = line(rest)
            .match_indices('"')
            .find(|(at, _)| ends_value(&rest[at + 1..]));
        let length = inner.len() + 2 + last.map_or(0, |(at, _)| at + 1);
        return broken(
            length,
            "a quote inside this text ends it early",
            "write a quote inside text as `\\\"`",
        );
    }
    Cut(
        Lexeme::Value(Syntax::Text(unescape(inner, here))),
        inner.len() + 2,
        None,
    )
}

fn unescape(inner: &str, quote: Span) -> Text {
    let mut text = Text {
        raw: inner.contains('\\').then(|| inner.to_owned()),
        ..Text::default()
    };
    let mut rest = inner;
    while let Some((before, after)) = rest.split_once('\\') {
        text.value.push_str(&before.replace("\r\n", "\n"));
        let (character, length) = escape(after).unwrap_or_else(|| {
            let start = quote.start + inner.len() - after.len();
            text.bad_escape.get_or_insert(Span {
                start,
                end: start + 1,
                ..quote
            });
            ('\\', 0)
        });
        text.value.push(character);
        rest = &after[length..];
    }
    text.value.push_str(&rest.replace("\r\n", "\n"));
    text
}

/// The character that follows a backslash, and the bytes that spell it.
fn escape(text: &str) -> Option<(char, usize)> {
    let code = |digits: &str| char::from_u32(u32::from_str_radix(digits, 16).ok()?);
    match text.chars().next()? {
        same @ ('"' | '\'' | '\\') => Some((same, 1)),
        'n' => Some(('\n', 1)),
        'r' => Some(('\r', 1)),
        't' => Some(('\t', 1)),
        '0' => Some(('\0', 1)),
        'x' => Some((code(text.get(1..3)?).filter(char::is_ascii)?, 3)),
        'u' if text.starts_with("u{") => {
            let end = text.bytes().take(10).position(|byte| byte == b'}')?;
            Some((code(&text[2..end])?, end + 1))
        }
        'u' => Some((code(text.get(1..5)?)?, 5)),
        _ => None,
    }
}
