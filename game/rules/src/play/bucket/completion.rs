//! When a level is done, and what it gives.

use overburden_data::Effect;
use overburden_inventory::Refusal::{Lacks, NotEnoughGold};

use super::{Buckets, Goal, ORDER};
use crate::play::{
    Entities, Event, PlayContext, Refusal,
    behaviour::{self, Circumstances, Situation},
    context::Warning,
};

impl Entities {
    /// Completes one open level after another, while any has a full bucket and its `until` holds.
    pub fn complete_levels(&mut self, ctx: &mut PlayContext) {
        let mut waiting = Vec::new();
        loop {
            let is_met = |it: &Goal| {
                it.count == it.target
                    && !waiting.contains(&it.level)
                    && Situation {
                        ctx,
                        entities: self,
                    }
                    .holds(&it.stage.until)
            };
            let Some(Goal {
                level,
                order,
                stage,
                ..
            }) = self.buckets.open_goals(ctx).find(is_met)
            else {
                return;
            };
            let (gold, effects) = (stage.gold, stage.then.clone());
            // The level waits for what the player can put right, so that its reward is not lost.
            if let Err(
                why
                @ (Refusal::WouldTrap | Refusal::Inventory(Lacks { .. } | NotEnoughGold { .. })),
            ) = behaviour::check(ctx, &effects)
            {
                ctx.warn(Warning::Level, Event::Refused(why));
                waiting.push(level);
                continue;
            }
            self.buckets.complete(ctx, level, order, gold);
            for effects in [
                &[Effect::Gold {
                    amount: gold.cast_signed(),
                }][..],
                &effects,
            ] {
                let refusal =
                    behaviour::run(ctx, self, effects, &Circumstances::at(ctx.player.centre()))
                        .err();
                ctx.events.extend(refusal.map(Event::Refused));
            }
            self.buckets.give_unlocks(ctx);
            if order.is_none() && self.buckets.open.is_empty() {
                ctx.events.push(Event::Won);
            }
            self.buckets.take_order(&ctx.data);
        }
    }
}

impl Buckets {
    /// Counts a level or an order as done.
    fn complete(&mut self, ctx: &mut PlayContext, level: u32, order: Option<u32>, gold: u32) {
        match order {
            Some(_) => self.progress.fill_order(ORDER),
            None => _ = self.progress.done.insert(level),
        }
        self.open_levels(&ctx.data);
        self.wake_feeders(&mut ctx.terrain);
        ctx.events.push(
            order.map_or(Event::LevelDone(level), |number| Event::OrderDone {
                number,
                gold,
            }),
        );
    }

    /// Opens a level, by counting as done those with lower numbers and all that it or they come after.
    /// They give their unlocks, but not their gold.
    pub fn skip_to(&mut self, ctx: &mut PlayContext, level: u32) -> Result<(), Refusal> {
        let last = ctx.data.progression.levels.len() as u32;
        if !(1..=last + 1).contains(&level) {
            return Err(Refusal::NoSuchLevel { last });
        }
        for number in 1..=level {
            let before = ctx.data.progression.all_before(number);
            if !before.contains(&level) {
                self.progress.done.extend(before);
                self.progress
                    .done
                    .extend((number < level).then_some(number));
            }
        }
        self.open_levels(&ctx.data);
        self.take_order(&ctx.data);
        self.wake_feeders(&mut ctx.terrain);
        self.give_unlocks(ctx);
        Ok(())
    }

    /// Gives the unlocks of the levels that are passed, so that no goal needs a structure that
    /// cannot be had.
    pub fn give_unlocks(&self, ctx: &mut PlayContext) {
        let levels = (1..).zip(&ctx.data.progression.levels);
        let passed = Vec::from_iter(levels.filter(|&(level, _)| self.is_passed(ctx, level)));
        let unlocks = passed.iter().flat_map(|(_, stage)| &stage.unlocks);
        ctx.inventory.unlock_each(&ctx.data, unlocks);
    }
}
