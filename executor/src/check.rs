//! `overburden check` and `overburden balance`.

use std::io::IsTerminal;

use overburden_data::{self as data};
use overburden_game::{Failure, Inspection, inspect, require_language};
use overburden_loader::DataFolder;

use crate::output::{print, tell};

/// What a check tells of, besides every error.
#[derive(Clone, Copy, Default)]
pub struct Scope<'a> {
    /// What this language leaves untranslated.
    pub language: Option<&'a str>,
    /// The warnings and notes of this mod, in place of all.
    pub only_mod: Option<&'a str>,
}

pub fn check(folder: &DataFolder, json: bool, scope: Scope) -> Result<(), Failure> {
    let Inspection { report, scenes, .. } = require_playable(folder, scope)?;
    match json.then(|| report.normal_form()).flatten() {
        Some(normal_form) => print(&normal_form),
        None => print(&format!(
            "The data is good. Items: {}. Scenes: {}.",
            report.data.map_or(0, |data| data.items.len()),
            scenes.len()
        )),
    }
}

/// Prints the problems, and fails if any is an error.
pub fn require_playable(
    folder: &DataFolder,
    Scope { language, only_mod }: Scope,
) -> Result<Inspection, Failure> {
    let mut inspection = inspect(folder);
    if let Some(id) = only_mod {
        inspection.report.problems.keep_those_of_mod(id);
    }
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
        let keys = match only_mod {
            Some(id) => data::text::untranslated_in_mod(folder, data, code, id),
            None => data::text::untranslated(folder, data, code),
        };
        for key in keys {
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
