//! A checked value as JSON: for `serde` to fill a Rust type from, and for the normal form.

use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

use super::{Content, Origin, Record, Shape, Value};
use crate::Picture;

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Filling,
    NormalForm,
}

impl Value {
    /// Whatever is broken becomes a placeholder, so that the rest can still be checked. Data with
    /// a placeholder in it never leaves the checker.
    pub fn to_type<T: DeserializeOwned>(&self, shape: &Shape) -> T {
        serde_json::from_value(convert(self, shape, Purpose::Filling))
            .expect("a shape is derived from its type")
    }

    /// JSON that depends only on what the value means.
    pub fn normal_form(&self, shape: &Shape) -> Json {
        convert(self, shape, Purpose::NormalForm)
    }
}

fn convert(value: &Value, shape: &Shape, purpose: Purpose) -> Json {
    match (shape, &value.content) {
        (Shape::Optional(_), Content::None | Content::Broken) => Json::Null,
        (Shape::Optional(inner), _) => convert(value, inner, purpose),
        (Shape::Flag, content) => json!(matches!(content, Content::Flag(true))),
        (Shape::Whole(_), _) => json!(value.number() as i64),
        (Shape::Number(_), _) => json!(value.number()),
        (Shape::Between(_), Content::Between(between)) => json!(between),
        (Shape::Between(_), _) => json!(0),
        (Shape::Colour, Content::Broken) => json!("#000000"),
        (Shape::Picture, Content::Picture(path, _)) if purpose == Purpose::Filling => json!(path),
        (Shape::Picture, Content::Picture(_, picture)) => {
            json!({ "width": picture.width(), "height": picture.height(), "fingerprint": fingerprint(picture) })
        }
        (Shape::Text(_) | Shape::Colour | Shape::Picture | Shape::Id | Shape::Reference(_), _) => {
            json!(value.text())
        }
        (Shape::List(row, _), _) => value
            .rows()
            .iter()
            .map(|it| convert(it, row, purpose))
            .collect(),
        (Shape::Record(record), _) => fields(value, record, purpose),
        (Shape::Choice(_, options), _) => match value.record(shape).unwrap_or(&options[0]) {
            option if option.fields.is_empty() => json!(option.name),
            option => Json::from_iter([(option.name, fields(value, option, purpose))]),
        },
    }
}

fn fields(value: &Value, record: &Record, purpose: Purpose) -> Json {
    let all = record
        .fields
        .iter()
        .map(|field| (field, value.field(field.name)));
    let shown = all.filter(|(field, value)| {
        let unwritten = field.only_if_written && value.origin == Origin::Default;
        field.name != "extends" && !(unwritten && purpose == Purpose::NormalForm)
    });
    shown
        .map(|(field, value)| (field.name, convert(value, &field.shape, purpose)))
        .collect()
}

/// FNV-1a of the texels. The standard hasher may change between releases of Rust.
fn fingerprint(picture: &Picture) -> String {
    let hash = picture
        .rgba()
        .iter()
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, &byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        });
    format!("{hash:016x}")
}
