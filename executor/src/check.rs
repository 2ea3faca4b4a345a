//! `overburden check` and `overburden balance`.

use std::{io::IsTerminal, path::Path};

use overburden_data as data;
use overburden_game::{Failure, Inspection, inspect, require_language};

use crate::print;

pub fn check(folder: &Path, json: bool, language: Option<&str>) -> Result<(), Failure> {
    let Inspection {
        report,
        levels,
        unreadable,
    } = inspect(folder);
    // What an unreadable scene holds is unknown, so warnings about items would mislead.
    if report.problems.has_errors() || !report.problems.is_empty() && unreadable.is_empty() {
        let colour = std::io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
        eprintln!("{}", report.problems.render(colour).trim_end());
    }
    for failure in &unreadable {
        eprintln!("error: {failure}");
    }
    let sound = !report.problems.has_errors() && unreadable.is_empty();
    let Some(data) = report.data.as_ref().filter(|_| sound) else {
        return Err(Failure::new(format!(
            "the data in {} cannot be played",
            folder.display()
        )));
    };
    if let Some(code) = language {
        require_language(code, folder)?;
        for key in data::text::untranslated(folder, data, code) {
            eprintln!("note: text/{code} does not translate `{key}`");
        }
    }
    match report.normal_form().filter(|_| json) {
        Some(normal_form) => print(&normal_form),
        None => print(&format!(
            "The data is good. Items: {}. Levels: {}.",
            data.items.len(),
            levels.len()
        )),
    }
}

pub fn balance(folder: &Path) -> Result<(), Failure> {
    let Inspection { report, levels, .. } = inspect(folder);
    match &report.data {
        Some(loaded) => print(&data::balance(loaded, &levels)),
        None => Err(report.problems.into()),
    }
}
