//! The files of one language from the folder and its mods, ready to format. It knows nothing of falling back.

use std::{borrow::Cow, collections::HashMap, fmt, sync::Arc};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use fluent_syntax::ast::{Entry, Pattern};
use overburden_loader::limits;

use super::{Arg, file::File};

pub(super) fn fluent_args<'a>(args: &'a [(&str, Arg)]) -> FluentArgs<'a> {
    let value = |arg: &'a Arg| match arg {
        Arg::Text(text) => FluentValue::from(text.as_str()),
        Arg::Number(number) => FluentValue::from(number),
    };
    args.iter().map(|(name, arg)| (*name, value(arg))).collect()
}

pub(super) struct Translation {
    pub code: String,
    pub files: Vec<File>,
    /// A key is looked up here and not in the bundle, where a message that a mod replaces would
    /// lose its attributes.
    places: HashMap<String, (usize, usize)>,
    bundle: FluentBundle<Arc<FluentResource>>,
}

impl Translation {
    /// Of two messages with one key, the later counts.
    pub fn new(code: &str, files: Vec<File>) -> Self {
        let language: unic_langid::LanguageIdentifier = code.parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![language]);
        // The font would draw the marks that isolate right-to-left text as boxes.
        bundle.set_use_isolating(false);
        // A message can choose by the system, as in `{ PLATFORM() -> [macos] Cmd *[other] Ctrl }`.
        _ = bundle.add_function("PLATFORM", |_, _| std::env::consts::OS.into());
        for file in &files {
            bundle.add_resource_overriding(file.resource.clone());
        }
        let places = places(&files);
        let mut translation = Self {
            code: code.to_owned(),
            files,
            places,
            bundle,
        };
        if translation.plain("decimal-mark").as_deref() == Some(",") {
            translation.bundle.set_formatter(Some(with_decimal_comma));
        }
        translation
    }

    /// Passes every message's own text, but not its arguments, through a function.
    pub fn transformed(mut self, transform: fn(&str) -> Cow<str>) -> Self {
        self.bundle.set_transform(Some(transform));
        self
    }

    pub fn has(&self, key: &str) -> bool {
        self.pattern(key).is_some()
    }

    /// The layer of the mod that last sets a key. That is 0 if no mod does.
    pub fn layer_of(&self, key: &str) -> Option<usize> {
        Some(self.files[self.places.get(key)?.0].layer)
    }

    /// A message that takes no arguments, if it is there and sound.
    pub fn plain(&self, key: &str) -> Option<String> {
        self.format(key, &FluentArgs::new())?.ok()
    }

    /// `None` if there is no such message, and the reason if it cannot be filled in.
    pub fn format(&self, key: &str, args: &FluentArgs) -> Option<Result<String, String>> {
        let (mut text, mut errors) = (Bounded::default(), Vec::new());
        let pattern = self.pattern(key)?;
        let written = self
            .bundle
            .write_pattern(&mut text, pattern, Some(args), &mut errors);
        Some(match (written, errors.first()) {
            (Ok(()), None) => Ok(text.0),
            (_, Some(fluent_bundle::FluentError::ResolverError(error))) => Err(error.to_string()),
            (_, Some(error)) => Err(error.to_string()),
            (Err(_), None) => Err(format!("Over {} bytes long", limits::MESSAGE_BYTES)),
        })
    }

    fn pattern(&self, key: &str) -> Option<&Pattern<&str>> {
        let &(file, entry) = self.places.get(key)?;
        let Entry::Message(message) = self.files[file].resource.get_entry(entry)? else {
            return None;
        };
        let Some((_, name)) = key.split_once('.') else {
            return message.value.as_ref();
        };
        let attribute = message.attributes.iter().find(|it| it.id.name == name)?;
        Some(&attribute.value)
    }
}

/// The file and the entry that last define each key.
fn places(files: &[File]) -> HashMap<String, (usize, usize)> {
    let mut places = HashMap::new();
    for (file, File { resource, .. }) in files.iter().enumerate() {
        for (index, entry) in resource.entries().enumerate() {
            let Entry::Message(message) = entry else {
                continue;
            };
            let id = message.id.name;
            let value = message.value.iter().map(|_| id.to_owned());
            let attributes = (message.attributes.iter()).map(|it| format!("{id}.{}", it.id.name));
            places.extend(value.chain(attributes).map(|key| (key, (file, index))));
        }
    }
    places
}

fn with_decimal_comma<M>(value: &FluentValue, _: &M) -> Option<String> {
    match value {
        FluentValue::Number(number) => Some(number.as_string().replace('.', ",")),
        _ => None,
    }
}

/// Text that refuses to grow past the limit, since messages that quote each other multiply.
#[derive(Default)]
struct Bounded(String);

impl fmt::Write for Bounded {
    fn write_str(&mut self, more: &str) -> fmt::Result {
        if self.0.len() + more.len() > limits::MESSAGE_BYTES {
            return Err(fmt::Error);
        }
        self.0.write_str(more)
    }
}
