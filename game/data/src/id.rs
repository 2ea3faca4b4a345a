//! The names by which data, scenes and saves refer to things.
//!
//! Each kind has a type of its own, so that an item's id cannot be passed for a material's.
//! Cloning one copies a pointer.

use std::{borrow::Borrow, fmt, sync::Arc};

use serde::{Deserialize, Serialize};

/// An id of any kind.
pub trait Id: AsRef<str> {
    /// What it names, as messages say it.
    const NOUN: &'static str;
}

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident: $noun:literal;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(Arc<str>);

        impl $name {
            pub fn new(id: impl AsRef<str>) -> Self {
                Self(id.as_ref().into())
            }

            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl Id for $name {
            const NOUN: &'static str = $noun;
        }

        crate::schema::impl_json_schema!($name, { "type": "string", "format": "id", "noun": $noun });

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

        impl Borrow<str> for $name {
            fn borrow(&self) -> &str {
                &self.0
            }
        }

        impl PartialEq<&str> for $name {
            fn eq(&self, other: &&str) -> bool {
                self.as_str() == *other
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.pad(&self.0)
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                fmt::Debug::fmt(&self.0, f)
            }
        }
    )*};
}

ids! {
    /// Names an item.
    ItemId: "item";
    /// Names a quality of gear.
    QualityId: "quality";
    /// Names a material of the grain world.
    MaterialId: "material";
    /// Names a merchant's pool.
    PoolId: "pool";
    /// Names a machine's recipe.
    RecipeId: "recipe";
    /// Names a reaction between two materials.
    ReactionId: "reaction";
    /// Names a campaign.
    CampaignId: "campaign";
    /// Names a kind of creature.
    CreatureId: "creature";
}

/// The name of an enum's variant in lower case: `TurnLeft` gives `turn_left` or `turn-left`.
pub(crate) fn lower_case(variant: impl fmt::Debug, separator: char) -> String {
    let mut name = String::new();
    for letter in format!("{variant:?}").chars() {
        if letter.is_ascii_uppercase() && !name.is_empty() {
            name.push(separator);
        }
        name.push(letter.to_ascii_lowercase());
    }
    name
}
