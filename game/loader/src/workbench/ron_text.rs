//! Turns values into the text of a form or a file, and typed text into RON.

use super::{EditError, Workbench};
use crate::{
    Colour,
    id::{bare_name, id_of_name, written_name},
    problem::one_of,
    schema::{Content, FieldDefault, Origin, Record, Shape, Value, split_noun},
    shorten,
    syntax::{Syntax, member_text, parse},
};

pub(super) fn quoted(text: &str) -> String {
    let escape = |c: char| match c {
        _ if c == '"' || c == '\\' || c.is_control() => c.escape_debug().to_string(),
        _ => c.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

/// As a form shows it, and as [`Workbench::typed`] takes it back.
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
        (Content::Text(id), _) if matches!(shape.required(), Shape::Name(_)) => {
            bare_name(id).unwrap_or(id.clone())
        }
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
        (Content::Text(id), Shape::Name(_)) => written_name(id),
        (Content::Text(text) | Content::Picture(text, _), _) => quoted(text),
        (Content::Between(between), _) if between.min != between.max => {
            format!("({}, {})", between.min, between.max)
        }
        (Content::List(rows), Shape::List(row, _)) => list(rows.iter().map(|it| ron(it, row))),
        (Content::Record(record, _), shape) => {
            let given = value.fields().filter(|(field, value)| {
                value.origin != Origin::Default || matches!(field.default, FieldDefault::Required)
            });
            let members = given.map(|(field, value)| (field.name, ron(value, &field.shape)));
            fields(record, shape, members)
        }
        (_, shape) => shown(value, shape),
    }
}

fn list(rows: impl Iterator<Item = String>) -> String {
    format!("[{}]", Vec::from_iter(rows).join(", "))
}

fn fields<'a>(
    record: &Record,
    shape: &Shape,
    members: impl Iterator<Item = (&'a str, String)>,
) -> String {
    let members = Vec::from_iter(members.map(|(name, ron)| member_text(name, &ron))).join(", ");
    match shape {
        Shape::Choice(..) if record.fields.is_empty() => record.name.to_owned(),
        Shape::Choice(..) => format!("{}({members})", record.name),
        _ => format!("({members})"),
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
        let shown = shorten(word);
        let refuse =
            |expected| EditError::Invalid(format!("`{shown}` will not do: it must be {expected}"));
        let invalid = || refuse(shape.expectation());
        let flag = || word.parse::<bool>().map_err(|_| invalid());
        match shape {
            Shape::Optional(_) if word.is_empty() => Ok("None".into()),
            Shape::Optional(inner) => match **inner {
                Shape::Record(_) | Shape::List(..) if flag()? => {
                    Ok(self.initial_value(inner, attempt))
                }
                Shape::Record(_) | Shape::List(..) => Ok("None".into()),
                _ => self.typed(text, inner, attempt),
            },
            Shape::Flag => Ok(flag()?.to_string()),
            Shape::Whole(_) | Shape::Number(_) => number(word)?.ok_or_else(invalid),
            Shape::Between(_) => {
                let inner = word.trim_start_matches('(').trim_end_matches(')');
                let marks = ["..=", "..", "-", "–", ",", " to "];
                let ends = marks.iter().find_map(|mark| inner.split_once(mark));
                let (low, high) = ends.unwrap_or((inner, inner));
                match number(low)?.zip(number(high)?).ok_or_else(invalid)? {
                    (low, high) if low == high => Ok(low),
                    (low, high) => Ok(format!("({low}, {high})")),
                }
            }
            Shape::Text(_) => Ok(quoted(text)),
            Shape::Colour => Ok(quoted(&format!("#{}", word.trim_start_matches('#')))),
            Shape::Picture => Ok(quoted(&word.replace('\\', "/"))),
            Shape::Id | Shape::Reference(_) => Ok(quoted(word)),
            Shape::Name(noun) => {
                let ids = || self.analysis.ids.current(noun);
                let alike = ids().filter(|id| same_name(id) == same_name(word));
                let id = alike.min_by_key(|id| *id != id_of_name(word));
                id.map(written_name).ok_or_else(|| {
                    let names = Vec::from_iter(ids().map(written_name));
                    refuse(one_of(names.iter().map(String::as_str)))
                })
            }
            Shape::Choice(_, options) => {
                let option = options.iter().find(|option| option.name == word);
                Ok(self.initial_record(option.ok_or_else(invalid)?, shape, attempt))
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
            // A tag has no capitals.
            Shape::Text(_) => quoted(["New", "new"][attempt % 2]),
            Shape::Id => quoted(&format!("old_{}", attempt + 1)),
            Shape::Colour => {
                quoted(&Colour([160, 160, 160_u8.wrapping_add(attempt as u8)]).to_string())
            }
            Shape::Picture => {
                let paths = self.picture_paths.iter().map(String::as_str);
                let paths = Vec::from_iter(paths.filter(|path| self.may_borrow_picture(path)));
                quoted(paths.get(nth(paths.len())).unwrap_or(&""))
            }
            Shape::Reference(noun) => {
                let ids = self.ids_to_borrow(split_noun(noun).0);
                quoted(ids.get(nth(ids.len())).unwrap_or(&""))
            }
            Shape::Name(noun) => {
                let ids = self.ids_to_borrow(noun);
                written_name(ids.get(nth(ids.len())).unwrap_or(&""))
            }
            Shape::List(row, bounds) => {
                list((0..bounds.min as usize).map(|at| self.initial_value(row, attempt + at)))
            }
            Shape::Record(record) => self.initial_record(record, shape, attempt),
            Shape::Choice(_, options) => {
                self.initial_record(&options[nth(options.len())], shape, attempt)
            }
        }
    }

    fn initial_record(&self, record: &Record, shape: &Shape, attempt: usize) -> String {
        let required =
            (record.fields.iter()).filter(|it| matches!(it.default, FieldDefault::Required));
        let members = required.map(|it| (it.name, self.initial_value(&it.shape, attempt)));
        fields(record, shape, members)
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

/// One spelling for `OffHand`, `OFFHAND` and `off_hand`.
pub(super) fn same_name(name: &str) -> String {
    name.to_lowercase().replace('_', "")
}
