//! `overburden package`: a folder with the program, the data that it reads, the manual and the licences.
//!
//! The manual is the one that was built into the program, so nothing is taken from beside the data.

use std::collections::BTreeSet;

use include_dir::{Dir, include_dir};
use overburden_game::{Failure, inspect};
use overburden_loader::{
    DataFolder, Location, check::is_data_file, has_extension, is_note, split_mod,
};
use overburden_rules::install::Package;

use crate::{
    check::require_playable,
    output::{print, tell},
    places::{SHIPPED, files},
    site,
};

static MANUAL: Dir = include_dir!("$CARGO_MANIFEST_DIR/../docs");
const TOP_FILES: [(&str, &[u8]); 4] = [
    ("README.md", include_bytes!("../../README.md")),
    ("CHANGELOG.md", include_bytes!("../../CHANGELOG.md")),
    ("LICENSE", include_bytes!("../../LICENSE")),
    ("NOTICES.txt", include_bytes!("../../NOTICES.txt")),
];

/// Checks the data, fills the folder, and prints where the program is. With `web`, the folder in
/// which the game was built for a browser, it is a page.
pub fn run(folder: &DataFolder, target: &Location, web: Option<&Location>) -> Result<(), Failure> {
    require_playable(folder, None)?;
    let package = Package::new(folder.location(), target).map_err(Failure::new)?;
    let mut data = Vec::new();
    for name in needed_files(folder) {
        let bytes = folder
            .read_file(&name)
            .map_err(|why| Failure::new(format!("{name} cannot be read: {why}")))?;
        data.push((name, bytes));
    }
    let mut contents = match web {
        Some(built) => site::files(built, &data)?,
        None => Vec::from_iter(
            data.into_iter()
                .map(|(name, bytes)| (format!("data/{name}"), bytes)),
        ),
    };
    for (name, bytes) in files(&MANUAL) {
        contents.push((format!("docs/{name}"), bytes.to_vec()));
    }
    let contents = contents.iter().map(|(name, bytes)| (&**name, &**bytes));
    let moved = package.write(&Vec::from_iter(contents.chain(TOP_FILES)));
    for file in moved.map_err(Failure::new)? {
        tell(format!(
            "note: a file had been changed there, and is now {}",
            file.display()
        ));
    }
    if web.is_some() {
        return print(&package.page().display().to_string());
    }
    let program = Location::on_disk(std::env::current_exe().map_err(Failure::new)?);
    package.copy_program(&program).map_err(Failure::new)?;
    print(&package.program().display().to_string())
}

/// The names of the files that a game reads with some choice of mods, of the shipped files that
/// are there for designers, and of the ids and licences beside those. It tells of every other file.
fn needed_files(folder: &DataFolder) -> BTreeSet<String> {
    let mut all = BTreeSet::from_iter(folder.mods().iter().filter_map(|it| it.manifest.clone()));
    let mut needed = all.clone();
    let mut paths =
        BTreeSet::from_iter(files(&SHIPPED).into_iter().map(|(name, _)| name.to_owned()));
    let each_alone = folder
        .mods()
        .iter()
        .map(|it| Some(it.id.as_str()))
        .chain([None])
        .map(|id| (id, with_only(folder, id)));
    for (id, choice) in [(None, folder.clone())].into_iter().chain(each_alone) {
        let inspection = inspect(&choice);
        let is_off = id.and_then(|id| folder.mod_named(id)).filter(|it| !it.on);
        if let Some(about) = is_off.filter(|_| {
            inspection.report.problems.has_errors() || !inspection.unreadable.is_empty()
        }) {
            tell(format!(
                "warning: the mod `{0}` has errors, which `check --with-mod {0}` lists",
                about.id
            ));
        }
        let is_game_data = |name: &String| {
            !has_extension(name, "meta")
                && (!is_data_file(name) || overburden_data::kinds().of_file(name).is_some())
        };
        paths.extend(choice.names_read().into_iter().filter(is_game_data));
        all.extend(choice.names().map(str::to_owned));
    }
    // The engine's own list of resources is made anew at each start.
    all.retain(|name| name != "resources.registry");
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
fn with_only(folder: &DataFolder, id: Option<&str>) -> DataFolder {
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
