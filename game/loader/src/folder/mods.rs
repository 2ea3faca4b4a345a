//! What a mod is.

use std::sync::Arc;

use super::DataFolder;
use crate::{
    MODS, did_you_mean,
    problem::{Findings, one_of},
    shorten,
    syntax::{Source, Span},
};

/// One folder or zip in `mods/`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mod {
    /// The name of its folder or zip, by which `after` and the command line know it.
    pub id: String,
    /// What to show to the player.
    pub name: String,
    pub version: String,
    pub description: String,
    /// The ids of the mods that it comes after.
    pub after: Vec<String>,
    /// The parts of the game, such as campaigns, to which its data is confined. Empty is all.
    pub only_in: Vec<String>,
    pub on: bool,
    /// The name of its `mod.ron`, if it has one.
    pub manifest: Option<String>,
    /// The name of its zip, if it is one. Its files can then be read but not changed.
    pub zip: Option<String>,
    /// The folder within it that holds its files, if it was unpacked too deep. It then does nothing.
    pub inner_folder: Option<String>,
}

impl Mod {
    /// Whether its `only_in` allows this part of the game. `None` is a part that has no name.
    pub fn applies_in(&self, part: Option<&str>) -> bool {
        self.only_in.is_empty() || self.only_in.iter().any(|it| Some(it.as_str()) == part)
    }
}

/// A name that no folder in `mods/` has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no mod `{}` ({help})", shorten(.id))]
pub struct UnknownMod {
    id: String,
    help: String,
}

impl UnknownMod {
    pub(super) fn new(id: &str, folder: &DataFolder) -> Self {
        let ids = || folder.mods().iter().map(|it| it.id.as_str());
        let help = did_you_mean(id, ids()).unwrap_or_else(|| match folder.mods().len() {
            0 => format!("{} has none", folder.location().join(MODS).display()),
            _ => format!("it can be {}", one_of(ids())),
        });
        let id = id.to_owned();
        Self { id, help }
    }
}

/// The findings about the mods themselves, with the files that they point into.
#[derive(Default)]
pub(super) struct ModReport {
    pub findings: Findings,
    pub sources: Vec<Arc<Source>>,
}

impl ModReport {
    /// A place for a finding about a file that is not read.
    pub fn whole_file(&mut self, name: &str) -> Span {
        self.sources
            .push(Arc::new(Source::new(name, String::new())));
        Span::start_of(self.sources.len() - 1)
    }
}
