//! The saves in a folder. It is read each time, and a save counts whatever its file is called.

use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
};

use overburden_loader::has_extension;

use super::{SaveError, Summary};

/// A game that was left for another is `NAME.game-N`.
pub(super) const EARLIER: &str = "game";

/// A file for the list of saves.
#[derive(Debug)]
pub struct Listed {
    pub path: PathBuf,
    pub summary: Result<Summary, SaveError>,
}

/// The saves whose names start with `prefix`, from the newest. A file that cannot be read is among
/// them only if it has the name of a game.
pub fn list(folder: &Path, prefix: &str) -> Vec<Listed> {
    let is_spare = |path: &PathBuf| match path.extension().and_then(|it| it.to_str()) {
        Some("lock" | "draft") => true,
        Some("previous") => path.with_extension("").exists(),
        _ => false,
    };
    let files =
        newest_first(folder).filter(|path| name_of(path).starts_with(prefix) && !is_spare(path));
    let listed = files.filter_map(|path| {
        let summary = Summary::read(&path)?;
        let is_a_game = has_extension(name_of(&path), "save") || is_earlier_game(&path);
        (summary.is_ok() || is_a_game).then_some(Listed { path, summary })
    });
    listed.collect()
}

/// The files that end in `.save`, from the newest. Each campaign that has been played has one.
pub fn current_saves(folder: &Path) -> Vec<PathBuf> {
    newest_first(folder)
        .filter(|path| has_extension(name_of(path), "save"))
        .collect()
}

pub(super) fn is_earlier_game(path: &Path) -> bool {
    let number = name_of(path).rsplit_once(&format!(".{EARLIER}-"));
    number.is_some_and(|(_, number)| number.parse::<u32>().is_ok())
}

/// Two names for one file must come to one lock, whatever the working directory becomes.
pub(super) fn one_name_for(path: &Path) -> PathBuf {
    let in_real_folder = || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
    let real = path.canonicalize().ok().or_else(in_real_folder);
    real.or_else(|| std::path::absolute(path).ok())
        .unwrap_or(path.into())
}

fn name_of(path: &Path) -> &str {
    path.file_name()
        .and_then(|name| name.to_str())
        .unwrap_or_default()
}

fn newest_first(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let paths = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let mut files = Vec::from_iter(paths.filter_map(|path| {
        let metadata = path.metadata().ok().filter(fs::Metadata::is_file)?;
        Some((Reverse(metadata.modified().ok()), path))
    }));
    files.sort();
    files.into_iter().map(|(_, path)| path)
}
