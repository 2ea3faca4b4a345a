//! Which languages there are, and where their files come from: the data folder, or the program.

use std::{fs, path::Path};

use include_dir::{Dir, include_dir};

use super::{file::File, translation::Translation};
use crate::{
    Problems,
    folder::{is_hidden, read_source},
    problem::Findings,
    syntax::Source,
};

/// The language that every other falls back to.
pub const ENGLISH: &str = "en";

/// `build.rs` names the same folders.
static BUILT_IN: [(&str, Dir); 2] = [
    (
        ENGLISH,
        include_dir!("$CARGO_MANIFEST_DIR/../../data/text/en"),
    ),
    ("de", include_dir!("$CARGO_MANIFEST_DIR/../../data/text/de")),
];

/// A language that the player can choose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Language {
    /// The name of its folder in `text/`.
    pub code: String,
    /// What it calls itself, or its code if it does not say.
    pub name: String,
}

/// The built-in languages and the folder's, in the order of their codes.
pub fn languages(folder: &Path) -> Vec<Language> {
    let named = |code: String| {
        let name = |it: Option<Translation>| it?.plain("language-name");
        let name = name(in_folder(folder, &code)).or_else(|| name(built_in(&code)));
        Language {
            name: name.unwrap_or_else(|| code.clone()),
            code,
        }
    };
    codes(folder).into_iter().map(named).collect()
}

/// The code of the first of the system's languages that the game has, or else English.
pub fn system_language(folder: &Path) -> String {
    best_match(folder, sys_locale::get_locales())
}

/// `de_AT.UTF-8` finds `de-AT` if the game has it, and otherwise `de`.
pub(super) fn best_match(folder: &Path, wanted: impl IntoIterator<Item = String>) -> String {
    let codes = codes(folder);
    let find = |tag: &str| {
        let same = |code: &&String| code.replace('_', "-").eq_ignore_ascii_case(tag);
        codes.iter().find(same)
    };
    let found = wanted.into_iter().find_map(|locale| {
        let tag = locale.split(['.', '@']).next()?.replace('_', "-");
        find(&tag).or_else(|| find(tag.split('-').next()?))
    });
    found.map_or(ENGLISH, String::as_str).to_owned()
}

fn codes(folder: &Path) -> Vec<String> {
    let mut codes = codes_in(folder);
    let missing = BUILT_IN.iter().map(|(code, _)| code.to_string());
    let missing: Vec<_> = missing
        .filter(|code| !codes.iter().any(|own| own.eq_ignore_ascii_case(code)))
        .collect();
    codes.extend(missing);
    codes.sort();
    codes
}

/// The languages that the folder itself has.
pub(super) fn codes_in(folder: &Path) -> Vec<String> {
    let text = folder.join("text");
    let mut codes = names_in(&text);
    codes.retain(|code| text.join(code).is_dir());
    codes
}

pub(super) fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<String> = entries
        .map(|entry| entry.file_name().to_string_lossy().into_owned())
        .filter(|name| !is_hidden(name))
        .collect();
    names.sort();
    names
}

pub(super) fn is_fluent(name: &str) -> bool {
    name.to_lowercase().ends_with(".ftl")
}

/// The folder's own files of a language, if it has a folder for it.
pub(super) fn in_folder(folder: &Path, code: &str) -> Option<Translation> {
    let mut codes = codes_in(folder).into_iter();
    let within = format!("text/{}", codes.find(|own| own.eq_ignore_ascii_case(code))?);
    let names = names_in(&folder.join(&within));
    let files = names
        .iter()
        .filter(|name| is_fluent(name))
        .map(|name| File::parse(&read_source(folder, &format!("{within}/{name}"))));
    Some(Translation::new(code, files.collect()))
}

pub(super) fn built_in(code: &str) -> Option<Translation> {
    let (_, folder) = BUILT_IN
        .iter()
        .find(|(own, _)| own.eq_ignore_ascii_case(code))?;
    let files = folder.files().filter_map(|file| {
        let name = file.path().to_str().filter(|name| !is_hidden(name))?;
        is_fluent(name).then(|| File::parse(&Source::decode(name, file.contents())))
    });
    Some(Translation::new(code, files.collect()))
}

/// The syntax errors of some languages of the folder.
pub(super) fn syntax_errors<'a>(
    folder: &Path,
    translations: impl Iterator<Item = &'a Translation>,
) -> Problems {
    let (mut findings, mut sources) = (Findings::default(), Vec::new());
    for file in translations.flat_map(|translation| &translation.files) {
        file.report(sources.len(), &mut findings);
        sources.push(file.source.clone());
    }
    findings.finish(folder, &sources, |_| None)
}
