//! Machinery: machines that work through recipes, drills, sieves, splitters, bins and pits.
//!
//! Inputs stay whole inside a machine until the very tick in which the output leaves it, so one
//! that is blocked, emptied or removed has lost nothing. Each takes a turn in a tick only if
//! something has woken it, which `turn` explains.

mod cells;
mod drill;
mod flow;
mod load;
mod receiver;
mod recipes;
mod sink;
mod sorter;
mod spout;
mod status;
mod surplus;
mod turn;

pub(super) use receiver::{Receiver, Receivers, as_goods};
pub use status::{Input, MachineState, MachineStatus};

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    ActorId, Block, Context, Event, Refusal, Structure, Structures, Tally, sleep::Sleepers,
    world_item::WorldItems,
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
    /// The further outputs of the last batch, which have yet to leave.
    #[serde(default)]
    outbox: Tally,
    /// The batch under way, and the seconds of work done on it by the last turn.
    batch: Option<(RecipeId, f32)>,
    /// The tick by which that much was done, and the seconds of work that it does in each tick since.
    #[serde(default)]
    pace: (u64, f32),
    /// The item that it last put out, which the next batch joins if it is still lying there.
    last_output: Option<ActorId>,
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

/// What the player has set a machine to. Undoing and pasting keep it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Setting {
    #[serde(default)]
    pub recipe: Option<RecipeId>,
    #[serde(default)]
    pub material: Option<MaterialId>,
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

    /// One that is already there stays as it is.
    pub fn add(&mut self, block: Block, setting: Setting) {
        self.all.entry(block).or_insert(Machine {
            chosen: setting.recipe,
            sifts: setting.material,
            ..Machine::default()
        });
        self.sleepers.wake(block);
    }

    /// Hands back what it holds, and returns what it was set to.
    pub fn remove(
        &mut self,
        ctx: &mut Context,
        items: &mut WorldItems,
        structure: &Structure,
    ) -> Option<Setting> {
        let mut machine = self.all.remove(&structure.block)?;
        self.sleepers.forget(structure.block);
        hand_back(ctx, items, machine.take_all(), structure.area());
        Some(machine.setting())
    }

    pub fn reload(&mut self, data: &Data) {
        for (&block, machine) in &mut self.all {
            machine.contents.apply_renames(data);
            machine.outbox.apply_renames(data);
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
        let found = self.all.get_mut(&block).zip(structures.covering(block));
        let found = found.inspect(|(_, structure)| ctx.terrain.disturb(structure.area()));
        found.ok_or(Refusal::NoMachine)
    }

    fn room_for(&self, ctx: &Context, structure: &Structure, goods: &Goods) -> u32 {
        let is_built = !ctx.terrain.is_ghost(structure);
        let machine = self.get(structure.block).filter(|_| is_built);
        machine.map_or(0, |it| it.room_for(&ctx.data, &structure.item, goods))
    }

    /// Offers a machine up to `count`, and returns how many it took.
    pub fn feed(
        &mut self,
        ctx: &mut Context,
        structure: &Structure,
        goods: &Goods,
        count: u32,
    ) -> u32 {
        let taken = count.min(self.room_for(ctx, structure, goods));
        if let Some(machine) = self.all.get_mut(&structure.block).filter(|_| taken > 0) {
            machine.contents.add(goods, taken.into());
            ctx.terrain.disturb(structure.area());
        }
        taken
    }
}

impl Machine {
    pub fn setting(&self) -> Setting {
        Setting {
            recipe: self.chosen.clone(),
            material: self.sifts.clone(),
        }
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
        if self.contents.is_empty() && self.outbox.is_empty() {
            return Err(Refusal::MachineEmpty);
        }
        self.batch = None;
        hand_back(ctx, items, self.take_all(), structure.area());
        Ok(())
    }

    fn take_all(&mut self) -> Tally {
        let mut all = std::mem::take(&mut self.contents);
        all.merge(&std::mem::take(&mut self.outbox), 1);
        all
    }
}

/// Gives a machine's contents to the player. What the bag cannot take falls at their feet.
fn hand_back(ctx: &mut Context, items: &mut WorldItems, mut contents: Tally, from: Area) {
    let feet = ctx.player.centre();
    for (item, &count) in &contents.items {
        let stack = Stack::plain(&ctx.data, item.clone(), count as u32);
        items.hand_to_player(ctx, stack, from.centre());
    }
    ctx.pocket(&mut contents);
    for (material, count) in contents.grains {
        ctx.terrain.put_material(feet, &material, count as usize);
    }
}
