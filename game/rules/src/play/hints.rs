//! Which hint to show: the first in the data that applies and is not done with, as a rule.
//!
//! Once the player has done what a hint asks, it never comes back, whether or not it was ever
//! shown. A passing hint is one that a passing state calls up, such as a wound or a merchant near
//! by, and all others are lessons. A passing hint hides a lesson for only a few seconds, and in the
//! first level only if the player is in danger. A passing hint is hidden
//! after a while, and a lesson ends with the level in which it was shown.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use overburden_data::{Cue, Hint, StructureWindow};
use serde::{Deserialize, Serialize};

use super::{Entities, Event, PlayContext, hand::Hand};
use crate::clock::ticks;

/// The seconds for which a passing hint may hide another.
const PASSING_SECONDS: f32 = 6.0;
/// The seconds for which it is shown when there is no other.
const LONGEST_PASSING: f32 = 20.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Hints {
    /// The ids of the hints that are done with.
    followed: BTreeSet<String>,
    /// The tick at which each passing hint came up, for as long as it applies.
    shown_since: BTreeMap<String, u64>,
    /// The lessons that have been shown in this level.
    lessons: BTreeSet<String>,
}

/// The parts of the game that a cue can ask about.
pub(super) struct Situation<'a> {
    pub ctx: &'a PlayContext,
    pub hand: &'a Hand,
    pub entities: &'a Entities,
}

impl Hints {
    pub fn current<'a>(&self, now: &Situation<'a>) -> Option<&'a Hint> {
        let has_passed = |hint: &Hint| self.has_been_up_for(hint, LONGEST_PASSING, now);
        let applying = self
            .open(now.ctx)
            .filter(|hint| now.calls_for(hint) && !has_passed(hint));
        applying.min_by_key(|hint| self.gives_way(hint, now))
    }

    pub fn known<'a>(&self, now: &Situation<'a>) -> Vec<&'a Hint> {
        let all = now.ctx.data.progression.hints.iter();
        all.filter(|hint| self.followed.contains(&hint.id) || now.calls_for(hint))
            .collect()
    }

    /// Retires the hints that these events, or the situation itself, complete.
    pub fn update(&mut self, now: &Situation, events: &[Event]) {
        let all = &now.ctx.data.progression.hints;
        if events
            .iter()
            .any(|it| matches!(it, Event::LevelDone(_) | Event::OrderDone { .. }))
        {
            self.followed.append(&mut self.lessons);
        }
        let is_done = |hint: &&Hint| {
            let mut cues = [&hint.until].into_iter().chain(&hint.or_until);
            cues.any(|cue| now.has_done(cue, events))
        };
        let mut done: Vec<&Hint> = self.open(now.ctx).filter(is_done).collect();
        while !done.is_empty() {
            self.followed
                .extend(done.iter().map(|hint| hint.id.clone()));
            done = self
                .open(now.ctx)
                .filter(|hint| self.is_overtaken(hint, all))
                .collect();
        }

        let applies = |id: &str| all.iter().any(|hint| hint.id == id && now.calls_for(hint));
        self.shown_since.retain(|id, _| applies(id));
        match self.current(now) {
            Some(hint) if is_passing(hint) => {
                _ = self
                    .shown_since
                    .entry(hint.id.clone())
                    .or_insert(now.ctx.tick)
            }
            Some(Hint { id, until, .. })
                if !matches!(until, Cue::Level { .. } | Cue::Completed { .. })
                    && !self.lessons.contains(id) =>
            {
                self.lessons.insert(id.clone());
            }
            _ => {}
        }
    }

    fn has_been_up_for(&self, hint: &Hint, seconds: f32, now: &Situation) -> bool {
        (self.shown_since.get(&hint.id))
            .is_some_and(|since| now.ctx.tick >= since + u64::from(ticks(seconds)))
    }

    fn open<'a>(&self, ctx: &'a PlayContext) -> impl Iterator<Item = &'a Hint> {
        let hints = ctx.data.progression.hints.iter();
        hints.filter(|hint| !self.followed.contains(&hint.id))
    }

    /// Whether a hint only leads to others that are done with, as "take up the shovel" does once
    /// the player has dug with something else.
    fn is_overtaken(&self, hint: &Hint, all: &[Hint]) -> bool {
        let mut next = all
            .iter()
            .filter(|it| it.when.contains(&hint.until))
            .peekable();
        matches!(hint.until, Cue::Has { .. } | Cue::Holds { .. })
            && next.peek().is_some()
            && next.all(|it| self.followed.contains(&it.id))
    }

    /// Whether a hint is shown only if there is no other.
    fn gives_way(&self, hint: &Hint, now: &Situation) -> bool {
        let is_danger = |cue: &Cue| matches!(cue, Cue::Wounded | Cue::Chased | Cue::Swims);
        let is_first_level = || {
            now.entities
                .buckets
                .goals(&now.ctx.data)
                .all(|goal| !goal.done)
        };
        is_passing(hint)
            && (self.has_been_up_for(hint, PASSING_SECONDS, now)
                || !hint.when.iter().any(is_danger) && is_first_level())
    }
}

