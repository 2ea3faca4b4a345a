//! Sets one column of all the selected rows.

use super::{Table, formula::Formula, is_editable};
use crate::{
    schema::{Content, Shape},
    workbench::{
        EditError, Workbench,
        batch::{Action, Batch, Edit},
        columns::{cell, fitted},
        fields::{PathStep, require_accepted},
        ron_text,
    },
};

impl Table {
    /// Sets a column of the selected rows that pass the filter, as one step of undo, and returns
    /// how many values changed. `text` is a value, with or without `=` before it, or for numbers
    /// one of `+5`, `-5`, `*1.2` and `/2`. Rows that have no such field are passed over.
    ///
    /// If one result is refused, the error names its row and nothing is written.
    pub fn set(&self, bench: &mut Workbench, path: &str, text: &str) -> Result<usize, EditError> {
        let column = self.fields.iter().find(|column| column.path == path);
        if !is_editable(column.ok_or_else(|| EditError::Gone(path.to_owned()))?) {
            return Err(EditError::Impossible("this column cannot be set here"));
        }
        if let Some(file) = bench.reread_files().pop() {
            return Err(EditError::ChangedOutside(file));
        }
        let mut rows = self.shown_rows(bench);
        rows.retain(|(row, _)| self.selected.contains(&row.id));
        if rows.is_empty() {
            return Err(EditError::Impossible("select some rows first"));
        }
        let (mut edits, mut names, mut any_has_it) = (Vec::new(), Vec::new(), false);
        for (row, _) in rows {
            let Some(step) = cell(self.row_shape, row.value, path) else {
                continue;
            };
            any_has_it = true;
            if let Some(ron) = new_value(bench, &step, text)? {
                edits.push(Edit {
                    entry: row.entry,
                    path: row.prefix + path,
                    action: Action::Set(ron),
                });
                names.push(row.id.name);
            }
        }
        if !any_has_it {
            return Err(EditError::Invalid(format!("no selected row has `{path}`")));
        }
        let mut batch = Batch::new(bench);
        batch.apply(&edits)?;
        for (edit, name) in edits.iter().zip(&names) {
            require_accepted(batch.analysis(), edit.entry, &edit.path)
                .map_err(|error| EditError::Invalid(format!("`{name}`: {error}")))?;
        }
        batch.commit(match &names[..] {
            [name] => format!("set {path} of {name}"),
            _ => format!("set {path} of {} rows", names.len()),
        })?;
        Ok(edits.len())
    }
}

/// The RON for a cell, or `None` if it stays as it is.
fn new_value(bench: &Workbench, step: &PathStep, text: &str) -> Result<Option<String>, EditError> {
    let PathStep { shape, value, .. } = *step;
    let plain = text.trim_start().strip_prefix('=').unwrap_or(text).trim();
    let typed = match shape.required() {
        Shape::Whole(_) | Shape::Number(_) | Shape::Between(_) => {
            let result = |formula: Formula, old: f64| fitted(formula.apply(old), shape);
            match (Formula::parse(text)?, &value.content) {
                (Some(formula), &Content::Number(old)) => result(formula, old).to_string(),
                (Some(formula), Content::Between(old)) => {
                    let [min, max] = [old.min, old.max].map(|end| result(formula, end.into()));
                    format!("{min}..{max}")
                }
                (Some(_), _) => return Ok(None),
                (None, _) => plain.to_owned(),
            }
        }
        _ => plain.to_owned(),
    };
    let ron = bench.typed(&typed, shape, 0)?;
    let same = ron == ron_text::ron(value, shape) || typed == ron_text::shown(value, shape);
    Ok((value.is_broken() || !same).then_some(ron))
}
