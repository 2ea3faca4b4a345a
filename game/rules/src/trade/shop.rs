//! What one merchant has in stock, and when he draws it afresh.

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::StockIndex;
use crate::{
    data::{Cue, Data, ItemId, Offer, PoolId},
    inventory::{GRID_CELLS, GRID_SIDE, Stack},
};

const TICKS_A_SECOND: u64 = crate::clock::TICKS_A_SECOND as u64;

/// One merchant's stock.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shop {
    pub(crate) pool: PoolId,
    pub(super) cells: Vec<Option<Ware>>,
    rng: Pcg32,
    /// The tick of the last draw.
    drawn_at: Option<u64>,
    /// The items that he has put out since the last draw, sold out or not.
    #[serde(default)]
    stocked: BTreeSet<ItemId>,
}

/// A filled cell of the stock.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ware {
    pub stack: Stack,
    pub(super) buy_back: Option<BuyBack>,
    /// The pool that sets its price, which is always that of its shop.
    #[serde(default)]
    pub(super) pool: PoolId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct BuyBack {
    /// What the merchant paid for each item.
    pub price: u32,
}

impl Ware {
    /// What the merchant asks for one item. A placeholder has no price, and cannot be bought.
    pub fn price(&self, data: &Data) -> Option<u32> {
        let item = self.stack.definition(data)?;
        Some(match (self.buy_back, data.pool(&self.pool)) {
            (Some(buy_back), _) => buy_back.price,
            (None, Some(pool)) => data.asking_price(item, &self.stack.quality, pool),
            (None, None) => data.buy_price(item, &self.stack.quality),
        })
    }

    /// Whether the player sold him this.
    pub fn is_buy_back(&self) -> bool {
        self.buy_back.is_some()
    }
}

impl Shop {
    /// A shop that draws its first stock when it is first opened.
    pub fn new(pool: PoolId, seed: u64) -> Self {
        Self {
            pool,
            cells: vec![None; GRID_CELLS],
            rng: Pcg32::seed_from_u64(seed),
            drawn_at: None,
            stocked: BTreeSet::new(),
        }
    }

    pub fn pool(&self) -> &PoolId {
        &self.pool
    }

    /// The stock's cells, row by row. It gains rows as buy-backs need them, until he restocks.
    pub fn stock(&self) -> &[Option<Ware>] {
        &self.cells
    }

    pub fn ware(&self, at: StockIndex) -> Option<&Ware> {
        self.cells.get(at.get())?.as_ref()
    }

    /// Seconds of play, rounded up, until opening the window would draw new stock.
    pub fn seconds_to_restock(&self, data: &Data, tick: u64) -> u64 {
        let wait = data
            .pool(&self.pool)
            .map_or(0, |pool| u64::from(pool.restock_seconds));
        let due = self
            .drawn_at
            .map_or(0, |drawn| drawn.saturating_add(wait * TICKS_A_SECOND));
        due.saturating_sub(tick).div_ceil(TICKS_A_SECOND)
    }

    /// Works as `open_where` does, when no cue holds.
    pub fn open(&mut self, data: &Data, tick: u64) -> bool {
        self.open_where(data, tick, |_| false)
    }

    /// Call this when the shop's window opens. It draws new stock if that is due, and says if it
    /// did. A ware that is `always` there does not wait for a draw: it comes once its cues hold.
    pub(crate) fn open_where(
        &mut self,
        data: &Data,
        tick: u64,
        holds: impl Fn(&Cue) -> bool,
    ) -> bool {
        if self.seconds_to_restock(data, tick) == 0 {
            return self.restock_where(data, tick, holds);
        }
        let entries = data
            .pool(&self.pool)
            .into_iter()
            .flat_map(|pool| &pool.entries);
        for entry in entries.filter(|entry| entry.always && entry.when.iter().all(&holds)) {
            if !self.stocked.contains(&entry.item)
                && let Some(offer) = data.roll_offer(entry, &mut self.rng)
            {
                self.put_out(offer);
            }
        }
        false
    }

    /// Works as `restock_where` does, when no cue holds.
    pub fn restock(&mut self, data: &Data, tick: u64) -> bool {
        self.restock_where(data, tick, |_| false)
    }

    /// Draws new stock now, which ends all buy-backs. While the data has lost his pool he keeps
    /// what he has, and this returns false.
    pub(crate) fn restock_where(
        &mut self,
        data: &Data,
        tick: u64,
        holds: impl Fn(&Cue) -> bool,
    ) -> bool {
        let Some(pool) = data.pool(&self.pool) else {
            return false;
        };
        (self.cells, self.stocked) = (vec![None; GRID_CELLS], BTreeSet::new());
        for offer in data.draw_stock_where(pool, &mut self.rng, holds) {
            self.put_out(offer);
        }
        self.drawn_at = Some(tick);
        true
    }

    /// The first empty cell, in a new row if need be. `None` if the stock can grow no longer.
    pub(super) fn free_cell(&mut self) -> Option<usize> {
        let at = self
            .cells
            .iter()
            .position(Option::is_none)
            .unwrap_or(self.cells.len());
        StockIndex::new(at)?;
        self.cells.resize(
            self.cells.len().max((at + 1).next_multiple_of(GRID_SIDE)),
            None,
        );
        Some(at)
    }

    fn put_out(
        &mut self,
        Offer {
            item,
            quality,
            count,
        }: Offer,
    ) {
        if count > 0
            && let Some(at) = self.free_cell()
        {
            self.stocked.insert(item.clone());
            let (stack, pool) = (Stack::new(item, count, quality), self.pool.clone());
            self.cells[at] = Some(Ware {
                stack,
                buy_back: None,
                pool,
            });
        }
    }

    /// Follows the renames in new data.
    pub fn reload(&mut self, data: &Data) {
        if let Some(pool) = data.pool(&self.pool) {
            self.pool = pool.id.clone();
        }
        let current = |id: &ItemId| data.items.current(id).clone();
        self.stocked = self.stocked.iter().map(current).collect();
        for ware in self.cells.iter_mut().flatten() {
            ware.stack.apply_renames(data);
            ware.pool = self.pool.clone();
            // The first release did not save what had been put out.
            self.stocked
                .extend((!ware.is_buy_back()).then(|| ware.stack.item.clone()));
        }
    }
}
