//! The grades of gear, and what they do to prices and stats.

use rand::{Rng, seq::SliceRandom};

use crate::data::{Colour, Data, Entry, Item, QualityId, Stats};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Quality {
    pub id: QualityId,
    pub was: Vec<QualityId>,
    pub label: String,
    pub colour: Colour,
    /// Its weight against the other qualities.
    pub odds: f32,
    pub stat_factor: f32,
    pub price_factor: f32,
}

impl Data {
    /// The quality of everything that is not gear.
    pub fn plain_quality(&self) -> &QualityId {
        &self.tuning.plain_quality
    }

    /// Rolls by the odds for gear, and gives the plain quality for anything else.
    pub fn roll_quality(&self, item: &Item, rng: &mut impl Rng) -> QualityId {
        let rolled = item
            .category
            .has_quality()
            .then(|| self.qualities.choose_weighted(rng, |quality| quality.odds));
        rolled
            .and_then(Result::ok)
            .map_or(self.plain_quality(), |quality| &quality.id)
            .clone()
    }

    /// An item's stats at a quality. A quality that the data has lost changes nothing.
    pub fn stats(&self, item: &Item, quality: &QualityId) -> Stats {
        self.grade(item, quality)
            .map_or(item.stats, |quality| item.stats.scaled(quality.stat_factor))
    }

    /// What any merchant asks for one: the price times the quality's factor, to the nearest coin.
    pub fn buy_price(&self, item: &Item, quality: &QualityId) -> u32 {
        let factor = self
            .grade(item, quality)
            .map_or(1.0, |quality| quality.price_factor);
        let price = (u64::from(item.price) * ten_thousandths(factor) + WHOLE / 2) / WHOLE;
        u32::try_from(price)
            .unwrap_or(u32::MAX)
            .max(item.price.min(1))
    }

    fn grade(&self, item: &Item, quality: &QualityId) -> Option<&Quality> {
        self.quality(quality)
            .filter(|_| item.category.has_quality())
    }
}

pub(super) const WHOLE: u64 = 10_000;

/// A factor as the decimal that the designer typed, so that 0.7 of 10 is 7 and not 6.99.
pub(super) fn ten_thousandths(factor: f32) -> u64 {
    (f64::from(factor) * WHOLE as f64).round() as u64
}

impl Entry for Quality {
    type Id = QualityId;

    fn id(&self) -> &QualityId {
        &self.id
    }

    fn was(&self) -> &[QualityId] {
        &self.was
    }
}
