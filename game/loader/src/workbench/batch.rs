//! Many edits as one: they are made in memory, checked, and then written as one step of undo.
//!
//! A round of edits goes over each file once and checks the data once, however many values it sets.

use std::sync::Arc;

use super::{EditError, Workbench, rewrite::Rewrites, route, target::Target};
use crate::{check::Analysis, schema::Kind, syntax::Source};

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
    /// Adds these rows to the end of the list.
    Append(Vec<String>),
    /// Adds these rows before the row.
    InsertBefore(Vec<String>),
    /// Adds these rows after the row.
    InsertAfter(Vec<String>),
    /// Removes the row.
    Remove,
}

impl Action {
    /// The rows that it adds.
    pub fn rows(&self) -> &[String] {
        match self {
            Self::Append(rows) | Self::InsertBefore(rows) | Self::InsertAfter(rows) => rows,
            Self::Set(_) | Self::Remove => &[],
        }
    }
}

pub(super) struct Batch<'a> {
    pub bench: &'a mut Workbench,
    staged: Option<Analysis>,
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
        if !entries.is_empty() {
            let sources = with_entries(self.analysis(), self.bench.target()?, kind, entries)?;
            self.staged = Some(self.bench.trial(sources));
        }
        Ok(())
    }

    /// Makes one round of edits.
    pub fn apply(&mut self, edits: &[Edit]) -> Result<(), EditError> {
        if !edits.is_empty() {
            let sources = route::edited(self.analysis(), self.bench.target()?, edits)?;
            self.staged = Some(self.bench.trial(sources));
        }
        Ok(())
    }

    /// The names of the files that [`commit`](Self::commit) would write, unless it would refuse.
    pub fn files(&mut self) -> Result<Vec<String>, EditError> {
        let changes = self.bench.changes_to(self.analysis().sources.clone());
        self.bench.refuse_reliance_on_mods(&changes)?;
        Ok(changes.into_iter().map(|change| change.name).collect())
    }

    /// Writes all the rounds.
    pub fn commit(self, label: String) -> Result<(), EditError> {
        let sources = self.staged.map(|it| it.sources.clone()).unwrap_or_default();
        self.bench.commit_sources(label, sources)
    }
}

/// The sources with more entries in a kind's main file, which is the chosen mod's if there is one.
pub(super) fn with_entries(
    analysis: &Analysis,
    target: Option<Target>,
    kind: &Kind,
    entries: &[String],
) -> Result<Vec<Arc<Source>>, EditError> {
    let name = (target.unwrap_or(Target::OWN_FILES)).file(analysis, &kind.main_file());
    let mut rewrites = Rewrites::new(analysis);
    rewrites.file(&name).appended.extend_from_slice(entries);
    rewrites.apply()
}
