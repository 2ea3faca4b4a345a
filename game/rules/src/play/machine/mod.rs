//! Machinery: machines that work through recipes, drills, sieves, splitters, bins and pits.
//!
//! Inputs stay whole inside a machine until the very tick in which the output leaves it, so one
//! that is blocked, emptied or removed has lost nothing. Each takes a turn in a tick only if
//! something has woken it, which `turn` explains. How goods get in and out is the same for all,
//! and is in `play::flow`.

mod cells;
mod drill;
mod load;
mod output;
mod recipes;
mod sink;
mod sorter;
mod status;
mod turn;

pub use status::{Input, MachineState, MachineStatus};

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Block, Context, Event, Refusal, Setting, Structure, Structures, Tally, flow::Cargo,
    sleep::Sleepers, world_item::WorldItems,
};
use crate::{
    data::{Data, Goods, MaterialId, RecipeId},
    inventory::Stack,
    scene::Area,
};

/// Each machine is known by the top left block of its structure.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Machines {
    all: BTreeMap<Block, Machine>,
    /// Chests take their turns with the machines, and so are among these.
    #[serde(skip)]
    sleepers: Sleepers<Block>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Machine {
    /// With no recipe chosen, it makes whichever automatic recipe it can.
    chosen: Option<RecipeId>,
    /// What a sieve lets through.
    #[serde(default)]
    sifts: Option<MaterialId>,
    contents: Tally,
    /// The gear that a bin has yet to sell, which `contents` cannot hold because it is not plain.
    #[serde(default)]
    gear: Vec<Stack>,
    /// The further outputs of the last batch, which have yet to leave.
    #[serde(default)]
    outbox: Tally,
    /// The batch under way, and the seconds of work done on it by the last turn.
    batch: Option<(RecipeId, f32)>,
    /// The tick by which that much was done, and the seconds of work that it does in each tick since.
    #[serde(default)]
    pace: (u64, f32),
    /// How many grains a drill has drawn, which decides the next one.
    #[serde(default)]
    drawn: u32,
    /// The goods of which a splitter drops the next one, having sent the last ahead.
    #[serde(default)]
    drops_next: Tally,
    /// The tick until which a bin is shown at work.
    #[serde(default)]
    busy_until: u64,
}

impl Machines {
    pub fn get(&self, block: Block) -> Option<&Machine> {
        self.all.get(&block)
    }

    pub fn blocks(&self) -> impl Iterator<Item = Block> {
        self.all.keys().copied()
    }

    pub fn contents(&self) -> impl Iterator<Item = &Tally> {
        self.all
            .values()
            .flat_map(|machine| [&machine.contents, &machine.outbox])
    }

    pub fn stacks(&self) -> impl Iterator<Item = &Stack> {
        self.all.values().flat_map(|machine| &machine.gear)
    }

    /// Adds a machine, unless there is one already, and sets it.
    pub fn set(&mut self, block: Block, setting: &Setting) {
        let machine = self.all.entry(block).or_default();
        (machine.chosen, machine.sifts) = (setting.recipe.clone(), setting.material.clone());
    }

    /// Gives the machine or the chest whose top left block this is a turn in the next tick.
    pub fn wake(&mut self, block: Block) {
        self.sleepers.wake(block);
    }

    /// Hands back what it holds.
    pub fn remove(&mut self, ctx: &mut Context, items: &mut WorldItems, structure: &Structure) {
        self.sleepers.forget(structure.block);
        if let Some(mut machine) = self.all.remove(&structure.block) {
            machine.hand_back(ctx, items, structure.area());
        }
    }

    pub fn reload(&mut self, data: &Data) {
        for (&block, machine) in &mut self.all {
            machine.contents.apply_renames(data);
            machine.outbox.apply_renames(data);
            machine
                .gear
                .iter_mut()
                .for_each(|it| it.apply_renames(data));
            if let Some(material) = machine.sifts.as_ref().and_then(|id| data.material(id)) {
                machine.sifts = Some(material.id.clone());
            }
            self.sleepers.wake(block);
        }
    }

    /// The machine whose top left block this is, for a command to act on.
    pub fn find<'a>(
        &mut self,
        ctx: &mut Context,
        structures: &'a Structures,
        block: Block,
    ) -> Result<(&mut Machine, &'a Structure), Refusal> {
        let machine = self.all.get_mut(&block).ok_or(Refusal::NoMachine)?;
        Ok((machine, structures.for_use(ctx, block, Refusal::NoMachine)?))
    }

    /// The caller has made sure that there is room.
    pub fn store(&mut self, data: &Data, block: Block, cargo: Cargo, count: u32) {
        let machine = self.all.entry(block).or_default();
        match (cargo.plain(data), cargo) {
            (Some(goods), _) => machine.contents.add(&goods, count.into()),
            (None, Cargo::Items(stack)) => machine.gear.push(stack.with_count(count)),
            (None, Cargo::Grains(_)) => {}
        }
    }
}

impl Machine {
    pub fn setting(&self) -> Setting {
        Setting {
            recipe: self.chosen.clone(),
            material: self.sifts.clone(),
            ..Setting::default()
        }
    }

    pub fn is_empty(&self) -> bool {
        self.contents.is_empty() && self.outbox.is_empty() && self.gear.is_empty()
    }

    /// How many it holds of some goods, in just that form.
    pub fn count(&self, goods: &Goods) -> u32 {
        self.contents.count(goods) as u32
    }

    pub fn choose_recipe(
        &mut self,
        ctx: &mut Context,
        structure: &Structure,
        recipe: Option<RecipeId>,
    ) -> Result<(), Refusal> {
        let maker = |id| ctx.data.recipes.get(id).map(|recipe| &recipe.machine);
        if let Some(id) = recipe
            .as_ref()
            .filter(|&id| maker(id) != Some(&structure.item))
        {
            return Err(Refusal::NotItsRecipe(id.to_string()));
        }
        self.chosen = recipe;
        ctx.events.push(Event::RecipeChosen);
        Ok(())
    }

    pub fn empty(
        &mut self,
        ctx: &mut Context,
        items: &mut WorldItems,
        structure: &Structure,
    ) -> Result<(), Refusal> {
        if self.is_empty() {
            return Err(Refusal::MachineEmpty);
        }
        self.batch = None;
        self.hand_back(ctx, items, structure.area());
        Ok(())
    }

    /// Gives the player all that it holds. Ore comes as items, and other grains fall at their feet.
    fn hand_back(&mut self, ctx: &mut Context, items: &mut WorldItems, from: Area) {
        let mut all = std::mem::take(&mut self.contents);
        all.merge(&std::mem::take(&mut self.outbox), 1);
        let mut stacks = std::mem::take(&mut self.gear);
        let counted = all.items.iter();
        stacks.extend(
            counted.map(|(item, &count)| Stack::plain(&ctx.data, item.clone(), count as u32)),
        );
        for material in all.grains.clone().keys() {
            stacks.extend(ctx.pack(&mut all, material, u32::MAX));
        }
        for stack in stacks {
            items.hand_to_player(ctx, stack, from.centre());
        }
        for (material, count) in all.grains {
            ctx.terrain
                .put_material(ctx.player.centre(), &material, count as usize);
        }
    }
}
