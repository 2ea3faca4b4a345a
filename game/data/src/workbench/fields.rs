//! Edits within one entry.
//!
//! A path names a field as the form gives it: `price`, `use.radius`, `entries.3.quantity`. A value
//! that is wrong in itself is refused. One that only disagrees with another field is written and
//! shows as a problem, because it may take two edits to get from one valid state to the next.

use std::sync::Arc;

use super::{EditError, Workbench, ron_text, splice::Splices};
use crate::{
    EntryKey, Problem,
    check::Analysis,
    schema::{Shape, Value},
    syntax::{Node, Source, Syntax, parse},
};

/// One step of a path, with what the entry has there.
#[derive(Clone, Copy)]
pub(super) struct PathStep<'a> {
    pub name: &'a str,
    pub shape: &'static Shape,
    pub value: &'a Value,
}

/// What a path leads through, or `None` if the entry has no such place.
pub(super) fn follow_path<'a>(
    analysis: &'a Analysis,
    index: usize,
    path: &'a str,
) -> Option<Vec<PathStep<'a>>> {
    let entry = analysis.entries.get(index)?;
    PathStep::follow(entry.kind.shape(), entry.value(), path)
}

impl<'a> PathStep<'a> {
    /// As [`follow_path`], from any value.
    pub fn follow(
        mut shape: &'static Shape,
        mut value: &'a Value,
        path: &'a str,
    ) -> Option<Vec<Self>> {
        let step = |name: &'a str| {
            (shape, value) = match shape.required() {
                Shape::List(row, _) => (&**row, value.rows().get(name.parse::<usize>().ok()?)?),
                _ => (&value.record(shape)?.field(name)?.shape, value.field(name)),
            };
            Some(Self { name, shape, value })
        };
        path.split('.').map(step).collect()
    }

    /// Brackets that mean what the entry has here, for a part of it to be written into.
    pub fn as_brackets(&self) -> String {
        match self.shape.required() {
            Shape::List(..) if self.value.rows().is_empty() => "[]".into(),
            Shape::List(..) => ron_text::ron(self.value, self.shape),
            Shape::Choice(..) => format!("{}()", self.value.option().unwrap_or_default()),
            _ => "()".into(),
        }
    }

    pub fn has_brackets(&self, node: &Node) -> bool {
        matches!(
            (self.shape.required(), &node.syntax),
            (Shape::List(..), Syntax::List(_))
                | (Shape::Record(_) | Shape::Choice(..), Syntax::Round(_))
        )
    }
}

impl Workbench {
    /// Sets a field from what was typed or picked. Setting what it already shows changes nothing.
    pub fn set(&mut self, key: &EntryKey, path: &str, text: &str) -> Result<(), EditError> {
        if path == "id" {
            return Err(EditError::Impossible("an id is changed by renaming"));
        }
        let index = self.editable(key)?;
        let steps = self.steps(index, path)?;
        let PathStep { shape, value, .. } = steps[steps.len() - 1];
        if !value.is_broken() && ron_text::shown(value, shape) == text {
            return Ok(());
        }
        let (source, trial) =
            self.best_attempt(self.analysis.entries[index].file, |bench, attempt| {
                let ron = bench.typed(text, shape, attempt)?;
                let steps = bench.steps(index, path)?;
                let (last, within) = (steps[steps.len() - 1].name, &steps[..steps.len() - 1]);
                bench.edit_within(index, within, |it, group| it.put(group, last, &ron))
            })?;
        require_accepted(&trial, index, path)?;
        self.commit_entry(format!("set {path} of"), index, source)
    }

    /// Removes a field from the file, so that it is inherited or has its default.
    pub fn reset(&mut self, key: &EntryKey, path: &str) -> Result<(), EditError> {
        let index = self.editable(key)?;
        let (within, step) = path.rsplit_once('.').unwrap_or(("", path));
        let entry = &self.analysis.entries[index];
        let group =
            (within.split_terminator('.')).try_fold(entry.node(&self.analysis.trees), Node::field);
        let is_written =
            |it: &&Node| matches!(it.syntax, Syntax::Round(_)) && it.field(step).is_some();
        let Some(group) = group.filter(is_written) else {
            return Ok(());
        };
        let source = &self.analysis.sources[entry.file];
        let source = Splices::edit(source, |splices| splices.remove_step(group, step));
        require_accepted(&self.trial(entry.file, &source), index, path)?;
        self.commit_entry(format!("reset {path} of"), index, source)
    }

    /// Adds a row to the end of the list at `path`.
    pub fn add_row(&mut self, key: &EntryKey, path: &str) -> Result<(), EditError> {
        let index = self.editable(key)?;
        let row = self.resizable(index, path, 1)?;
        let file = self.analysis.entries[index].file;
        let (source, _) = self.best_attempt(file, |bench, attempt| {
            let (steps, ron) = (bench.steps(index, path)?, bench.initial_value(row, attempt));
            bench.edit_within(index, &steps, |splices, list| splices.append(list, &ron))
        })?;
        self.commit_entry(format!("add to {path} of"), index, source)
    }

