//! Undo and redo, as whole versions of the files that each edit touched.

use std::{collections::HashMap, sync::Arc};

use super::{
    EditError, Workbench,
    disk::{FileChange, write_all},
};
use crate::syntax::Source;

const MOST_STEPS: usize = 200;

#[derive(Clone, Debug)]
struct Step {
    label: String,
    /// What to write in order to take this step.
    changes: Vec<FileChange>,
}

#[derive(Debug, Default)]
pub(super) struct History {
    undo: Vec<Step>,
    redo: Vec<Step>,
}

impl Step {
    fn reversed(self) -> Self {
        let changes = self.changes.iter().rev().map(FileChange::reversed);
        Self {
            changes: changes.collect(),
            ..self
        }
    }
}

impl History {
    /// Drops the steps that would overwrite these files, and those that lie beyond them.
    pub fn forget(&mut self, files: &[String]) {
        let overwrites = |step: &Step| step.changes.iter().any(|it| files.contains(&it.name));
        for steps in [&mut self.undo, &mut self.redo] {
            steps.drain(
                ..steps
                    .iter()
                    .rposition(overwrites)
                    .map_or(0, |last| last + 1),
            );
        }
    }
}

impl Workbench {
    /// What [`undo`](Self::undo) would take back, such as "set price of coal".
    pub fn undo_label(&self) -> Option<&str> {
        self.history.undo.last().map(|step| step.label.as_str())
    }

    /// An edit to a file that another program has changed since can no longer be undone.
    pub fn undo(&mut self) -> Result<(), EditError> {
        let last = self.history.undo.last().cloned();
        let step = last.ok_or(EditError::Impossible("there is nothing to undo"))?;
        self.write(&step.changes)?;
        self.history.undo.pop();
        self.history.redo.push(step.reversed());
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), EditError> {
        let last = self.history.redo.last().cloned();
        let step = last.ok_or(EditError::Impossible("there is nothing to redo"))?;
        self.write(&step.changes)?;
        self.history.redo.pop();
        self.history.undo.push(step.reversed());
        Ok(())
    }

    /// Writes those of the sources that are new or changed, as one step of the history.
    pub(super) fn commit_sources(
        &mut self,
        label: String,
        sources: Vec<Arc<Source>>,
    ) -> Result<(), EditError> {
        self.commit(label, self.changes_to(sources))
    }

    pub(super) fn changes_to(&self, sources: Vec<Arc<Source>>) -> Vec<FileChange> {
        let known = self.analysis.sources.iter();
        let known: HashMap<&str, _> = known.map(|it| (it.name.as_str(), it)).collect();
        let changes = sources.into_iter().filter_map(|new| {
            let old = known.get(new.name.as_str()).copied();
            (old != Some(&new)).then(|| FileChange {
                name: new.name.clone(),
                before: old.filter(|old| !old.absent).cloned(),
                after: Some(new),
            })
        });
        changes.collect()
    }

    /// Writes an edit, as one step of the history.
    pub(super) fn commit(
        &mut self,
        label: String,
        mut changes: Vec<FileChange>,
    ) -> Result<(), EditError> {
        changes.retain(|change| change.before != change.after);
        if !changes.is_empty() {
            self.refuse_reliance_on_mods(&changes)?;
            self.write(&changes)?;
            self.history.redo.clear();
            self.history
                .undo
                .drain(..(self.history.undo.len() + 1).saturating_sub(MOST_STEPS));
            self.history.undo.push(Step { label, changes }.reversed());
        }
        Ok(())
    }

    fn write(&mut self, changes: &[FileChange]) -> Result<(), EditError> {
        let outcome = write_all(self.pictures.folder(), changes);
        if outcome.is_ok() {
            let mods = self.folder().reread();
            self.reanalyse(self.analysis.kinds.read(&mods), &mods);
        } else {
            self.reread_files();
        }
        outcome
    }
}
