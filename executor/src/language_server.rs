//! `overburden lsp`. Standard output belongs to the protocol, so nothing here prints.

use overburden_data::Scenes;
use overburden_game::{Failure, inspect};
use overburden_loader::{DataFolder, Location, check::OtherFiles};
use overburden_lsp::LanguageServer;

use crate::arguments::Options;

pub fn serve(options: Options) -> Result<(), Failure> {
    let server = LanguageServer {
        kinds: overburden_data::kinds(),
        mods: options.mods.choices(),
        data: options.data.map(Location::on_disk),
        other_files: scenes,
    };
    server.serve_stdio().map_err(Failure::new)
}

/// What an unreadable scene holds is unknown, so warnings about items would mislead.
fn scenes(folder: &DataFolder) -> Option<Box<dyn OtherFiles + Send>> {
    let inspection = inspect(folder);
    match inspection.unreadable.is_empty() {
        true => Some(Box::new(Scenes(inspection.scenes))),
        false => None,
    }
}
