//! The reference part of the designer's manual, written from the shapes.

use std::collections::HashSet;

use super::Kinds;
use crate::{
    limits,
    problem::warning::ALLOW,
    schema::{FieldDefault, Kind, Record, Shape},
};

/// Every field of every file, as Markdown.
pub fn reference(kinds: Kinds) -> String {
    let mut text = String::new();
    let mut described = HashSet::new();
    for kind in kinds.iter() {
        text += &format!("### {}\n\n", kind.main_file());
        if let Shape::Record(record) = kind.shape()
            && described.contains(record.name)
        {
            text += &format!(
                "It holds a [{0}](#{1}).\n\n",
                record.name,
                record.name.to_lowercase()
            );
        }
        describe(kind.shape(), &mut described, &mut text);
    }
    if let Some(Shape::Record(any)) = kinds.iter().next().map(Kind::shape)
        && let Some(allow) = any.field(ALLOW)
    {
        text += &format!(
            "### {ALLOW}\n\nAny entry can have this list. {}\n\n",
            allow.doc
        );
        describe(&allow.shape, &mut described, &mut text);
    }
    text.trim_end().to_owned() + "\n"
}

/// Describes a record or choice, and then those within it, each only once.
fn describe(shape: &Shape, described: &mut HashSet<&'static str>, text: &mut String) {
    let records = match shape {
        Shape::Optional(inner) | Shape::List(inner, _) => return describe(inner, described, text),
        Shape::Record(record) if described.insert(record.name) => {
            *text += &format!("#### {}\n\n{}\n\n", record.name, record.doc);
            fields(record, text);
            std::slice::from_ref(record)
        }
        Shape::Choice(name, options) if described.insert(name) => {
            *text += &format!("#### {name}\n\n| option | meaning |\n| --- | --- |\n");
            for option in options {
                *text += &format!("| `{}` | {} |\n", option.name, option.doc);
            }
            *text += "\n";
            for option in options
                .iter()
                .filter(|it| !it.fields.is_empty() && !it.wraps_one_value())
            {
                *text += &format!("`{}(...)` has:\n\n", option.name);
                fields(option, text);
            }
            options
        }
        _ => return,
    };
    let parts = records.iter().flat_map(|record| &record.fields);
    for field in parts.filter(|it| it.name != ALLOW) {
        describe(&field.shape, described, text);
    }
}

fn fields(record: &Record, text: &mut String) {
    *text += "| field | holds | default | meaning |\n| --- | --- | --- | --- |\n";
    // Every kind has `allow`, so it is described once, with its options.
    for field in record.fields.iter().filter(|it| it.name != ALLOW) {
        let (name, holds, doc) = (field.name, holds(&field.shape), field.doc);
        let default = match &field.default {
            FieldDefault::Required => "required".to_owned(),
            FieldDefault::Fixed(ron, _) => format!("`{ron}`"),
            FieldDefault::Derived(words, _) => (*words).to_owned(),
            FieldDefault::PictureIn(folder) => format!("`\"{folder}/ID.png\"`"),
        };
        *text += &format!("| `{name}` | {holds} | {default} | {doc} |\n");
    }
    *text += "\n";
}

fn holds(shape: &Shape) -> String {
    match shape {
        Shape::Flag => shape.expectation(),
        Shape::Whole(bounds) => format!("whole number {bounds}"),
        Shape::Number(bounds) => format!("number {bounds}"),
        Shape::Between(bounds) => format!("range, {bounds}"),
        Shape::Text(bounds) if bounds.max < limits::TEXT_LENGTH as f64 => {
            format!("text, up to {} characters", bounds.max)
        }
        Shape::Text(_) => "text".into(),
        Shape::Colour => "colour".into(),
        Shape::Picture => "picture".into(),
        Shape::Id => "id".into(),
        Shape::Reference(noun) => format!("{noun} id"),
        Shape::Name(noun) => format!("{noun} id or name"),
        Shape::Optional(inner) => format!("{}, or `None`", holds(inner)),
        Shape::List(row, bounds) if bounds.max < limits::ENTRIES as f64 => {
            format!("list of {} to {}: {}", bounds.min, bounds.max, holds(row))
        }
        Shape::List(row, _) => format!("list: {}", holds(row)),
        Shape::Record(Record { name, .. }) | Shape::Choice(name, _) => {
            format!("[{name}](#{})", name.to_lowercase())
        }
    }
}
