//! What a file means: its tree read against a shape, with defaults and inheritance filled in.

use super::{Field, Record, Shape};
use crate::{Between, Picture, syntax::Span};

#[derive(Clone, Debug)]
pub struct Value {
    /// Where it is written, or else the place of the record that it was filled into.
    pub at: Span,
    pub origin: Origin,
    pub content: Content,
}

/// Where a value comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Written,
    /// From the entry that this one extends.
    Inherited,
    Default,
}

#[derive(Clone, Debug)]
pub enum Content {
    /// Wrong or missing, and already reported.
    Broken,
    None,
    Flag(bool),
    Number(f64),
    Between(Between),
    /// Text, a colour or an id. A reference holds the current id, even if a former one was written.
    Text(String),
    Picture(String, Picture),
    List(Vec<Value>),
    /// A record or a choice's option, and a value for each of its fields.
    Record(&'static Record, Vec<Value>),
}

static ABSENT: Value = Value::new(Span::start_of(0), Origin::Default, Content::Broken);

impl Value {
    pub const fn new(at: Span, origin: Origin, content: Content) -> Self {
        Self {
            at,
            origin,
            content,
        }
    }

    /// A broken value that is in no file.
    pub fn absent() -> &'static Self {
        &ABSENT
    }

    /// A broken value, if there is no such field.
    pub fn field(&self, name: &str) -> &Self {
        let named = self.fields().find(|(field, _)| field.name == name);
        named.map_or(&ABSENT, |(_, value)| value)
    }

    /// Empty unless it is a record or an option.
    pub fn fields(&self) -> impl Iterator<Item = (&'static Field, &Self)> {
        match &self.content {
            Content::Record(record, values) => record.fields.iter().zip(values),
            _ => [].iter().zip(&[]),
        }
    }

    pub fn rows(&self) -> &[Self] {
        match &self.content {
            Content::List(rows) => rows,
            _ => &[],
        }
    }

    /// The rows without the broken one that marks a list as invalid.
    pub fn written_rows(&self) -> &[Self] {
        match self.rows() {
            [rows @ .., last] if last.is_broken() && last.at == self.at => rows,
            rows => rows,
        }
    }

    /// The record or option whose fields it has, or would have if it were not broken.
    pub fn record<'a>(&self, shape: &'a Shape) -> Option<&'a Record> {
        match (&self.content, shape) {
            (Content::Record(record, _), _) => Some(record),
            (_, Shape::Record(record)) => Some(record),
            _ => None,
        }
    }

    pub fn text(&self) -> &str {
        match &self.content {
            Content::Text(text) => text,
            _ => "",
        }
    }

    /// What a row of a list goes by in `remove` and `change`: its text, or the first text in it.
    pub fn row_name(&self) -> &str {
        let mut texts = self.fields().map(|(_, value)| value.text());
        texts.find(|text| !text.is_empty()).unwrap_or(self.text())
    }

    /// Where it is written, and where each of its parts is.
    pub fn written_places(&self) -> Vec<Span> {
        let parts = self.fields().map(|(_, value)| value).chain(self.rows());
        let own = (self.origin == Origin::Written).then_some(self.at);
        Vec::from_iter(own.into_iter().chain(parts.flat_map(Self::written_places)))
    }

    /// Calls `each` with this value, and then with every value within it.
    pub fn walk<'a>(&'a self, each: &mut impl FnMut(&'a Self)) {
        each(self);
        if let Content::List(parts) | Content::Record(_, parts) = &self.content {
            parts.iter().for_each(|part| part.walk(each));
        }
    }

    pub fn number(&self) -> f64 {
        match self.content {
            Content::Number(number) => number,
            _ => 0.0,
        }
    }

    /// The name of the option chosen.
    pub fn option(&self) -> Option<&'static str> {
        match self.content {
            Content::Record(record, _) => Some(record.name),
            _ => None,
        }
    }

    pub fn is_broken(&self) -> bool {
        matches!(self.content, Content::Broken)
    }

    /// Whether nothing in it is broken.
    pub fn is_valid(&self) -> bool {
        match &self.content {
            Content::List(values) | Content::Record(_, values) => values.iter().all(Self::is_valid),
            _ => !self.is_broken(),
        }
    }

    /// A copy of this value for an entry that inherits it. `heir` is that entry's place.
    pub fn inherited(&self, heir: Span) -> Self {
        let all = |values: &[Self]| values.iter().map(|value| value.inherited(heir)).collect();
        let content = match &self.content {
            Content::List(rows) => Content::List(all(rows)),
            Content::Record(record, values) => Content::Record(record, all(values)),
            other => other.clone(),
        };
        match self.origin {
            Origin::Default => Self::new(heir, Origin::Default, content),
            Origin::Written | Origin::Inherited => Self::new(heir, Origin::Inherited, content),
        }
    }
}
