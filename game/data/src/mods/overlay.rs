//! The data folder and the mods that are on, seen as one folder.

use std::{
    collections::BTreeMap,
    ops::Bound,
    path::{Path, PathBuf},
};

use walkdir::{DirEntry, WalkDir};

use super::{MANIFEST, MODS, Mod, ModReport, Mods, in_mod, is_in_mods};
use crate::folder::{is_data_file, is_hidden, list, walk, walk_where};

/// Every path that some mod has, with forward slashes.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Overlay(BTreeMap<String, Overlaid>);

#[derive(Debug, Default, PartialEq)]
struct Overlaid {
    /// The ids of the mods that have it, in their order. There is at least one.
    mods: Vec<String>,
    is_folder: bool,
}

impl Overlay {
    pub fn read(folder: &Path, mods: &[Mod], report: &mut ModReport) -> Self {
        let mut paths = BTreeMap::<String, Overlaid>::new();
        for Mod { id, .. } in mods.iter().filter(|it| it.on) {
            let root = folder.join(MODS).join(id);
            let is_inside = |_: &str, entry: &DirEntry| !leads_out(entry, &root);
            for (path, entry) in walk_where(&root, is_inside).filter(|it| it.0 != MANIFEST) {
                let overlaid = paths.entry(path).or_default();
                overlaid.mods.push(id.clone());
                overlaid.is_folder = entry.file_type().is_dir();
            }
            // A walk that follows links passes over those that lead to a folder above them.
            let all = WalkDir::new(&root).min_depth(1).sort_by_file_name();
            let visible = (all.into_iter())
                .filter_entry(|entry| !is_hidden(&entry.file_name().to_string_lossy()));
            for link in visible.flatten().filter(|entry| leads_out(entry, &root)) {
                let link = with_slashes(link.path().strip_prefix(folder).unwrap_or(link.path()));
                let at = report.whole_file(&link);
                let message = format!("this link leads out of the folder of the mod `{id}`");
                let help = "put a copy of what it leads to in its place";
                report.findings.error(at, message).help(help);
            }
        }
        Self(paths)
    }
}

fn leads_out(entry: &DirEntry, folder: &Path) -> bool {
    entry.path_is_symlink() && !stays_within(entry.path(), folder)
}

/// Whether a path exists, and is within a folder once all links are followed.
pub(super) fn stays_within(path: &Path, folder: &Path) -> bool {
    let real = path.canonicalize().ok().zip(folder.canonicalize().ok());
    real.is_some_and(|(path, folder)| path.starts_with(folder))
}

/// Whether the mods' files of this name add to the earlier ones, and do not replace them.
fn is_merged(path: &str) -> bool {
    is_data_file(path) || path.to_lowercase().ends_with(".ftl")
}

/// A path as the overlay keeps it.
fn with_slashes(path: &Path) -> String {
    let path = path.to_string_lossy();
    let parts = path.split(['/', '\\']);
    Vec::from_iter(parts.filter(|part| !matches!(*part, "" | "."))).join("/")
}

impl Mods {
    /// The real file for a path within the data folder, such as `art/icons/coal.png`. That is the
    /// file of the last mod that has one, or else the data folder's own, which may not exist.
    ///
    /// What no mod replaces comes from the first place that has it. That goes for folders, for RON
    /// and Fluent files, and for `.meta` files, whose ids the scenes hold.
    pub fn resolve(&self, path: impl AsRef<Path>) -> PathBuf {
        let within = with_slashes(path.as_ref());
        match self.provider(&within) {
            Some(id) => self.folder.join(in_mod(id, &within)),
            None => self.folder.join(path),
        }
    }

    /// The id of the mod that [`resolve`](Self::resolve) takes a path from.
    pub(crate) fn provider(&self, path: &str) -> Option<&str> {
        let Overlaid { mods, is_folder } = self.overlay.0.get(path)?;
        let id = match *is_folder || is_merged(path) || path.ends_with(".meta") {
            true => mods.first().filter(|_| !self.folder.join(path).exists()),
            false => mods.last(),
        };
        id.map(String::as_str)
    }

    /// The path of each file that comes from a mod, with that mod's id, sorted by path.
    pub fn overlaid(&self) -> impl Iterator<Item = (&str, &str)> {
        let files = self.overlay.0.iter().filter(|(_, it)| !it.is_folder);
        files.filter_map(|(path, _)| Some((path.as_str(), self.provider(path)?)))
    }

    /// The names in a folder, its own and those that mods add, sorted. `mods` is not among them.
    pub fn names_in(&self, folder: impl AsRef<Path>) -> Vec<String> {
        let within = with_slashes(folder.as_ref());
        let mut names = list(&self.folder.join(&within));
        let prefix = format!("{within}/");
        let prefix = prefix.trim_start_matches('/');
        let from = (self.overlay.0).range::<str, _>((Bound::Included(prefix), Bound::Unbounded));
        let below = from.map_while(|(path, _)| path.strip_prefix(prefix));
        names.extend(below.filter(|it| !it.contains('/')).map(str::to_owned));
        names.retain(|name| !within.is_empty() || name != MODS);
        names.into_iter().collect()
    }

    /// The path of every file that is not hidden, the folder's own and the mods', sorted.
    pub fn files(&self) -> Vec<String> {
        let files = self.paths().into_iter().filter(|(_, is_folder)| !is_folder);
        files.map(|(path, _)| path).collect()
    }

    /// Those of the [`files`](Self::files) that have this extension, in any case.
    pub fn files_with(&self, extension: &str) -> Vec<String> {
        let mut files = self.files();
        let ending = format!(".{}", extension.to_lowercase());
        files.retain(|path| path.to_lowercase().ends_with(&ending));
        files
    }

    /// Every path, and whether it is a folder's.
    pub(crate) fn paths(&self) -> BTreeMap<String, bool> {
        let own = walk(&self.folder).filter(|(path, _)| !is_in_mods(path));
        let own = own.map(|(path, entry)| (path, entry.file_type().is_dir()));
        let added = (self.overlay.0.iter()).map(|(path, it)| (path.clone(), it.is_folder));
        own.chain(added).collect()
    }

    /// The name within the data folder of every mod's file at a path that `wanted` takes, in the
    /// order of the mods.
    pub(crate) fn mod_files(&self, wanted: impl Fn(&str) -> bool) -> Vec<String> {
        let files = self.overlay.0.iter();
        let files = files.filter(|(path, it)| !it.is_folder && wanted(path));
        let names = files.flat_map(|(path, it)| it.mods.iter().map(move |id| in_mod(id, path)));
        let mut names: Vec<String> = names.collect();
        names.sort_by_cached_key(|name| self.layer_of(name));
        names
    }

    /// As [`mod_files`](Self::mod_files), for the RON and Fluent files.
    pub(crate) fn merged_files(&self) -> Vec<String> {
        self.mod_files(is_merged)
    }
}
