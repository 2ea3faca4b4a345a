//! Some number of one item at one quality.

use serde::{Deserialize, Serialize};

use crate::data::{Item, ItemData, ItemId, KeptIn, QualityId};

/// Items that are alike. It names them by id, so it outlives data that has lost them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stack {
    /// What they are.
    pub item: ItemId,
    /// How many there are.
    pub count: u32,
    /// The plain one, unless they are gear.
    pub quality: QualityId,
    /// A locked stack cannot be sold or dropped.
    #[serde(default)]
    pub locked: bool,
}

impl Stack {
    /// A stack that is not locked.
    pub fn new(item: ItemId, count: u32, quality: QualityId) -> Self {
        Self {
            item,
            count,
            quality,
            locked: false,
        }
    }

    /// A stack of the plain quality.
    pub fn plain(data: &ItemData, item: ItemId, count: u32) -> Self {
        Self::new(item, count, data.plain_quality().clone())
    }

    /// The stack's item. `None` means that it is an inert placeholder: the data has lost its item
    /// or quality, or no longer keeps that item in the bag.
    pub fn definition<'a>(&self, data: &'a ItemData) -> Option<&'a Item> {
        let item = data.item(&self.item)?;
        let is_plain = !item.is_gear() || self.quality == *data.plain_quality();
        let graded = is_plain || data.quality(&self.quality).is_some();
        (graded && item.kept_in() == KeptIn::Bag).then_some(item)
    }

    /// The item's name, or its id while the data has none.
    pub fn name<'a>(&'a self, data: &'a ItemData) -> &'a str {
        data.item(&self.item)
            .map_or(self.item.as_str(), |item| &item.name)
    }

    /// A copy of the stack with a different count.
    pub fn with_count(&self, count: u32) -> Self {
        Self {
            count,
            ..self.clone()
        }
    }

    /// Brings its ids up to date after a `was:` rename.
    pub fn apply_renames(&mut self, data: &ItemData) {
        self.item = data.items.current(&self.item).clone();
        self.quality = data.qualities.current(&self.quality).clone();
    }

    /// Whether both are of one item and one quality.
    pub fn is_like(&self, other: &Self) -> bool {
        self.item == other.item && self.quality == other.quality
    }

    /// How many of `other` this stack can still take. A placeholder takes none.
    pub(super) fn room_for(&self, data: &ItemData, other: &Self) -> u32 {
        let item = self.definition(data).filter(|_| self.is_like(other));
        item.map_or(0, |item| item.stack.saturating_sub(self.count))
    }
}
