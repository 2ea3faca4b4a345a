//! Has `ron` parse a file, and notes where each value that it reports was written.
//!
//! `ron` gives no positions, so the visitor keeps a cursor in step with it. That is easy in the
//! masked text, where only spaces and punctuation lie between one value and the next.

use std::fmt;

use ron::value::RawValue;
use serde::{
    Deserialize,
    de::{DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor},
};

use super::{
    Group, Member, Name, Node, Span, Syntax, SyntaxError, Text,
    explain::Stopped,
    mask::{mask, word_length},
};
use crate::limits;

/// Parses the text of a file, which is number `file` in the check.
pub fn parse(text: &str, file: usize) -> Result<Node, SyntaxError> {
    let masked = mask(text)?;
    let mut builder = TreeBuilder {
        text,
        masked: &masked,
        file,
        cursor: 0,
        open: Vec::new(),
        last_leaf: 0..0,
    };
    let root = ron::Deserializer::from_str(&masked)
        .map_err(|error| error.code)
        .and_then(|mut ron| (&mut builder).deserialize(&mut ron));
    let error = match root {
        Ok(root) => {
            builder.take(',');
            if builder.skip_spaces() == masked.len() {
                return Ok(root);
            }
            ron::Error::TrailingCharacters
        }
        Err(error) => error,
    };
    let stopped = Stopped {
        text,
        masked: &masked,
        at: builder.skip_spaces(),
        open: builder.open,
        last_leaf: builder.last_leaf,
        error,
    };
    Err(super::merge_conflict(text).unwrap_or_else(|| stopped.explain()))
}

struct TreeBuilder<'a> {
    text: &'a str,
    masked: &'a str,
    file: usize,
    /// Everything before this offset has been parsed.
    cursor: usize,
    /// The offsets of the brackets that are open.
    open: Vec<usize>,
    /// The last value that has no brackets.
    last_leaf: std::ops::Range<usize>,
}

impl TreeBuilder<'_> {
    fn skip_spaces(&mut self) -> usize {
        self.cursor = self.masked.len() - self.masked[self.cursor..].trim_ascii_start().len();
        self.cursor
    }

    fn span_from(&self, start: usize) -> Span {
        Span {
            file: self.file,
            start,
            end: self.cursor,
        }
    }

    /// Steps over a punctuation mark, if it comes next.
    fn take(&mut self, mark: char) -> Option<Span> {
        let start = self.skip_spaces();
        self.cursor += self.masked[start..].starts_with(mark).then_some(1)?;
        Some(self.span_from(start))
    }

    /// Steps over a name of so many bytes, not counting an `r#` before it.
    fn take_name(&mut self, length: usize) -> Name {
        let start = self.skip_spaces();
        let prefix = if self.masked[start..].starts_with("r#") {
            2
        } else {
            0
        };
        self.cursor += prefix + length;
        Name {
            text: self.text[start + prefix..self.cursor].to_owned(),
            span: self.span_from(start),
        }
    }

    fn member(&mut self, key: Option<Name>, value: Node) -> Member {
        Member {
            key,
            value,
            comma: self.take(','),
        }
    }
}

impl<'de> DeserializeSeed<'de> for &mut TreeBuilder<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, ron: D) -> Result<Node, D::Error> {
        let start = self.skip_spaces();
        let rest = &self.masked[start..];
        let is_list = rest.starts_with('[');
        let is_named = rest.starts_with(|c: char| c.is_alphabetic() || c == '_');
        let (name, after_name) = rest.split_at(if is_named { word_length(rest) } else { 0 });
        if !is_list && !after_name.trim_ascii_start().starts_with('(') {
            self.cursor += <&RawValue>::deserialize(ron)?.get_ron().trim_ascii().len();
            self.last_leaf = start..self.cursor;
            let span = self.span_from(start);
            return Ok(Node::new(span, leaf(&self.text[span.range()], span)));
        }
        let name = is_named.then(|| self.take_name(name.trim_start_matches("r#").len()));
        let opening = self.skip_spaces();
        self.open.push(opening);
        self.cursor += 1;
        let members = ron.deserialize_any(&mut *self)?;
        self.take(if is_list { ']' } else { ')' });
        self.open.pop();
        let (span, mut group) = (self.span_from(start), Group { name, members });
        // `Some(5)` is `5`, and `Some(a: 1)` is `(a: 1)`.
        if group.name.take_if(|name| name.text == "Some").is_some()
            && let [Member { key: None, .. }] = group.members[..]
        {
            return Ok(Node {
                outer: span,
                ..group.members.remove(0).value
            });
        }
        Ok(Node::new(
            span,
            if is_list {
                Syntax::List(group)
            } else {
                Syntax::Round(group)
            },
        ))
    }
}

