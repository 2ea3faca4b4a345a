//! Which data folder a file belongs to.

use std::path::{MAIN_SEPARATOR, Path};

use overburden_loader::{
    Location, MANIFEST, MODS,
    check::{Kinds, is_data_file},
    in_mod,
};

use crate::LanguageServer;

/// The data folder of a RON file that need not exist yet, and its name within that. The folder is
/// spelled as the editor spells it, so that the editor knows its other files when it is sent to them.
pub fn find(game: &LanguageServer, file: &Path) -> Option<(Location, String)> {
    let file = Location::on_disk(file);
    file.file_name()?
        .to_str()
        .filter(|name| is_data_file(name))?;
    let is_top = |folder: &Location| match &game.data {
        Some(data) => *folder.real() == *data.real(),
        None => is_data_folder(game.kinds, folder),
    };
    let above = |file: &Location| {
        let top = (file.ancestors().skip(1).map(Location::on_disk)).find(is_top)?;
        let name = name_in(&top, file)?;
        Some((top, name))
    };
    let linked = || in_linked_mod(game.data.as_ref()?, &file.real());
    above(&file).or_else(|| above(&file.real())).or_else(linked)
}

/// A data folder has most of the files that a game cannot do without, so that it is still known
/// while one is missing. A large mod may have them too.
fn is_data_folder(kinds: Kinds, folder: &Location) -> bool {
    let needed = kinds.iter().filter(|kind| kind.built_in.is_none());
    let present = needed
        .clone()
        .filter(|kind| folder.join(kind.main_file()).exists());
    let is_mod = || {
        let mods = folder.parent().filter(|it| {
            it.file_name()
                .is_some_and(|it| it.eq_ignore_ascii_case(MODS))
        });
        let top = mods.and_then(Path::parent).map(Location::on_disk);
        folder.join(MANIFEST).exists() || top.is_some_and(|top| is_data_folder(kinds, &top))
    };
    2 * present.count() > needed.count() && !is_mod()
}

/// A mod may be kept elsewhere, with a link to it in `mods`.
fn in_linked_mod(data: &Location, file: &Path) -> Option<(Location, String)> {
    let mut mods = data.join(MODS).children().ok()?.into_iter();
    let name = mods.find_map(|it| {
        Some(in_mod(
            it.file_name()?.to_str()?,
            &name_in(&it.real(), file)?,
        ))
    });
    Some((data.real(), name?))
}

fn name_in(folder: &Path, file: &Path) -> Option<String> {
    let name = file.strip_prefix(folder).ok()?.to_str()?;
    Some(name.replace(MAIN_SEPARATOR, "/"))
}
