//! Merchants as they stand in the world, and opening and closing their shops.

use serde::{Deserialize, Serialize};

use super::{
    Actor, ActorId, ActorKind, Cause, Event, Facing, Game, Refusal,
    body::{Body, Gait},
    terrain::Terrain,
};
use crate::{
    scene::{MerchantFields, Point},
    trade::{Receipt, Shop, Trade},
};

const SIZE: (i32, i32) = (8, 18);

/// How much further than his range the player can drift, on a belt or in a fall, with his shop open.
const LEEWAY: f32 = 48.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Merchant {
    pub shop: Shop,
    pub range: f32,
    body: Body,
}

impl Merchant {
    pub fn new(fields: &MerchantFields, centre: Point, seed: u64, terrain: &Terrain) -> Self {
        let mut merchant = Self {
            shop: Shop::new(fields.pool.clone(), seed),
            range: fields.range,
            body: Body::new(centre, SIZE),
        };
        merchant.put(centre, terrain);
        merchant
    }

    pub fn actor(&self, id: ActorId, player: Point) -> Actor<'_> {
        let centre = self.body.centre();
        Actor {
            facing: Facing::Left.towards(player.x - centre.x),
            ..Actor::new(id, ActorKind::Merchant, centre, SIZE)
        }
    }

    pub fn put(&mut self, centre: Point, terrain: &Terrain) {
        self.body.put(centre, terrain);
    }
}

impl Game {
    /// The nearest merchant that the player stands beside.
    pub fn merchant_in_range(&self) -> Option<ActorId> {
        let far = |merchant: &Merchant| merchant.body.centre().distance(self.player.centre());
        let near = self
            .merchants
            .iter()
            .filter(|(_, merchant)| far(merchant) <= merchant.range);
        near.min_by(|a, b| far(a.1).total_cmp(&far(b.1)))
            .map(|(&id, _)| id)
    }

    /// The shop whose window is open.
    pub fn shop(&self) -> Option<&Shop> {
        Some(&self.merchants.get(&self.trading?)?.shop)
    }

    /// Returns false if the actor is no merchant.
    pub(super) fn dismiss_merchant(&mut self, id: ActorId) -> bool {
        if self.trading == Some(id) {
            self.close_shop();
        }
        self.merchants.remove(&id).is_some()
    }

    pub(super) fn open_shop(&mut self) -> Result<(), Refusal> {
        if self.trading.is_some() {
            return Ok(());
        }
        let id = self.merchant_in_range().ok_or(Refusal::NoMerchant)?;
        if self
            .merchants
            .get_mut(&id)
            .is_some_and(|merchant| merchant.shop.open(&self.data, self.tick))
        {
            self.events.push(Event::Restocked);
        }
        self.trading = Some(id);
        self.events.push(Event::ShopOpened);
        Ok(())
    }

    pub(super) fn close_shop(&mut self) {
        if self.trading.take().is_some() {
            self.events.push(Event::ShopClosed);
        }
    }

    pub(super) fn trade(&mut self, trade: Trade) -> Result<(), Refusal> {
        let merchant = self
            .trading
            .and_then(|id| self.merchants.get_mut(&id))
            .ok_or(Refusal::NoMerchant)?;
        let receipt = merchant
            .shop
            .trade(&self.data, &mut self.inventory, trade)?;
        let (goods, gold, gained) = match &receipt {
            Receipt::Bought { goods, gold } => (goods, *gold, 1),
            Receipt::Sold { goods, gold } => (goods, *gold, -1),
        };
        let entry = self.ledger.of(Cause::Trade);
        entry.add_items(&goods.item, gained * i64::from(goods.count));
        entry.gold -= gained * i64::from(gold);
        self.events.push(Event::Traded(receipt));
        Ok(())
    }

    pub(super) fn restock(&mut self) {
        for merchant in self.merchants.values_mut() {
            merchant.shop.restock(&self.data, self.tick);
        }
        self.events.push(Event::Restocked);
    }

    pub(super) fn tick_merchants(&mut self) {
        let open = self.trading.and_then(|id| self.merchants.get(&id));
        if open.is_some_and(|open| {
            open.body.centre().distance(self.player.centre()) > open.range + LEEWAY
        }) {
            self.close_shop();
        }
        let gait = Gait::passive(self.player.fields.gravity, 0);
        for merchant in self.merchants.values_mut() {
            if merchant.body.grounded {
                merchant.body.velocity.x = 0.0;
            }
            if !merchant.body.is_at_rest(&self.terrain) {
                merchant.body.advance(&self.terrain, gait);
            }
        }
    }
}
