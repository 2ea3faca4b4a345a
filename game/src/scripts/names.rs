//! Ids as script fields. Each kind has a type of its own, by which the editor picks its list.

use fyrox::core::{reflect::prelude::*, visitor::prelude::*};

macro_rules! names {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq, Reflect)]
        pub struct $name(pub String);

        impl $name {
            /// `None` if the field is empty.
            pub fn id<T: for<'a> From<&'a str>>(&self) -> Option<T> {
                (!self.0.is_empty()).then(|| self.0.as_str().into())
            }
        }

        /// Stored as plain text, so that a scene can be searched for an id.
        impl Visit for $name {
            fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
                self.0.visit(name, visitor)
            }
        }

        impl From<String> for $name {
            fn from(id: String) -> Self {
                Self(id)
            }
        }

        impl AsRef<str> for $name {
            fn as_ref(&self) -> &str {
                &self.0
            }
        }
    )*};
}

names! {
    /// An id from `items.ron`.
    ItemName;
    /// An id from `qualities.ron`, or empty for the plain quality.
    QualityName;
    /// An id from `merchants.ron`.
    PoolName;
    /// An id from `creatures.ron`.
    CreatureName;
    /// An id from `people.ron`.
    PersonName;
    /// The id of an item that is a structure or a building.
    StructureName;
    /// An id from `recipes.ron`, or empty to let the machine choose.
    RecipeName;
    /// An id from `materials.ron`, or empty for none.
    SiftedName;
    /// The id of an item that is a chest.
    ChestName;
    /// An id from `merchants.ron`, or empty for none.
    LootPoolName;
}
