//! Some number of one item, all with the same quality, affixes and wear.

use std::borrow::Cow;

use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::data::{Item, ItemData, ItemId, KeptIn, ModifierId, QualityId, Stats, scaled_price};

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
    /// The affixes of gear.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub modifiers: Vec<ModifierId>,
    /// How often it has been used since it was new or repaired, if it has a durability.
    #[serde(default, skip_serializing_if = "is_new")]
    pub wear: u32,
}

fn is_new(wear: &u32) -> bool {
    *wear == 0
}

impl Stack {
    /// A stack that is not locked.
    pub fn new(item: ItemId, count: u32, quality: QualityId) -> Self {
        Self {
            item,
            count,
            quality,
            locked: false,
            modifiers: Vec::new(),
            wear: 0,
        }
    }

    /// A stack of the plain quality.
    pub fn plain(data: &ItemData, item: ItemId, count: u32) -> Self {
        Self::new(item, count, data.plain_quality().clone())
    }

    /// A stack as it is stocked or dropped: gear rolls its quality and its affixes.
    pub fn rolled(data: &ItemData, item: &Item, count: u32, rng: &mut impl Rng) -> Self {
        let quality = data.roll_quality(item, rng);
        Self {
            modifiers: data.roll_affixes(item, rng),
            ..Self::new(item.id.clone(), count, quality)
        }
    }

    /// Whether it has the plain quality, no affix and no wear, so that its item says all about it.
    pub fn is_plain(&self, data: &ItemData) -> bool {
        self.quality == *data.plain_quality() && self.modifiers.is_empty() && self.wear == 0
    }

    /// The uses that are left, if it wears out at all.
    pub fn durability(&self, data: &ItemData) -> Option<u32> {
        Some(data.item(&self.item)?.durability?.saturating_sub(self.wear))
    }

    /// Whether it does nothing until it is repaired.
    pub fn is_worn_out(&self, data: &ItemData) -> bool {
        self.wear > 0 && self.durability(data) == Some(0)
    }

    /// What one of them adds, with its quality and affixes. A placeholder or a worn-out piece adds nothing.
    pub fn stats(&self, data: &ItemData) -> Stats {
        let Some(item) = self.definition(data).filter(|_| !self.is_worn_out(data)) else {
            return Stats::default();
        };
        let affixes = data
            .known_modifiers(&self.modifiers)
            .map(|it| it.stats.clone());
        affixes.chain([data.stats_of(item, &self.quality)]).sum()
    }

    /// The price of one, with its quality and affixes. Wear takes off up to half. `None` for a placeholder.
    pub fn price(&self, data: &ItemData) -> Option<u32> {
        let item = self.definition(data)?;
        let worn = item
            .durability
            .map(|uses| 1.0 - self.wear.min(uses) as f32 / uses as f32 / 2.0);
        let factors = data
            .known_modifiers(&self.modifiers)
            .map(|it| it.price_factor)
            .chain(worn);
        Some(factors.fold(data.buy_price(item, &self.quality), scaled_price))
    }

    /// The stack's item. `None` means that it is an inert placeholder: the data has lost its item
    /// or quality, or no longer keeps that item in the bag.
    pub fn definition<'a>(&self, data: &'a ItemData) -> Option<&'a Item> {
        let item = data.item(&self.item)?;
        let is_plain = !item.is_gear() || self.quality == *data.plain_quality();
        let graded = is_plain || data.quality(&self.quality).is_some();
        (graded && item.kept_in() == KeptIn::Bag).then_some(item)
    }

    /// The item's name with its affixes, or its id while the data has none.
    pub fn name<'a>(&'a self, data: &'a ItemData) -> Cow<'a, str> {
        let name = data
            .item(&self.item)
            .map_or(self.item.as_str(), |item| &item.name);
        data.name_with_affixes(name, &self.modifiers)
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
        self.modifiers
            .iter_mut()
            .for_each(|id| *id = data.modifiers.current(id).clone());
    }

    /// Whether both are of one item and one quality, with the same affixes and wear.
    pub fn is_like(&self, other: &Self) -> bool {
        self.item == other.item
            && self.quality == other.quality
            && self.modifiers == other.modifiers
            && self.wear == other.wear
    }

    /// How many of `other` this stack can still take. A placeholder takes none.
    pub(super) fn room_for(&self, data: &ItemData, other: &Self) -> u32 {
        let item = self.definition(data).filter(|_| self.is_like(other));
        item.map_or(0, |item| item.stack.saturating_sub(self.count))
    }
}
