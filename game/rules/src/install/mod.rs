//! Where the game keeps its files on a player's machine, and how it writes them.
//!
//! A file is replaced whole or not at all, and what the user has changed is never overwritten.

mod folders;
mod pack;
mod package;
mod unpack;

pub use folders::{Folders, NoHome, find_data};
pub use pack::{open_pack, pack};
pub use package::{Package, PackageError};
pub use unpack::{FileError, unpack};
