//! Reads the RON files of a data folder together, and finds what is wrong with them.
//!
//! It goes in passes that each take time in step with the data: parse, collect the ids and the
//! patches, read each entry against its shape and patch it, and then the game's own review. No pass
//! stops at a fault, and none repeats what follows from a fault already reported.

mod analysis;
mod id_index;
mod list_edit;
mod listing;
mod patch;
mod pictures;
mod reader;
mod record;
mod review;
mod sources;

pub use analysis::{Analysis, EntryKey, FileEntry, OtherFiles, Part};
pub use id_index::{IdIndex, id_advice};
pub use list_edit::Verb;
pub use patch::PATCH;
pub use pictures::Pictures;
pub(crate) use reader::{Spelling, read_alone};
pub use review::{KindEntries, Review};
pub use sources::{is_data_file, texts_of_mods};
