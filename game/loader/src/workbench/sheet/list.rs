//! The few edits that turn a list into the one in a cell, so that the rows which stay keep their
//! layout and their comments, and each stays in the file or the mod that has it.

use std::collections::HashSet;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::{
    schema::{Content, Origin, Shape, Value},
    syntax::{Member, Node, Syntax, parse},
    workbench::{batch::Action, fields::PathStep, ron_text},
};

/// Each edit has its path within the entry. `ron` is the new list.
pub(super) fn edits(
    path: &str,
    old: &PathStep,
    ron: &str,
) -> Result<Vec<(String, Action)>, String> {
    let new = parse(ron, 0).map_err(|error| format!("{} ({})", error.message, error.help))?;
    let edits = Vec::new();
    let mut difference = Difference { ron, edits };
    difference.compare(path.to_owned(), old.shape, old.value, &new);
    Ok(difference.edits)
}

struct Difference<'a> {
    ron: &'a str,
    edits: Vec<(String, Action)>,
}

impl Difference<'_> {
    fn text(&self, node: &Node) -> &str {
        &self.ron[node.span.range()]
    }

    fn compare(&mut self, path: String, shape: &Shape, old: &Value, new: &Node) {
        if self.text(new) == ron_text::ron(old, shape) {
            return;
        }
        let by_parts = match (shape.required(), &new.syntax) {
            (Shape::List(row, _), Syntax::List(_)) if matches!(old.content, Content::List(_)) => {
                self.compare_rows(&path, row, old, new.members())
            }
            (Shape::Record(_) | Shape::Choice(..), Syntax::Round(_)) => {
                self.compare_fields(&path, shape, old, new)
            }
            _ => None,
        };
        if by_parts.is_none() {
            self.edits.push((path, Action::Set(self.text(new).into())));
        }
    }

    /// Rows are paired by name. Paired by place, all that follow a new row would seem changed.
    /// `None`, with no edit made, if the list must be replaced as a whole.
    fn compare_rows(
        &mut self,
        path: &str,
        shape: &Shape,
        list: &Value,
        new: &[Member],
    ) -> Option<()> {
        let old = list.rows();
        let old_names = Vec::from_iter(old.iter().map(|row| {
            let ron = ron_text::ron(row, shape);
            let name = parse(&ron, 0)
                .ok()
                .and_then(|row| name_of(&row).map(str::to_owned));
            name.unwrap_or(ron)
        }));
        let new_names = new
            .iter()
            .map(|it| name_of(&it.value).unwrap_or(self.text(&it.value)));
        let new_names = Vec::from_iter(new_names.map(str::to_owned));
        let runs = capture_diff_slices(Algorithm::Patience, &old_names, &new_names);
        let changed = || runs.iter().filter(|run| run.tag() != DiffTag::Equal);
        let gone: HashSet<_> = changed()
            .flat_map(|run| &old_names[run.old_range()])
            .collect();
        let mut added = changed().flat_map(|run| &new_names[run.new_range()]);
        // A row that moves is written anew, and would take what one file gives it into another.
        let is_shared = || (list.written_places().iter()).any(|at| at.file != list.at.file);
        if added.any(|name| gone.contains(name)) && is_shared() {
            return None;
        }
        // A run with no old rows may be wrong about where it starts among them, so that is counted.
        let (mut new, mut end) = (new.iter().map(|member| &member.value), 0);
        for run in runs {
            let (mut new, start) = (new.by_ref().take(run.new_range().len()), end);
            end += run.old_range().len();
            for (index, old) in old.iter().enumerate().take(end).skip(start) {
                let path = format!("{path}.{index}");
                match new.next() {
                    Some(new) => self.compare(path, shape, old, new),
                    None => self.edits.push((path, Action::Remove)),
                }
            }
            let rows = Vec::from_iter(new.map(|row| self.text(row).to_owned()));
            self.edits.push(match end.checked_sub(1) {
                _ if rows.is_empty() => continue,
                Some(last) => (format!("{path}.{last}"), Action::InsertAfter(rows)),
                None if old.is_empty() => (path.to_owned(), Action::Append(rows)),
                None => (format!("{path}.0"), Action::InsertBefore(rows)),
            });
        }
        Some(())
    }

    /// `None`, with no edit made, unless the same record has the same fields or more.
    fn compare_fields(&mut self, path: &str, shape: &Shape, old: &Value, new: &Node) -> Option<()> {
        let Content::Record(record, _) = old.content else {
            return None;
        };
        let name = matches!(shape.required(), Shape::Choice(..)).then_some(record.name);
        let given = old
            .fields()
            .filter_map(|(field, old)| Some((field, old, new.field(field.name)?)));
        let given = Vec::from_iter(given);
        let none_is_lost = (old.fields())
            .all(|(field, old)| old.origin == Origin::Default || new.field(field.name).is_some());
        let all_are_known = given.len() == new.members().len();
        (new.name().map(|it| it.0) == name && none_is_lost && all_are_known).then(|| {
            for (field, old, new) in given {
                self.compare(format!("{path}.{}", field.name), &field.shape, old, new);
            }
        })
    }
}

/// A row's text, or the first text in it.
fn name_of(row: &Node) -> Option<&str> {
    (row.text()).or_else(|| row.members().iter().find_map(|member| member.value.text()))
}
