//! Which hint to show. Once the player has done what a hint asks, it never comes back, whether or
//! not it was ever shown.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{
    Context, Event, bucket::Buckets, building::Building, creature::Creatures, hand::Hand,
    merchant::Merchants,
};
use crate::data::{Cue, Hint, WornSlot};

/// The ids of the hints that are done with.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Hints(BTreeSet<String>);

/// The parts of the game that a hint's cues can ask about.
pub(super) struct Situation<'a> {
    pub ctx: &'a Context,
    pub hand: &'a Hand,
    pub buckets: &'a Buckets,
    pub building: &'a Building,
    pub merchants: &'a Merchants,
    pub creatures: &'a Creatures,
}

impl Hints {
    pub fn current<'a>(&self, now: &Situation<'a>) -> Option<&'a Hint> {
        let applies = |hint: &&Hint| hint.when.iter().all(|cue| now.meets(cue, &[]));
        self.open(now.ctx).find(applies)
    }

    /// The ids of the open hints that these events, or the situation itself, complete.
    pub fn completed_by(&self, now: &Situation, events: &[Event]) -> Vec<String> {
        let completed = self.open(now.ctx).filter(|it| now.meets(&it.until, events));
        completed.map(|hint| hint.id.clone()).collect()
    }

    pub fn retire(&mut self, ids: Vec<String>) {
        self.0.extend(ids);
    }

    fn open<'a>(&self, ctx: &'a Context) -> impl Iterator<Item = &'a Hint> {
        let hints = ctx.data.progression.hints.iter();
        hints.filter(|hint| !self.0.contains(&hint.id))
    }
}

impl Situation<'_> {
    fn meets(&self, cue: &Cue, events: &[Event]) -> bool {
        let ctx = self.ctx;
        let (data, inventory, player) = (&ctx.data, &ctx.inventory, &ctx.player);
        let happened = |is_it: fn(&Event) -> bool| events.iter().any(is_it);
        match cue {
            Cue::Level { number } => {
                (self.buckets.current_goal(ctx)).is_some_and(|goal| goal.level == *number)
            }
            Cue::Has { item } => {
                inventory.is_available(data, item) || ctx.owned_items().any(|it| it.id == *item)
            }
            Cue::Holds { item } => ctx.equipped().is_some_and(|held| held.id == *item),
            Cue::Built { item } => self.building.structures().counts().contains_key(item),
            Cue::CanWear => (inventory.bag().iter().flatten())
                .any(|stack| data.item(&stack.item).is_some_and(|it| it.worn.is_some())),
            Cue::Wears => WornSlot::ALL.iter().any(|&it| inventory.worn(it).is_some()),
            Cue::Carries => !self.hand.carried().is_empty(),
            Cue::Wounded => player.wounds() * 3.0 >= ctx.health().max as f32,
            Cue::Swims => player.is_swimming(),
            Cue::SwimsUp => player.is_swimming() && player.body().velocity.y < 0.0,
            Cue::NearMerchant => self.merchants.in_range(player.centre()).is_some(),
            Cue::Chased => self.creatures.is_any_attacking(data),
            Cue::Trades => self.merchants.open_shop().is_some(),
            Cue::Jumped => events.contains(&Event::Jumped),
            Cue::Dug => happened(|event| matches!(event, Event::Dug { .. })),
            Cue::Mined => happened(|event| matches!(event, Event::Dug { hard: true, .. })),
            Cue::Filled => happened(|event| matches!(event, Event::Filled { .. })),
            Cue::Pocketed => events.contains(&Event::Pocketed),
            Cue::Turned => events.contains(&Event::Turned),
            Cue::Removed => happened(|it| matches!(it, Event::Removed { .. } | Event::Undone)),
            Cue::Inspected => happened(|event| matches!(event, Event::MachineClicked(_))),
            Cue::Crafted => happened(|event| matches!(event, Event::Crafted { .. })),
            Cue::Struck => happened(|event| matches!(event, Event::Hit { .. })),
            Cue::Healed => happened(|event| matches!(event, Event::Healed { .. })),
            Cue::Threw => events.contains(&Event::Threw),
        }
    }
}
