//! The player's gestures between the bag and a chest or a machine, which work the same for both.

use super::{Block, Context, Event, Refusal, flow::Receivers};
use crate::inventory::{Container, Transfer};

impl Receivers<'_> {
    /// With no `other`, the gesture is within the bag.
    pub fn transfer(
        &mut self,
        ctx: &mut Context,
        other: Option<Block>,
        transfer: Transfer,
    ) -> Result<(), Refusal> {
        let Some(block) = other else {
            let nothing = &mut Container::with_cells(0);
            return Ok(ctx
                .inventory
                .transfer(&ctx.data, nothing, &|_| 0, transfer)?);
        };
        if (self.structures.covering(block)).is_some_and(|it| ctx.terrain.is_ghost(it)) {
            return Err(Refusal::NotBuilt);
        }
        if self.machines.get(block).is_some() {
            let (machine, structure) = self.machines.find(ctx, self.structures, block)?;
            return machine.transfer(ctx, structure, transfer);
        }
        let (chest, structure) = self.chests.find(ctx, self.structures, block)?;
        (ctx.inventory).transfer(&ctx.data, &mut chest.contents, &|_| u32::MAX, transfer)?;
        chest.fit(&ctx.data, structure);
        Ok(())
    }

    /// Stacks onto every chest in reach, except those from which things go on to be sold.
    pub fn stack_to_chests(&mut self, ctx: &mut Context) -> Result<(), Refusal> {
        let owned = |ctx: &Context| {
            ctx.inventory
                .stacks()
                .map(|it| u64::from(it.count))
                .sum::<u64>()
        };
        let (before, mut refusal) = (owned(ctx), Refusal::NoChest);
        let all = Vec::from_iter(
            self.chests
                .blocks()
                .filter_map(|it| self.structures.covering(it)),
        );
        for chest in all {
            if ctx.require_access(chest.area()).is_err() {
                continue;
            } else if self.neighbours().leads_to_a_seller(ctx, chest) {
                refusal = Refusal::ChestSells;
            } else if let Err(why) = self.transfer(ctx, Some(chest.block), Transfer::StackOnto) {
                refusal = why;
            }
        }
        match before - owned(ctx) {
            0 => return Err(refusal),
            count => ctx
                .events
                .push(Event::Stacked(count.try_into().unwrap_or(u32::MAX))),
        }
        Ok(())
    }
}
