//! Keeps a game winnable when the player sells or loses a digging tool that the scene gave them.
//!
//! After the player has gone a while without it, or another as strong, it is put back where the
//! scene had it. If it lies somewhere in the world it is moved, and otherwise a new one is made.
//! Each new one doubles the wait, so that selling them is no way to earn gold.

use overburden_data::Data;
use overburden_inventory::Stack;
use overburden_sand::Point;
use serde::{Deserialize, Serialize};

use super::{
    ActorId, Cause, Entities, Event, PlayContext, abilities::dig_power, world_item::WorldItems,
};
use crate::clock::TICKS_A_SECOND;

/// A tool that lies this near the player, or its first place, is not lost.
const IN_SIGHT: f32 = 64.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct LostTools(Vec<WatchedTool>);

#[derive(Clone, Debug, Serialize, Deserialize)]
struct WatchedTool {
    stack: Stack,
    home: Point,
    /// The world item that was last put at `home`.
    world_item: ActorId,
    /// For how many seconds the tool has been lost.
    missed: u32,
    /// How many new ones have been made.
    made: u32,
}

impl LostTools {
    /// Watches an item that the scene has placed, if it is one that digs.
    pub fn watch(&mut self, stack: &Stack, home: Point, world_item: ActorId, data: &Data) {
        if dig_power(data.item(&stack.item)).is_some() {
            self.0.push(WatchedTool {
                stack: stack.with_count(1),
                home,
                world_item,
                missed: 0,
                made: 0,
            });
        }
    }

    /// Stops watching the tool that the scene had at a place.
    pub fn forget(&mut self, home: Point) {
        self.0.retain(|tool| tool.home != home);
    }

    pub fn reload(&mut self, data: &Data) {
        (self.0.iter_mut()).for_each(|tool| tool.stack.apply_renames(data));
    }

    pub fn tick(&mut self, ctx: &mut PlayContext, entities: &mut Entities) {
        if !ctx.tick.is_multiple_of(TICKS_A_SECOND.into()) {
            return;
        }
        let wait = ctx.data.progression.spare_seconds;
        for tool in &mut self.0 {
            let is_lost = tool.is_lost(ctx, entities);
            tool.missed = if is_lost { tool.missed + 1 } else { 0 };
            if tool.missed >= wait.saturating_mul(2u32.saturating_pow(tool.made)) {
                tool.put_back(ctx, &mut entities.items);
            }
        }
    }
}

impl WatchedTool {
    fn is_lost(&self, ctx: &PlayContext, Entities { items, chests, .. }: &Entities) -> bool {
        let (item, player) = (&self.stack.item, ctx.player.centre());
        let needed = dig_power(ctx.data.item(item));
        let in_sight = |at: Point| at.distance(player).min(at.distance(self.home)) <= IN_SIGHT;
        needed.is_some()
            && items.actor(self.world_item).is_none()
            && !ctx.owned_items().any(|it| dig_power(Some(it)) >= needed)
            && !chests.stacks().any(|it| it.item == *item)
            && !(items.iter()).any(|(_, stack, at)| stack.item == *item && in_sight(at))
    }

    fn put_back(&mut self, ctx: &mut PlayContext, items: &mut WorldItems) {
        let item = &self.stack.item;
        let lying = items.iter().find(|(_, stack, _)| stack.item == *item);
        self.world_item = lying.map(|(id, ..)| id).unwrap_or_else(|| {
            self.made += 1;
            ctx.ledger.of(Cause::LostTool).add_items(item, 1);
            items.spawn(ctx, self.stack.clone(), self.home, Point::default(), None)
        });
        items.put(self.world_item, self.home, &mut ctx.terrain);
        ctx.events.push(Event::LostToolReturned(item.clone()));
    }
}
