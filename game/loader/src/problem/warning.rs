//! The names of the warnings about entries. An entry that is meant as it is lists one in its `allow`.

use crate::schema::{Bounds, Field, FieldDefault, Record, Shape};

/// The field that every entry has for the warnings that it is to be spared.
pub(crate) const ALLOW: &str = "allow";

/// One sort of warning. [`warnings!`](crate::warnings) declares them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Warning {
    /// As `allow` writes it.
    pub name: &'static str,
    /// A sentence for the manual.
    pub meaning: &'static str,
}

/// Declares a constant for each [`Warning`], and `ALL` for [`Kinds::new`](crate::check::Kinds::new).
#[macro_export]
macro_rules! warnings {
    ($($constant:ident: $name:literal, $meaning:literal;)*) => {
        $(
            #[doc = $meaning]
            pub const $constant: $crate::problem::Warning =
                $crate::problem::Warning { name: $name, meaning: $meaning };
        )*
        /// Every warning of this module.
        pub const ALL: &[$crate::problem::Warning] = &[$($constant),*];
    };
}

warnings! {
    MOD_CLASH: "ModClash", "Two mods set the same thing, and the later one wins.";
    NO_EFFECT: "NoEffect", "Something is written that changes nothing, or never happens.";
}

/// The field `allow`, which takes the loader's own warnings and a game's.
pub(crate) fn allow_field(of_game: &[Warning]) -> Field {
    let option = |warning: &Warning| Record {
        name: warning.name,
        doc: warning.meaning,
        fields: Vec::new(),
        keyed_by: None,
    };
    let options = Shape::Choice("Warning", ALL.iter().chain(of_game).map(option).collect());
    let (min, max) = (0.0, crate::limits::ENTRIES as f64);
    Field {
        name: ALLOW,
        doc: "The warnings that are not given for this entry, because it is meant as it is.",
        shape: Shape::List(Box::new(options), Bounds { min, max }),
        default: FieldDefault::fixed("[]".into()),
    }
}
