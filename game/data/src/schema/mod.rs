//! The one description of what the files may hold.
//!
//! A type declared with [`record!`], [`entry!`] or [`choice!`] is at once a plain Rust type and a
//! [`Shape`]: its fields' names, types, ranges, defaults and doc comments. Checking, suggestions,
//! references, the reference manual and the editor's forms all read that shape, so none of them
//! can fall behind the type. A [`Kind`] ties a shape to its files.

mod declare;
mod kind;
mod manual;
mod typed;
mod value;

use std::ops::RangeInclusive;

pub(crate) use declare::{choice, doc_line, entry, field, record};
pub(crate) use kind::{Files, Kind};
pub use manual::reference;
pub(crate) use typed::Shaped;
pub use value::Origin;
pub(crate) use value::{Content, Value};

use super::{
    problem::{Findings, one_of},
    syntax::{Node, Source, Syntax, parse},
};

#[derive(Debug)]
pub(crate) enum Shape {
    Flag,
    Whole(Bounds),
    Number(Bounds),
    /// `(low, high)`, or one number for both.
    Between(Bounds),
    /// The bounds are on its length.
    Text(Bounds),
    Colour,
    /// The path of a PNG file.
    Picture,
    /// Gives an entry its id, or a former one.
    Id,
    /// The id of an entry of the kind that has this noun.
    Reference(&'static str),
    Optional(Box<Shape>),
    /// The bounds are on its length.
    List(Box<Shape>, Bounds),
    Record(Record),
    /// A name, and the options. One without fields is a bare word.
    Choice(&'static str, Vec<Record>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bounds {
    pub min: f64,
    pub max: f64,
}

#[derive(Debug)]
pub(crate) struct Record {
    pub name: &'static str,
    pub doc: &'static str,
    pub fields: Vec<Field>,
}

#[derive(Debug)]
pub(crate) struct Field {
    pub name: &'static str,
    pub doc: &'static str,
    pub shape: Shape,
    pub fallback: Fallback,
}

/// What a field is when it is neither written nor inherited.
#[derive(Debug)]
pub(crate) enum Fallback {
    Required,
    /// RON text, and the same parsed.
    Fixed(&'static str, Node),
    /// Words for the manual, and how it follows from the fields declared before it.
    Derived(&'static str, fn(&Value) -> Syntax),
    /// `ID.png` in this folder. It comes before an inherited picture.
    PictureIn(&'static str),
}

impl Fallback {
    pub fn fixed(ron: &'static str) -> Self {
        Self::Fixed(
            ron,
            parse(
                &Source::new("", ron.to_owned()),
                0,
                &mut Findings::default(),
            )
            .root,
        )
    }
}

impl Bounds {
    pub fn contains(self, number: f64) -> bool {
        (self.min..=self.max).contains(&number)
    }
}

impl std::fmt::Display for Bounds {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "from {} to {}", self.min, self.max)
    }
}

impl Shape {
    /// Narrows a number, or the length of a text or list.
    pub fn within<T: Copy + Into<f64>>(mut self, range: RangeInclusive<T>) -> Self {
        match &mut self {
            Self::Whole(bounds)
            | Self::Number(bounds)
            | Self::Between(bounds)
            | Self::Text(bounds)
            | Self::List(_, bounds) => {
                *bounds = Bounds {
                    min: (*range.start()).into(),
                    max: (*range.end()).into(),
                };
            }
            Self::Optional(inner) => {
                **inner = std::mem::replace(&mut **inner, Self::Flag).within(range)
            }
            _ => {}
        }
        self
    }

    /// The shape without its `Optional`.
    pub fn required(&self) -> &Self {
        match self {
            Self::Optional(inner) => inner.required(),
            other => other,
        }
    }

    /// How to write one, to follow "must be".
    pub fn expectation(&self) -> String {
        match self {
            Self::Flag => "`true` or `false`".into(),
            Self::Whole(_) => "a whole number".into(),
            Self::Number(_) => "a number".into(),
            Self::Between(_) => "a range such as `(3, 8)`, or one whole number".into(),
            Self::Text(_) => "text in quotes".into(),
            Self::Colour => "a colour such as `\"#c8703c\"`".into(),
            Self::Picture => "the path of a PNG file, in quotes".into(),
            Self::Id => "an id in quotes".into(),
            Self::Reference(noun) => format!("the id of {}, in quotes", with_article(noun)),
            Self::Optional(inner) => inner.expectation(),
            Self::List(..) => "a list in square brackets".into(),
            Self::Record(_) => "fields in round brackets".into(),
            Self::Choice(_, options) => one_of(options.iter().map(|option| option.name)),
        }
    }
}

/// "an item", "a pool".
pub(crate) fn with_article(noun: &str) -> String {
    format!(
        "{} {noun}",
        if noun.starts_with(['a', 'e', 'i', 'o', 'u']) {
            "an"
        } else {
            "a"
        }
    )
}
