//! One language as the game speaks it: each key from the first place that has a sound message.

use std::{collections::HashMap, fmt, sync::LazyLock};

use fluent_bundle::FluentArgs;
use overburden_loader::{Mod, check::texts_of_mods, problem::Findings};

use super::{
    Arg,
    languages::{self, ENGLISH},
    names::{self, Role},
    pseudo::{self, PSEUDO},
    translation::{Translation, fluent_args},
};
use crate::{Data, DataFolder, Problems};

/// The words of one language.
///
/// A key is looked for in the language itself, then in its parent, as `de` is of `de-AT`, and then in
/// English. In each, the mods' messages go before the data folder's, and those before the built-in
/// ones. A message with a syntax error counts as missing, and so does one that cannot be filled in.
/// `item-coal.description` is the key of an attribute.
pub struct Words {
    language: String,
    /// In the order in which they are asked.
    translations: Vec<Translation>,
    /// The layer of the mod that first wrote each text of the data.
    texts_of_mods: HashMap<String, usize>,
    /// What the mods that are off call themselves in this language, by key.
    of_mods_off: HashMap<String, String>,
    errors: Problems,
}

impl Words {
    /// The built-in English.
    pub fn english() -> &'static Self {
        static WORDS: LazyLock<Words> = LazyLock::new(Words::default);
        &WORDS
    }

    /// A language that the game does not have gives English.
    pub fn load(folder: &DataFolder, locale: &str) -> Self {
        let mut codes = languages::matching_languages(folder, locale);
        if !codes.iter().any(|code| code.eq_ignore_ascii_case(ENGLISH)) {
            codes.push(ENGLISH.to_owned());
        }
        let own = codes
            .iter()
            .map(|code| languages::translation(folder, code));
        let translations = own
            .chain(Self::default().translations)
            .map(|it| match locale {
                PSEUDO => it.transformed(pseudo::disguise),
                _ => it,
            });
        let translations = Vec::from_iter(translations);
        let (mut findings, mut sources) = (Findings::default(), Vec::new());
        for file in translations.iter().flat_map(|it| &it.files) {
            file.report(sources.len(), &mut findings);
            sources.push(file.source.clone());
        }
        let mut of_mods_off = HashMap::new();
        for about in folder.mods().iter().filter(|it| !it.on) {
            for code in codes.iter().rev() {
                let own = languages::translation_in_mod(folder, &about.id, code);
                let keys = names::keys_of_mod(&about.id).into_iter();
                of_mods_off.extend(keys.filter_map(|key| Some((key.clone(), own.plain(&key)?))));
            }
        }
        Self {
            of_mods_off,
            language: if locale == PSEUDO { PSEUDO } else { &codes[0] }.to_owned(),
            translations,
            texts_of_mods: texts_of_mods(crate::kinds(), folder),
            errors: findings.finish(folder.location(), &sources, |_| None),
        }
    }

    /// The syntax errors in its files. Each costs only the message that it is in.
    pub fn errors(&self) -> &Problems {
        &self.errors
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
        self.find(&[key], &fluent_args(args), 0)
            .unwrap_or_else(|| key.to_owned())
    }

    /// A copy of the data with its names, descriptions, goals and hints in this language. What
    /// has no message stays as the RON file has it, and so does a text that a later mod has changed.
    pub fn translate(&self, data: &Data) -> Data {
        let mut data = data.clone();
        let (placeholders, none) = (names::placeholders(), FluentArgs::new());
        let mut layer = 0;
        names::visit(&mut data, |keys, role, text| {
            layer = self.layer_of(text, role, layer);
            let args = if role == Role::Hint {
                &placeholders
            } else {
                &none
            };
            *text = match (self.find(keys, args, layer), self.language.as_str(), role) {
                (Some(translated), ..) => translated,
                (None, PSEUDO, Role::Plain) => pseudo::disguise(text).into_owned(),
                (None, PSEUDO, Role::Hint) => pseudo::disguise_around_braces(text),
                _ => return,
            };
        });
        for (_, variant) in &mut data.variants {
            *variant = self.translate(variant).into();
        }
        data
    }

    /// A mod's name in this language. `written` is the one in its `mod.ron`.
    pub fn mod_name(&self, id: &str, written: &str) -> String {
        let [key, _] = names::keys_of_mod(id);
        self.of_mod(&key, written)
    }

    pub fn mod_description(&self, about: &Mod) -> String {
        let [_, key] = names::keys_of_mod(&about.id);
        self.of_mod(&key, &about.description)
    }

    fn of_mod(&self, key: &str, written: &str) -> String {
        let found = self.find(&[key], &FluentArgs::new(), 0);
        let found = found.or_else(|| self.of_mods_off.get(key).cloned());
        found.unwrap_or_else(|| self.untranslated(written))
    }

    fn untranslated(&self, text: &str) -> String {
        match self.language.as_str() {
            PSEUDO => pseudo::disguise(text).into_owned(),
            _ => text.to_owned(),
        }
    }

    /// A line, a reply, a prompt or the text of a `Say`, in this language.
    pub fn spoken(&self, text: &str) -> String {
        let found = self.find(&[names::key_of_spoken(text)], &FluentArgs::new(), 0);
        found.unwrap_or_else(|| self.untranslated(text))
    }

    pub(super) fn translations(&self) -> &[Translation] {
        &self.translations
    }

    /// The layer of the mod that wrote a text of the data. A short name that follows the name
    /// has the layer of the text before it.
    pub(super) fn layer_of(&self, text: &str, role: Role, before: usize) -> usize {
        match role {
            Role::Derived => before,
            _ => self.texts_of_mods.get(text).copied().unwrap_or(0),
        }
    }

    /// Passes over the messages that are older than `layer`.
    fn find(&self, keys: &[impl AsRef<str>], args: &FluentArgs, layer: usize) -> Option<String> {
        self.translations.iter().find_map(|translation| {
            let keys = keys.iter().map(AsRef::as_ref);
            let mut current =
                keys.filter(|key| layer == 0 || translation.layer_of(key) >= Some(layer));
            current.find_map(|key| translation.format(key, args)?.ok())
        })
    }
}

impl overburden_inventory::Messages for Words {
    fn format(&self, key: &str, args: &[(&str, Arg)]) -> String {
        // Translations have this message under the game's own word for an unlock.
        match key {
            "refusal-not-unlockable" => self.format("refusal-not-a-structure", args),
            _ => self.format(key, args),
        }
    }
}

/// The built-in English.
impl Default for Words {
    fn default() -> Self {
        Self {
            language: ENGLISH.to_owned(),
            translations: vec![Translation::new(ENGLISH, languages::built_in(ENGLISH))],
            texts_of_mods: HashMap::new(),
            of_mods_off: HashMap::new(),
            errors: Problems::default(),
        }
    }
}

impl fmt::Debug for Words {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Words").field(&self.language).finish()
    }
}
