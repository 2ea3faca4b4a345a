//! Which languages there are, and where their files come from: the program, the data folder
//! and its mods.

use std::cmp::Reverse;

use include_dir::{Dir, include_dir};

use super::{file::File, translation::Translation};
use crate::{
    Mods, Problems,
    folder::{is_hidden, list, read_source, walk_where},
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
pub fn languages(mods: &Mods) -> Vec<Language> {
    let named = |code: String| {
        let name = |it: Option<Translation>| it?.plain("language-name");
        let name = name(in_folder(mods, &code)).or_else(|| name(built_in(&code)));
        Language {
            name: name.unwrap_or_else(|| code.clone()),
            code,
        }
    };
    codes(mods).into_iter().map(named).collect()
}

/// The code of the first of the system's languages that the game has, or else English.
pub fn system_language(mods: &Mods) -> String {
    best_match(mods, sys_locale::get_locales())
}

/// `de_AT.UTF-8` finds `de-AT` if the game has it, and otherwise `de`.
pub(super) fn best_match(mods: &Mods, wanted: impl IntoIterator<Item = String>) -> String {
    let codes = codes(mods);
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

fn codes(mods: &Mods) -> Vec<String> {
    let mut codes = codes_in(mods);
    let missing = BUILT_IN.iter().map(|(code, _)| code.to_string());
    let missing: Vec<_> = missing
        .filter(|code| !codes.iter().any(|own| own.eq_ignore_ascii_case(code)))
        .collect();
    codes.extend(missing);
    codes.sort();
    codes
}

/// The languages that the folder and its mods have.
pub(super) fn codes_in(mods: &Mods) -> Vec<String> {
    let mut codes = mods.names_in("text");
    codes.retain(|code| !is_hidden(code) && mods.resolve(format!("text/{code}")).is_dir());
    // A mod's `DE` is the same language as `de`.
    codes.sort_by_key(|code| (code.to_lowercase(), Reverse(code.clone())));
    codes.dedup_by(|a, b| a.eq_ignore_ascii_case(b));
    codes
}

/// The name of each file that is directly in a folder such as `text/de`, whatever its case: the data
/// folder's own, and then the mods'.
pub(super) fn files_in(mods: &Mods, within: &str) -> Vec<String> {
    let is_within = |path: &str| {
        let (folder, name) = path.rsplit_once('/').unwrap_or_default();
        folder.eq_ignore_ascii_case(within) && !is_hidden(name)
    };
    let own = walk_where(mods.folder(), |path, _| {
        path.split('/').next() == Some("text")
    });
    let mut names = Vec::from_iter(own.map(|(path, _)| path).filter(|path| is_within(path)));
    names.sort();
    names.extend(mods.mod_files(is_within));
    names
}

pub(super) fn is_fluent(name: &str) -> bool {
    name.to_lowercase().ends_with(".ftl")
}

/// A language that the folder or a mod has. If only mods have it, they add to the built-in one.
pub(super) fn in_folder(mods: &Mods, code: &str) -> Option<Translation> {
    let is_it = |own: &String| own.eq_ignore_ascii_case(code);
    codes_in(mods).into_iter().find(is_it)?;
    let mut files = match list(&mods.folder().join("text")).iter().any(is_it) {
        true => Vec::new(),
        false => built_in(code).map_or_else(Vec::new, |it| it.files),
    };
    let names = files_in(mods, &format!("text/{code}"));
    let names = names.iter().filter(|name| is_fluent(name));
    files.extend(names.map(|name| File::parse(&read_source(mods.folder(), name))));
    Some(Translation::new(code, files))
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
    mods: &Mods,
    translations: impl Iterator<Item = &'a Translation>,
) -> Problems {
    let (mut findings, mut sources) = (Findings::default(), Vec::new());
    for file in translations.flat_map(|translation| &translation.files) {
        file.report(sources.len(), &mut findings);
        sources.push(file.source.clone());
    }
    findings.finish(mods.folder(), &sources, |_| None)
}