    /// Removes the row at `path`, such as `entries.3`.
    pub fn remove_row(&mut self, key: &EntryKey, path: &str) -> Result<(), EditError> {
        let index = self.editable(key)?;
        self.steps(index, path)?;
        let not_a_row = EditError::Impossible("this is not a row of a list");
        let (list, row) = path.rsplit_once('.').ok_or(not_a_row)?;
        self.resizable(index, list, -1)?;
        let steps = self.steps(index, list)?;
        let source = self.edit_within(index, &steps, |it, list| it.remove_step(list, row))?;
        self.commit_entry(format!("remove from {list} of"), index, source)
    }

    fn commit_entry(
        &mut self,
        verb: String,
        index: usize,
        new: Arc<Source>,
    ) -> Result<(), EditError> {
        let entry = &self.analysis.entries[index];
        self.commit_file(format!("{verb} {}", entry.key.id), entry.file, new)
    }

    fn steps<'a>(&'a self, index: usize, path: &'a str) -> Result<Vec<PathStep<'a>>, EditError> {
        follow_path(&self.analysis, index, path).ok_or_else(|| EditError::Gone(path.to_owned()))
    }

    /// The shape of a list's rows, if its length may change by so much.
    fn resizable(&self, index: usize, path: &str, by: i8) -> Result<&'static Shape, EditError> {
        let steps = self.steps(index, path)?;
        let PathStep { shape, value, .. } = steps[steps.len() - 1];
        let Shape::List(row, bounds) = shape.required() else {
            return Err(EditError::Impossible("this is not a list"));
        };
        let length = value.written_rows().len() as f64 + f64::from(by);
        if (by > 0 && length > bounds.max) || (by < 0 && length < bounds.min) {
            let message = format!("`{path}` must have {bounds} rows");
            return Err(EditError::Invalid(message));
        }
        Ok(row)
    }

    /// Edits the group at the end of a path, having first written out whatever on the way to it
    /// is only inherited or a default.
    fn edit_within(
        &self,
        index: usize,
        steps: &[PathStep],
        edit: impl FnOnce(&mut Splices, &Node),
    ) -> Result<Arc<Source>, EditError> {
        let entry = &self.analysis.entries[index];
        let mut source = self.analysis.sources[entry.file].clone();
        let row = entry.row.map(|row| row.to_string());
        let group_in = |source: &Source, depth: usize| {
            let names = steps[..depth].iter().map(|step| step.name);
            let mut path = row.as_deref().into_iter().chain(names);
            let root = parse(&source.text, entry.file).ok();
            let group = root.and_then(|root| path.try_fold(&root, Node::field).cloned());
            group.ok_or_else(|| EditError::Gone(entry.key.id.clone()))
        };
        for (depth, step) in steps.iter().enumerate() {
            let group = group_in(&source, depth)?;
            if !(group.field(step.name)).is_some_and(|node| step.has_brackets(node)) {
                source =
                    Splices::edit(&source, |it| it.put(&group, step.name, &step.as_brackets()));
            }
        }
        let group = group_in(&source, steps.len())?;
        Ok(Splices::edit(&source, |splices| edit(splices, &group)))
    }

    /// Of the ways to make something new, the first that adds no error, or else the one that adds
    /// fewest. A running game reloads each edit, and should not be sent broken data needlessly.
    pub(super) fn best_attempt(
        &mut self,
        file: usize,
        edit: impl Fn(&Self, usize) -> Result<Arc<Source>, EditError>,
    ) -> Result<(Arc<Source>, Analysis), EditError> {
        // Each attempt checks all the data, so large data gets few.
        let attempts = (20_000 / self.analysis.entries.len().max(1)).min(100);
        let first = edit(self, 0)?;
        let mut best = (first.clone(), self.trial(file, &first));
        for attempt in 1..attempts {
            if best.1.errors() <= self.analysis.errors() {
                break;
            }
            let source = edit(self, attempt)?;
            if source == first {
                break;
            }
            let trial = self.trial(file, &source);
            if trial.errors() < best.1.errors() {
                best = (source, trial);
            }
        }
        Ok(best)
    }
}

/// Fails, in the checker's words, if the checker refuses the very field that was edited.
pub(super) fn require_accepted(
    trial: &Analysis,
    index: usize,
    path: &str,
) -> Result<(), EditError> {
    let steps = follow_path(trial, index, path).unwrap_or_default();
    let Some(PathStep { name, value, .. }) = steps.last().filter(|it| it.value.is_broken()) else {
        return Ok(());
    };
    let (problems, at) = (trial.problems(None), value.at);
    let here = problems.errors().filter(|problem| {
        problem.file() == trial.sources[at.file].name
            && (at.start..=at.end).contains(&problem.offset())
    });
    let best = here.min_by_key(|problem| !problem.message.contains(name));
    let words = best.map_or_else(|| format!("`{name}` cannot be that"), Problem::words);
    Err(EditError::Invalid(words))
}
