//! Reads parsed RON against its shape: defaults, `extends`, patches and references. It opens no file.

mod entry;
mod id_index;
mod list_edit;
mod patch;
mod reader;
mod record;

pub use entry::{FileEntry, Part};
pub use id_index::{IdIndex, id_advice};
pub use list_edit::Verb;
pub(crate) use patch::within;
pub use patch::{FIXED, PATCH};
pub(crate) use reader::{NoPicture, PictureSource, Reader, folder_of, parse_source, read_alone};
pub use reader::{Reference, Spelling};
pub use record::IDENTITY;
