//! Items that act once a swing: weapons, potions, dynamite, ore that is poured, and anything that
//! is put into a machine or bucket.

use crate::{
    data::{Goods, MaterialId, Use},
    inventory::Stack,
    play::{Cause, Event, Game, Refusal},
    scene::{Area, Point},
};

/// Seconds between items fed by hand.
const FEEDING: f32 = 0.12;
/// How hard a digging tool knocks a creature back, in cells a second.
const TOOL_KNOCKBACK: f32 = 40.0;

impl Game {
    pub(super) fn use_equipped(&mut self, cursor: Point) -> Result<(), Refusal> {
        if self.hand.swing.is_some() {
            return Ok(());
        }
        let data = self.data.clone();
        let Some(item) = self.equipped().and_then(|item| data.item(&item.id)) else {
            return Ok(());
        };
        let cooldown = match item.r#use {
            Some(Use::Strike {
                reach,
                cooldown,
                knockback,
            }) => {
                self.strike(cursor, reach, knockback);
                cooldown
            }
            Some(Use::Heal { amount, cooldown }) => {
                if self.player.wounds <= 0.0 {
                    return Err(Refusal::Unhurt);
                }
                self.use_up_equipped(Cause::Use);
                self.heal(amount);
                cooldown
            }
            Some(Use::Pour {
                ref material,
                cooldown,
                ..
            }) => {
                self.pour(material, cursor)?;
                cooldown
            }
            Some(Use::Blast {
                fuse,
                cooldown,
                reach,
                ..
            }) => {
                self.throw_charge(&item.id, fuse, self.within_reach(cursor, reach));
                self.use_up_equipped(Cause::Use);
                cooldown
            }
            _ => return Ok(()),
        };
        self.hand.try_swing(cooldown);
        Ok(())
    }

    /// Hits every creature in reach that is not behind the player.
    fn strike(&mut self, cursor: Point, reach: u32, knockback: f32) {
        self.events.push(Event::Swung);
        let centre = self.player.centre();
        self.player.facing = self.player.facing.towards(cursor.x - centre.x);
        let side = self.player.facing.sign();
        let is_hit = |body: Area| {
            let nearest = body.nearest(centre);
            centre.distance(nearest) <= reach as f32 && (nearest.x - centre.x) * side >= 0.0
        };
        self.hit_creatures(is_hit, self.stats().attack.max(1) as u32, centre, knockback);
    }

    /// A digging tool that has an attack stat also hits creatures that are under the cursor and
    /// no further off than the disc is wide.
    pub(super) fn strike_in_passing(&mut self, cursor: Point, radius: u32) {
        let (centre, attack) = (self.player.centre(), self.stats().attack);
        let near = self.player.body.area.grown(2 * radius as i32);
        let is_hit = |body: Area| {
            body.overlaps(near) && body.nearest(cursor).distance(cursor) <= radius as f32
        };
        if attack > 0 {
            self.hit_creatures(is_hit, attack as u32, centre, TOOL_KNOCKBACK);
        }
    }

    fn pour(&mut self, material: &MaterialId, cursor: Point) -> Result<(), Refusal> {
        if !self.is_in_reach(cursor) {
            return Err(Refusal::OutOfReach);
        }
        let pocket = self
            .data
            .material(material)
            .and_then(|material| material.pocket.as_ref());
        let (Some(count), Some(grain)) = (
            pocket.map(|pocket| pocket.grains),
            self.terrain.grain_of(material),
        ) else {
            return Ok(());
        };
        self.use_up_equipped(Cause::Pouring);
        self.ledger
            .of(Cause::Pouring)
            .add_grains(material, count.into());
        let at = self.open_cell_towards_player(cursor);
        self.terrain
            .put(at, std::iter::repeat_n(grain, count as usize));
        self.events.push(Event::Poured);
        Ok(())
    }

    /// Whether a machine or bucket at a point would take one of the equipped item.
    pub(super) fn can_feed(&self, at: Point) -> bool {
        let goods = self
            .inventory
            .equipped_stack(&self.data)
            .and_then(|stack| self.as_goods(stack));
        let wanted = self
            .receiver_at(at)
            .zip(goods)
            .is_some_and(|(to, goods)| self.appetite(to, &goods) > 0);
        wanted && self.is_in_reach(at)
    }

    pub(super) fn feed_by_hand(&mut self, at: Point) {
        let Some(receiver) = self.receiver_at(at).filter(|_| self.can_feed(at)) else {
            return;
        };
        if !self.hand.try_swing(FEEDING) {
            return;
        }
        if let Some(Stack { item, .. }) = self.inventory.use_up_equipped(&self.data) {
            self.feed(receiver, &Goods::Item(item), 1);
            self.events.push(Event::Fed);
        }
    }

    fn use_up_equipped(&mut self, cause: Cause) {
        if let Some(Stack { item, .. }) = self.inventory.use_up_equipped(&self.data) {
            self.ledger.of(cause).add_items(&item, -1);
        }
    }
}
