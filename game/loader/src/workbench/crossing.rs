//! Keeps the game's own files free of what mods bring, by looking at the data with every mod off.

use std::{cell::OnceCell, collections::HashSet, sync::Arc};

use super::{EditError, Workbench, disk::FileChange, fields::follow_path, ron_text::ron};
use crate::{
    Problem,
    check::{Analysis, Pictures},
    in_mod, split_mod,
    syntax::Source,
};

/// The same files without the mods. They are checked only once something is asked.
pub(super) struct Unmodded<'a> {
    modded: &'a Analysis,
    own: OnceCell<Option<Analysis>>,
}

impl<'a> Unmodded<'a> {
    pub fn new(modded: &'a Analysis) -> Self {
        let own = OnceCell::new();
        Self { modded, own }
    }

    /// Whether an entry has this field, with the same value, when no mod is on.
    pub fn has_the_same(&self, entry: usize, path: &str) -> bool {
        let Some(own) = self
            .own
            .get_or_init(|| without_mods(self.modded, &self.modded.sources))
        else {
            return true;
        };
        let key = &self.modded.entries[entry].key;
        let value_in = |analysis: &Analysis| {
            let steps = follow_path(analysis, analysis.ids.find(key.kind, &key.id)?.entry, path)?;
            let options = Vec::from_iter(steps.iter().map(|step| step.value.option()));
            steps.last().map(|it| (options, ron(it.value, it.shape)))
        };
        value_in(own) == value_in(self.modded)
    }
}

/// `None` if no mod is on.
fn without_mods(modded: &Analysis, sources: &[Arc<Source>]) -> Option<Analysis> {
    let (kinds, mods, mut off) = (modded.kinds, &modded.folder, None);
    for it in mods.mods().iter().filter(|it| it.on) {
        // A mod that has been deleted since is off already.
        _ = off
            .get_or_insert_with(|| mods.clone())
            .switch(&it.id, false);
    }
    let own = sources.iter().filter(|it| is_own(&it.name)).cloned();
    Some(Analysis::of(
        kinds,
        own.collect(),
        &mut Pictures::new(&off?),
    ))
}

fn is_own(file: &str) -> bool {
    split_mod(file).0.is_none()
}

impl Workbench {
    /// Fails if the changes would give the game's own files an error that only the mods hide.
    pub(super) fn refuse_reliance_on_mods(
        &mut self,
        changes: &[FileChange],
    ) -> Result<(), EditError> {
        if !changes.iter().any(|change| is_own(&change.name)) {
            return Ok(());
        }
        let mut sources = self.analysis.sources.clone();
        sources.retain(|source| changes.iter().all(|change| change.name != source.name));
        sources.extend(changes.iter().filter_map(|change| change.after.clone()));
        self.analysis.kinds.sort(&mut sources, self.folder());
        let Some(own) = without_mods(&self.analysis, &sources).filter(|it| !it.is_valid()) else {
            return Ok(());
        };
        let identity = |error: &Problem| (error.entry.clone(), error.message.clone());
        let mut excused = HashSet::new();
        let before = without_mods(&self.analysis, &self.analysis.sources);
        for analysis in before.into_iter().chain([self.trial(sources)]) {
            excused.extend(analysis.problems(None).errors().map(identity));
        }
        let problems = own.problems(None);
        let Some(error) = problems
            .errors()
            .find(|it| !excused.contains(&identity(it)))
        else {
            return Ok(());
        };
        let entry = error.entry.as_ref().map(|key| format!("`{}` in ", key.id));
        Err(EditError::Crossing(format!(
            "the game would no longer start without its mods, because of {}{}: {}",
            entry.unwrap_or_default(),
            error.file(),
            error.message
        )))
    }

    /// Whether a new value may name this picture: it is the game's own, or the chosen mod's.
    pub(super) fn may_borrow_picture(&self, path: &str) -> bool {
        let (folder, own) = (self.folder(), self.target_mod().map(|id| in_mod(id, path)));
        folder.names().any(|name| name == path)
            || own.is_some_and(|name| folder.find(&name).is_some())
    }

    /// The ids of a kind that a new value may name, by the same rule.
    pub(super) fn ids_to_borrow(&self, noun: &str) -> Vec<&str> {
        let entries = self.analysis.entries.iter();
        let usable = entries.filter(|entry| {
            let owner = self.analysis.mod_of(entry.first_file);
            entry.named && entry.key.kind == noun && (owner.is_none() || owner == self.target_mod())
        });
        usable.map(|entry| entry.key.id.as_str()).collect()
    }
}