impl<'de> Visitor<'de> for &mut TreeBuilder<'_> {
    type Value = Vec<Member>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a name that can have brackets")
    }

    fn visit_unit<E>(self) -> Result<Vec<Member>, E> {
        Ok(Vec::new())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut rows: A) -> Result<Vec<Member>, A::Error> {
        let mut members = Vec::new();
        while let Some(value) = rows.next_element_seed(&mut *self)? {
            members.push(self.member(None, value));
        }
        Ok(members)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Vec<Member>, A::Error> {
        let mut members = Vec::new();
        while let Some(key) = fields.next_key::<&str>()? {
            let key = Some(self.take_name(key.len()));
            self.take(':');
            let value = fields.next_value_seed(&mut *self)?;
            members.push(self.member(key, value));
        }
        Ok(members)
    }
}

/// What a value without brackets means.
fn leaf(written: &str, span: Span) -> Syntax {
    match written.as_bytes() {
        [b'"', ..] => Syntax::Text(unescape(&written[1..written.len() - 1], span)),
        [b'r', .., b'"' | b'#'] => ron::from_str::<String>(&written.replace("\r\n", "\n"))
            .map_or(Syntax::Other, Syntax::text),
        [b'0'..=b'9' | b'+' | b'-' | b'.', ..] => match ron::from_str(&written.replace('_', "")) {
            Ok(ron::Value::Number(number)) => Syntax::Number(number.into_f64()),
            _ => Syntax::Other,
        },
        [.., b'"' | b'\'' | b'#' | b'}'] => Syntax::Other,
        _ => Syntax::Word(written.trim_start_matches("r#").to_owned()),
    }
}

/// Reads what stands between quotes. Unlike `ron`, it takes `\u00e9`, and keeps a lone backslash.
fn unescape(inner: &str, span: Span) -> Text {
    let mut text = Text {
        value: inner.replace("\r\n", "\n"),
        ..Text::default()
    };
    // `ron` takes quadratic time over many escapes, and a text this long is refused anyway.
    if !inner.contains('\\') || inner.len() > 10 * limits::TEXT_LENGTH {
        return text;
    }
    let (mut literal, mut rest) = (String::from('"'), inner);
    while let Some((before, after)) = rest.split_once('\\') {
        let hex = |digits| {
            after
                .get(1..=digits)
                .filter(|code| code.bytes().all(|byte| byte.is_ascii_hexdigit()))
        };
        let (escape, length) = match (after.as_bytes(), hex(4)) {
            ([b'u', ..], Some(code)) => (format!("u{{{code}}}"), 5),
            ([b'"' | b'\'' | b'\\' | b'n' | b'r' | b't' | b'0', ..] | [b'u', b'{', ..], _) => {
                (after[..1].to_owned(), 1)
            }
            ([b'x', ..], _) if hex(2).is_some() => ("x".to_owned(), 1),
            _ => {
                let start = span.start + inner.len() - after.len();
                text.bad_escape.get_or_insert(Span {
                    start,
                    end: start + 1,
                    ..span
                });
                ("\\".to_owned(), 0)
            }
        };
        literal.extend([before, "\\", &escape]);
        rest = &after[length..];
    }
    match ron::from_str(&(literal + rest + "\"").replace("\r\n", "\n")) {
        Ok(value) => text.value = value,
        Err(_) => _ = text.bad_escape.get_or_insert(span),
    }
    Text {
        raw: Some(inner.to_owned()),
        ..text
    }
}
