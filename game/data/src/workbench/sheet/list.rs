//! The few edits that turn a list into the one in a cell, so that the rows which stay keep their
//! layout and their comments.

use overburden_loader::{
    schema::{Content, Origin, Shape, Value},
    syntax::{Member, Node, Syntax, parse},
};

use crate::workbench::{batch::Action, fields::PathStep, ron_text};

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
            (Shape::List(row, _), Syntax::List(_)) if old.origin == Origin::Written => {
                self.compare_rows(&path, row, old.rows(), new.members())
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

    /// `None`, with no edit made, if the list must be replaced as a whole.
    fn compare_rows(
        &mut self,
        path: &str,
        shape: &Shape,
        old: &[Value],
        new: &[Member],
    ) -> Option<()> {
        let same =
            |(old, new): &(&Value, &Member)| self.text(&new.value) == ron_text::ron(old, shape);
        // Rows that are added go after one that was there, so the first row is always paired.
        let from_the_end = old.iter().skip(usize::from(new.len() > old.len())).rev();
        let tail = from_the_end.zip(new.iter().rev()).take_while(same).count();
        let (old, new) = (&old[..old.len() - tail], &new[..new.len() - tail]);
        if new.len() > old.len() {
            let last = old.len().checked_sub(1)?;
            let rows = new[old.len()..]
                .iter()
                .map(|it| self.text(&it.value).to_owned());
            let action = Action::InsertAfter(rows.collect());
            self.edits.push((format!("{path}.{last}"), action));
        }
        for (index, old) in old.iter().enumerate() {
            let path = format!("{path}.{index}");
            match new.get(index) {
                Some(new) => self.compare(path, shape, old, &new.value),
                None => self.edits.push((path, Action::Remove)),
            }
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
