//! What is wrong or missing in a folder's translations. Only a syntax error is an error, since
//! the game falls back to English for everything else.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use fluent_bundle::FluentArgs;
use fluent_syntax::ast::{Entry, InlineExpression};
use indexmap::IndexMap;
use overburden_loader::{
    in_mod, later_counts,
    problem::{Finding, Findings},
    split_mod,
    syntax::{Source, Span},
};

use super::{
    file::{Definition, File, span},
    languages::{self, ENGLISH},
    names::{self, Role},
    translation::Translation,
    words::Words,
};
use crate::{Data, DataFolder, Problems, Severity, did_you_mean};

/// How many keys one warning names.
const MOST_NAMED: usize = 12;

/// Keys that a released translation may have, and that the game no longer asks for.
const RETIRED: [&str; 2] = ["merchant-buy-keys", "merchant-sell-keys"];

/// Every key that the game asks for, with the variables that it passes.
type Asked = IndexMap<String, Vec<String>>;

/// Checks every language in the folder. `data` is as the RON files have it, not translated, and
/// `extra_keys` are the keys that the windows' layouts ask for.
pub fn check(folder: &DataFolder, data: &Data, extra_keys: &[String]) -> Problems {
    let mut check = Check {
        asked: asked_keys(folder, data, extra_keys),
        findings: Findings::default(),
        sources: Vec::new(),
    };
    check.stray_files(folder);
    for code in languages::codes_in(folder) {
        let parents = languages::matching_languages(folder, &code)
            .into_iter()
            .skip(1);
        let parents = Vec::from_iter(parents.map(|code| languages::translation(folder, &code)));
        check.language(&languages::translation(folder, &code), &parents);
    }
    check
        .findings
        .finish(folder.location(), &check.sources, |_| None)
}

/// The keys of the data's texts that a language has no message for.
pub fn untranslated(folder: &DataFolder, data: &Data, language: &str) -> Vec<String> {
    let words = Words::load(folder, language);
    let is_wanted = |it: &&Translation| it.code != ENGLISH || words.language() == ENGLISH;
    let (mut missing, mut layer) = (Vec::new(), 0);
    names::visit(&mut data.clone(), |keys, role, text| {
        layer = words.layer_of(text, role, layer);
        let own = || words.translations().iter().filter(is_wanted);
        let has = |key: &String| own().any(|it| it.layer_of(key) >= Some(layer));
        if role != Role::Derived && !text.is_empty() && !keys.iter().any(has) {
            missing.push(keys[0].clone());
        }
    });
    for about in folder
        .mods()
        .iter()
        .filter(|it| it.on && it.manifest.is_some())
    {
        let texts = names::keys_of_mod(&about.id)
            .into_iter()
            .zip([&about.name, &about.description]);
        let has = |key: &str| {
            words
                .translations()
                .iter()
                .filter(is_wanted)
                .any(|it| it.has(key))
        };
        missing.extend(
            texts
                .filter(|(key, text)| !text.is_empty() && !has(key))
                .map(|it| it.0),
        );
    }
    missing
}

/// As [`untranslated`], for the texts that one mod adds or changes. If the mod is a translation of
/// the game into that language, all are its concern.
pub fn untranslated_in_mod(
    folder: &DataFolder,
    data: &Data,
    language: &str,
    id: &str,
) -> Vec<String> {
    let mut missing = untranslated(folder, data, language);
    let own = languages::translation_in_mod(folder, id, language);
    let mut without = folder.clone();
    if !own.files.iter().any(translates_the_game)
        && without.switch(id, false).is_ok()
        && let Ok(before) = crate::load(&without)
    {
        let texts = |data: &Data| {
            let mut texts = HashMap::new();
            names::visit(&mut data.clone(), |keys, _, text| {
                _ = texts.insert(keys[0].clone(), text.clone())
            });
            texts
        };
        let (before, now, own_keys) = (texts(&before), texts(data), names::keys_of_mod(id));
        missing.retain(|key| own_keys.contains(key) || now.get(key) != before.get(key));
    }
    missing
}

/// Whether a file has one of the game's own messages, and not only names for some data.
fn translates_the_game(file: &File) -> bool {
    let is_games = |key: &str| key != "language-name" && Words::english().has(key);
    file.definitions().any(|it| is_games(&it.key))
}

