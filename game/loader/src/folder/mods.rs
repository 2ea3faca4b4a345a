//! What a mod is, and how its files are named.

use std::sync::Arc;

use super::DataFolder;
use crate::{
    did_you_mean,
    problem::{Findings, one_of, shorten},
    syntax::{Source, Span},
};

/// The folder of the mods, within the data folder.
pub const MODS: &str = "mods";
/// The file in which a mod describes itself.
pub const MANIFEST: &str = "mod.ron";

/// One folder in `mods/`.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// The name of its `mod.ron`, if it has one.
    pub manifest: Option<String>,
    /// The folder within it that holds its files, if it was unpacked too deep. It then does nothing.
    pub inner_folder: Option<String>,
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

/// `mods/iron/items.ron` gives `iron` and `items.ron`, and a name outside the mods gives itself.
pub fn split_mod(name: &str) -> (Option<&str>, &str) {
    let in_mods = name
        .split_once('/')
        .filter(|(top, _)| top.eq_ignore_ascii_case(MODS));
    match in_mods.and_then(|(_, rest)| rest.split_once('/')) {
        Some((id, path)) => (Some(id), path),
        None => (None, name),
    }
}

/// The help for two mods that disagree.
pub fn later_counts(later: &str) -> String {
    format!("`{later}` comes later and wins, unless `after` in {MANIFEST} changes the order")
}

/// Whether a name is that of something in `mods/`.
pub(super) fn is_in_mods(name: &str) -> bool {
    name.split_once('/')
        .is_some_and(|(top, _)| top.eq_ignore_ascii_case(MODS))
}

/// The name within the data folder of a mod's file.
pub fn in_mod(id: &str, path: &str) -> String {
    format!("{MODS}/{id}/{path}")
}
