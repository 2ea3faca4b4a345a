//! `overburden pack`, and the choice of mods that it and `check --mod` look at one mod with.

use std::path::Path;

use overburden_game::{Failure, Launch, inspect, switch_mods};
use overburden_loader::{DataFolder, Location, MODS, Memory, Writing, pack_mod, split_mod};

use crate::{
    check::{Scope, require_playable},
    needed_files::{self, with_only},
    output::{print, tell},
    places::{SHIPPED, files},
};

/// The mod's id, and the folder with that mod, those that it comes after, and any that the options
/// switch on. `typed` is the id, or the path of its folder.
pub fn choose(launch: &Launch, typed: &str) -> Result<(String, DataFolder), Failure> {
    let mods = launch.folder.location().join(MODS);
    let is_that_path = |name: &&str| *mods.join(name).real() == *Location::on_disk(typed).real();
    let last = Path::new(typed).file_name().and_then(|it| it.to_str());
    let id = last
        .filter(is_that_path)
        .unwrap_or(typed.trim_end_matches(['/', '\\']));
    let choices = [launch.mods.clone(), vec![(id.to_owned(), true)]].concat();
    Ok((
        id.to_owned(),
        switch_mods(&with_only(&launch.folder, Some(id)), &choices)?,
    ))
}

/// Checks the mod, writes what the game reads of it, and prints where that is.
pub fn pack(folder: &DataFolder, id: &str, target: &Location) -> Result<(), Failure> {
    let only_mod = Some(id);
    require_playable(
        folder,
        Scope {
            only_mod,
            ..Scope::default()
        },
    )?;
    let names = needed_files::among(std::slice::from_ref(folder), |name| {
        split_mod(name).0 == only_mod
    });
    let mut contents = Vec::new();
    for name in &names {
        let unreadable = |why| Failure::new(format!("{name} cannot be read: {why}"));
        contents.push((
            split_mod(name).1,
            folder.read_file(name).map_err(unreadable)?,
        ));
    }
    if contents.is_empty() {
        return Err(Failure::new(format!(
            "the mod `{id}` has no file that the game reads"
        )));
    }
    let zip = pack_mod(id, &contents)
        .map_err(|why| Failure::new(format!("no game would open the zip of `{id}`: {why}")))?;
    if let Some(why) = fault_in_shipped_game(folder, id, &zip) {
        tell(format!(
            "warning: the mod needs something of this data folder, and fails in the game as it is shipped: {why}"
        ));
    }
    let unwritable = |why| Failure::new(format!("{} cannot be written: {why}", target.display()));
    target.write(&zip, Writing::Output).map_err(unwritable)?;
    print(&target.display().to_string())
}

/// A designer may have put a part of the mod into their own `data/`, which their players lack.
fn fault_in_shipped_game(folder: &DataFolder, id: &str, zip: &[u8]) -> Option<String> {
    let mut theirs = files(&SHIPPED);
    theirs.retain(|(name, _)| split_mod(name).0.is_none());
    let theirs = Location::from(Memory::new(theirs));
    let others = folder.mods().iter().filter(|it| it.on && it.id != id);
    for name in others.flat_map(|it| folder.names_in_mod(&it.id)) {
        theirs
            .join(name)
            .write(&folder.read_file(name).ok()?, Writing::Own)
            .ok()?;
    }
    theirs
        .join(format!("{MODS}/{id}.zip"))
        .write(zip, Writing::Own)
        .ok()?;
    let mut theirs = DataFolder::new(theirs);
    for about in theirs.mods().to_vec() {
        theirs.switch(&about.id, true).ok()?;
    }
    let inspection = inspect(&theirs);
    let error = inspection.report.problems.errors().next();
    (error.map(ToString::to_string)).or(inspection.unreadable.first().map(ToString::to_string))
}
