//! Finds the data folder, and where there is none, unpacks the one that the program carries.

use include_dir::{Dir, include_dir};
use overburden_game::Failure;
use overburden_loader::{Location, Node};
use overburden_rules::install::{self, Folders};

use crate::{arguments::Options, output::tell};

pub static SHIPPED: Dir = include_dir!("$CARGO_MANIFEST_DIR/../data");

pub fn data_folder(options: &Options) -> Result<Location, Failure> {
    let (here, program) = (std::env::current_dir().ok(), std::env::current_exe().ok());
    let near = || install::find_data(here.as_deref(), program.as_deref());
    if let Some(folder) = options.data.clone().or_else(near).map(Location::on_disk) {
        return match folder.is(Node::Folder) {
            true => Ok(folder),
            false => Err(Failure::new(format!(
                "the data folder {} does not exist",
                folder.display()
            ))),
        };
    }
    let folder = Folders::of_user().map_err(Failure::new)?.data;
    let kept = install::unpack(&folder, &files(&SHIPPED))
        .map_err(|why| Failure::new(format!("cannot unpack the game's data: {why}")))?;
    for file in kept {
        let file = file.display();
        tell(format!(
            "note: {file} has your changes, so this version's is beside it, ending in .new"
        ));
    }
    Ok(folder)
}

/// What `overburden paths` prints.
pub fn describe(options: &Options) -> Result<String, Failure> {
    let user = Folders::of_user().map_err(Failure::new)?;
    let data = data_folder(options)?;
    let data = std::path::absolute(&data).map_or(data, Location::on_disk);
    let places = [
        ("data", data),
        ("saves", user.saves),
        ("settings", user.settings),
        ("log", user.log),
    ];
    Ok(places
        .map(|(name, path)| format!("{name}: {}", path.display()))
        .join("\n"))
}

/// Every file below a built-in folder, with its path from the top.
pub fn files(folder: &Dir<'static>) -> Vec<(&'static str, &'static [u8])> {
    let own = folder
        .files()
        .filter_map(|file| Some((file.path().to_str()?, file.contents())));
    own.chain(folder.dirs().flat_map(files)).collect()
}
