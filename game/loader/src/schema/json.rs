//! A checked value as JSON that depends only on what it means.

use serde_json::{Value as Json, json};

use super::{Content, Record, Shape, Value};
use crate::{Picture, id::bare_name, problem::warning::ALLOW};

impl Value {
    /// It has every default and inherited field spelled out, and no path.
    pub fn normal_form(&self, shape: &Shape) -> Json {
        match (&self.content, shape.required()) {
            (Content::None | Content::Broken, _) => Json::Null,
            (Content::Flag(flag), _) => json!(flag),
            (&Content::Number(number), Shape::Whole(_)) => json!(number as i64),
            (Content::Number(number), _) => json!(number),
            (Content::Between(between), _) => json!(between),
            (Content::Text(id), Shape::Name(_)) => json!(bare_name(id).as_ref().unwrap_or(id)),
            (Content::Text(text), _) => json!(text),
            (Content::Picture(_, picture), _) => {
                json!({ "width": picture.width(), "height": picture.height(), "fingerprint": fingerprint(picture) })
            }
            (Content::List(rows), Shape::List(row, _)) => {
                rows.iter().map(|it| it.normal_form(row)).collect()
            }
            (Content::Record(Record { name, fields, .. }, _), Shape::Choice(..))
                if fields.is_empty() =>
            {
                json!(name)
            }
            (Content::Record(option, _), Shape::Choice(..)) => {
                Json::from_iter([(option.name, self.normal_fields())])
            }
            (Content::Record(..) | Content::List(_), _) => self.normal_fields(),
        }
    }

    fn normal_fields(&self) -> Json {
        let own = self
            .fields()
            .filter(|(field, _)| !["extends", ALLOW].contains(&field.name));
        own.map(|(field, value)| (field.name, value.normal_form(&field.shape)))
            .collect()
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
