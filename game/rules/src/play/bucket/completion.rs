//! When a level is done, and what it gives.

use overburden_data::Effect;
use overburden_inventory::Refusal::{Lacks, NotEnoughGold};

use super::Goal;
use crate::play::{
    Entities, Event, PlayContext, Refusal,
    behaviour::{self, Circumstances, Situation},
    context::Warning,
};

impl Entities {
    /// Completes one level after another, while the bucket of the current one is full and its `until` holds.
    pub fn complete_levels(&mut self, ctx: &mut PlayContext) {
        loop {
            let is_met = |it: &Goal| {
                it.count == it.target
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
            }) = self.buckets.current_goal(ctx).filter(is_met)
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
                return ctx.warn(Warning::Level, Event::Refused(why));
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
            if order.is_none() && self.buckets.current_goal(ctx).is_none() {
                ctx.events.push(Event::Won);
            }
            self.buckets.take_order(ctx);
        }
    }
}
