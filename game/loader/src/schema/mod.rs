//! What the files may hold, as derived from the Rust types.
//!
//! A type that derives `Deserialize` and `JsonSchema` has a [`Shape`]: the names, types, ranges,
//! defaults and doc comments of its fields. The checker, the manual's reference and the editor's
//! forms all read that shape, so none of them can fall behind the type. A [`Kind`] ties a shape to
//! its files.

mod fill;
mod from_type;
mod json;
mod kind;
mod own_fields;
mod value;

use std::sync::Arc;

pub use kind::{FileLayout, Kind};

pub use own_fields::OwnFields;
pub use value::{Content, Origin, Value};

use crate::{
    problem::one_of,
    syntax::{INNER, Node, Syntax, parse},
};

/// Implements `JsonSchema` for a type that has a notation of its own, named by `format`.
#[macro_export]
macro_rules! impl_json_schema {
    ($type:ty, $schema:tt) => {
        impl schemars::JsonSchema for $type {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!($schema)
            }
        }
    };
}

#[derive(Clone, Debug)]
pub enum Shape {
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
    /// The id of an entry of the kind that has this noun. With a noun such as "material or air", the
    /// last word may stand in place of an id.
    Reference(&'static str),
    /// A reference into a vocabulary, which may also be a bare name: `OffHand` is the id `off_hand`.
    Name(&'static str),
    Optional(Box<Shape>),
    /// The bounds are on its length.
    List(Box<Shape>, Bounds),
    Record(Record),
    /// A name, and the options. One without fields is a bare word.
    Choice(&'static str, Arc<[Record]>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: f64,
    pub max: f64,
}

#[derive(Clone, Debug)]
pub struct Record {
    pub name: &'static str,
    pub doc: &'static str,
    pub fields: Vec<Field>,
    /// It has one field for each id of the vocabulary with this noun, like the one that it declares.
    pub keyed_by: Option<&'static str>,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub name: &'static str,
    pub doc: &'static str,
    pub shape: Shape,
    pub default: FieldDefault,
}

/// What a field is when it is neither written nor inherited.
#[derive(Clone, Debug)]
pub enum FieldDefault {
    Required,
    /// RON text, and the same parsed.
    Fixed(String, Node),
    /// Words for the manual, and how it follows from the fields declared before it. It may look up
    /// an entry of a vocabulary by its noun and id.
    Derived(&'static str, fn(&Value, &VocabularyValues) -> Syntax),
    /// `ID.png` in this folder. It comes before an inherited picture.
    PictureIn(&'static str),
}

/// The entries of the vocabularies, by noun and id, each with its shape.
pub type VocabularyValues =
    std::collections::HashMap<(&'static str, String), (Value, &'static Shape)>;

impl FieldDefault {
    pub fn fixed(ron: String) -> Self {
        let node = parse(&ron, 0).expect("a default is a number, text, colour or unit variant");
        Self::Fixed(ron, node)
    }
}

impl Record {
    /// Whether it is an option with one value that has no field name, as `Not(...)` is.
    pub fn wraps_one_value(&self) -> bool {
        matches!(&self.fields[..], [only] if only.name == INNER)
    }

    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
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
    /// The shape without its `Optional`.
    pub fn required(&self) -> &Self {
        match self {
            Self::Optional(inner) => inner.required(),
            other => other,
        }
    }

    /// The record that it is, or the options of a choice. Any other shape has none.
    pub(crate) fn records(&self) -> &[Record] {
        match self.required() {
            Self::Record(record) => std::slice::from_ref(record),
            Self::Choice(_, options) => options,
            _ => &[],
        }
    }

    /// Adds the fields of another record. A field that both have gains those of its parts.
    fn add_fields(&mut self, other: Self) {
        match (self, other) {
            (Self::List(row, _), Self::List(other, _)) => row.add_fields(*other),
            (Self::Record(record), Self::Record(other)) => {
                for field in other.fields {
                    match record.fields.iter_mut().find(|it| it.name == field.name) {
                        Some(own) => own.shape.add_fields(field.shape),
                        None => record.fields.push(field),
                    }
                }
            }
            _ => {}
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
            Self::Name(noun) => format!("the name of {}", with_article(noun)),
            Self::Optional(inner) => inner.expectation(),
            Self::List(..) => "a list in square brackets".into(),
            Self::Record(_) => "fields in round brackets".into(),
            Self::Choice(_, options) => one_of(options.iter().map(|option| option.name)),
        }
    }
}

/// "an item", "a pool".
pub fn with_article(noun: &str) -> String {
    let vowel = noun.starts_with(['a', 'e', 'i', 'o', 'u']);
    format!("{} {noun}", if vowel { "an" } else { "a" })
}

/// The kind of entry that a reference names, and the word that may stand in place of an id.
pub fn split_noun(noun: &str) -> (&str, Option<&str>) {
    noun.split_once(" or ")
        .map_or((noun, None), |(noun, word)| (noun, Some(word)))
}
