//! The names by which data, scenes and saves refer to things.
//!
//! Each kind has a type of its own, so that an item's id cannot be passed for a material's.
//! Cloning one copies a pointer.

use ron::value::RawValue;
use serde::{Deserialize, Deserializer, de::Error};

use crate::syntax::parse;

/// An id of any kind.
pub trait Id: AsRef<str> {
    /// What it names, as messages say it.
    const NOUN: &'static str;
}

/// `OffHand` gives `off_hand`.
pub fn id_of_name(name: &str) -> String {
    let mut id = String::new();
    for letter in name.chars() {
        if letter.is_ascii_uppercase() && id.ends_with(|it: char| it.is_ascii_alphanumeric()) {
            id.push('_');
        }
        id.push(letter.to_ascii_lowercase());
    }
    id
}

/// `off_hand` gives `OffHand`. `None` for an id that no bare name means.
pub fn bare_name(id: &str) -> Option<String> {
    let capitalised = |word: &str| Some(word.get(..1)?.to_ascii_uppercase() + &word[1..]);
    let name: String = id.split('_').map(capitalised).collect::<Option<_>>()?;
    let is_a_word = name.starts_with(|it: char| it.is_ascii_alphabetic())
        && name.chars().all(|it| it.is_ascii_alphanumeric());
    (is_a_word && id_of_name(&name) == id && !matches!(name.as_str(), "None" | "Some"))
        .then_some(name)
}

/// An id of a vocabulary as RON: its bare name if it has one.
pub(crate) fn written_name(id: &str) -> String {
    bare_name(id).unwrap_or_else(|| format!("{id:?}"))
}

/// For `#[serde(deserialize_with)]`: reads `"off_hand"`, `OffHand`, either in `Some`, or `None`.
pub fn optional_name<'de, D: Deserializer<'de>, I: From<String>>(
    from: D,
) -> Result<Option<I>, D::Error> {
    if !from.is_human_readable() {
        return Ok(Option::<String>::deserialize(from)?.map(I::from));
    }
    let written = Box::<RawValue>::deserialize(from)?;
    let node = parse(written.get_ron(), 0).map_err(|error| D::Error::custom(error.message))?;
    match (node.word(), node.text()) {
        _ if node.is_none() => Ok(None),
        (Some(name), _) => Ok(Some(id_of_name(name).into())),
        (_, Some(id)) => Ok(Some(id.to_owned().into())),
        _ => Err(D::Error::custom("expected a name, or an id in quotes")),
    }
}

/// As [`optional_name`], for a field that must have one.
pub fn name<'de, D: Deserializer<'de>, I: From<String>>(from: D) -> Result<I, D::Error> {
    match from.is_human_readable() {
        true => optional_name(from)?.ok_or_else(|| D::Error::custom("expected a name")),
        false => String::deserialize(from).map(I::from),
    }
}

/// Declares types of id, each with its noun and its format: `ItemId: "item", "id";`. The format
/// `"name"` is for the ids of a vocabulary.
#[macro_export]
macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident: $noun:literal, $format:literal;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        #[serde(transparent)]
        pub struct $name(std::sync::Arc<str>);

        impl $name {
            /// The id as the files write it.
            pub fn new(id: impl AsRef<str>) -> Self {
                Self(id.as_ref().into())
            }

            /// Its text.
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl $crate::Id for $name {
            const NOUN: &'static str = $noun;
        }

        $crate::impl_json_schema!($name, { "type": "string", "format": $format, "noun": $noun });

        impl From<&str> for $name {
            fn from(id: &str) -> Self {
                Self::new(id)
            }
        }

        impl From<String> for $name {
            fn from(id: String) -> Self {
                Self(id.into())
            }
        }

        impl AsRef<str> for $name {
            fn as_ref(&self) -> &str {
                &self.0
            }
        }

        impl std::borrow::Borrow<str> for $name {
            fn borrow(&self) -> &str {
                &self.0
            }
        }

        impl PartialEq<&str> for $name {
            fn eq(&self, other: &&str) -> bool {
                self.as_str() == *other
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad(&self.0)
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                std::fmt::Debug::fmt(&self.0, f)
            }
        }
    )*};
}

/// Names one entry of any kind.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct EntryKey {
    /// The kind's noun: "item", "pool", "loadout".
    pub kind: &'static str,
    /// Its id, or the name of a file that is one record. An entry whose id is missing or taken
    /// goes by its file and number, as in `items.ron #3`.
    pub id: String,
}
