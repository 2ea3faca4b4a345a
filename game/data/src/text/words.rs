//! One language as the game speaks it: each key from the first place that has a sound message.

use std::{fmt, sync::LazyLock};

use fluent_bundle::FluentArgs;

use super::{
    languages::{self, ENGLISH},
    names::{self, Role},
    pseudo::{self, PSEUDO},
    translation::{Arg, Translation, fluent_args},
};
use crate::{Data, Mods, Problems};

/// The words of one language.
///
/// A key is looked for in the folder's `text/CODE` (or in the built-in language, if there is no
/// such folder), then in the folder's `text/en`, and then in the built-in English. A message that
/// cannot be filled in, for a misspelt variable say, counts as missing. `item-coal.description`
/// is the key of an attribute. In each language, a mod's messages go before those that it follows.
pub struct Words {
    language: String,
    /// In the order in which they are asked.
    translations: Vec<Translation>,
}

impl Words {
    /// The built-in English.
    pub fn english() -> &'static Self {
        static WORDS: LazyLock<Words> = LazyLock::new(Words::default);
        &WORDS
    }

    /// Fails only if a file that the language needs is unreadable or has a syntax error. `de-AT`
    /// gives `de`, and a language that the game does not have gives English.
    pub fn load(mods: &Mods, language: &str) -> Result<Self, Problems> {
        let language = match language {
            PSEUDO => PSEUDO.to_owned(),
            _ => languages::best_match(mods, [language.to_owned()]),
        };
        let own = Some(language.as_str())
            .filter(|&code| code != PSEUDO && !code.eq_ignore_ascii_case(ENGLISH));
        let in_folder = own.and_then(|code| languages::in_folder(mods, code));
        let english = languages::in_folder(mods, ENGLISH);
        let errors = languages::syntax_errors(mods, in_folder.iter().chain(&english));
        if errors.has_errors() {
            return Err(errors);
        }
        let own = in_folder.or_else(|| languages::built_in(own?));
        let all = [own, english, languages::built_in(ENGLISH)].into_iter();
        let translations = all.flatten().map(|it| match language.as_str() {
            PSEUDO => it.transformed(pseudo::disguise),
            _ => it,
        });
        Ok(Self {
            translations: translations.collect(),
            language,
        })
    }

    /// The code of the language that was found.
    pub fn language(&self) -> &str {
        &self.language
    }

    /// Whether this language or English has the key.
    pub fn has(&self, key: &str) -> bool {
        self.translations.iter().any(|it| it.has(key))
    }

    /// A message that takes no arguments.
    pub fn get(&self, key: &str) -> String {
        self.format(key, &[])
    }

    /// A message with its variables filled in, or the key itself if no language can give that.
    pub fn format(&self, key: &str, args: &[(&str, Arg)]) -> String {
        self.find(&[key], &fluent_args(args))
            .unwrap_or_else(|| key.to_owned())
    }

    /// A copy of the data with its names, descriptions, goals and hints in this language. What
    /// has no message stays as the RON file has it.
    pub fn translate(&self, data: &Data) -> Data {
        let mut data = data.clone();
        let (placeholders, none) = (names::placeholders(), FluentArgs::new());
        names::visit(&mut data, |keys, role, text| {
            let args = if role == Role::Hint {
                &placeholders
            } else {
                &none
            };
            *text = match (self.find(keys, args), self.language.as_str(), role) {
                (Some(translated), ..) => translated,
                (None, PSEUDO, Role::Plain) => pseudo::disguise(text).into_owned(),
                (None, PSEUDO, Role::Hint) => pseudo::disguise_around_braces(text),
                _ => return,
            };
        });
        data
    }

    /// Every letter of its files, for finding fonts that can draw them.
    pub fn letters(&self) -> impl Iterator<Item = char> {
        let files = self.translations.iter().flat_map(|it| &it.files);
        files.flat_map(|file| file.resource.source().chars())
    }

    pub(super) fn translations(&self) -> &[Translation] {
        &self.translations
    }

    fn find(&self, keys: &[impl AsRef<str>], args: &FluentArgs) -> Option<String> {
        self.translations.iter().find_map(|translation| {
            keys.iter()
                .find_map(|key| translation.format(key.as_ref(), args)?.ok())
        })
    }
}

/// The built-in English.
impl Default for Words {
    fn default() -> Self {
        Self {
            language: ENGLISH.to_owned(),
            translations: languages::built_in(ENGLISH).into_iter().collect(),
        }
    }
}

impl fmt::Debug for Words {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Words").field(&self.language).finish()
    }
}
