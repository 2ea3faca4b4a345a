//! Turns values into the text of a form or a file, and typed text into RON.

use super::{EditError, Workbench};
use crate::{
    Colour,
    problem::shorten,
    schema::{Content, Field, FieldDefault, Origin, Record, Shape, Value},
    syntax::{Syntax, parse},
};

pub(super) fn quoted(text: &str) -> String {
    let escape = |c: char| {
        if c == '"' || c == '\\' || c.is_control() {
            c.escape_debug().to_string()
        } else {
            c.to_string()
        }
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

/// As a form shows it, and as [`typed`] takes it back.
pub(super) fn shown(value: &Value, shape: &Shape) -> String {
    match (&value.content, shape) {
        (Content::Broken, _) => String::new(),
        (content, Shape::Optional(inner))
            if matches!(**inner, Shape::Record(_) | Shape::List(..)) =>
        {
            (!matches!(content, Content::None)).to_string()
        }
        (Content::Flag(flag), _) => flag.to_string(),
        (Content::Number(number), _) => number.to_string(),
        (Content::Between(between), _) => between.to_string(),
        (Content::Text(text) | Content::Picture(text, _), _) => text.clone(),
        (Content::Record(option, _), _) if matches!(shape.required(), Shape::Choice(..)) => {
            option.name.to_owned()
        }
        (Content::None | Content::List(_) | Content::Record(..), _) => String::new(),
    }
}

/// As RON, with defaults left out.
pub(super) fn ron(value: &Value, shape: &Shape) -> String {
    match (&value.content, shape.required()) {
        (Content::None | Content::Broken, _) => "None".into(),
        (Content::Text(text) | Content::Picture(text, _), _) => quoted(text),
        (Content::Between(between), _) if between.min != between.max => {
            format!("({}, {})", between.min, between.max)
        }
        (Content::List(rows), Shape::List(row, _)) => format!(
            "[{}]",
            rows.iter()
                .map(|value| ron(value, row))
                .collect::<Vec<_>>()
                .join(", ")
        ),
        (Content::Record(record, values), shape) => {
            let given = record.fields.iter().zip(values).filter(|(field, value)| {
                value.origin != Origin::Default || matches!(field.default, FieldDefault::Required)
            });
            fields(
                record,
                shape,
                given.map(|(field, value)| format!("{}: {}", field.name, ron(value, &field.shape))),
            )
        }
        (_, shape) => shown(value, shape),
    }
}

fn fields(record: &Record, shape: &Shape, members: impl Iterator<Item = String>) -> String {
    let name = if matches!(shape, Shape::Choice(..)) {
        record.name
    } else {
        ""
    };
    if record.fields.is_empty() {
        name.to_owned()
    } else {
        format!("{name}({})", members.collect::<Vec<_>>().join(", "))
    }
}

impl Workbench {
    /// The RON for what was typed or picked in a form. Ranges and ids are left to the checker.
    pub(super) fn typed(
        &self,
        text: &str,
        shape: &Shape,
        attempt: usize,
    ) -> Result<String, EditError> {
        let word = text.trim();
        let invalid = || {
            EditError::Invalid(format!(
                "`{}` will not do: it must be {}",
                shorten(word),
                shape.expectation()
            ))
        };
        match shape {
            Shape::Optional(_) if word.is_empty() => Ok("None".into()),
            Shape::Optional(inner) if matches!(**inner, Shape::Record(_) | Shape::List(..)) => {
                Ok(if word.parse().map_err(|_| invalid())? {
                    self.initial_value(inner, attempt)
                } else {
                    "None".into()
                })
            }
            Shape::Optional(inner) => self.typed(text, inner, attempt),
            Shape::Flag => word
                .parse::<bool>()
                .map(|flag| flag.to_string())
                .map_err(|_| invalid()),
            Shape::Whole(_) | Shape::Number(_) => number(word)?.ok_or_else(invalid),
            Shape::Between(_) => {
                let inner = word.trim_start_matches('(').trim_end_matches(')');
                let ends = ["..=", "..", "-", "–", ",", " to "]
                    .iter()
                    .find_map(|mark| inner.split_once(mark))
                    .unwrap_or((inner, inner));
                let (low, high) = number(ends.0)?.zip(number(ends.1)?).ok_or_else(invalid)?;
                Ok(if low == high {
                    low
                } else {
                    format!("({low}, {high})")
                })
            }
            Shape::Text(_) => Ok(quoted(text)),
            Shape::Colour => Ok(quoted(&format!("#{}", word.trim_start_matches('#')))),
            Shape::Picture => Ok(quoted(&word.replace('\\', "/"))),
            Shape::Id | Shape::Reference(_) => Ok(quoted(word)),
            Shape::Choice(_, options) => {
                let option = options
                    .iter()
                    .find(|option| option.name == word)
                    .ok_or_else(invalid)?;
                Ok(self.initial_record(option, shape, attempt))
            }
            Shape::List(..) | Shape::Record(_) => {
                Err(EditError::Impossible("this is edited through its parts"))
            }
        }
    }

    /// A first value for something new. Each attempt picks other ids and options, newest first,
    /// so that the caller can look for some that the checker accepts.
    pub(super) fn initial_value(&self, shape: &Shape, attempt: usize) -> String {
        let nth = |count: usize| count.saturating_sub(attempt % count.max(1) + 1);
        match shape {
            Shape::Optional(_) => "None".into(),
            Shape::Flag => "false".into(),
            Shape::Whole(bounds) | Shape::Number(bounds) => {
                1_f64.clamp(bounds.min, bounds.max).to_string()
            }
            Shape::Between(bounds) => bounds.min.to_string(),
            Shape::Text(_) => quoted("New"),
            Shape::Id => quoted(&format!("old_{}", attempt + 1)),
            Shape::Colour => {
                quoted(&Colour([160, 160, 160_u8.wrapping_add(attempt as u8)]).to_string())
            }
            Shape::Picture => quoted(
                self.picture_paths
                    .get(nth(self.picture_paths.len()))
                    .map_or("", String::as_str),
            ),
            Shape::Reference(noun) => {
                let ids: Vec<&str> = self.analysis.names.ids(noun).collect();
                quoted(ids.get(nth(ids.len())).unwrap_or(&""))
            }
            Shape::List(row, bounds) => format!(
                "[{}]",
                (0..bounds.min as usize)
                    .map(|at| self.initial_value(row, attempt + at))
                    .collect::<Vec<_>>()
                    .join(", ")
            ),
            Shape::Record(record) => self.initial_record(record, shape, attempt),
            Shape::Choice(_, options) => {
                self.initial_record(&options[nth(options.len())], shape, attempt)
            }
        }
    }

    fn initial_record(&self, record: &Record, shape: &Shape, attempt: usize) -> String {
        let required = record
            .fields
            .iter()
            .filter(|field| matches!(field.default, FieldDefault::Required));
        fields(
            record,
            shape,
            required.map(|Field { name, shape, .. }| {
                format!("{name}: {}", self.initial_value(shape, attempt))
            }),
        )
    }
}

/// The text of one number, as it was typed. It is parsed as a field, so that a decimal comma gets
/// the same explanation as in a file.
fn number(text: &str) -> Result<Option<String>, EditError> {
    let field = format!("(value: {text}\n)");
    match parse(&field, 0).as_ref().map(|root| root.members()) {
        Ok([only]) if matches!(only.value.syntax, Syntax::Number(_)) => {
            Ok(Some(field[only.value.span.range()].to_owned()))
        }
        Err(error) if text.trim().starts_with(|c: char| c.is_ascii_digit()) => Err(
            EditError::Invalid(format!("{} ({})", error.message, error.help)),
        ),
        _ => Ok(None),
    }
}
