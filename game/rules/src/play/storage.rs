//! The player's use of a chest or a machine. Gestures between it and the bag work the same for both.

use overburden_inventory::{Container, Transfer};
use overburden_sand::Block;

use super::{Chest, Entities, Event, PlayContext, Refusal, Structure, machine::Machine};

impl Entities {
    /// The machine whose top left block this is, for a command to act on.
    pub fn machine_for_use(
        &mut self,
        ctx: &mut PlayContext,
        block: Block,
    ) -> Result<(&mut Machine, &Structure), Refusal> {
        let found = self.machines.get_mut(block).zip(self.structures.get(block));
        let (machine, structure) = found.ok_or(Refusal::NoMachine)?;
        Ok((machine, ctx.reach_for(structure)?))
    }

    /// The chest that covers a block, for a command to act on.
    pub fn chest_for_use(
        &mut self,
        ctx: &mut PlayContext,
        block: Block,
    ) -> Result<(&mut Chest, &Structure), Refusal> {
        let structure = self.structures.covering(block).ok_or(Refusal::NoChest)?;
        let chest = self.chests.get_mut(structure.block);
        Ok((chest.ok_or(Refusal::NoChest)?, ctx.reach_for(structure)?))
    }

    /// From a clogged machine it takes the clog, and sets that down where the player is.
    pub fn empty_machine(&mut self, ctx: &mut PlayContext, block: Block) -> Result<(), Refusal> {
        let (machine, structure) = self.machine_for_use(ctx, block)?;
        let (is_empty, structure) = (machine.is_empty(), structure.clone());
        let plug = self.neighbours().unplug(ctx, &structure);
        if is_empty && plug.is_none() {
            return Err(Refusal::MachineEmpty);
        }
        match plug {
            // What is inside stays, so that the machine goes on at once.
            Some(grains) => ctx.terrain.put(ctx.player.centre(), grains),
            None => self.machines.hand_back(ctx, &mut self.items, &structure),
        }
        Ok(())
    }

    /// With no `other`, the gesture is within the bag.
    pub fn transfer(
        &mut self,
        ctx: &mut PlayContext,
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
            let (machine, structure) = self.machine_for_use(ctx, block)?;
            return machine.transfer(ctx, structure, transfer);
        }
        let (chest, structure) = self.chest_for_use(ctx, block)?;
        (ctx.inventory).transfer(&ctx.data, &mut chest.contents, &|_| u32::MAX, transfer)?;
        chest.fit(&ctx.data, structure);
        Ok(())
    }

    /// Stacks onto every chest in reach, except those from which things go on to be sold.
    pub fn stack_to_chests(&mut self, ctx: &mut PlayContext) -> Result<(), Refusal> {
        let owned = |ctx: &PlayContext| {
            ctx.inventory
                .stacks()
                .map(|it| u64::from(it.count))
                .sum::<u64>()
        };
        let (before, mut refusal) = (owned(ctx), Refusal::NoChest);
        let all = self
            .chests
            .blocks()
            .filter_map(|it| self.structures.covering(it));
        for chest in &Vec::from_iter(all.cloned()) {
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
