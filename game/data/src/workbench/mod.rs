//! The model behind the editor's Game Data window: it lists, explains and edits the RON files.
//!
//! The files are the only state. Each edit changes the bytes of the edited value and no others,
//! is on disk before it returns, and can be undone. A change made by another program is picked
//! up and never overwritten. All of it works while the data has errors, except that text with a
//! syntax error must be mended by hand first.

mod disk;
mod entries;
mod fields;
mod form;
mod history;
mod listing;
mod spell;
mod splice;
#[cfg(test)]
mod tests;

use std::{path::Path, sync::Arc};

pub use form::{FieldKind, FormField, Pick};
pub use listing::{Listed, Tab};

pub use crate::schema::Origin;
use crate::{
    Data, EntryKey, Problems, Scene,
    check::{Found, Survey},
    folder::{Pictures, read_sources},
    syntax::Source,
    watch::Stamps,
};
use history::History;

/// Why an edit was not made. Nothing has changed on disk.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    #[error("`{0}` is no longer there")]
    Gone(String),
    #[error("{0}")]
    Invalid(String),
    #[error("the id `{0}` is taken")]
    Taken(String),
    #[error("it is still used by {}", .0.join(", "))]
    InUse(Vec<String>),
    #[error("{0} has a syntax error, which must be mended in a text editor first")]
    Syntax(String),
    #[error(
        "{0} was changed by another program and has been read again, so this edit was not made"
    )]
    ChangedOutside(String),
    #[error("{file} cannot be written: {reason}")]
    Unwritable { file: String, reason: String },
    #[error("{0}")]
    Impossible(&'static str),
}

#[derive(Debug)]
pub struct Workbench {
    survey: Survey,
    pictures: Pictures,
    /// The path of every PNG file.
    gallery: Vec<String>,
    stamps: Stamps,
    scenes: Vec<Scene>,
    problems: Problems,
    history: History,
    revision: u64,
}

impl Workbench {
    /// Opens a data folder in whatever state it is.
    pub fn open(folder: impl AsRef<Path>) -> Self {
        let folder = folder.as_ref();
        let (stamps, mut pictures) = (Stamps::take(folder), Pictures::new(folder));
        let survey = Survey::take(read_sources(folder), &mut pictures);
        let (problems, gallery) = (survey.problems(Some(&[])), pictures.all());
        Self {
            survey,
            pictures,
            gallery,
            stamps,
            scenes: Vec::new(),
            problems,
            history: History::default(),
            revision: 0,
        }
    }

    /// Tells what the scenes use, for the problems and so that nothing they use is deleted.
    pub fn set_scenes(&mut self, scenes: Vec<Scene>) {
        if scenes != self.scenes {
            self.scenes = scenes;
            self.problems = self.survey.problems(Some(&self.scenes));
            self.revision += 1;
        }
    }

    /// Picks up what other programs have changed, and tells whether there was anything. It costs
    /// a listing of the folder, so call it a few times a second.
    pub fn refresh(&mut self) -> bool {
        let stamps = Stamps::take(self.pictures.folder());
        if stamps == self.stamps {
            return false;
        }
        let repainted = !stamps.pictures_unlike(&self.stamps).is_empty();
        self.stamps = stamps;
        let edited = !self.pick_up().is_empty();
        if repainted && !edited {
            self.resurvey(self.survey.sources.clone());
        }
        repainted || edited
    }

    /// Goes up whenever anything that the workbench shows may have changed.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Errors and warnings. Each says which entry it is in.
    pub fn problems(&self) -> &Problems {
        &self.problems
    }

    /// `None` while the RON files have an error.
    pub fn data(&self) -> Option<&Data> {
        self.survey.is_sound().then_some(&self.survey.data)
    }

    /// Reads the files again, and names those that another program has changed.
    fn pick_up(&mut self) -> Vec<String> {
        let (old, new) = (&self.survey.sources, read_sources(self.pictures.folder()));
        let differing = old
            .iter()
            .filter(|source| !new.contains(source))
            .chain(new.iter().filter(|source| !old.contains(source)));
        let changed: Vec<String> = differing.map(|source| source.name.clone()).collect();
        if !changed.is_empty() {
            self.history.forget(&changed);
            self.resurvey(new);
        }
        changed
    }

    fn resurvey(&mut self, sources: Vec<Arc<Source>>) {
        self.pictures.refresh();
        self.survey = Survey::take(sources, &mut self.pictures);
        self.gallery = self.pictures.all();
        self.problems = self.survey.problems(Some(&self.scenes));
        self.revision += 1;
    }

    /// How the data would be with one file changed.
    fn trial(&mut self, file: usize, source: &Arc<Source>) -> Survey {
        let mut sources = self.survey.sources.clone();
        sources[file] = source.clone();
        Survey::take(sources, &mut self.pictures)
    }

    fn position(&self, key: &EntryKey) -> Option<usize> {
        let named = self
            .survey
            .names
            .find(key.kind, &key.id)
            .map(|known| known.entry);
        named.or_else(|| {
            self.survey
                .entries
                .iter()
                .position(|found| found.key == *key)
        })
    }

    fn found(&self, key: &EntryKey) -> Option<&Found> {
        self.position(key).map(|index| &self.survey.entries[index])
    }

    /// The place of an entry that is about to be edited. A change elsewhere in its file is simply
    /// picked up, but if the entry itself has changed, the user has not seen what they would edit.
    fn editable(&mut self, key: &EntryKey) -> Result<usize, EditError> {
        let text = |bench: &Self| {
            let found = bench.found(key)?;
            let source = &bench.survey.sources[found.file];
            Some((
                source.name.clone(),
                source.text[found.span.range()].to_owned(),
            ))
        };
        let seen = text(self);
        self.pick_up();
        if let Some((file, _)) = seen.as_ref().filter(|_| seen != text(self)) {
            return Err(EditError::ChangedOutside(file.clone()));
        }
        let index = self
            .position(key)
            .ok_or_else(|| EditError::Gone(key.id.clone()))?;
        let found = &self.survey.entries[index];
        let damaged_file = found.row.is_none() && self.survey.trees[found.file].damaged;
        if damaged_file
            || found
                .node(&self.survey.trees)
                .group()
                .is_none_or(|group| group.damaged)
        {
            return Err(EditError::Syntax(
                self.survey.sources[found.file].name.clone(),
            ));
        }
        Ok(index)
    }
}
