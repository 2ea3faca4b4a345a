//! Drawing a fresh stock from a pool.

use rand::{Rng, seq::SliceRandom};

use crate::{
    data::{GRID_CELLS, ItemData, Pool, PoolEntry},
    inventory::Stack,
};

impl ItemData {
    /// Of the entries whose row `is_offered`, takes those that are always there and draws different others
    /// by weight, as far as a stock has cells. They are listed in the pool's order.
    pub fn draw_stock(
        &self,
        pool: &Pool,
        rng: &mut impl Rng,
        is_offered: impl Fn(usize) -> bool,
    ) -> Vec<Stack> {
        let open = (0..pool.entries.len()).filter(|&at| is_offered(at));
        let (mut drawn, mut left): (Vec<_>, Vec<_>) = open.partition(|&at| pool.entries[at].always);
        for _ in 0..pool.draw.roll(rng) {
            let Ok(&chosen) = left.choose_weighted(rng, |&at| pool.entries[at].weight) else {
                break;
            };
            left.retain(|&at| at != chosen);
            drawn.push(chosen);
        }
        drawn.truncate(GRID_CELLS);
        drawn.sort_unstable();
        let offer = |at: usize| self.roll_offer(&pool.entries[at], rng);
        drawn.into_iter().filter_map(offer).collect()
    }

    /// Rolls an entry's quantity, and its quality and affixes unless the quality is fixed.
    pub(super) fn roll_offer(&self, entry: &PoolEntry, rng: &mut impl Rng) -> Option<Stack> {
        let item = self.item(&entry.item)?;
        let stack = match self.fixed_quality(entry) {
            Some(quality) => Stack::new(item.id.clone(), 1, quality.clone()),
            None => Stack::rolled(self, item, 1, rng),
        };
        Some(stack.with_count(entry.quantity.roll(rng)))
    }
}
