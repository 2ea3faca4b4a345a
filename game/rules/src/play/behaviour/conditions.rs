//! Whether conditions hold.

use overburden_data::{Condition, StructureWindow};
use overburden_inventory::ItemId;
use rand::Rng;

use crate::play::{Entities, Event, PlayContext};

/// The parts of the game that a condition can ask about.
#[derive(Clone, Copy)]
pub(in crate::play) struct Situation<'a> {
    pub ctx: &'a PlayContext,
    pub entities: &'a Entities,
}

/// Whether all the conditions hold, with each `Chance` rolled.
pub(in crate::play) fn roll(ctx: &mut PlayContext, entities: &Entities, all: &[Condition]) -> bool {
    let mut rng = ctx.rng.clone();
    let now = Situation { ctx, entities };
    let hold = all
        .iter()
        .all(|it| now.meets(it, &[], &mut |odds| rng.r#gen::<f32>() < odds));
    ctx.rng = rng;
    hold
}

impl Situation<'_> {
    /// Whether all the conditions hold, apart from those that would have to be rolled.
    pub fn holds(&self, all: &[Condition]) -> bool {
        all.iter()
            .all(|it| it.is_random() || self.meets(it, &[], &mut |_| false))
    }

    /// How many of the conditions hold, and how many there are. A lone `Has` counts its items.
    pub fn progress(&self, all: &[Condition]) -> (u32, u32) {
        match all {
            [Condition::Has { item, count }] => (self.count_of(item).min(*count), *count),
            _ => (
                all.chunks(1).filter(|it| self.holds(it)).count() as u32,
                all.len() as u32,
            ),
        }
    }

    fn count_of(&self, item: &ItemId) -> u32 {
        let inventory = &self.ctx.inventory;
        let stacks = inventory.stacks().filter(|it| it.item == *item);
        let listed = inventory.is_available(&self.ctx.data, item);
        stacks.fold(listed.into(), |sum: u32, it| sum.saturating_add(it.count))
    }

    /// `events` are what has just happened, and `is_lucky` rolls the odds of a `Chance`.
    pub fn meets(
        &self,
        condition: &Condition,
        events: &[Event],
        is_lucky: &mut dyn FnMut(f32) -> bool,
    ) -> bool {
        let ctx = self.ctx;
        let (data, inventory, player) = (&ctx.data, &ctx.inventory, &ctx.player);
        let happened = |is_it: fn(&Event) -> bool| events.iter().any(is_it);
        match condition {
            Condition::Flag { name } => ctx.flags.contains(name),
            Condition::Not(inner) => !self.meets(inner, events, is_lucky),
            Condition::Any(all) => all.iter().any(|it| self.meets(it, events, is_lucky)),
            Condition::Stat { id, at_least } => ctx.all_stats().get(id.as_str()) >= *at_least,
            Condition::Wearing { tag, count } => inventory.pieces_with_tag(data, tag) >= *count,
            Condition::Chance { odds } => is_lucky(*odds),
            Condition::Level { number } => self.entities.buckets.is_open(*number),
            Condition::Completed { level } => {
                ctx.is_sandbox || self.entities.buckets.is_passed(ctx, *level)
            }
            Condition::Has { item, count } => self.count_of(item) >= *count,
            Condition::Holds { item } => ctx.equipped().is_some_and(|held| held.id == *item),
            Condition::Built { item } => self.entities.structures.counts().contains_key(item),
            Condition::CanWear => (inventory.bag().iter().flatten())
                .any(|stack| data.item(&stack.item).is_some_and(|it| it.worn.is_some())),
            Condition::Wears => data
                .worn_slots
                .iter()
                .any(|it| inventory.worn(&it.id).is_some()),
            Condition::Carries => ctx.is_carrying,
            Condition::Wounded => player.wounds() * 3.0 >= ctx.health().max as f32,
            Condition::Swims => player.is_swimming(),
            Condition::SwimsUp => player.is_swimming() && player.body.velocity.y < 0.0,
            Condition::NearMerchant => self.entities.merchants.in_range(player.centre()).is_some(),
            Condition::Chased => self.entities.creatures.is_any_attacking(data),
            Condition::Trades => self.entities.merchants.open_shop().is_some(),
            Condition::Jumped => events.contains(&Event::Jumped),
            Condition::Dug => happened(|event| matches!(event, Event::Dug { .. })),
            Condition::Mined => happened(|event| matches!(event, Event::Dug { hard: true, .. })),
            Condition::DugUp { material: wanted } => events
                .iter()
                .any(|it| matches!(it, Event::Dug { material, .. } if material == wanted)),
            Condition::Filled => happened(|event| matches!(event, Event::Filled { .. })),
            Condition::Pocketed => events.contains(&Event::Pocketed),
            Condition::Turned => events.contains(&Event::Turned),
            Condition::Removed => {
                happened(|it| matches!(it, Event::Removed { .. } | Event::Undone))
            }
            Condition::Inspected => happened(|event| {
                matches!(
                    event,
                    Event::Clicked {
                        window: StructureWindow::Machine,
                        ..
                    }
                )
            }),
            Condition::Crafted => happened(|event| matches!(event, Event::Crafted { .. })),
            Condition::Struck => happened(|event| matches!(event, Event::Hit { .. })),
            Condition::Healed => happened(|event| matches!(event, Event::Healed { .. })),
            Condition::Sieved => events.contains(&Event::SieveSet),
            Condition::Shipped => happened(|event| matches!(event, Event::Shipped { .. })),
            Condition::Pasted => happened(|event| matches!(event, Event::Pasted(_))),
            Condition::Threw => events.contains(&Event::Threw),
        }
    }
}
