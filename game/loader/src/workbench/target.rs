//! Which mods the workbench shows, and which one it writes into.

use std::sync::Arc;

use super::{
    EditError, Workbench, disk::FileChange, entries::require_id, form::label, ron_text::quoted,
};
use crate::{DataFolder, MANIFEST, UnknownMod, check::Analysis, in_mod, syntax::Source};

/// The mod that the designer has chosen to write into.
#[derive(Debug)]
pub(super) struct ChosenMod {
    id: String,
    /// It is on only while it is chosen.
    was_off: bool,
}

/// The files that an edit may change: a mod's, or the data folder's own.
#[derive(Clone, Copy)]
pub(super) struct Target<'a> {
    pub id: Option<&'a str>,
    pub layer: usize,
}

impl<'a> Target<'a> {
    pub const OWN_FILES: Self = Self { id: None, layer: 0 };

    pub fn of_file(analysis: &'a Analysis, file: usize) -> Self {
        let (id, layer) = (analysis.mod_of(file), analysis.layers[file]);
        Self { id, layer }
    }

    /// The name within the data folder of its file `name`, in the case that it has on disk.
    pub fn file(self, analysis: &Analysis, name: &str) -> String {
        let name = self.id.map_or(name.to_owned(), |id| in_mod(id, name));
        let mut known = analysis.sources.iter().map(|source| &source.name);
        (known.find(|known| known.eq_ignore_ascii_case(&name))).map_or(name, String::clone)
    }

    pub fn overridden_by(self, later: Option<&str>, what: &str) -> EditError {
        let later = later.unwrap_or_default();
        let own = self
            .id
            .map_or("the game's own data".into(), |id| format!("`{id}`"));
        EditError::Invalid(format!(
            "the mod `{later}` sets {what}, and comes after {own} (write into `{later}`, or into a mod that has `after: [\"{later}\"]`)"
        ))
    }
}

impl Workbench {
    /// The folder, with the mods that the data is shown with.
    pub fn folder(&self) -> &DataFolder {
        &self.analysis.folder
    }

    /// Shows the data with a mod or without it. No file changes. Switching off the mod that is
    /// written into ends that.
    pub fn switch_mod(&mut self, id: &str, on: bool) -> Result<(), UnknownMod> {
        self.reread_files();
        let mut mods = self.folder().clone();
        mods.switch(id, on)?;
        self.chosen.take_if(|chosen| chosen.id == id && !on);
        self.reanalyse(self.analysis.kinds.read(&mods), &mods);
        Ok(())
    }

    /// The mod that edits are written into, if one is chosen.
    pub fn target_mod(&self) -> Option<&str> {
        self.chosen.as_ref().map(|chosen| chosen.id.as_str())
    }

    /// Has all edits change this mod's files and no others. The mod is on while it is chosen. With
    /// `None`, each value is changed in whichever file it is written.
    pub fn write_into(&mut self, id: Option<&str>) -> Result<(), UnknownMod> {
        // A shell completes the name of a folder with a slash.
        let id = id.map(|id| id.trim_end_matches(['/', '\\']));
        if id == self.target_mod() {
            return Ok(());
        }
        let mut chosen = None;
        if let Some(id) = id {
            let was_off = self.folder().mods().iter().any(|it| it.id == id && !it.on);
            self.switch_mod(id, true)?;
            let id = id.to_owned();
            chosen = Some(ChosenMod { id, was_off });
        }
        self.revision += 1;
        if let Some(last) = std::mem::replace(&mut self.chosen, chosen).filter(|it| it.was_off) {
            // It may have been deleted since.
            _ = self.switch_mod(&last.id, false);
        }
        Ok(())
    }

    /// Makes a folder in `mods/` with a `mod.ron`, as one step of undo, and chooses it.
    pub fn new_mod(&mut self, id: &str) -> Result<(), EditError> {
        let id = require_id(id)?;
        self.reread_files();
        if (self.folder().mods().iter()).any(|it| it.id.to_lowercase() == id) {
            return Err(EditError::Taken(id.to_owned()));
        }
        let name = in_mod(id, MANIFEST);
        let text = format!("(name: {}, version: \"1\")\n", quoted(&label(id)));
        let after = Some(Arc::new(Source::new(&name, text)));
        let before = None;
        self.commit(
            format!("add the mod {id}"),
            vec![FileChange {
                name,
                before,
                after,
            }],
        )?;
        self.write_into(Some(id))
            .map_err(|_| EditError::Gone(id.to_owned()))
    }

    /// The chosen mod. If that has been deleted, nothing can be edited until another choice is made.
    pub(super) fn target(&self) -> Result<Option<Target<'_>>, EditError> {
        let Some(id) = self.target_mod() else {
            return Ok(None);
        };
        match self.folder().layer_of(&in_mod(id, MANIFEST)) {
            0 => Err(EditError::Gone(id.to_owned())),
            layer => Ok(Some(Target {
                id: Some(id),
                layer,
            })),
        }
    }
}
