//! Edits within one entry.
//!
//! A path names a field as the form gives it: `price`, `use.radius`, `entries.3.quantity`. A value
//! that is wrong in itself is refused. One that only disagrees with another field is written and
//! shows as a problem, because it may take two edits to get from one valid state to the next.

use std::sync::Arc;

use super::{
    EditError, Workbench,
    batch::{Action, Edit},
    rewrite::Rewrites,
    ron_text, route,
};
use crate::{
    EntryKey, Problem,
    check::Analysis,
    read::Verb,
    schema::{Origin, Shape, Value},
    syntax::{Member, Node, Source, Span},
};

/// Every RON file, in reading order.
type Sources = Vec<Arc<Source>>;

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

/// What an entry has at a path such as `use.radius`, and the same as RON.
pub fn value_at<'a>(
    analysis: &'a Analysis,
    entry: usize,
    path: &'a str,
) -> Option<(&'a Value, String)> {
    let PathStep { value, shape, .. } = follow_path(analysis, entry, path)?.pop()?;
    Some((value, ron_text::ron(value, shape)))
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

    /// The node that last wrote the value. For a list, that may be the rows of an `add`.
    pub fn node<'n>(&self, analysis: &'n Analysis) -> Option<&'n Node> {
        Some(&self.members_to(analysis)?.pop()?.value)
    }

    /// As [`node`](Self::node), unless that only adds to the value, removes from it or changes it.
    pub fn whole_node<'n>(&self, analysis: &'n Analysis) -> Option<&'n Node> {
        let path = self.members_to(analysis)?;
        let mut fields = path.iter().rev().map_while(|member| member.key.as_ref());
        let is_whole = fields.all(|key| Verb::named(&key.text).is_none());
        is_whole.then_some(&path.last()?.value)
    }

    fn members_to<'n>(&self, analysis: &'n Analysis) -> Option<Vec<&'n Member>> {
        let at = (self.value.origin == Origin::Written).then_some(self.value.at)?;
        let path = analysis.trees.get(at.file)?.path_to(at)?;
        // A value that is broken may point at a neighbour, for want of a place of its own.
        let (_, last) = path.last()?;
        let is_row = last.key.is_none() && self.name.parse::<usize>().is_ok();
        (is_row || last.is(self.name)).then(|| path.into_iter().map(|(_, it)| it).collect())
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
        let trial = self.best_attempt(|bench, attempt| {
            bench.edited(index, path, Action::Set(bench.typed(text, shape, attempt)?))
        })?;
        require_accepted(&trial, index, path)?;
        self.commit_entry(format!("set {path} of"), index, trial.sources.clone())
    }

    /// Removes a field from the file, so that it is inherited or has its default. If a mod sets
    /// it, it is removed from that mod, and gets back the value that it had before.
    pub fn reset(&mut self, key: &EntryKey, path: &str) -> Result<(), EditError> {
        let index = self.editable(key)?;
        let (analysis, places) = (&self.analysis, self.places_of(index, path));
        let Some(last) = places.iter().map(|at| analysis.layers[at.file]).max() else {
            return Ok(());
        };
        let layer = self.target()?.map_or(last, |target| target.layer);
        let own = Vec::from_iter(places.iter().filter(|at| analysis.layers[at.file] == layer));
        if own.is_empty() {
            return Err(EditError::Impossible(
                "the mod that is written into does not set this",
            ));
        }
        let mut rewrites = Rewrites::new(analysis);
        for &at in own {
            rewrites.at(at).is_removed = true;
        }
        let sources = rewrites.apply()?;
        let trial = self.trial(sources);
        require_accepted(&trial, index, path)?;
        self.commit_entry(format!("reset {path} of"), index, trial.sources.clone())
    }

    /// Every place where a field is written, or its list is changed. The field may be unknown.
    fn places_of(&self, index: usize, path: &str) -> Vec<Span> {
        let analysis = &self.analysis;
        let node_at = |path| follow_path(analysis, index, path)?.pop()?.node(analysis);
        let (within, name) = path.rsplit_once('.').unwrap_or(("", path));
        let is_number = |step: &str| step.parse::<usize>().is_ok();
        let nodes: Vec<Option<&Node>> = if is_number(name) {
            Vec::new()
        } else if within.split('.').any(is_number) {
            vec![node_at(path), node_at(within).and_then(|it| it.field(name))]
        } else {
            let parts = analysis.entries[index].parts();
            let groups = parts.map(|it| it.node(&analysis.trees)).flat_map(|part| {
                let verbs = Verb::ALL.iter().filter_map(|verb| part.field(verb.name()));
                verbs.chain([part])
            });
            Vec::from_iter(groups.map(|group| path.split('.').try_fold(group, Node::field)))
        };
        nodes.into_iter().flatten().map(|node| node.span).collect()
    }

    /// Adds a row to the end of the list at `path`.
    pub fn add_row(&mut self, key: &EntryKey, path: &str) -> Result<(), EditError> {
        let index = self.editable(key)?;
        let row = self.resizable(index, path, 1)?;
        let trial = self.best_attempt(|bench, attempt| {
            let rows = vec![bench.initial_value(row, attempt)];
            bench.edited(index, path, Action::Append(rows))
        })?;
        self.commit_entry(format!("add to {path} of"), index, trial.sources.clone())
    }

    /// Removes the row at `path`, such as `entries.3`.
    pub fn remove_row(&mut self, key: &EntryKey, path: &str) -> Result<(), EditError> {
        let index = self.editable(key)?;
        self.steps(index, path)?;
        let not_a_row = EditError::Impossible("this is not a row of a list");
        let (list, _) = path.rsplit_once('.').ok_or(not_a_row)?;
        self.resizable(index, list, -1)?;
        let sources = self.edited(index, path, Action::Remove)?;
        self.commit_entry(format!("remove from {list} of"), index, sources)
    }

    /// The sources with one edit made.
    fn edited(&self, entry: usize, path: &str, action: Action) -> Result<Sources, EditError> {
        let path = path.to_owned();
        route::edited(
            &self.analysis,
            self.target()?,
            &[Edit {
                entry,
                path,
                action,
            }],
        )
    }

    fn commit_entry(&mut self, verb: String, index: usize, new: Sources) -> Result<(), EditError> {
        let id = &self.analysis.entries[index].key.id;
        self.commit_sources(format!("{verb} {id}"), new)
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

    /// Of the ways to make something new, the first that adds no error, or else the one that adds
    /// fewest. A running game reloads each edit, and should not be sent broken data needlessly.
    pub(super) fn best_attempt(
        &mut self,
        edit: impl Fn(&Self, usize) -> Result<Sources, EditError>,
    ) -> Result<Analysis, EditError> {
        // Each attempt checks all the data, so large data gets few.
        let attempts = (20_000 / self.analysis.entries.len().max(1)).min(100);
        let first = edit(self, 0)?;
        let mut best = self.trial(first.clone());
        for attempt in 1..attempts {
            if best.errors() <= self.analysis.errors() {
                break;
            }
            let sources = edit(self, attempt)?;
            if sources == first {
                break;
            }
            let trial = self.trial(sources);
            if trial.errors() < best.errors() {
                best = trial;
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
