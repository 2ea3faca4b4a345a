//! Saving and loading a whole game.
//!
//! Whatever happens during a write, the save is afterwards the old game or the new one. A file
//! that cannot be loaded is named in an error, and no write replaces a game that it did not load.
//! `docs/saves.md` has the format.

mod autosave;
mod contents;

mod envelope;
mod error;
mod file;
mod folder;
pub(crate) mod migration;
mod owner;
mod summary;
#[cfg(test)]
mod tests;

pub use autosave::Autosaver;
pub use contents::{Playing, Save};
pub use error::{Damage, Fault, SaveError};
pub use file::{Found, SaveFile};
pub use folder::{Listed, current_saves, list};
pub use owner::{Owner, UsedMod, file_name};
pub use summary::Summary;
