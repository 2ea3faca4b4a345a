//! Many edits as one: they are made in memory, checked, and then written as one step of undo.
//!
//! A round of edits goes over each file once and checks the data once, however many values it
//! sets. Each value is changed where it is written; one that is inherited or a default becomes
//! the entry's own.

use indexmap::IndexMap;

use super::{
    EditError, Workbench,
    disk::FileChange,
    fields::{PathStep, follow_path},
    splice::Splices,
};
use crate::{
    check::Analysis,
    schema::{Kind, Origin},
    syntax::{Node, Source, Span, Syntax, parse},
};

/// One change to an entry. In a round, no edit may lie inside what another replaces.
#[derive(Debug)]
pub(super) struct Edit {
    /// An index into the entries of [`Batch::analysis`].
    pub entry: usize,
    pub path: String,
    pub action: Action,
}

#[derive(Debug)]
pub(super) enum Action {
    /// Sets the value to this RON.
    Set(String),
    /// Adds these rows after the row, which must be written in a file.
    InsertAfter(Vec<String>),
    /// Removes the row, which must be written in a file.
    Remove,
}

pub(super) struct Batch<'a> {
    pub bench: &'a mut Workbench,
    staged: Option<Analysis>,
}

/// The values to set within one node, by the steps that lead to them.
#[derive(Default)]
struct Wanted<'a> {
    /// What replaces the node as a whole.
    ron: Option<&'a str>,
    parts: IndexMap<&'a str, (PathStep<'a>, Wanted<'a>)>,
}

impl<'a> Batch<'a> {
    pub fn new(bench: &'a mut Workbench) -> Self {
        let staged = None;
        Self { bench, staged }
    }

    /// The data as it is with the edits so far.
    pub fn analysis(&self) -> &Analysis {
        self.staged.as_ref().unwrap_or(&self.bench.analysis)
    }

    /// Adds entries, each given as RON, to the end of a kind's main file.
    pub fn add_entries(&mut self, kind: &Kind, entries: &[String]) -> Result<(), EditError> {
        if entries.is_empty() {
            return Ok(());
        }
        let (analysis, name) = (self.analysis(), kind.main_file());
        let mut sources = analysis.sources.clone();
        let file = (sources.iter()).position(|source| source.name.eq_ignore_ascii_case(&name));
        let file = file.ok_or(EditError::Gone(name))?;
        let list = &analysis.trees[file];
        sources[file] = Splices::edit(&sources[file], |it| it.append_all(list, entries));
        self.staged = Some(Analysis::of(sources, &mut self.bench.pictures));
        Ok(())
    }

    /// Makes one round of edits.
    pub fn apply(&mut self, edits: &[Edit]) -> Result<(), EditError> {
        if edits.is_empty() {
            return Ok(());
        }
        let analysis = self.analysis();
        let mut splices = Vec::from_iter(analysis.sources.iter().map(|it| Splices::new(it)));
        let mut homes: IndexMap<(usize, usize), (&Node, Option<PathStep>, Wanted)> =
            IndexMap::new();
        for Edit {
            entry,
            path,
            action,
        } in edits
        {
            let gone = || EditError::Gone(path.clone());
            let steps = follow_path(analysis, *entry, path).ok_or_else(gone)?;
            let written = |depth: usize| written_at(analysis, steps.get(depth)?);
            let Action::Set(ron) = action else {
                let (list, row) = written(steps.len() - 1).ok_or_else(gone)?;
                let splices = &mut splices[list.span.file];
                match action {
                    Action::InsertAfter(rows) => {
                        splices.insert_all_after(&list.members()[row], rows)
                    }
                    _ => splices.remove(list, row),
                }
                continue;
            };
            let deepest = (0..steps.len())
                .rev()
                .find_map(|at| Some((at, written(at)?)));
            let (node, step, rest) = match deepest {
                Some((at, (group, index))) => (
                    &group.members()[index].value,
                    Some(steps[at]),
                    &steps[at + 1..],
                ),
                None => {
                    let node = analysis.entries[*entry].node(&analysis.trees);
                    (node, None, &steps[..])
                }
            };
            let home = homes.entry((node.span.file, node.span.start));
            let (.., wanted) = home.or_insert_with(|| (node, step, Wanted::default()));
            wanted.insert(rest, ron);
        }
        for (node, step, wanted) in homes.values() {
            let splices = &mut splices[node.span.file];
            match step {
                Some(step) => wanted.write_over(splices, node, step),
                None if matches!(node.syntax, Syntax::Round(_)) => wanted.write_into(splices, node),
                None => {
                    let file = &analysis.sources[node.span.file];
                    return Err(EditError::Syntax(file.name.clone()));
                }
            }
        }
        let files = analysis.sources.iter().zip(splices);
        let sources = files.map(|(old, it)| {
            if it.is_empty() {
                old.clone()
            } else {
                it.apply()
            }
        });
        self.staged = Some(Analysis::of(sources.collect(), &mut self.bench.pictures));
        Ok(())
    }

    /// Writes all the rounds.
    pub fn commit(self, label: String) -> Result<(), EditError> {
        let new = self.staged.map(|it| it.sources).unwrap_or_default();
        let files = self.bench.analysis.sources.iter().zip(new);
        let changed = files.filter(|(old, new)| *old != new);
        let changes = changed.map(|(old, new)| FileChange::new(old, new));
        self.bench.commit(label, changes.collect())
    }
}

impl<'a> Wanted<'a> {
    fn insert(&mut self, steps: &[PathStep<'a>], ron: &'a str) {
        let leaf = steps.iter().fold(self, |wanted, step| {
            let part = wanted.parts.entry(step.name);
            &mut part.or_insert_with(|| (*step, Wanted::default())).1
        });
        leaf.ron = Some(ron);
    }

    /// `node` is what the file has for `step`.
    fn write_over(&self, splices: &mut Splices, node: &Node, step: &PathStep) {
        if self.ron.is_none() && step.has_brackets(node) {
            self.write_into(splices, node);
        } else {
            splices.replace_value(node, &self.text(step));
        }
    }

    fn write_into(&self, splices: &mut Splices, group: &Node) {
        let mut new = Vec::new();
        for (name, (step, wanted)) in &self.parts {
            match group.field(name) {
                Some(node) => wanted.write_over(splices, node, step),
                None => new.push(format!("{name}: {}", wanted.text(step))),
            }
        }
        splices.append_all(group, &new);
    }

    /// The RON for a step that is not written yet.
    fn text(&self, step: &PathStep) -> String {
        if let Some(ron) = self.ron {
            return ron.to_owned();
        }
        let brackets = Source::new("", step.as_brackets());
        let Ok(group) = parse(&brackets.text, 0) else {
            return brackets.text;
        };
        let filled = Splices::edit(&brackets, |splices| self.write_into(splices, &group));
        filled.text.clone()
    }
}

/// The group in which a step's value is written, and its place there.
fn written_at<'a>(analysis: &'a Analysis, step: &PathStep) -> Option<(&'a Node, usize)> {
    let at: Span = (step.value.origin == Origin::Written).then_some(step.value.at)?;
    let mut group = analysis.trees.get(at.file)?;
    loop {
        let members = group.members();
        let index = members.partition_point(|member| member.value.span.end <= at.start);
        let member = members.get(index)?;
        if member.value.span == at {
            // A value that is broken may point at a neighbour, for want of a place of its own.
            let is_row = member.key.is_none() && step.name.parse::<usize>().is_ok();
            return (is_row || member.is(step.name)).then_some((group, index));
        }
        group = &member.value;
    }
}
