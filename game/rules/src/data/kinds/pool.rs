//! What a merchant may have in stock, and what he pays.

use rand::{Rng, seq::SliceRandom};

use super::quality::{WHOLE, ten_thousandths};
use crate::data::{Data, Entry, Item, ItemId, PoolId, QualityId};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pool {
    pub id: PoolId,
    pub was: Vec<PoolId>,
    /// The title of his window.
    pub name: String,
    /// How many different entries he has in stock.
    pub draw: Between,
    pub sell_ratio: f32,
    /// 0 means at every opening.
    pub restock_seconds: u32,
    pub entries: Vec<PoolEntry>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PoolEntry {
    pub item: ItemId,
    pub quantity: Between,
    pub weight: f32,
}

/// A range that includes both ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Between {
    pub min: u32,
    pub max: u32,
}

impl Between {
    pub fn roll(self, rng: &mut impl Rng) -> u32 {
        rng.gen_range(self.min..=self.max.max(self.min))
    }
}

/// One cell of a freshly drawn stock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub item: ItemId,
    pub quality: QualityId,
    pub count: u32,
}

impl Data {
    /// What a merchant pays for one: his share of the price, rounded down.
    pub fn sell_price(&self, item: &Item, quality: &QualityId, pool: &Pool) -> u32 {
        let paid =
            u64::from(self.buy_price(item, quality)) * ten_thousandths(pool.sell_ratio) / WHOLE;
        u32::try_from(paid).unwrap_or(u32::MAX)
    }

    /// Draws different entries by weight, and lists them in the pool's order.
    pub fn draw_stock(&self, pool: &Pool, rng: &mut impl Rng) -> Vec<Offer> {
        let mut left: Vec<usize> = (0..pool.entries.len()).collect();
        let mut drawn = Vec::new();
        for _ in 0..pool.draw.roll(rng) {
            let Ok(&chosen) = left.choose_weighted(rng, |&at| pool.entries[at].weight) else {
                break;
            };
            left.retain(|&at| at != chosen);
            drawn.push(chosen);
        }
        drawn.sort_unstable();
        let offer = |at: usize| {
            let entry = &pool.entries[at];
            let item = self.item(&entry.item)?;
            Some(Offer {
                item: item.id.clone(),
                quality: self.roll_quality(item, rng),
                count: entry.quantity.roll(rng),
            })
        };
        drawn.into_iter().filter_map(offer).collect()
    }
}

impl Entry for Pool {
    type Id = PoolId;

    fn id(&self) -> &PoolId {
        &self.id
    }

    fn was(&self) -> &[PoolId] {
        &self.was
    }
}
