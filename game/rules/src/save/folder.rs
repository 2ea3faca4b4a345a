//! The saves in a folder. A save counts whatever its file is called.

use std::{
    cmp::Reverse,
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use overburden_loader::{Location, Node, Status, has_extension};

use super::{SaveError, Summary};

/// A game that was left for another is `NAME.game-N`.
pub(super) const EARLIER: &str = "game";

/// A file for the list of saves.
#[derive(Debug)]
pub struct Listed {
    pub path: PathBuf,
    pub summary: Result<Summary, SaveError>,
    /// Which version of the file was read.
    status: Option<Status>,
}

/// The saves whose names start with `prefix`, from the newest. A file that cannot be read is among
/// them only if it has the name of a game. A file that is as it was in the `earlier` list is not read again.
pub fn list(folder: &Location, prefix: &str, earlier: &[Arc<Listed>]) -> Vec<Arc<Listed>> {
    let readable = earlier
        .iter()
        .filter(|it| it.summary.is_ok() && it.status.is_some());
    let known = HashMap::<_, _>::from_iter(readable.map(|it| (&it.path, it)));
    let is_spare = |file: &Location| match file.extension().and_then(|it| it.to_str()) {
        Some("lock" | "draft") => true,
        Some("previous") => file.with_path(file.with_extension("")).exists(),
        _ => false,
    };
    let files =
        newest_first(folder).filter(|file| name_of(file).starts_with(prefix) && !is_spare(file));
    let listed = files.filter_map(|file| {
        let (path, status) = (
            file.to_path_buf(),
            file.status().ok().filter(|it| it.modified.is_some()),
        );
        if let Some(&same) = known.get(&path).filter(|it| it.status == status) {
            return Some(same.clone());
        }
        let summary = Summary::read(&file)?;
        let is_a_game = has_extension(name_of(&path), "save") || is_earlier_game(&path);
        (summary.is_ok() || is_a_game).then(|| {
            Arc::new(Listed {
                path,
                summary,
                status,
            })
        })
    });
    listed.collect()
}

/// The files that end in `.save`, from the newest. Each campaign that has been played has one.
pub fn current_saves(folder: &Location) -> Vec<Location> {
    newest_first(folder)
        .filter(|file| has_extension(name_of(file), "save"))
        .collect()
}

pub(super) fn is_earlier_game(path: &Path) -> bool {
    let number = name_of(path).rsplit_once(&format!(".{EARLIER}-"));
    number.is_some_and(|(_, number)| number.parse::<u32>().is_ok())
}

fn name_of(path: &Path) -> &str {
    path.file_name()
        .and_then(|name| name.to_str())
        .unwrap_or_default()
}

fn newest_first(folder: &Location) -> impl Iterator<Item = Location> {
    let mut files = folder.children().unwrap_or_default();
    files.sort_by_cached_key(|file| {
        let modified = file.status().ok().and_then(|it| it.modified);
        (Reverse(modified), file.to_path_buf())
    });
    files.into_iter().filter(|file| file.is(Node::File))
}
