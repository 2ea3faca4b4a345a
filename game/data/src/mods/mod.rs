//! The mods of a data folder: which there are, which are on, and in what order they apply.
//!
//! A mod is a folder in `mods/` that is laid out like the data folder. The checker merges its RON
//! files into the data, `text` merges its Fluent files, and any other file replaces the one at the
//! same path, through [`Mods::resolve`]. Of a mod that is off, only `mod.ron` is read.

mod manifest;
mod order;
mod overlay;

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{
    Problems, did_you_mean,
    folder::{is_data_file, is_hidden, list},
    problem::{Findings, one_of, shorten},
    syntax::{Source, Span},
};
use manifest::Manifest;
use overlay::Overlay;

/// The folder of the mods, within the data folder.
pub const MODS: &str = "mods";
/// The file in which a mod describes itself.
pub(crate) const MANIFEST: &str = "mod.ron";

/// One folder in `mods/`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mod {
    /// The name of its folder, by which `after` and the command line know it.
    pub id: String,
    /// What to show to the player.
    pub name: String,
    pub version: String,
    pub description: String,
    /// The ids of the mods that it comes after.
    pub after: Vec<String>,
    pub on: bool,
}

/// A name that no folder in `mods/` has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no mod `{}` ({help})", shorten(.id))]
pub struct UnknownMod {
    id: String,
    help: String,
}

/// A data folder with its mods, as they were on disk at one moment. Clones are cheap.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mods {
    folder: PathBuf,
    /// What the player has switched on or off. It goes before each mod's own `enabled`.
    choices: BTreeMap<String, bool>,
    list: Arc<[Mod]>,
    overlay: Arc<Overlay>,
    problems: Arc<Problems>,
}

impl Mods {
    /// Finds the mods of a data folder. Each is on unless its `mod.ron` says otherwise. What is
    /// wrong with them is reported when the data is checked or loaded.
    pub fn open(folder: impl Into<PathBuf>) -> Self {
        Self::read(folder.into(), BTreeMap::new())
    }

    /// Switches a mod on or off, whatever its `mod.ron` says.
    pub fn switch(&mut self, id: &str, on: bool) -> Result<(), UnknownMod> {
        // A shell completes the name of a folder with a slash.
        let id = id.trim_end_matches(['/', '\\']);
        let ids = || self.list.iter().map(|it| it.id.as_str());
        if !ids().any(|known| known == id) {
            let help = did_you_mean(id, ids()).unwrap_or_else(|| match self.list.len() {
                0 => format!("{} has none", self.folder.join(MODS).display()),
                _ => format!("it can be {}", one_of(ids())),
            });
            let id = id.to_owned();
            return Err(UnknownMod { id, help });
        }
        self.choices.insert(id.to_owned(), on);
        *self = self.reread();
        Ok(())
    }

    /// The mods as they are on disk now, with the same ones switched on and off.
    pub fn reread(&self) -> Self {
        Self::read(self.folder.clone(), self.choices.clone())
    }

    /// The data folder.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Every mod, on or off, in the order in which they apply: by `after`, then by id.
    pub fn list(&self) -> &[Mod] {
        &self.list
    }

    /// What is wrong with the mods' folders, their `mod.ron` files and their order.
    pub(crate) fn problems(&self) -> &Problems {
        &self.problems
    }

    /// When a file of this name applies: 0 for the data folder's own, and more for later mods.
    pub(crate) fn layer_of(&self, name: &str) -> usize {
        let position = |id| self.list.iter().position(|it| it.id == id);
        (split_mod(name).0.and_then(position)).map_or(0, |position| position + 1)
    }

    fn read(folder: PathBuf, choices: BTreeMap<String, bool>) -> Self {
        let (mut report, mut manifests) = (ModReport::default(), Vec::new());
        let names = list(&folder.join(MODS)).into_iter();
        for id in names.filter(|name| !is_hidden(name)) {
            if folder.join(MODS).join(&id).is_dir() {
                let choice = choices.get(&id).copied();
                manifests.push(Manifest::read(&folder, id, choice, &mut report));
            } else if is_data_file(&id) || id.to_lowercase().ends_with(".zip") {
                let at = report.whole_file(&format!("{MODS}/{id}"));
                (report.findings)
                    .warning(at, "this file is not read, because a mod is a folder")
                    .help("move or unpack it into a folder of its own in `mods`");
            }
        }
        let list = order::sorted(manifests, &mut report.findings);
        let overlay = Overlay::read(&folder, &list, &mut report);
        let problems = (report.findings).finish(&folder, &report.sources, |_| None);
        Self {
            folder,
            choices,
            list: list.into(),
            overlay: Arc::new(overlay),
            problems: Arc::new(problems),
        }
    }
}

/// The findings about the mods themselves, with the files that they point into.
#[derive(Default)]
struct ModReport {
    findings: Findings,
    sources: Vec<Arc<Source>>,
}

impl ModReport {
    /// A place for a finding about a file that is not read.
    fn whole_file(&mut self, name: &str) -> Span {
        self.sources
            .push(Arc::new(Source::new(name, String::new())));
        Span::start_of(self.sources.len() - 1)
    }
}

/// `mods/iron/items.ron` gives `iron` and `items.ron`, and a name outside the mods gives itself.
pub fn split_mod(name: &str) -> (Option<&str>, &str) {
    let in_mods = name.split_once('/').filter(|(top, _)| *top == MODS);
    match in_mods.and_then(|(_, rest)| rest.split_once('/')) {
        Some((id, path)) => (Some(id), path),
        None => (None, name),
    }
}

/// The help for two mods that disagree.
pub(crate) fn later_counts(later: &str) -> String {
    format!("`{later}` comes later and wins, unless `after` in {MANIFEST} changes the order")
}

/// Whether a path within the data folder is `mods`, or below it.
pub(crate) fn is_in_mods(path: &str) -> bool {
    path.split('/').next() == Some(MODS)
}

/// The name within the data folder of a mod's file.
pub(crate) fn in_mod(id: &str, path: &str) -> String {
    format!("{MODS}/{id}/{path}")
}
