//! What one merchant has in stock, and when he draws it afresh.

use rand::SeedableRng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::StockIndex;
use crate::{
    data::{Data, PoolId},
    inventory::{GRID_CELLS, Stack},
};

const TICKS_A_SECOND: u64 = crate::clock::TICKS_A_SECOND as u64;

/// One merchant's stock.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shop {
    pub(crate) pool: PoolId,
    pub(super) cells: [Option<Ware>; GRID_CELLS],
    rng: Pcg32,
    /// The tick of the last draw.
    drawn_at: Option<u64>,
    /// The number of sales to the merchant since the last draw. It tells which buy-back is oldest.
    pub(super) sales: u64,
}

/// A filled cell of the stock.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ware {
    pub stack: Stack,
    pub(super) buy_back: Option<BuyBack>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct BuyBack {
    /// What the merchant paid for each item.
    pub price: u32,
    pub sale: u64,
}

impl Ware {
    /// What the merchant asks for one item. A placeholder has no price, and cannot be bought.
    pub fn price(&self, data: &Data) -> Option<u32> {
        let item = self.stack.definition(data)?;
        Some(match self.buy_back {
            Some(buy_back) => buy_back.price,
            None => data.buy_price(item, &self.stack.quality),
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
            cells: Default::default(),
            rng: Pcg32::seed_from_u64(seed),
            drawn_at: None,
            sales: 0,
        }
    }

    pub fn pool(&self) -> &PoolId {
        &self.pool
    }

    /// The stock's cells, row by row.
    pub fn stock(&self) -> &[Option<Ware>; GRID_CELLS] {
        &self.cells
    }

    pub fn ware(&self, at: StockIndex) -> Option<&Ware> {
        self.cells[at.get()].as_ref()
    }

    /// What he would pay for one of these, if he takes them at all.
    pub fn offer_for(&self, data: &Data, stack: &Stack) -> Option<u32> {
        Some(data.sell_price(
            stack.definition(data)?,
            &stack.quality,
            data.pool(&self.pool)?,
        ))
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

    /// Call this when the shop's window opens. It draws new stock if that is due, and says if it
    /// did.
    pub fn open(&mut self, data: &Data, tick: u64) -> bool {
        self.seconds_to_restock(data, tick) == 0 && self.restock(data, tick)
    }

    /// Draws new stock now, which ends all buy-backs. While the data has lost his pool he keeps
    /// what he has, and this returns false.
    pub fn restock(&mut self, data: &Data, tick: u64) -> bool {
        let Some(pool) = data.pool(&self.pool) else {
            return false;
        };
        let mut offers = data.draw_stock(pool, &mut self.rng).into_iter();
        self.cells = std::array::from_fn(|_| {
            let offer = offers.find(|offer| offer.count > 0)?;
            let stack = Stack::new(offer.item, offer.count, offer.quality);
            Some(Ware {
                stack,
                buy_back: None,
            })
        });
        self.drawn_at = Some(tick);
        self.sales = 0;
        true
    }

    /// Follows the renames in new data.
    pub fn reload(&mut self, data: &Data) {
        if let Some(pool) = data.pool(&self.pool) {
            self.pool = pool.id.clone();
        }
        for ware in self.cells.iter_mut().flatten() {
            ware.stack.apply_renames(data);
        }
    }
}
