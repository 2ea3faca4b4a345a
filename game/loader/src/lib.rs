//! Reads a game's data folder and its mods. It knows nothing of any one game.
//!
//! A [`Location`] is the way to any file, with a disk or memory behind it. A [`DataFolder`] is the
//! index of the files in one. An [`Analysis`](check::Analysis) reads its RON files against the [`Kinds`](check::Kinds) of data
//! that a game declares, applies `extends` and the mods' patches, and reports every mistake as a
//! [`Problem`] with its place. A [`Watch`] reloads them, and a [`Workbench`](workbench::Workbench)
//! edits them in place.

#![cfg_attr(test, allow(clippy::disallowed_methods, reason = "real files"))]

pub mod check;
pub mod defaults;
pub mod id;
pub mod limits;
pub mod problem;
pub mod read;
pub mod schema;
pub mod syntax;
pub mod workbench;

mod background;
mod between;
mod catalog;
mod colour;
mod folder;
mod mod_names;
mod picture;
mod search;
mod storage;
mod text;
mod watch;

pub use background::Background;
pub use between::Between;
pub use catalog::{Catalog, Entry};
pub use colour::Colour;
pub use folder::{
    ArchiveError, DataFolder, FolderWatch, InstallError, Mod, NewMod, UnknownMod, has_extension,
    is_hidden, is_note, leads_outside, pack_mod,
};
pub use id::{EntryKey, Id};
pub use mod_names::{MANIFEST, MODS, in_mod, later_counts, split_mod};
pub use picture::{Picture, PictureError, PicturePath, PictureSet};
pub use problem::{Guess, Problem, Problems, Severity, did_you_mean, guess};
pub use search::Search;
pub use storage::{Draft, Location, Lock, Memory, Node, Status, Storage, Writing};
pub use text::{NotText, decode, fill_braces, shorten};
pub use watch::{Reload, Watch};
