//! The grades of gear, and what they do to prices and stats.

use overburden_loader::{Colour, check::Review, defaults::float, impl_entry, schema::Kind};
use rand::{Rng, seq::SliceRandom};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Item, ItemData, QualityId, Stats};

/// A grade that gear can roll.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub struct Quality {
    /// The name by which other files, scenes and saves refer to it.
    pub id: QualityId,
    /// Ids that it had before. Whatever still uses one finds this entry.
    #[serde(default)]
    pub was: Vec<QualityId>,
    /// Shown in the detail pane.
    #[schemars(length(min = 1, max = 40))]
    pub label: String,
    /// The colour of the name of gear that has it.
    pub colour: Colour,
    /// Its weight against the other qualities. At 0 it is never rolled.
    #[serde(default = "float::<1>")]
    #[schemars(range(max = 1_000_000))]
    pub odds: f32,
    /// What stats are multiplied by.
    #[serde(default = "float::<1>")]
    #[schemars(range(min = 0.01, max = 100.0))]
    pub stat_factor: f32,
    /// What the price is multiplied by.
    #[serde(default = "float::<1>")]
    #[schemars(range(min = 0.01, max = 100.0))]
    pub price_factor: f32,
}

impl_entry!(Quality, QualityId);

impl Quality {
    /// The kind of `qualities.ron`.
    pub fn kind() -> Kind {
        Kind::list::<Self>("qualities")
            .at_most(64)
            .or_built_in("[\n    (id: \"normal\", label: \"Normal\", colour: \"#f6e7c8\"),\n]\n")
    }
}

impl ItemData {
    /// The quality of everything that is not gear.
    pub fn plain_quality(&self) -> &QualityId {
        &self.settings.plain_quality
    }

    /// Rolls by the odds for gear, and gives the plain quality for anything else.
    pub fn roll_quality(&self, item: &Item, rng: &mut impl Rng) -> QualityId {
        if item.is_gear()
            && let Ok(quality) = self.qualities.choose_weighted(rng, |quality| quality.odds)
        {
            return quality.id.clone();
        }
        self.plain_quality().clone()
    }

    /// An item's stats at a quality. A quality that the data has lost changes nothing.
    pub fn stats_of(&self, item: &Item, quality: &QualityId) -> Stats {
        self.grade(item, quality).map_or_else(
            || item.stats.clone(),
            |quality| item.stats.scaled(quality.stat_factor),
        )
    }

    /// What a merchant asks for one, unless his entry has a `price_factor`: the price times the quality's factor, to the nearest coin.
    pub fn buy_price(&self, item: &Item, quality: &QualityId) -> u32 {
        let factor = self
            .grade(item, quality)
            .map_or(1.0, |quality| quality.price_factor);
        scaled_price(item.price, factor)
    }

    fn grade(&self, item: &Item, quality: &QualityId) -> Option<&Quality> {
        self.quality(quality).filter(|_| item.is_gear())
    }
}

pub(super) const WHOLE: u64 = 10_000;

/// A factor as the decimal that the designer typed, so that 0.7 of 10 is 7 and not 6.99.
pub(super) fn ten_thousandths(factor: f32) -> u64 {
    (f64::from(factor) * WHOLE as f64).round() as u64
}

/// A price times a factor, to the nearest coin. What has a price is never rounded down to nothing.
pub(crate) fn scaled_price(price: u32, factor: f32) -> u32 {
    let scaled = (u64::from(price) * ten_thousandths(factor) + WHOLE / 2) / WHOLE;
    u32::try_from(scaled).unwrap_or(u32::MAX).max(price.min(1))
}

pub(super) fn review(data: &ItemData, review: &mut Review) {
    let never = |quality: &Quality| quality.odds == 0.0 && review.is_valid(&quality.id);
    if let Some(first) = data.qualities.first()
        && data.qualities.iter().all(never)
    {
        let message = "the odds of every quality are 0, so none can be rolled";
        let at = review.entry(&first.id).field("odds");
        review.error(at, message).help("raise at least one");
    }
}
