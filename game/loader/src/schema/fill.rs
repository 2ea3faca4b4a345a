//! Fills a Rust type from a checked value, with `serde`.

use serde::{
    Deserializer,
    de::{
        DeserializeOwned, IntoDeserializer, Visitor,
        value::{Error, MapAccessDeserializer, MapDeserializer, SeqDeserializer},
    },
};

use super::{Content, Record, Shape, Value};
use crate::syntax::INNER;

impl Value {
    /// Whatever is broken becomes a placeholder, so that the rest can still be checked. Data with
    /// a placeholder in it never leaves the checker.
    pub fn to_type<T: DeserializeOwned>(&self, shape: &Shape) -> T {
        T::deserialize(Shaped(self, shape)).expect("a shape is derived from its type")
    }
}

#[derive(Clone, Copy)]
struct Shaped<'a>(&'a Value, &'a Shape);

fn fields<'a>(
    value: &'a Value,
    record: &'a Record,
) -> MapDeserializer<'a, impl Iterator<Item = (&'a str, Shaped<'a>)>, Error> {
    let values = value
        .fields()
        .map(|(_, value)| value)
        .chain(std::iter::repeat(Value::absent()));
    MapDeserializer::new(
        record
            .fields
            .iter()
            .zip(values)
            .map(|(field, value)| (field.name, Shaped(value, &field.shape))),
    )
}

impl<'a> Deserializer<'a> for Shaped<'a> {
    type Error = Error;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        let Self(value, shape) = self;
        match (shape, &value.content) {
            (Shape::Optional(_), Content::None | Content::Broken) => visitor.visit_none(),
            (Shape::Optional(inner), _) => visitor.visit_some(Self(value, inner)),
            (Shape::Flag, content) => visitor.visit_bool(matches!(content, Content::Flag(true))),
            (Shape::Number(_), _) => visitor.visit_f64(value.number()),
            (_, Content::Between(ends)) => {
                visitor.visit_seq(SeqDeserializer::new([ends.min, ends.max].into_iter()))
            }
            (Shape::Whole(_) | Shape::Between(_), _) => visitor.visit_i64(value.number() as i64),
            (Shape::Colour, Content::Broken) => visitor.visit_str("#000000"),
            (_, Content::Picture(path, _)) => visitor.visit_str(path),
            (Shape::List(row, _), _) => visitor.visit_seq(SeqDeserializer::new(
                value.rows().iter().map(|it| Self(it, row)),
            )),
            (Shape::Record(record), _) => visitor.visit_map(fields(value, record)),
            (Shape::Choice(_, options), _) => match value.record(shape).unwrap_or(&options[0]) {
                option if option.fields.is_empty() => {
                    visitor.visit_enum(option.name.into_deserializer())
                }
                option if option.wraps_one_value() => {
                    let inner = Self(value.field(INNER), &option.fields[0].shape);
                    let only = MapDeserializer::new([(option.name, inner)].into_iter());
                    visitor.visit_enum(MapAccessDeserializer::new(only))
                }
                option => {
                    let only =
                        MapDeserializer::new([(option.name, fields(value, option))].into_iter());
                    visitor.visit_enum(MapAccessDeserializer::new(only))
                }
            },
            _ => visitor.visit_str(value.text()),
        }
    }

    /// A type that has only some of the fields passes over the others.
    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }

    /// A type with two notations, such as an id that may be a bare name, gets the plain one.
    fn is_human_readable(&self) -> bool {
        false
    }

    serde::forward_to_deserialize_any! {
        <W: Visitor<'a>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map struct enum identifier
    }
}

impl<'a> IntoDeserializer<'a> for Shaped<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
