//! The player's gestures between the bag and a chest or a machine, which work the same for both.

use super::{Block, Context, Event, Refusal, Structures, chest::Chests, machine::Machines};
use crate::inventory::{Container, Transfer};

pub(super) struct Storage<'a> {
    pub structures: &'a Structures,
    pub chests: &'a mut Chests,
    pub machines: &'a mut Machines,
}

impl Storage<'_> {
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
        if let Ok((machine, structure)) = self.machines.find(ctx, self.structures, block) {
            return machine.transfer(ctx, structure, transfer);
        }
        let (chest, structure) = self.chests.find(ctx, self.structures, block)?;
        (ctx.inventory).transfer(&ctx.data, &mut chest.contents, &|_| u32::MAX, transfer)?;
        chest.fit(&ctx.data, structure);
        Ok(())
    }

    /// Stacks onto every chest in reach.
    pub fn stack_to_chests(&mut self, ctx: &mut Context) -> Result<(), Refusal> {
        let owned = |ctx: &Context| {
            ctx.inventory
                .stacks()
                .map(|it| u64::from(it.count))
                .sum::<u64>()
        };
        let (before, mut refusal) = (owned(ctx), Refusal::NoChest);
        for block in Vec::from_iter(self.chests.blocks()) {
            match self.transfer(ctx, Some(block), Transfer::StackOnto) {
                Ok(()) | Err(Refusal::OutOfReach) => {}
                Err(why) => refusal = why,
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
