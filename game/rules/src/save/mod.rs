//! Saving and loading a whole game.
//!
//! Whatever happens during a write, the save is afterwards the old game or the new one. A file
//! that cannot be loaded is named in an error and never overwritten. `docs/saves.md` has the
//! format.

mod autosave;
mod contents;
mod earlier;
mod envelope;
mod error;
mod file;
mod summary;
#[cfg(test)]
mod tests;

pub use autosave::Autosaver;
pub use contents::Save;
pub use earlier::EarlierGames;
pub use error::{Fault, SaveError};
pub use file::{Found, SaveFile};
pub use summary::Summary;
