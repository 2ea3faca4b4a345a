//! One purchase or sale: every check first, then both sides change together.

use serde::{Deserialize, Serialize};

use super::{
    Shop, Ware,
    shop::{BuyBack, gold_among},
};
use crate::{
    data::{Cost, ItemData},
    inventory::{self, Amount, BagIndex, Inventory, Stack, StockIndex},
};

/// What the player asks of a merchant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trade {
    /// Buys from a cell of the stock.
    Buy(StockIndex, Amount),
    /// Sells from a cell of the bag.
    Sell(BagIndex, Amount),
}

/// A trade that was made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Receipt {
    /// Whether the player bought the goods. Otherwise they were sold.
    pub is_purchase: bool,
    /// What changed hands.
    pub goods: Stack,
    /// The gold that was paid for all of it.
    pub gold: u32,
    /// All that was paid for it, that gold too.
    pub paid: Vec<Cost>,
}

/// Why a trade was not made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TradeRefusal {
    /// The amount is zero.
    NoneAskedFor,
    /// The payment would pass the cap on gold.
    PurseFull,
    /// The stock can keep no more for buying back.
    StockFull,
    /// The data has lost his pool.
    NotBuying,
    /// He does not buy the item with this name. `wanted` is what he does buy, if that can be listed.
    NotWanted {
        /// The item's name.
        name: String,
        /// Each sort of goods, in the data's own words.
        wanted: Vec<String>,
    },
    /// The bag or the cell is the cause.
    Inventory(inventory::Refusal),
}

impl From<inventory::Refusal> for TradeRefusal {
    fn from(refusal: inventory::Refusal) -> Self {
        Self::Inventory(refusal)
    }
}

impl Shop {
    /// Makes a trade whole, or refuses it and changes nothing.
    pub fn trade(
        &mut self,
        data: &ItemData,
        inventory: &mut Inventory,
        trade: Trade,
    ) -> Result<Receipt, TradeRefusal> {
        match trade {
            Trade::Buy(_, Amount::UpTo(0)) | Trade::Sell(_, Amount::UpTo(0)) => {
                Err(TradeRefusal::NoneAskedFor)
            }
            Trade::Buy(at, amount) => self.buy(data, inventory, at, amount),
            Trade::Sell(at, amount) => self.sell(data, inventory, at, amount),
        }
    }

    /// What a trade would come to, without making it.
    pub fn preview(
        &self,
        data: &ItemData,
        inventory: &Inventory,
        trade: Trade,
    ) -> Result<Receipt, TradeRefusal> {
        self.clone().trade(data, &mut inventory.clone(), trade)
    }

    fn buy(
        &mut self,
        data: &ItemData,
        inventory: &mut Inventory,
        at: StockIndex,
        amount: Amount,
    ) -> Result<Receipt, TradeRefusal> {
        let costs = self.ware(at).and_then(|ware| self.costs(data, ware));
        let cell = self
            .cells
            .get_mut(at.get())
            .ok_or(inventory::Refusal::NoSuchCell)?;
        let ware = cell.as_mut().ok_or(inventory::Refusal::Empty)?;
        let costs =
            costs.ok_or_else(|| inventory::Refusal::Placeholder(ware.stack.name(data).into()))?;
        let affordable = inventory.times_affordable(data, &costs)?;
        let room = inventory.room_for(data, &ware.stack);
        if room == 0 {
            return Err(inventory.no_room_for(data, &ware.stack).into());
        }
        let goods = ware
            .stack
            .with_count(amount.of(ware.stack.count).min(affordable).min(room));
        let paid = Vec::from_iter(costs.iter().map(|it| it.times(goods.count)));
        inventory.pay_for(data, goods.clone(), &paid)?;
        ware.stack.count -= goods.count;
        cell.take_if(|ware| ware.stack.count == 0);
        Ok(Receipt {
            is_purchase: true,
            goods,
            gold: gold_among(&paid),
            paid,
        })
    }

    fn sell(
        &mut self,
        data: &ItemData,
        inventory: &mut Inventory,
        at: BagIndex,
        amount: Amount,
    ) -> Result<Receipt, TradeRefusal> {
        let item = inventory.usable(data, at)?;
        let stack = inventory.stack(at).ok_or(inventory::Refusal::Empty)?;
        if stack.locked {
            return Err(inventory::Refusal::Locked(item.name.clone()).into());
        }
        let price = self.quote(data, stack)?;
        let payable = how_many(inventory.room_for_gold(data), price);
        if payable == 0 {
            return Err(TradeRefusal::PurseFull);
        }
        let goods = stack.with_count(amount.of(stack.count).min(payable));
        let gold = price * goods.count;
        self.keep_for_buy_back(goods.clone(), price)?;
        inventory.hand_over(data, at, goods.count, gold);
        Ok(Receipt {
            is_purchase: false,
            goods,
            gold,
            paid: vec![Cost::Gold { amount: gold }],
        })
    }

    /// Keeps what was sold for buying back, with more of the same or in a cell of its own. It never
    /// joins his own wares, and displaces nothing.
    fn keep_for_buy_back(&mut self, mut stack: Stack, price: u32) -> Result<(), TradeRefusal> {
        let buy_back = Some(BuyBack { price });
        let joined = self.cells.iter().enumerate().find_map(|(at, ware)| {
            let ware = ware
                .as_ref()
                .filter(|it| it.buy_back == buy_back && it.stack.is_like(&stack))?;
            Some((at, ware.stack.count.checked_add(stack.count)?))
        });
        let (at, count) = joined
            .or_else(|| Some((self.free_cell()?, stack.count)))
            .ok_or(TradeRefusal::StockFull)?;
        stack.count = count;
        self.cells[at] = Some(Ware { stack, buy_back });
        Ok(())
    }
}

/// How many items a sum of gold pays for at a price.
fn how_many(gold: u32, price: u32) -> u32 {
    gold.checked_div(price).unwrap_or(u32::MAX)
}
