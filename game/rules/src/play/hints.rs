//! Which hint to show: the first in the data that applies and is not done with, as a rule.
//!
//! Once the player has done what a hint asks, it never comes back, whether or not it was ever
//! shown. A passing hint is one that a passing state calls up, such as a wound or a merchant near
//! by, and all others are lessons. A passing hint hides a lesson for only a few seconds, and in the
//! first level only if the player is in danger. A passing hint is hidden
//! after a while, and a lesson ends with the level in which it was shown.

use std::collections::{BTreeMap, BTreeSet};

use overburden_data::{Condition, Hint};
use serde::{Deserialize, Serialize};

use super::{Event, PlayContext, behaviour::Situation};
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
    /// All that have been shown.
    #[serde(default)]
    given: BTreeSet<String>,
    /// Those that were done with before they were ever shown. An old save knows of none.
    #[serde(default)]
    never_given: BTreeSet<String>,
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
        let was_given = |id| {
            self.given.contains(id) || self.followed.contains(id) && !self.never_given.contains(id)
        };
        all.filter(|hint| was_given(&hint.id)).collect()
    }

    /// Retires the hints that these events, or the situation itself, complete.
    pub fn update(&mut self, now: &Situation, events: &[Event]) {
        let all = &now.ctx.data.progression.hints;
        if events
            .iter()
            .any(|it| matches!(it, Event::LevelDone(_) | Event::OrderDone { .. }))
        {
            // The lesson of a level that is still open does not end with another one.
            let is_for_open_level = |id: &String| {
                let mut when = all.iter().filter(|it| it.id == *id).flat_map(|it| &it.when);
                when.any(|it| matches!(*it, Condition::Level { number } if now.entities.buckets.is_open(number)))
            };
            let ended = self.lessons.extract_if(.., |id| !is_for_open_level(id));
            self.followed.extend(ended);
        }
        let is_done = |hint: &&Hint| {
            let mut conditions = [&hint.until].into_iter().chain(&hint.or_until);
            conditions.any(|condition| now.has_done(condition, events))
        };
        let mut done: Vec<&Hint> = self.open(now.ctx).filter(is_done).collect();
        while !done.is_empty() {
            let ids = done.iter().map(|hint| hint.id.clone());
            self.followed.extend(ids.clone());
            self.never_given
                .extend(ids.filter(|id| !self.given.contains(id)));
            done = self
                .open(now.ctx)
                .filter(|hint| self.is_overtaken(hint, all))
                .collect();
        }

        let applies = |id: &str| all.iter().any(|hint| hint.id == id && now.calls_for(hint));
        self.shown_since.retain(|id, _| applies(id));
        let current = self.current(now);
        if let Some(hint) = current.filter(|it| !self.given.contains(&it.id)) {
            self.given.insert(hint.id.clone());
        }
        match current {
            Some(hint) if is_passing(hint) => {
                _ = self
                    .shown_since
                    .entry(hint.id.clone())
                    .or_insert(now.ctx.tick)
            }
            Some(Hint { id, until, .. })
                if !matches!(until, Condition::Level { .. } | Condition::Completed { .. })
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
        matches!(hint.until, Condition::Has { .. } | Condition::Holds { .. })
            && next.peek().is_some()
            && next.all(|it| self.followed.contains(&it.id))
    }

    /// Whether a hint is shown only if there is no other.
    fn gives_way(&self, hint: &Hint, now: &Situation) -> bool {
        let is_danger = |condition: &Condition| {
            matches!(
                condition,
                Condition::Wounded | Condition::Chased | Condition::Swims
            )
        };
        let is_first_level = || !now.entities.buckets.is_any_done(&now.ctx.data);
        is_passing(hint)
            && (self.has_been_up_for(hint, PASSING_SECONDS, now)
                || !hint.when.iter().any(is_danger) && is_first_level())
    }
}

fn is_passing(hint: &Hint) -> bool {
    !hint.when.iter().all(Condition::is_progress)
}

impl Situation<'_> {
    /// A hint that sends the player to the inventory for an item waits while that is on the hotbar.
    fn calls_for(&self, hint: &Hint) -> bool {
        let is_at_hand = || {
            let mut slots = self.ctx.inventory.slots(&self.ctx.data).flatten();
            matches!(&hint.until, Condition::Holds { item }
                if hint.text.contains("{inventory}") && slots.any(|slot| slot.item == item))
        };
        self.holds(&hint.when) && !is_at_hand()
    }

    /// Whether a condition holds, or the player is plainly past it.
    fn has_done(&self, condition: &Condition, events: &[Event]) -> bool {
        let is_past = match condition {
            Condition::Level { number } => {
                let (ctx, buckets) = (self.ctx, &self.entities.buckets);
                buckets.is_passed(ctx, *number)
                    || buckets.open_goals(ctx).next().is_none() && buckets.is_any_done(&ctx.data)
            }
            Condition::Holds { item } => self.entities.structures.counts().contains_key(item),
            _ => false,
        };
        is_past || self.meets(condition, events, &mut |_| false)
    }
}
