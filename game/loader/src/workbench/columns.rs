//! An entry as one row of cells, for the table and for spreadsheets.

use super::{fields::PathStep, ron_text};
use crate::schema::{FieldDefault, Shape, Value};

/// A field that has one cell in each row. The options of a choice share a column for each name.
#[derive(Clone, Debug)]
pub(super) struct Column {
    /// As the edits take it: `price`, `stats.attack`, `use.radius`.
    pub path: String,
    pub doc: &'static str,
    pub shape: &'static Shape,
    pub required: bool,
}

impl Column {
    /// As `use.reach` is of `use`.
    pub fn is_part_of(&self, whole: &Self) -> bool {
        (self.path.strip_prefix(&whole.path)).is_some_and(|rest| rest.starts_with('.'))
    }
}

/// The columns of a record, in the order of its fields. A list is one column.
pub(super) fn columns(shape: &'static Shape) -> Vec<Column> {
    let mut columns = Vec::new();
    add_parts("", shape, &mut columns);
    columns
}

fn add_parts(prefix: &str, shape: &'static Shape, columns: &mut Vec<Column>) {
    for field in shape.records().iter().flat_map(|record| &record.fields) {
        let path = format!("{prefix}{}", field.name);
        let is_only_a_heading = matches!(field.shape, Shape::Record(_));
        if !is_only_a_heading && columns.iter().all(|column| column.path != path) {
            columns.push(Column {
                path: path.clone(),
                doc: field.doc,
                shape: &field.shape,
                required: matches!(field.default, FieldDefault::Required),
            });
        }
        add_parts(&format!("{path}."), &field.shape, columns);
    }
}

/// What a row has in a column. `None` if it has no such field, as a sword has no `use.radius`.
pub(super) fn cell<'a>(
    shape: &'static Shape,
    row: &'a Value,
    path: &'a str,
) -> Option<PathStep<'a>> {
    PathStep::follow(shape, row, path)?.pop()
}

/// A cell as text. A list of words is `gem, rare`, and any other list is RON.
pub(super) fn cell_text(&PathStep { shape, value, .. }: &PathStep) -> String {
    let Shape::List(row, _) = shape else {
        return ron_text::shown(value, shape);
    };
    let words = Vec::from_iter(value.written_rows().iter().map(Value::text));
    let is_plain = |word: &&str| {
        let is_mark = |c: char| c == ',' || c == '[' || c.is_control();
        !word.is_empty() && word.trim() == *word && !word.contains(is_mark)
    };
    if words.is_empty() || is_text(row) && words.iter().all(is_plain) {
        words.join(", ")
    } else {
        ron_text::ron(value, shape)
    }
}

/// Whether it holds words that the designer chose.
pub(super) fn is_text(shape: &Shape) -> bool {
    matches!(
        shape,
        Shape::Text(_) | Shape::Id | Shape::Reference(_) | Shape::Name(_)
    )
}

/// A computed number as it is written to a field: without the noise that binary fractions leave,
/// and rounded to the nearest whole number if the field takes only those.
pub(super) fn fitted(number: f64, shape: &Shape) -> f64 {
    let number = format!("{number:.11e}").parse().unwrap_or(number);
    // Adding zero makes -0 into 0.
    match shape.required() {
        Shape::Whole(_) | Shape::Between(_) => number.round() + 0.0,
        _ => number + 0.0,
    }
}
