//! Reads the RON files of a data folder together, and finds what is wrong with them.
//!
//! It goes in passes that each take time in step with the data: parse, collect the ids and the
//! patches, read each entry against its shape and patch it, and then the game's own review. No pass
//! stops at a fault, and none repeats what follows from a fault already reported.

mod analysis;
mod kinds;
mod listing;
mod manual;
mod pictures;
mod review;
mod sources;

pub use analysis::{Analysis, OtherFiles};
pub use kinds::Kinds;
pub use manual::reference;
pub use pictures::Pictures;
pub use review::{KindEntries, Review};
pub use sources::{is_data_file, texts_of_mods};