fn built_in_files() -> impl Iterator<Item = &'static File> {
    let translations = Words::english().translations().iter();
    translations.flat_map(|translation| &translation.files)
}

fn asked_keys(folder: &DataFolder, data: &Data, extra_keys: &[String]) -> Asked {
    let mut asked: Asked = extra_keys.iter().map(|key| (key.clone(), vec![])).collect();
    let of_mods = folder
        .mods()
        .iter()
        .flat_map(|it| names::keys_of_mod(&it.id));
    asked.extend(of_mods.map(|key| (key, vec![])));
    let placeholders = names::placeholders();
    names::visit(&mut data.clone(), |keys, role, _| {
        let names = placeholders.iter().filter(|_| role == Role::Hint);
        let names: Vec<String> = names.map(|(name, _)| name.to_owned()).collect();
        asked.extend(keys.iter().map(|key| (key.clone(), names.clone())));
    });
    for definition in built_in_files().flat_map(File::definitions) {
        let variables = definition.variables().map(str::to_owned).collect();
        asked.insert(definition.key, variables);
    }
    asked
}

struct Check {
    asked: Asked,
    findings: Findings,
    sources: Vec<Arc<Source>>,
}

impl Check {
    fn warn(&mut self, at: Span, message: String) -> &mut Finding {
        self.findings.add(Severity::Warning, Some(at), message)
    }

    /// A place for a warning about a path that has no text to point into.
    fn place(&mut self, path: &str) -> Span {
        self.sources
            .push(Arc::new(Source::new(path, String::new())));
        span(self.sources.len() - 1, 0..0)
    }

    fn stray_files(&mut self, folder: &DataFolder) {
        let is_stray = |name: &&str| {
            name.to_lowercase().contains(".ftl") && languages::language_of(name).is_none()
        };
        for name in folder
            .names()
            .filter(is_stray)
            .filter(|name| !name.ends_with(".new"))
        {
            folder.count_as_reported(name);
            let at = self.place(name);
            self.warn(at, "the game does not read this file".into())
                .help("it reads files such as `text/de/game.ftl`, which end in `.ftl`");
        }
    }

    fn language(&mut self, translation: &Translation, parents: &[Translation]) {
        let (first, errors) = (self.sources.len(), self.findings.errors());
        for file in &translation.files {
            file.report(self.sources.len(), &mut self.findings);
            self.sources.push(file.source.clone());
        }
        // A message with a syntax error would be reported again, as missing.
        if self.findings.errors() > errors {
            return;
        }
        let (quoted, mut seen) = (quoted_keys(translation), HashMap::new());
        let files = (first..).zip(&translation.files);
        for (index, file) in files.filter(|(_, file)| !file.is_built_in()) {
            self.repeated(index, file, &mut seen);
            self.unused(index, file, &quoted);
            for definition in file.definitions().filter(|it| !it.is_term) {
                self.unusable(index, file, &definition, translation);
            }
        }
        self.missing(translation, parents);
    }

    fn missing(&mut self, translation: &Translation, parents: &[Translation]) {
        let code = &translation.code;
        let has = |key: &str| translation.has(key) || parents.iter().any(|it| it.has(key));
        for file in built_in_files() {
            let keys = file.definitions().filter(|it| !it.is_term).map(|it| it.key);
            let keys: Vec<_> = keys.filter(|key| !has(key)).collect();
            if !keys.is_empty() {
                let name = &file.source.name;
                let path = format!("text/{code}/{name}");
                // A mod that translates only its own texts is not at fault.
                let first = translation.files.iter().find(|it| translates_the_game(it));
                let owner = first.and_then(|it| split_mod(&it.source.name).0);
                let at = self.place(&owner.map_or(path.clone(), |id| in_mod(id, &path)));
                self.warn(at, format!("`{code}` lacks {}", listed(&keys)))
                    .help(format!(
                        "English is shown instead. The game's own `text/en/{name}` has them"
                    ));
            }
        }
    }

