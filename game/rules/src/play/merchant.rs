//! Merchants as they stand in the world, and opening and closing their shops.

use std::collections::BTreeMap;

use overburden_data::{Data, MerchantTerms};
use overburden_inventory::{Pool, PoolId, Shop, Trade};
use overburden_sand::{Area, Facing, Point};
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    Actor, ActorId, ActorKind, Body, Cause, Entities, Event, PlayContext, Pose, Refusal, Terrain,
    behaviour::{Situation, roll},
};
use crate::{clock::time_of, scene::MerchantFields};

const SIZE: (i32, i32) = (8, 18);
/// The room that is kept free of structures for his stall, with him in the middle of its floor.
const STALL: (i32, i32) = (56, 44);
/// How far beyond a merchant's range a belt or a fall can take the player before the shop closes.
const LEEWAY: f32 = 48.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Merchants {
    all: BTreeMap<ActorId, Merchant>,
    /// The merchant whose shop is open.
    trading: Option<ActorId>,
    /// The shops of merchants who have left the scene, as one from a mod does when it is switched off.
    shops_away: Vec<Shop>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Merchant {
    shop: Shop,
    range: f32,
    body: Body,
}

impl Merchants {
    /// If a merchant with this pool has left, the new one takes over his stock.
    pub fn add(
        &mut self,
        ctx: &mut PlayContext,
        fields: &MerchantFields,
        centre: Point,
    ) -> ActorId {
        let (id, range) = (ctx.new_actor(), fields.range);
        let pool = ctx.data.pools.current(&fields.pool);
        let shop = match self
            .shops_away
            .iter()
            .position(|shop| shop.pool_id() == pool)
        {
            Some(away) => self.shops_away.remove(away),
            None => Shop::new(&pool_named(&ctx.data, pool), ctx.rng.r#gen()),
        };
        let body = Body::placed(centre, SIZE, &ctx.terrain);
        self.all.insert(id, Merchant { shop, range, body });
        id
    }

    pub fn remove(&mut self, id: ActorId, events: &mut Vec<Event>) {
        if self.trading == Some(id) {
            self.close(events);
        }
        self.shops_away
            .extend(self.all.remove(&id).map(|it| it.shop));
    }

    /// A merchant who is given another pool keeps his stock until he next restocks.
    pub fn set_fields(&mut self, data: &Data, id: ActorId, fields: &MerchantFields) {
        if let Some(merchant) = self.all.get_mut(&id) {
            merchant.range = fields.range;
            merchant
                .shop
                .reload(data, Some(&pool_named(data, &fields.pool)));
        }
    }

    pub fn pool_of(&self, id: ActorId) -> Option<&PoolId> {
        Some(self.all.get(&id)?.shop.pool_id())
    }

    pub fn ids(&self) -> impl Iterator<Item = ActorId> {
        self.all.keys().copied()
    }

    pub fn actor(&self, id: ActorId, player: Point) -> Option<Actor<'_>> {
        let mut actor = self.all.get(&id)?.body.actor(id, ActorKind::Merchant);
        (actor.facing, actor.pose) = (Facing::Left.towards(player.x - actor.centre.x), Pose::Idle);
        Some(actor)
    }

    pub fn bodies_mut(&mut self) -> impl Iterator<Item = &mut Body> {
        self.all.values_mut().map(|merchant| &mut merchant.body)
    }

    pub fn put(&mut self, id: ActorId, centre: Point, terrain: &Terrain) {
        (self.all.entry(id)).and_modify(|merchant| merchant.body.put(centre, terrain));
    }

    pub fn has_stall_in(&self, area: Area) -> bool {
        self.all.values().any(|Merchant { body, .. }| {
            let (left, floor) = (body.area.x + (SIZE.0 - STALL.0) / 2, body.area.bottom());
            Area::new(left, floor - STALL.1, STALL.0, STALL.1).overlaps(area)
        })
    }

    /// The nearest merchant who has the player within his range.
    pub fn in_range(&self, player: Point) -> Option<ActorId> {
        let far = |merchant: &Merchant| merchant.body.centre().distance(player);
        let near = self.all.iter().filter(|(_, it)| far(it) <= it.range);
        Some(*near.min_by(|a, b| far(a.1).total_cmp(&far(b.1)))?.0)
    }

    pub fn open_shop(&self) -> Option<&Shop> {
        Some(&self.all.get(&self.trading?)?.shop)
    }

    /// Opens the shop without a restock, so that the buy-backs are still there.
    pub fn resume(&mut self, ctx: &mut PlayContext) -> Result<(), Refusal> {
        if self.trading.is_none() {
            self.trading = Some(
                self.in_range(ctx.player.centre())
                    .ok_or(Refusal::NoMerchant)?,
            );
            ctx.events.push(Event::ShopOpened);
        }
        Ok(())
    }

    pub fn close(&mut self, events: &mut Vec<Event>) {
        events.extend(self.trading.take().map(|_| Event::ShopClosed));
    }

    pub fn trade(&mut self, ctx: &mut PlayContext, trade: Trade) -> Result<(), Refusal> {
        let shop = self.open_shop_mut()?;
        let receipt = shop.trade(&ctx.data, &mut ctx.inventory, trade)?;
        let gained = if receipt.is_purchase { 1 } else { -1 };
        let entry = ctx.ledger.of(Cause::Trade);
        entry.add_items(&receipt.goods.item, gained * i64::from(receipt.goods.count));
        for cost in &receipt.paid {
            match cost.parts() {
                (Some(item), count) => entry.add_items(item, -gained * i64::from(count)),
                (None, gold) => entry.gold -= gained * i64::from(gold),
            }
        }
        ctx.events.push(Event::Traded(receipt));
        Ok(())
    }

    pub fn reload(&mut self, data: &Data) {
        for shop in self
            .all
            .values_mut()
            .map(|it| &mut it.shop)
            .chain(&mut self.shops_away)
        {
            shop.reload(data, data.pool(shop.pool_id()));
        }
    }

    pub fn tick(&mut self, ctx: &mut PlayContext) {
        let (player, open) = (
            ctx.player.centre(),
            self.trading.and_then(|id| self.all.get(&id)),
        );
        if open.is_some_and(|open| open.body.centre().distance(player) > open.range + LEEWAY) {
            self.close(&mut ctx.events);
        }
        let gait = ctx.player.gait(&ctx.data.tuning, 0);
        self.bodies_mut()
            .for_each(|body| body.stand(&ctx.terrain, gait));
    }

    fn open_shop_mut(&mut self) -> Result<&mut Shop, Refusal> {
        let merchant = self.trading.and_then(|id| self.all.get_mut(&id));
        Ok(&mut merchant.ok_or(Refusal::NoMerchant)?.shop)
    }
}

/// A scene that names a pool which the data lacks cannot be played, so the empty one is never seen.
fn pool_named(data: &Data, id: &PoolId) -> Pool {
    data.pool(id).cloned().unwrap_or_else(|| Pool {
        id: id.clone(),
        ..Pool::default()
    })
}

impl Entities {
    /// Opens the shop of the merchant who is in range, and restocks it if that is due.
    pub fn open_shop(&mut self, ctx: &mut PlayContext) -> Result<(), Refusal> {
        if self.merchants.trading.is_some() {
            return Ok(());
        }
        self.merchants.resume(ctx)?;
        let (shop, now) = (
            self.merchants.open_shop().ok_or(Refusal::NoMerchant)?,
            time_of(ctx.tick),
        );
        let offered = self.offered_rows(ctx, shop, shop.seconds_to_restock(now) == 0);
        if self
            .merchants
            .open_shop_mut()?
            .open(&ctx.data, now, |row| offered[row])
        {
            ctx.events.push(Event::Restocked);
        }
        Ok(())
    }

    pub fn restock(&mut self, ctx: &mut PlayContext) {
        let offered = Vec::from_iter(
            self.merchants
                .all
                .values()
                .map(|it| self.offered_rows(ctx, &it.shop, true)),
        );
        for (merchant, offered) in self.merchants.all.values_mut().zip(offered) {
            merchant
                .shop
                .restock(&ctx.data, time_of(ctx.tick), |row| offered[row]);
        }
        ctx.events.push(Event::Restocked);
    }

    /// Whether the conditions of each row of the shop's pool hold. A `Chance` is rolled only for a
    /// restock, so that opening the shop again and again gains nothing.
    fn offered_rows(&self, ctx: &mut PlayContext, shop: &Shop, is_restock: bool) -> Vec<bool> {
        let wares = shop.pool().into_iter().flat_map(MerchantTerms::wares);
        wares
            .map(|(_, when)| {
                (is_restock || !when.iter().any(|it| it.is_random())) && roll(ctx, self, when)
            })
            .collect()
    }

    /// Gives the open shop the prices whose conditions hold now.
    pub fn follow_prices(&mut self, ctx: &PlayContext) -> Option<()> {
        let (pool, now) = (
            ctx.data.pool(self.merchants.open_shop()?.pool_id())?,
            Situation {
                ctx,
                entities: self,
            },
        );
        let priced = MerchantTerms::priced(pool, |when| now.holds(when))?;
        let shop = self.merchants.open_shop_mut().ok()?;
        (shop.pool() != Some(&priced)).then(|| shop.reload(&ctx.data, Some(&priced)))
    }
}
