//! What a file means: its tree read against a shape, with defaults and inheritance filled in.

use super::{Record, Shape};
use crate::{Between, Picture, syntax::Span};

#[derive(Clone, Debug)]
pub(crate) struct Value {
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
pub(crate) enum Content {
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

static ABSENT: Value = Value {
    at: Span {
        file: 0,
        start: 0,
        end: 0,
    },
    origin: Origin::Default,
    content: Content::Broken,
};

impl Value {
    /// A broken value that is in no file.
    pub fn absent() -> &'static Self {
        &ABSENT
    }

    /// A broken value, if there is no such field.
    pub fn field(&self, name: &str) -> &Self {
        let Content::Record(record, values) = &self.content else {
            return &ABSENT;
        };
        record
            .fields
            .iter()
            .zip(values)
            .find(|(field, _)| field.name == name)
            .map_or(&ABSENT, |(_, value)| value)
    }

    /// A broken value, if there is no such row.
    pub fn row(&self, index: usize) -> &Self {
        self.rows().get(index).unwrap_or(&ABSENT)
    }

    pub fn rows(&self) -> &[Self] {
        if let Content::List(rows) = &self.content {
            rows
        } else {
            &[]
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
        if let Content::Text(text) = &self.content {
            text
        } else {
            ""
        }
    }

    pub fn number(&self) -> f64 {
        if let Content::Number(number) = self.content {
            number
        } else {
            0.0
        }
    }

    /// The name of the option chosen.
    pub fn option(&self) -> Option<&'static str> {
        if let Content::Record(record, _) = self.content {
            Some(record.name)
        } else {
            None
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

    /// A copy for the entry at `heir` that extends this one.
    pub fn inherited(&self, heir: Span) -> Self {
        let all = |values: &[Self]| values.iter().map(|value| value.inherited(heir)).collect();
        let content = match &self.content {
            Content::List(rows) => Content::List(all(rows)),
            Content::Record(record, values) => Content::Record(record, all(values)),
            other => other.clone(),
        };
        let origin = if self.origin == Origin::Default {
            Origin::Default
        } else {
            Origin::Inherited
        };
        Self {
            at: heir,
            origin,
            content,
        }
    }
}