    fn repeated<'a>(&mut self, index: usize, file: &'a File, seen: &mut HashMap<&'a str, Span>) {
        let mut repeats = Vec::new();
        for entry in file.resource.entries() {
            let id = match entry {
                Entry::Message(message) => message.id.name,
                Entry::Term(term) => term.id.name,
                _ => continue,
            };
            let at = span(index, file.bytes_of(id));
            repeats.extend(
                seen.insert(id, at)
                    .map(|before| (id.to_owned(), at, before)),
            );
        }
        // A mod is meant to replace the data folder's messages, but not another mod's.
        let owner = |file: usize| split_mod(&self.sources[file].name).0.map(str::to_owned);
        let mut by_owner = IndexMap::<_, (Span, Span, Vec<String>)>::new();
        for (key, at, before) in repeats {
            let first = by_owner.entry(owner(before.file));
            first.or_insert((at, before, Vec::new())).2.push(key);
        }
        let own = owner(index);
        for (other, (at, before, keys)) in by_owner {
            let keys = listed(&keys);
            let (message, help) = match (&other, &own) {
                _ if other == own => (
                    format!("this file repeats {keys}"),
                    "the last one counts, so remove the other".to_owned(),
                ),
                (Some(other), Some(own)) => (
                    format!("the mods `{other}` and `{own}` both set {keys}"),
                    later_counts(own),
                ),
                _ => continue,
            };
            let finding = self.warn(at, message);
            finding.related(before, "it is also here").help(help);
        }
    }

    fn unused(&mut self, index: usize, file: &File, quoted: &HashSet<String>) {
        let is_used = |it: &Definition| {
            it.is_term
                || RETIRED.contains(&it.key.as_str())
                || self.asked.contains_key(&it.key)
                || quoted.contains(&it.key)
        };
        let unused: Vec<_> = file.definitions().filter(|it| !is_used(it)).collect();
        if let Some(first) = unused.first() {
            let at = span(index, file.bytes_of(first.name));
            let guess = did_you_mean(&first.key, self.asked.keys().map(String::as_str));
            let keys: Vec<_> = unused.into_iter().map(|it| it.key).collect();
            self.warn(at, format!("nothing uses {}", listed(&keys)))
                .help("correct the key, or remove the message")
                .suggest(guess);
        }
    }

    /// Warns of a message that the game would pass over, because it cannot be filled in.
    fn unusable(&mut self, index: usize, file: &File, it: &Definition, translation: &Translation) {
        let Some(passed) = self.asked.get(&it.key) else {
            return;
        };
        let passed = || passed.iter().map(String::as_str);
        let args: FluentArgs = passed().map(|name| (name, 1)).collect();
        let unknown = it.variables().find(|name| args.get(*name).is_none());
        let (name, message, help) = match (unknown, translation.format(&it.key, &args)) {
            (Some(name), _) => {
                let known: Vec<_> = args.iter().map(|(name, _)| format!("${name}")).collect();
                let help = did_you_mean(name, passed()).unwrap_or_else(|| match known.len() {
                    0 => "this message gets no variables".to_owned(),
                    _ => format!("it passes {}", listed(&known)),
                });
                let message = format!("the game passes no `${name}` to `{}`", it.key);
                (name, message, help)
            }
            (None, Some(Err(why))) => {
                let message = format!("`{}` cannot be filled in: {why}", it.key);
                let help = "English is shown instead. Check the names in its braces";
                (it.name, message, help.to_owned())
            }
            _ => return,
        };
        self.warn(span(index, file.bytes_of(name)), message)
            .help(help);
    }
}

/// The keys that other messages of the language refer to.
fn quoted_keys(translation: &Translation) -> HashSet<String> {
    let definitions = translation.files.iter().flat_map(File::definitions);
    let placeables = definitions.flat_map(|definition| definition.placeables());
    let keys = placeables.filter_map(|placeable| match placeable {
        InlineExpression::MessageReference { id, attribute } => Some(match attribute {
            Some(attribute) => format!("{}.{}", id.name, attribute.name),
            None => id.name.to_owned(),
        }),
        _ => None,
    });
    keys.collect()
}

/// "`a`, `b` and 3 more".
fn listed(keys: &[String]) -> String {
    let named: Vec<_> = keys
        .iter()
        .take(MOST_NAMED)
        .map(|key| format!("`{key}`"))
        .collect();
    match keys.len() - named.len() {
        0 => named.join(", "),
        more => format!("{} and {more} more", named.join(", ")),
    }
}
