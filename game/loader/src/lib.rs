//! Reads a game's data folder and its mods. It knows nothing of any one game.
//!
//! A [`DataFolder`] is the index of the files, with a disk or memory behind it. An
//! [`Analysis`](check::Analysis) reads its RON files against the [`Kinds`](schema::Kinds) of data
//! that a game declares, applies `extends` and the mods' patches, and reports every mistake as a
//! [`Problem`] with its place.

pub mod check;
pub mod limits;
pub mod problem;
pub mod schema;
pub mod syntax;

mod between;
mod catalog;
mod colour;
mod folder;
mod id;
mod picture;
mod storage;
mod text;

pub use between::Between;
pub use catalog::{Catalog, Entry};
pub use colour::Colour;
pub use folder::{
    DataFolder, FolderWatch, MANIFEST, MODS, Mod, UnknownMod, has_extension, in_mod, is_note,
    later_counts, leads_outside, split_mod,
};
pub use id::Id;
pub use picture::{Picture, PictureError};
pub use problem::{Problem, Problems, Severity, did_you_mean};
pub use storage::{Disk, Draft, Listing, Memory, Storage, is_hidden, with_suffix};
pub use text::{NotText, decode};
