//! Which hint to show. One that has been followed, shown or not, never comes back.

use super::{Event, Game};
use crate::data::{Cue, Hint, WornSlot};

impl Game {
    /// [`Hint::worded`] gives its text with the keys as they are bound.
    pub fn hint(&self) -> Option<&Hint> {
        let mut hints = self.data.progression.hints.iter();
        hints.find(|hint| {
            !self.followed.contains(&hint.id) && hint.when.iter().all(|cue| self.holds(cue, &[]))
        })
    }

    /// Retires the hints that the events from number `since` on, or the state now, satisfy.
    pub(super) fn follow_hints(&mut self, since: usize) {
        let events = self.events.get(since..).unwrap_or_default();
        let open = self
            .data
            .progression
            .hints
            .iter()
            .filter(|hint| !self.followed.contains(&hint.id));
        let followed: Vec<_> = open
            .filter(|hint| self.holds(&hint.until, events))
            .map(|hint| hint.id.clone())
            .collect();
        self.followed.extend(followed);
    }

    fn holds(&self, cue: &Cue, events: &[Event]) -> bool {
        let happened = |is_it: fn(&Event) -> bool| events.iter().any(is_it);
        match cue {
            Cue::Level { number } => self.goal().is_some_and(|goal| goal.level == *number),
            Cue::Has { item } => {
                self.inventory.is_available(&self.data, item)
                    || self.owned_items().any(|owned| owned.id == *item)
            }
            Cue::Holds { item } => self.equipped().is_some_and(|held| held.id == *item),
            Cue::Built { item } => self.structures.count(item) > 0,
            Cue::CanWear => self.inventory.bag().iter().flatten().any(|stack| {
                self.data
                    .item(&stack.item)
                    .is_some_and(|item| item.worn.is_some())
            }),
            Cue::Wears => WornSlot::ALL
                .into_iter()
                .any(|slot| self.inventory.worn(slot).is_some()),
            Cue::Carries => self.carried() > 0,
            Cue::Wounded => self.player.wounds * 3.0 >= self.health().max as f32,
            Cue::Swims => self.player.swimming,
            Cue::SwimsUp => self.player.swimming && self.player.body.velocity.y < 0.0,
            Cue::NearMerchant => self.merchant_in_range().is_some(),
            Cue::Chased => self
                .creatures
                .values()
                .any(|creature| creature.is_attacking(&self.data)),
            Cue::Trades => self.shop().is_some(),
            Cue::Jumped => events.contains(&Event::Jumped),
            Cue::Dug => happened(|event| matches!(event, Event::Dug { .. })),
            Cue::Mined => happened(|event| matches!(event, Event::Dug { hard: true, .. })),
            Cue::Filled => happened(|event| matches!(event, Event::Filled { .. })),
            Cue::Pocketed => events.contains(&Event::Pocketed),
            Cue::Turned => events.contains(&Event::Turned),
            Cue::Removed => {
                happened(|event| matches!(event, Event::Removed { .. } | Event::Undone))
            }
            Cue::Inspected => happened(|event| matches!(event, Event::MachineClicked(_))),
            Cue::Crafted => happened(|event| matches!(event, Event::Crafted { .. })),
            Cue::Struck => happened(|event| matches!(event, Event::Hit { .. })),
            Cue::Healed => happened(|event| matches!(event, Event::Healed { .. })),
            Cue::Threw => events.contains(&Event::Threw),
        }
    }
}
