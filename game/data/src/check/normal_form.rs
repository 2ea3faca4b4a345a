//! The data as JSON that depends only on what the files mean.

use serde_json::{Map, Value as Json, json};

use super::Survey;
use crate::{
    Picture,
    schema::Kind,
    schema::{Content, Files, Shape, Value},
};

pub(super) fn of(survey: &Survey) -> String {
    let mut all = Map::new();
    for kind in Kind::all() {
        let own = survey
            .entries
            .iter()
            .filter(|found| found.key.kind == kind.noun);
        let mut entries = own.filter_map(|found| {
            Some((
                found.key.id.trim_end_matches(".ron"),
                convert(found.value.as_ref()?, kind.shape()),
            ))
        });
        let entries = match kind.files {
            Files::Entries => entries.map(|(_, entry)| entry).collect(),
            Files::RecordEach => entries.collect(),
            Files::OneRecord => entries.next().map_or(Json::Null, |(_, record)| record),
        };
        all.insert(kind.stem.to_owned(), entries);
    }
    format!("{:#}", Json::Object(all))
}

fn convert(value: &Value, shape: &Shape) -> Json {
    match (&value.content, shape.required()) {
        (Content::Flag(flag), _) => json!(flag),
        (Content::Number(number), Shape::Whole(_)) => json!(*number as i64),
        (Content::Number(number), _) => json!(number),
        (Content::Between(between), _) => json!([between.min, between.max]),
        (Content::Text(text), _) => json!(text),
        (Content::Picture(_, picture), _) => {
            json!({ "width": picture.width(), "height": picture.height(), "fingerprint": fingerprint(picture) })
        }
        (Content::List(rows), Shape::List(shape, _)) => {
            rows.iter().map(|row| convert(row, shape)).collect()
        }
        (Content::Record(record, values), shape) => {
            let fields = record
                .fields
                .iter()
                .zip(values)
                .filter(|(field, _)| field.name != "extends");
            let fields: Json = fields
                .map(|(field, value)| (field.name, convert(value, &field.shape)))
                .collect();
            match shape {
                Shape::Choice(..) if values.is_empty() => json!(record.name),
                Shape::Choice(..) => json!({ record.name: fields }),
                _ => fields,
            }
        }
        _ => Json::Null,
    }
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
