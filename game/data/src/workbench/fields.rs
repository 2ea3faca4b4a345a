//! Edits within one entry.
//!
//! A path names a field as the form gives it: `price`, `use.radius`, `entries.3.quantity`. A value
//! that is wrong in itself is refused. One that only disagrees with another field is written and
//! shows as a problem, because it may take two edits to get from one valid state to the next.

use std::sync::Arc;

use super::{EditError, Workbench, disk::FileChange, ron_text, splice::Splices};
use crate::{
    EntryKey,
    check::Analysis,
    schema::{Content, Kind, Shape, Value},
    syntax::{Node, Source, Syntax, parse},
};

/// One step of a path, with what the entry has there.
struct PathStep<'a> {
    step: &'a str,
    shape: &'static Shape,
    value: &'a Value,
}

/// What a path leads through, or `None` if the shape has no such place.
fn follow_path<'a>(
    analysis: &'a Analysis,
    index: usize,
    path: &'a str,
) -> Option<Vec<PathStep<'a>>> {
    let found = analysis.entries.get(index)?;
    let (mut shape, mut value) = (Kind::named(found.key.kind)?.shape(), found.value.as_ref()?);
    let stop = |step: &'a str| {
        let stop = if let Shape::List(row, _) = shape.required() {
            PathStep {
                step,
                shape: row,
                value: value.rows().get(step.parse::<usize>().ok()?)?,
            }
        } else {
            let field = value
                .record(shape)?
                .fields
                .iter()
                .find(|field| field.name == step)?;
            PathStep {
                step,
                shape: &field.shape,
                value: value.field(step),
            }
        };
        (shape, value) = (stop.shape, stop.value);
        Some(stop)
    };
    path.split('.').map(stop).collect()
}

/// Which of a node's members a step names.
fn member(node: &Node, step: &str) -> Option<usize> {
    match node.syntax {
        Syntax::List(_) => step.parse().ok().filter(|&row| row < node.members().len()),
        _ => node.members().iter().position(|member| member.is(step)),
    }
}

fn descend<'n, 's>(node: &'n Node, steps: impl IntoIterator<Item = &'s str>) -> Option<&'n Node> {
    steps.into_iter().try_fold(node, |node, step| {
        Some(&node.members()[member(node, step)?].value)
    })
}

/// Writes a member of a group, in place of the one that is there or as a new last one.
fn put(splices: &mut Splices, group: &Node, step: &str, ron: &str) {
    match member(group, step) {
        Some(index) => splices.replace_value(&group.members()[index].value, ron),
        None => splices.append(group, &format!("{step}: {ron}")),
    }
}

