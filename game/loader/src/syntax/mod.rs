//! RON text as a tree that remembers where everything was written.
//!
//! The `ron` crate does the parsing. A file gives either a whole tree or one [`SyntaxError`].

mod explain;
mod mask;
mod parse;
mod source;

pub use mask::{blank_length, quoted_length, word_length};
pub use parse::parse;
pub use source::{Source, merge_conflict};

/// What a path calls the one value in `Not(...)`, which has no field name in the file.
pub const INNER: &str = "inner";

/// A field as RON.
pub(crate) fn member_text(name: &str, ron: &str) -> String {
    match name {
        INNER => ron.to_owned(),
        _ => format!("{name}: {ron}"),
    }
}

/// Why a file gives no tree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    pub bytes: std::ops::Range<usize>,
    pub message: String,
    pub help: String,
}

impl SyntaxError {
    pub fn new(
        bytes: std::ops::Range<usize>,
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> Self {
        Self {
            bytes,
            message: message.into(),
            help: help.into(),
        }
    }
}

/// A run of bytes in one of the sources of a check.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub file: usize,
    pub start: usize,
    pub end: usize,
}

impl Span {
    pub const fn start_of(file: usize) -> Self {
        Self {
            file,
            start: 0,
            end: 0,
        }
    }

    pub fn contains(self, other: Self) -> bool {
        self.file == other.file && self.start <= other.start && other.end <= self.end
    }

    pub fn range(self) -> std::ops::Range<usize> {
        self.start..self.end
    }
}

#[derive(Clone, Debug)]
pub struct Node {
    pub span: Span,
    /// As `span`, but with the `Some(...)` round the value, if it has one.
    pub outer: Span,
    pub syntax: Syntax,
}

#[derive(Clone, Debug)]
pub enum Syntax {
    Number(f64),
    Text(Text),
    /// `true`, `None`, `Ore`.
    Word(String),
    /// `[...]`
    List(Group),
    /// `(...)` or `Name(...)`
    Round(Group),
    /// Good RON that no field takes: a map, a character or a byte string.
    Other,
    /// Stands for something whose error has been reported.
    Broken,
}

#[derive(Clone, Debug, Default)]
pub struct Text {
    pub value: String,
    /// What stands between the quotes, if it has a backslash. In a path, `\t` is not a tab.
    pub raw: Option<String>,
    /// The first backslash that starts no escape. It is a fault only where the text is no path.
    pub bad_escape: Option<Span>,
}

#[derive(Clone, Debug, Default)]
pub struct Group {
    pub name: Option<Name>,
    pub members: Vec<Member>,
}

#[derive(Clone, Debug)]
pub struct Member {
    pub key: Option<Name>,
    pub value: Node,
    /// The comma after it.
    pub comma: Option<Span>,
}

#[derive(Clone, Debug)]
pub struct Name {
    pub text: String,
    pub span: Span,
}

impl Node {
    pub fn new(span: Span, syntax: Syntax) -> Self {
        Self {
            span,
            outer: span,
            syntax,
        }
    }

    /// Empty for what has no brackets.
    pub fn members(&self) -> &[Member] {
        match &self.syntax {
            Syntax::List(group) | Syntax::Round(group) => &group.members,
            _ => &[],
        }
    }

    /// The name in `Ore` or `Dig(...)`.
    pub fn name(&self) -> Option<(&str, Span)> {
        match &self.syntax {
            Syntax::Word(word) => Some((word, self.span)),
            Syntax::Round(group) => group.name.as_ref().map(|name| (&*name.text, name.span)),
            _ => None,
        }
    }

    /// A name that has no fields: `Ore`, which may also be written `Ore()`.
    pub fn word(&self) -> Option<&str> {
        Some(self.name().filter(|_| self.members().is_empty())?.0)
    }

    pub fn is_broken(&self) -> bool {
        matches!(self.syntax, Syntax::Broken)
    }

    /// The index of the member that a step of a path names: a row's number, or a field's name.
    pub fn position(&self, step: &str) -> Option<usize> {
        match self.syntax {
            Syntax::List(_) => step.parse().ok().filter(|&row| row < self.members().len()),
            _ => self.members().iter().position(|member| member.is(step)),
        }
    }

    pub fn field(&self, name: &str) -> Option<&Node> {
        Some(&self.members()[self.position(name)?].value)
    }

    /// The members that lead down to the value at a place, each with its index in its group.
    pub fn path_to(&self, at: Span) -> Option<Vec<(usize, &Member)>> {
        let (mut node, mut path) = (self, Vec::new());
        while node.span != at {
            let index = (node.members()).partition_point(|it| it.value.span.end <= at.start);
            let member = node.members().get(index)?;
            path.push((index, member));
            node = &member.value;
        }
        Some(path)
    }

    pub fn text(&self) -> Option<&str> {
        match &self.syntax {
            Syntax::Text(text) => Some(&text.value),
            _ => None,
        }
    }

    pub fn is_none(&self) -> bool {
        matches!(&self.syntax, Syntax::Word(word) if word == "None")
    }
}

impl Syntax {
    pub fn text(value: impl Into<String>) -> Self {
        Self::Text(Text {
            value: value.into(),
            ..Text::default()
        })
    }
}

impl Member {
    pub fn is(&self, name: &str) -> bool {
        self.key.as_ref().map_or(INNER, |key| &key.text) == name
    }
}
