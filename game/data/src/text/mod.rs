//! The words that a player reads, in any language, from the Fluent files in `text/CODE/`.
//!
//! [`Words`] is one language, and falls back to English key by key. The shipped files are also
//! built into the program, so a data folder that has none still plays. Text from the data only
//! ever goes into a message as an argument, and is never read as Fluent.

mod check;
mod facts;
mod file;
mod labels;
mod languages;
mod names;
mod pseudo;
#[cfg(test)]
mod tests;
mod translation;
mod words;

pub use check::{check, untranslated, untranslated_in_mod};
pub(crate) use facts::rounded;
pub use labels::{Worded, amount, amounts};
pub use languages::{ENGLISH, Language, languages, matching_languages, system_language};
pub use overburden_inventory::Arg;
pub use pseudo::{PSEUDO, is_plain_english};
pub use words::Words;