impl PathStep<'_> {
    /// Brackets that mean what the entry has here now, to write a part of it into.
    fn opened(&self) -> String {
        match self.shape.required() {
            Shape::List(..) if self.value.rows().is_empty() => "[]".into(),
            Shape::List(..) => ron_text::ron(self.value, self.shape),
            Shape::Choice(..) => format!("{}()", self.value.option().unwrap_or_default()),
            _ => "()".into(),
        }
    }

    fn is_open(&self, node: &Node) -> bool {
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
        let route = self.route(index, path)?;
        let last = &route[route.len() - 1];
        if !last.value.is_broken() && ron_text::shown(last.value, last.shape) == text {
            return Ok(());
        }
        let (file, shape) = (self.analysis.entries[index].file, last.shape);
        let (source, trial) = self.best_attempt(file, |bench, attempt| {
            let (ron, route) = (
                bench.typed(text, shape, attempt)?,
                bench.route(index, path)?,
            );
            let (last, within) = (&route[route.len() - 1], &route[..route.len() - 1]);
            bench.edit_within(index, within, |splices, group| {
                put(splices, group, last.step, &ron)
            })
        })?;
        self.commit_field(
            format!("set {path} of {}", key.id),
            index,
            path,
            source,
            &trial,
        )
    }

    /// Removes a field from the file, so that it is inherited or has its default.
    pub fn reset(&mut self, key: &EntryKey, path: &str) -> Result<(), EditError> {
        let index = self.editable(key)?;
        let (within, step) = path.rsplit_once('.').unwrap_or(("", path));
        let found = &self.analysis.entries[index];
        let group = descend(
            found.node(&self.analysis.trees),
            within.split_terminator('.'),
        )
        .filter(|group| matches!(group.syntax, Syntax::Round(_)));
        let Some((group, position)) = group.and_then(|group| Some((group, member(group, step)?)))
        else {
            return Ok(());
        };
        let mut splices = Splices::new(&self.analysis.sources[found.file]);
        splices.remove(group, position);
        let (file, source) = (found.file, splices.apply());
        let trial = self.trial(file, &source);
        self.commit_field(
            format!("reset {path} of {}", key.id),
            index,
            path,
            source,
            &trial,
        )
    }

    /// Adds a row to the end of the list at `path`.
    pub fn add_row(&mut self, key: &EntryKey, path: &str) -> Result<(), EditError> {
        let index = self.editable(key)?;
        let row = self.resizable(index, path, 1)?;
        let file = self.analysis.entries[index].file;
        let (source, _) = self.best_attempt(file, |bench, attempt| {
            bench.edit_within(index, &bench.route(index, path)?, |splices, list| {
                splices.append(list, &bench.initial_value(row, attempt))
            })
        })?;
        self.commit(
            format!("add to {path} of {}", key.id),
            vec![FileChange::new(&self.analysis.sources[file], source)],
        )
    }

    /// Removes the row at `path`, such as `entries.3`.
    pub fn remove_row(&mut self, key: &EntryKey, path: &str) -> Result<(), EditError> {
        let index = self.editable(key)?;
        self.route(index, path)?;
        let (list, row) = path
            .rsplit_once('.')
            .ok_or(EditError::Impossible("this is not a row of a list"))?;
        self.resizable(index, list, -1)?;
        let source = self.edit_within(index, &self.route(index, list)?, |splices, list| {
            member(list, row)
                .into_iter()
                .for_each(|row| splices.remove(list, row));
        })?;
        let before = &self.analysis.sources[self.analysis.entries[index].file];
        self.commit(
            format!("remove from {list} of {}", key.id),
            vec![FileChange::new(before, source)],
        )
    }

    fn route<'a>(&'a self, index: usize, path: &'a str) -> Result<Vec<PathStep<'a>>, EditError> {
        follow_path(&self.analysis, index, path).ok_or_else(|| EditError::Gone(path.to_owned()))
    }

    /// The shape of a list's rows, if its length may change by so much.
    fn resizable(&self, index: usize, path: &str, by: i8) -> Result<&'static Shape, EditError> {
        let Some((Shape::List(row, bounds), value)) = self
            .route(index, path)?
            .last()
            .map(|stop| (stop.shape.required(), stop.value))
        else {
            return Err(EditError::Impossible("this is not a list"));
        };
        let length = value.written_rows().len() as f64 + f64::from(by);
        if (by > 0 && length > bounds.max) || (by < 0 && length < bounds.min) {
            return Err(EditError::Invalid(format!(
                "`{path}` must have {bounds} rows"
            )));
        }
        Ok(row)
    }

    /// Edits the group at the end of a route, having first written out whatever on the way to it
    /// is only inherited or a default.
    fn edit_within(
        &self,
        index: usize,
        route: &[PathStep],
        edit: impl FnOnce(&mut Splices, &Node),
    ) -> Result<Arc<Source>, EditError> {
        let found = &self.analysis.entries[index];
        let mut source = self.analysis.sources[found.file].clone();
        let lost = || EditError::Gone(found.key.id.clone());
        let group_in = |source: &Source, depth: usize| {
            let root = parse(&source.text, found.file).map_err(|_| lost())?;
            let entry = found
                .row
                .map_or(Some(&root), |row| Some(&root.members().get(row)?.value));
            entry
                .and_then(|entry| descend(entry, route[..depth].iter().map(|stop| stop.step)))
                .cloned()
                .ok_or_else(lost)
        };
        for (depth, stop) in route.iter().enumerate() {
            let group = group_in(&source, depth)?;
            if descend(&group, [stop.step]).is_none_or(|node| !stop.is_open(node)) {
                let mut splices = Splices::new(&source);
                put(&mut splices, &group, stop.step, &stop.opened());
                source = splices.apply();
            }
        }
        let mut splices = Splices::new(&source);
        edit(&mut splices, &group_in(&source, route.len())?);
        Ok(splices.apply())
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

    /// Commits the edit of a field, unless the checker refuses that very field.
    fn commit_field(
        &mut self,
        label: String,
        index: usize,
        path: &str,
        source: Arc<Source>,
        trial: &Analysis,
    ) -> Result<(), EditError> {
        let found = &self.analysis.entries[index];
        let route = follow_path(trial, index, path).unwrap_or_default();
        if let Some(PathStep {
            value:
                Value {
                    content: Content::Broken,
                    at,
                    ..
                },
            step,
            ..
        }) = route.last()
        {
            let problems = trial.problems(None);
            let here = |problem: &&crate::Problem| {
                problem.file() == source.name && (at.start..=at.end).contains(&problem.offset())
            };
            let words = problems
                .errors()
                .filter(here)
                .min_by_key(|problem| !problem.message.contains(step))
                .map(|problem| problem.words());
            return Err(EditError::Invalid(
                words.unwrap_or_else(|| format!("`{step}` cannot be that")),
            ));
        }
        self.commit(
            label,
            vec![FileChange::new(&self.analysis.sources[found.file], source)],
        )
    }
}
