//! Which files of a data folder go to other people, in a package or in a mod's zip.

use std::collections::BTreeSet;

use overburden_game::inspect;
use overburden_loader::{DataFolder, check::is_data_file, has_extension, is_note, split_mod};

use crate::{
    output::tell,
    places::{SHIPPED, files},
};

/// The files that a game reads with any mod alone, with none, or with the usual ones.
pub fn of_game(folder: &DataFolder) -> BTreeSet<String> {
    let (usual, none) = (folder.clone(), with_only(folder, None));
    let mut choices = vec![usual, none];
    choices.iter().for_each(|choice| _ = inspect(choice));
    for about in folder.mods() {
        let choice = with_only(folder, Some(&about.id));
        let inspection = inspect(&choice);
        if !about.on
            && (inspection.report.problems.has_errors() || !inspection.unreadable.is_empty())
        {
            tell(format!(
                "warning: the mod `{0}` has errors, which `check --with-mod {0}` lists",
                about.id
            ));
        }
        choices.push(choice);
    }
    among(&choices, |_| true)
}

/// Of the files for which `is_wanted` holds: those that were read when these choices of mods were
/// inspected, the shipped ones that are there for designers, and the ids and licences beside those.
/// It tells of every other.
pub fn among(inspected: &[DataFolder], is_wanted: impl Fn(&str) -> bool) -> BTreeSet<String> {
    let mods = inspected.iter().flat_map(DataFolder::mods);
    let manifests = mods.filter_map(|it| it.manifest.clone());
    let mut all = BTreeSet::from_iter(manifests.filter(|name| is_wanted(name)));
    let mut needed = all.clone();
    let mut paths =
        BTreeSet::from_iter(files(&SHIPPED).into_iter().map(|(name, _)| name.to_owned()));
    for choice in inspected {
        let is_game_data = |name: &String| {
            !has_extension(name, "meta")
                && (!is_data_file(name) || overburden_data::kinds().of_file(name).is_some())
        };
        paths.extend(choice.names_read().into_iter().filter(is_game_data));
        all.extend(choice.names().map(str::to_owned));
    }
    // The engine's own list of resources is made anew at each start.
    all.retain(|name| name != "resources.registry" && is_wanted(name));
    needed.extend(
        all.iter()
            .filter(|name| paths.contains(*name) || paths.contains(split_mod(name).1))
            .cloned(),
    );
    let goes_along =
        |name: &&String| match name.strip_suffix(".meta").or(name.strip_suffix(".options")) {
            Some(described) => needed.contains(described),
            None => {
                let place = &name[..name.rfind('/').map_or(0, |slash| slash + 1)];
                is_note(name) && needed.iter().any(|other| other.starts_with(place))
            }
        };
    let along = Vec::from_iter(all.iter().filter(goes_along).cloned());
    needed.extend(along);
    for name in all
        .difference(&needed)
        .filter(|name| !has_extension(name, "meta"))
    {
        tell(format!(
            "note: {name} is left out, because the game does not read it"
        ));
    }
    needed
}

/// The folder with one mod and those that it comes after, or with none.
pub fn with_only(folder: &DataFolder, id: Option<&str>) -> DataFolder {
    let (mut wanted, mut next) = (BTreeSet::new(), Vec::from_iter(id));
    while let Some(about) = next.pop().and_then(|id| folder.mod_named(id)) {
        if wanted.insert(&about.id) {
            next.extend(
                about
                    .after
                    .iter()
                    .map(String::as_str)
                    .filter(|id| folder.mod_named(id).is_some()),
            );
        }
    }
    let mut choice = folder.clone();
    for about in folder
        .mods()
        .iter()
        .filter(|it| it.on != wanted.contains(&it.id))
    {
        _ = choice.switch(&about.id, !about.on);
    }
    choice
}
