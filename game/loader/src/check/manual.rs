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
            for option in options.iter() {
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
        let holds = (field.shape).holds(|name| format!("[{name}](#{})", name.to_lowercase()));
        let (name, default, doc) = (field.name, field.default.words(), field.doc);
        *text += &format!("| `{name}` | {holds} | {default} | {doc} |\n");
    }
    *text += "\n";
}

impl FieldDefault {
    /// As the reference gives it, in Markdown.
    pub fn words(&self) -> String {
        match self {
            Self::Required => "required".to_owned(),
            Self::Fixed(ron, _) => format!("`{ron}`"),
            Self::Derived(words, _) => (*words).to_owned(),
            Self::PictureIn(folder) => format!("`\"{folder}/ID.png\"`"),
        }
    }
}

impl Shape {
    /// Its type and range as the reference gives them. `link` writes the name of a record or a choice.
    pub fn holds(&self, link: fn(&str) -> String) -> String {
        match self {
            Self::Flag => self.expectation(),
            Self::Whole(bounds) => format!("whole number {bounds}"),
            Self::Number(bounds) => format!("number {bounds}"),
            Self::Between(bounds) => format!("range, {bounds}"),
            Self::Text(bounds) if bounds.max < limits::TEXT_LENGTH as f64 => {
                format!("text, up to {} characters", bounds.max)
            }
            Self::Text(_) => "text".into(),
            Self::Colour => "colour".into(),
            Self::Picture => "picture".into(),
            Self::Id => "id".into(),
            Self::Reference(noun) => format!("{noun} id"),
            Self::Name(noun) => format!("{noun} id or name"),
            Self::Optional(inner) => format!("{}, or `None`", inner.holds(link)),
            Self::List(row, bounds) if bounds.max < limits::ENTRIES as f64 => {
                format!(
                    "list of {} to {}: {}",
                    bounds.min,
                    bounds.max,
                    row.holds(link)
                )
            }
            Self::List(row, _) => format!("list: {}", row.holds(link)),
            Self::Record(Record { name, .. }) | Self::Choice(name, _) => link(name),
        }
    }
}
