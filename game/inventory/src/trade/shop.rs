//! What one merchant has in stock, and when he draws it afresh.

use std::{collections::BTreeSet, sync::Arc, time::Duration};

use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use crate::{
    data::{Cost, GRID_CELLS, GRID_SIDE, ItemData, ItemId, Pool, PoolId},
    inventory::{Stack, StockIndex},
};

/// One merchant's stock. It is saved with `serde`; call [`reload`](Self::reload) once it is read back.
///
/// Times are the time played, which the game counts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shop {
    pool: PoolId,
    /// `None` while the data has lost it.
    #[serde(skip)]
    definition: Option<Arc<Pool>>,
    pub(super) cells: Vec<Option<Ware>>,
    rng: Pcg32,
    last_draw: Option<Duration>,
    /// The items that he has put out since the last draw, sold out or not.
    stocked: BTreeSet<ItemId>,
}

/// A filled cell of the stock.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ware {
    /// What he has of it.
    pub stack: Stack,
    pub(super) buy_back: Option<BuyBack>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct BuyBack {
    /// What the merchant paid for each item.
    pub price: u32,
}

impl Ware {
    /// Whether the player sold him this.
    pub fn is_buy_back(&self) -> bool {
        self.buy_back.is_some()
    }
}

impl Shop {
    /// A shop that draws its first stock when it is first opened.
    pub fn new(pool: &Pool, seed: u64) -> Self {
        Self {
            pool: pool.id.clone(),
            definition: Some(Arc::new(pool.clone())),
            cells: vec![None; GRID_CELLS],
            rng: Pcg32::seed_from_u64(seed),
            last_draw: None,
            stocked: BTreeSet::new(),
        }
    }

    /// The id of his pool, also while the data has lost that.
    pub fn pool_id(&self) -> &PoolId {
        &self.pool
    }

    /// What he draws from, unless the data has lost it.
    pub fn pool(&self) -> Option<&Pool> {
        self.definition.as_deref()
    }

    /// What he asks for one item of a ware. A placeholder has no price, and cannot be bought.
    pub fn costs(&self, data: &ItemData, ware: &Ware) -> Option<Vec<Cost>> {
        let price = ware.stack.price(data)?;
        let entry = self
            .pool()
            .and_then(|pool| pool.entries.iter().find(|it| it.item == ware.stack.item));
        Some(match ware.buy_back {
            Some(buy_back) => data.asking_price(buy_back.price, None),
            None => data.asking_price(price, entry),
        })
    }

    /// The gold among a ware's [`costs`](Self::costs).
    pub fn price(&self, data: &ItemData, ware: &Ware) -> Option<u32> {
        Some(gold_among(&self.costs(data, ware)?))
    }

    /// The stock's cells, row by row. It gains rows as buy-backs need them, until he restocks.
    pub fn stock(&self) -> &[Option<Ware>] {
        &self.cells
    }

    /// What a cell of the stock holds.
    pub fn ware(&self, at: StockIndex) -> Option<&Ware> {
        self.cells.get(at.get())?.as_ref()
    }

    /// The seconds, rounded up, until opening the window would draw new stock.
    pub fn seconds_to_restock(&self, now: Duration) -> u64 {
        let wait = Duration::from_secs(self.pool().map_or(0, |pool| pool.restock_seconds.into()));
        let left = self.last_draw.map_or(Duration::ZERO, |drawn| {
            drawn.saturating_add(wait).saturating_sub(now)
        });
        left.as_secs() + u64::from(left.subsec_nanos() > 0)
    }

    /// Call this when the shop's window opens. It draws new stock if that is due, and says if it
    /// did. `is_offered` is asked about each row of the pool's entries. A ware that is `always`
    /// there does not wait for a draw: it comes once it is offered.
    pub fn open(
        &mut self,
        data: &ItemData,
        now: Duration,
        is_offered: impl Fn(usize) -> bool,
    ) -> bool {
        if self.seconds_to_restock(now) == 0 {
            return self.restock(data, now, is_offered);
        }
        let pool = self.definition.clone();
        for (row, entry) in pool.iter().flat_map(|pool| &pool.entries).enumerate() {
            if entry.always
                && is_offered(row)
                && !self.stocked.contains(&entry.item)
                && let Some(offer) = data.roll_offer(entry, &mut self.rng)
            {
                self.put_out(offer);
            }
        }
        false
    }

    /// Draws new stock now, which ends all buy-backs. While the data has lost his pool he keeps
    /// what he has, and this returns false.
    pub fn restock(
        &mut self,
        data: &ItemData,
        now: Duration,
        is_offered: impl Fn(usize) -> bool,
    ) -> bool {
        let Some(pool) = &self.definition else {
            return false;
        };
        (self.cells, self.stocked) = (vec![None; GRID_CELLS], BTreeSet::new());
        for offer in data.draw_stock(pool, &mut self.rng, is_offered) {
            self.put_out(offer);
        }
        self.last_draw = Some(now);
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

    fn put_out(&mut self, stack: Stack) {
        if stack.count > 0
            && let Some(at) = self.free_cell()
        {
            self.stocked.insert(stack.item.clone());
            self.cells[at] = Some(Ware {
                stack,
                buy_back: None,
            });
        }
    }

    /// Follows new data. `pool` is what his pool is now, if it is still there.
    pub fn reload(&mut self, data: &ItemData, pool: Option<&Pool>) {
        self.definition = pool.cloned().map(Arc::new);
        if let Some(pool) = pool {
            self.pool = pool.id.clone();
        }
        let current = |id: &ItemId| data.items.current(id).clone();
        self.stocked = self.stocked.iter().map(current).collect();
        for ware in self.cells.iter_mut().flatten() {
            ware.stack.apply_renames(data);
        }
    }
}

pub(super) fn gold_among(costs: &[Cost]) -> u32 {
    let gold = costs
        .iter()
        .map(Cost::parts)
        .filter(|(item, _)| item.is_none());
    gold.fold(0, |sum, (_, amount)| sum.saturating_add(amount))
}
