//! The model behind an editor's window for the data: it lists, explains and edits the RON files.
//!
//! The files are the only state. Each edit changes the bytes of the edited value and no others,
//! is on disk before it returns, and can be undone. A change made by another program is picked
//! up and never overwritten. All of it works while the data has errors, except that text with a
//! syntax error must be mended by hand first. Once a mod is chosen, edits change only its files.
//! No edit carries a mod's value into the game's own files, or makes those need a mod.

#![cfg_attr(
    not(feature = "sheets"),
    expect(dead_code, reason = "only an import adds many rows at once")
)]

mod batch;
mod columns;
mod crossing;
mod disk;
mod entries;
mod fields;
mod form;
mod history;
mod listing;
mod rename;
mod rewrite;
mod ron_text;
mod route;
#[cfg(feature = "sheets")]
mod sheet;
mod splice;
mod table;
mod target;

use std::sync::Arc;

use history::History;
use target::ChosenMod;

use crate::{
    DataFolder, EntryKey, Problems,
    check::{Analysis, Kinds, OtherFiles, Pictures, is_data_file},
    read::FileEntry,
    syntax::{Source, Syntax},
};

pub use fields::value_at;
pub use form::{FieldKind, FormField, Pick};
pub use listing::{Listed, Tab};
pub use rename::{Replacement, renaming};
#[cfg(feature = "sheets")]
pub use sheet::{Change, Export, Imported, SheetError, SheetFault, SheetMemory};
pub use table::{
    RowId, Select, SortOrder, Table, TableCell, TableColumn, TableField, TableRow, TableView,
};

/// Why an edit was not made. Nothing has changed on disk.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EditError {
    #[error("`{0}` is no longer there")]
    Gone(String),
    #[error("{0}")]
    Invalid(String),
    /// It would carry a value between a mod and the game's own files.
    #[error("{0} (choose a mod to write into, or switch the mods off)")]
    Crossing(String),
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
    analysis: Analysis,
    pictures: Pictures,
    /// The path of every PNG file.
    picture_paths: Vec<String>,
    others: Option<Box<dyn OtherFiles>>,
    problems: Problems,
    history: History,
    chosen: Option<ChosenMod>,
    revision: u64,
}

impl Workbench {
    /// Opens a data folder in whatever state it is.
    pub fn open(kinds: Kinds, folder: &DataFolder) -> Self {
        let mut pictures = Pictures::new(folder);
        let analysis = Analysis::of(kinds, kinds.read(folder), &mut pictures);
        let (problems, picture_paths) = (analysis.problems(None), pictures.all());
        Self {
            analysis,
            pictures,
            picture_paths,
            others: None,
            problems,
            history: History::default(),
            chosen: None,
            revision: 0,
        }
    }

    /// Tells what other files use, for the problems and so that nothing they use is deleted.
    pub fn set_other_files(&mut self, others: impl OtherFiles + 'static) {
        self.problems = self.analysis.problems(Some(&others));
        self.others = Some(Box::new(others));
        self.revision += 1;
    }

    /// Picks up what other programs have changed, and tells whether there was anything. It costs
    /// a listing of the folder, so call it when a `FolderWatch` says to.
    pub fn refresh(&mut self) -> bool {
        let revision = self.revision;
        self.reread_files();
        self.revision != revision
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
    pub fn data<D: std::any::Any>(&self) -> Option<&D> {
        self.analysis.is_valid().then(|| self.analysis.data())
    }

    /// The files as they stand, errors or not.
    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    /// Reads the files again, and the mods, and names the files that another program has changed.
    fn reread_files(&mut self) -> Vec<String> {
        let mods = self.folder().reread();
        let (old, new) = (&self.analysis.sources, self.analysis.kinds.read(&mods));
        let gone = old.iter().filter(|source| !new.contains(source));
        let added = new.iter().filter(|source| !old.contains(source));
        let changed: Vec<String> = gone.chain(added).map(|it| it.name.clone()).collect();
        // The files name pictures and fonts, so those can cause or mend a problem too.
        let assets_changed = mods
            .changes_since(self.folder())
            .iter()
            .any(|path| !is_data_file(path));
        if !changed.is_empty() || assets_changed || !mods.has_same_mods(self.folder()) {
            self.history.forget(&changed);
            self.reanalyse(new, &mods);
        }
        changed
    }

    fn reanalyse(&mut self, sources: Vec<Arc<Source>>, mods: &DataFolder) {
        self.pictures.refresh(mods);
        self.analysis = Analysis::of(self.analysis.kinds, sources, &mut self.pictures);
        self.picture_paths = self.pictures.all();
        self.problems = self.analysis.problems(self.others.as_deref());
        self.revision += 1;
    }

    /// How the data would be with these files.
    fn trial(&mut self, sources: Vec<Arc<Source>>) -> Analysis {
        Analysis::of(self.analysis.kinds, sources, &mut self.pictures)
    }

    fn index_of(&self, noun: &str, id: &str) -> Option<usize> {
        Some(self.analysis.ids.find(noun, id)?.entry)
    }

    /// As `index_of`, but it also finds an entry whose id is missing or taken.
    fn position(&self, key: &EntryKey) -> Option<usize> {
        let unnamed = || self.analysis.entries.iter().position(|it| it.key == *key);
        self.index_of(key.kind, &key.id).or_else(unnamed)
    }

    fn entry(&self, key: &EntryKey) -> Option<&FileEntry> {
        self.position(key)
            .map(|index| &self.analysis.entries[index])
    }

    /// The index of an entry that is about to be edited, after reading the files again. It fails if
    /// another program has changed that entry, because the user has not seen the change.
    fn editable(&mut self, key: &EntryKey) -> Result<usize, EditError> {
        let text = |bench: &Self| {
            let entry = bench.entry(key)?;
            let parts = entry.parts().map(|part| {
                let source = &bench.analysis.sources[part.file];
                (
                    source.name.clone(),
                    source.text[part.span.range()].to_owned(),
                )
            });
            Some(Vec::from_iter(parts))
        };
        let seen = text(self);
        self.reread_files();
        if let Some(seen) = seen {
            let now = text(self).unwrap_or_default();
            let mut parts = seen.iter().chain(&now);
            if let Some((file, _)) = parts.find(|it| !seen.contains(it) || !now.contains(it)) {
                return Err(EditError::ChangedOutside(file.clone()));
            }
        }
        let Some(index) = self.position(key) else {
            // An entry in a file with a syntax error is not known.
            entries::require_good_syntax(&self.analysis)?;
            return Err(EditError::Gone(key.id.clone()));
        };
        let entry = &self.analysis.entries[index];
        if !matches!(entry.node(&self.analysis.trees).syntax, Syntax::Round(_)) {
            return Err(EditError::Syntax(
                self.analysis.sources[entry.file].name.clone(),
            ));
        }
        Ok(index)
    }
}
