//! Keeps a game winnable when the player sells or loses the tool that a scene gave them.
//!
//! After a while without it, or another as strong, it is back in its first place: the very one if
//! it lies somewhere in the world, and otherwise a new one. Each new one doubles the wait, so that
//! selling them is no living.

use serde::{Deserialize, Serialize};

use super::{ActorId, Cause, Event, Game, TICKS_A_SECOND};
use crate::{
    data::{Data, Item, Use},
    inventory::Stack,
    scene::Point,
};

/// A tool that lies this near the player, or its first place, is not lost.
const IN_SIGHT: f32 = 64.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Spare {
    pub stack: Stack,
    home: Point,
    /// The one that was last put there.
    laid: ActorId,
    /// For how many seconds the player has been without.
    missed: u32,
    /// How many new ones have been made.
    #[serde(default)]
    made: u32,
}

impl Spare {
    /// `None` unless it digs.
    pub fn new(stack: Stack, home: Point, laid: ActorId, data: &Data) -> Option<Self> {
        power(data.item(&stack.item)?)?;
        Some(Self {
            stack: stack.with_count(1),
            home,
            laid,
            missed: 0,
            made: 0,
        })
    }
}

fn power(item: &Item) -> Option<u32> {
    match item.r#use {
        Some(Use::Dig { power, .. }) => Some(power),
        _ => None,
    }
}

impl Game {
    pub(super) fn tick_spares(&mut self) {
        if !self.tick.is_multiple_of(TICKS_A_SECOND.into()) {
            return;
        }
        let mut spares = std::mem::take(&mut self.spares);
        for spare in &mut spares {
            spare.missed = if self.is_missed(spare) {
                spare.missed + 1
            } else {
                0
            };
            let wait = self.data.progression.spare_seconds;
            if spare.missed >= wait.saturating_mul(2u32.saturating_pow(spare.made)) {
                self.lay_spare(spare);
            }
        }
        self.spares = spares;
    }

    fn is_missed(&self, spare: &Spare) -> bool {
        let Some(needed) = self.data.item(&spare.stack.item).and_then(power) else {
            return false;
        };
        let in_sight = |at: Point| {
            at.distance(self.player.centre())
                .min(at.distance(spare.home))
                <= IN_SIGHT
        };
        !self.items.contains_key(&spare.laid)
            && !self.owned_items().any(|item| power(item) >= Some(needed))
            && !self
                .world_items()
                .any(|(stack, at)| stack.item == spare.stack.item && in_sight(at))
    }

    fn lay_spare(&mut self, spare: &mut Spare) {
        let lost = self
            .items
            .iter()
            .find(|(_, item)| item.stack.item == spare.stack.item);
        spare.laid = match lost.map(|(&id, _)| id) {
            Some(id) => id,
            None => {
                spare.made += 1;
                self.ledger.of(Cause::Spare).add_items(&spare.stack.item, 1);
                self.spawn_item(spare.stack.clone(), spare.home, Point::default())
            }
        };
        self.move_actor(spare.laid, spare.home);
        self.events.push(Event::SpareLaid(spare.stack.item.clone()));
    }
}
