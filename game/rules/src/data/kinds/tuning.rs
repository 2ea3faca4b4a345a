//! The numbers that belong to no one item, merchant or level.

use crate::data::{ItemId, QualityId};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tuning {
    /// The tool that is always available, and that an empty hand acts as.
    pub bare_hands: ItemId,
    pub plain_quality: QualityId,
    pub gold_cap: u32,
    /// Of an icon that follows the cursor, from 0 to 1.
    pub held_opacity: f32,
    pub autosave_seconds: u32,
}
