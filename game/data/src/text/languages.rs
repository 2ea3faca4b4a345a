//! Which languages there are, and where their files come from: the program, the data folder
//! and its mods.

use std::cmp::Reverse;

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use include_dir::{Dir, include_dir};
use overburden_loader::{DataFolder, has_extension, is_hidden, split_mod, syntax::Source};
use unic_langid::LanguageIdentifier;

use super::{file::File, translation::Translation};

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
pub fn languages(folder: &DataFolder) -> Vec<Language> {
    let named = |code: String| Language {
        name: translation(folder, &code)
            .plain("language-name")
            .unwrap_or_else(|| code.clone()),
        code,
    };
    codes(folder).into_iter().map(named).collect()
}

/// The first of the system's languages that the game has words for, or else English.
pub fn system_language(folder: &DataFolder) -> String {
    let known =
        sys_locale::get_locales().find(|locale| !matching_languages(folder, locale).is_empty());
    known.unwrap_or_else(|| ENGLISH.to_owned())
}

/// The codes of the game's languages that suit a locale, from the best: `de_AT.UTF-8` gives
/// `de-AT` and then `de`, and `zh_CN` gives `zh-Hans`.
pub fn matching_languages(folder: &DataFolder, locale: &str) -> Vec<String> {
    let (codes, tag) = (
        codes(folder),
        locale.split(['.', '@']).next().unwrap_or_default(),
    );
    let parse = |code: &str| code.parse::<LanguageIdentifier>().ok();
    let available = Vec::from_iter(codes.iter().filter_map(|code| parse(code)));
    let wanted = Vec::from_iter(parse(tag));
    let found = negotiate_languages(&wanted, &available, None, NegotiationStrategy::Filtering);
    let found = found
        .into_iter()
        .filter_map(|it| codes.iter().find(|code| parse(code).as_ref() == Some(it)));
    // A folder may have a name that is no locale, such as `pirate_talk`.
    let exact = codes.iter().find(|code| code.eq_ignore_ascii_case(locale));
    indexmap::IndexSet::<_>::from_iter(exact.into_iter().chain(found))
        .into_iter()
        .cloned()
        .collect()
}

fn codes(folder: &DataFolder) -> Vec<String> {
    distinct(
        codes_in(folder)
            .into_iter()
            .chain(BUILT_IN.iter().map(|(code, _)| code.to_string())),
    )
}

/// The languages that the folder and its mods have.
pub(super) fn codes_in(folder: &DataFolder) -> Vec<String> {
    distinct(folder.names().filter_map(language_of).map(str::to_owned))
}

/// A mod's `DE` is the same language as `de`, and `pt_BR` as `pt-BR`.
fn distinct(codes: impl Iterator<Item = String>) -> Vec<String> {
    let mut codes = Vec::from_iter(codes);
    codes.sort_by_cached_key(|code| (plain(code), Reverse(code.clone())));
    codes.dedup_by_key(|code| plain(code));
    codes
}

fn plain(code: &str) -> String {
    code.to_lowercase().replace('_', "-")
}

/// The `de` of a file such as `text/de/game.ftl`, in the data folder or in a mod.
pub(super) fn language_of(name: &str) -> Option<&str> {
    match Vec::from_iter(split_mod(name).1.split('/'))[..] {
        [text, code, file] if text.eq_ignore_ascii_case("text") && has_extension(file, "ftl") => {
            Some(code)
        }
        _ => None,
    }
}

/// All the files of one language: the program's, then the data folder's, and then the mods'.
pub(super) fn translation(folder: &DataFolder, code: &str) -> Translation {
    let names = Vec::from_iter(folder.names().filter(|name| is_in_language(name, code)));
    let mut files = built_in(code);
    if names.first().is_some_and(|name| folder.layer_of(name) == 0) {
        // The folder may give the shipped ids to other things, so it alone names its data. It may
        // go by the built-in categories, stats and slots, though, so their names stay.
        for file in files.iter_mut().filter(|it| it.source.name == "data.ftl") {
            let is_kept = |line: &&str| {
                ["category-", "stat-", "worn-"]
                    .iter()
                    .any(|it| line.starts_with(it))
            };
            let kept = file.source.text.split_inclusive('\n').filter(is_kept);
            *file = File::parse(&Source::new("data.ftl", kept.collect()), 0);
        }
    }
    files.extend(
        names
            .iter()
            .map(|name| File::parse(&folder.source(name), folder.layer_of(name))),
    );
    Translation::new(code, files)
}

/// One mod's own files of a language, which are read even while it is off.
pub(super) fn translation_in_mod(folder: &DataFolder, id: &str, code: &str) -> Translation {
    let names = folder
        .names_in_mod(id)
        .filter(|name| is_in_language(name, code));
    Translation::new(
        code,
        names
            .map(|name| File::parse(&folder.source(name), 0))
            .collect(),
    )
}

fn is_in_language(name: &str, code: &str) -> bool {
    language_of(name).is_some_and(|own| plain(own) == plain(code))
}

pub(super) fn built_in(code: &str) -> Vec<File> {
    let folders = BUILT_IN
        .iter()
        .filter(|(own, _)| own.eq_ignore_ascii_case(code));
    let files = folders
        .flat_map(|(_, folder)| folder.files())
        .filter_map(|file| {
            let name = file
                .path()
                .to_str()
                .filter(|name| !is_hidden(name) && has_extension(name, "ftl"))?;
            Some(File::parse(&Source::decode(name, file.contents()), 0))
        });
    files.collect()
}
