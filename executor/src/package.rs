//! `overburden package`: a folder with the program, the data that it reads, the manual and the licences.
//!
//! The manual is the one that was built into the program, so nothing is taken from beside the data.

use include_dir::{Dir, include_dir};
use overburden_game::Failure;
use overburden_loader::{DataFolder, Location};
use overburden_rules::install::Package;

use crate::{
    check::{Scope, require_playable},
    needed_files,
    output::{print, tell},
    places::files,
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
    require_playable(folder, Scope::default())?;
    let package = Package::new(folder.location(), target).map_err(Failure::new)?;
    let mut data = Vec::new();
    for name in needed_files::of_game(folder) {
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