fn is_passing(hint: &Hint) -> bool {
    let is_progress = |cue: &Cue| {
        matches!(
            cue,
            Cue::Level { .. }
                | Cue::Completed { .. }
                | Cue::Has { .. }
                | Cue::Holds { .. }
                | Cue::Built { .. }
        )
    };
    !hint.when.iter().all(is_progress)
}

impl Situation<'_> {
    /// The cues of the merchants' wares that hold now.
    pub fn ware_cues(&self) -> HashSet<Cue> {
        let cues = self.entities.merchants.cues();
        cues.filter(|cue| self.meets(cue, &[])).cloned().collect()
    }

    /// A hint that sends the player to the inventory for an item waits while that is on the hotbar.
    fn calls_for(&self, hint: &Hint) -> bool {
        let is_at_hand = || {
            let mut slots = self.ctx.inventory.slots(&self.ctx.data).flatten();
            matches!(&hint.until, Cue::Holds { item }
                if hint.text.contains("{inventory}") && slots.any(|slot| slot.item == item))
        };
        hint.when.iter().all(|cue| self.meets(cue, &[])) && !is_at_hand()
    }

    /// Whether a cue holds, or the player is plainly past it.
    fn has_done(&self, cue: &Cue, events: &[Event]) -> bool {
        let is_past = match cue {
            Cue::Level { number } => {
                let mut goals = self.entities.buckets.goals(&self.ctx.data);
                let current = self.entities.buckets.current_goal(self.ctx);
                current.map_or_else(|| goals.any(|goal| goal.done), |goal| goal.level > *number)
            }
            Cue::Holds { item } => self.entities.structures.counts().contains_key(item),
            _ => false,
        };
        is_past || self.meets(cue, events)
    }

    fn meets(&self, cue: &Cue, events: &[Event]) -> bool {
        let ctx = self.ctx;
        let (data, inventory, player) = (&ctx.data, &ctx.inventory, &ctx.player);
        let happened = |is_it: fn(&Event) -> bool| events.iter().any(is_it);
        match cue {
            Cue::Level { number } => {
                (self.entities.buckets.current_goal(ctx)).is_some_and(|goal| goal.level == *number)
            }
            Cue::Completed { level } => self.entities.buckets.is_passed(ctx, *level),
            Cue::Has { item } => {
                inventory.is_available(data, item) || ctx.owned_items().any(|it| it.id == *item)
            }
            Cue::Holds { item } => ctx.equipped().is_some_and(|held| held.id == *item),
            Cue::Built { item } => self.entities.structures.counts().contains_key(item),
            Cue::CanWear => (inventory.bag().iter().flatten())
                .any(|stack| data.item(&stack.item).is_some_and(|it| it.worn.is_some())),
            Cue::Wears => data
                .worn_slots
                .iter()
                .any(|it| inventory.worn(&it.id).is_some()),
            Cue::Carries => !self.hand.carried().is_empty(),
            Cue::Wounded => player.wounds() * 3.0 >= ctx.health().max as f32,
            Cue::Swims => player.is_swimming(),
            Cue::SwimsUp => player.is_swimming() && player.body.velocity.y < 0.0,
            Cue::NearMerchant => self.entities.merchants.in_range(player.centre()).is_some(),
            Cue::Chased => self.entities.creatures.is_any_attacking(data),
            Cue::Trades => self.entities.merchants.open_shop().is_some(),
            Cue::Jumped => events.contains(&Event::Jumped),
            Cue::Dug => happened(|event| matches!(event, Event::Dug { .. })),
            Cue::Mined => happened(|event| matches!(event, Event::Dug { hard: true, .. })),
            Cue::DugUp { material: wanted } => events
                .iter()
                .any(|it| matches!(it, Event::Dug { material, .. } if material == wanted)),
            Cue::Filled => happened(|event| matches!(event, Event::Filled { .. })),
            Cue::Pocketed => events.contains(&Event::Pocketed),
            Cue::Turned => events.contains(&Event::Turned),
            Cue::Removed => happened(|it| matches!(it, Event::Removed { .. } | Event::Undone)),
            Cue::Inspected => happened(|event| {
                matches!(
                    event,
                    Event::Clicked {
                        window: StructureWindow::Machine,
                        ..
                    }
                )
            }),
            Cue::Crafted => happened(|event| matches!(event, Event::Crafted { .. })),
            Cue::Struck => happened(|event| matches!(event, Event::Hit { .. })),
            Cue::Healed => happened(|event| matches!(event, Event::Healed { .. })),
            Cue::Sieved => events.contains(&Event::SieveSet),
            Cue::Shipped => happened(|event| matches!(event, Event::Shipped { .. })),
            Cue::Pasted => happened(|event| matches!(event, Event::Pasted(_))),
            Cue::Threw => events.contains(&Event::Threw),
        }
    }
}
