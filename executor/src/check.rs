//! `overburden check` and `overburden balance`.

use std::io::IsTerminal;

use overburden_data::{self as data};
use overburden_game::{Failure, Inspection, inspect, require_language};
use overburden_loader::DataFolder;

use crate::output::{print, tell};

pub fn check(folder: &DataFolder, json: bool, language: Option<&str>) -> Result<(), Failure> {
    let Inspection { report, scenes, .. } = require_playable(folder, language)?;
    match report.normal_form().filter(|_| json) {
        Some(normal_form) => print(&normal_form),
        None => print(&format!(
            "The data is good. Items: {}. Scenes: {}.",
            report.data.map_or(0, |data| data.items.len()),
            scenes.len()
        )),
    }
}

/// Prints every problem, and what `language` leaves untranslated. Fails if any problem is an error.
pub fn require_playable(
    folder: &DataFolder,
    language: Option<&str>,
) -> Result<Inspection, Failure> {
    let inspection = inspect(folder);
    let Inspection {
        report, unreadable, ..
    } = &inspection;
    // What an unreadable scene holds is unknown, so warnings about items would mislead.
    if report.problems.has_errors() || !report.problems.is_empty() && unreadable.is_empty() {
        let colour = std::io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
        tell(report.problems.render(colour).trim_end());
    }
    for failure in unreadable {
        tell(format!("error: {failure}"));
    }
    let sound = !report.problems.has_errors() && unreadable.is_empty();
    let Some(data) = report.data.as_ref().filter(|_| sound) else {
        return Err(Failure::new(format!(
            "the data in {} cannot be played",
            folder.location().display()
        )));
    };
    if let Some(code) = language {
        require_language(code, folder)?;
        for key in data::text::untranslated(folder, data, code) {
            tell(format!("note: text/{code} does not translate `{key}`"));
        }
    }
    Ok(inspection)
}

pub fn balance(folder: &DataFolder) -> Result<(), Failure> {
    let Inspection { report, scenes, .. } = inspect(folder);
    match &report.data {
        Some(loaded) => print(&data::balance(loaded, &scenes)),
        None => Err(report.problems.into()),
    }
}
