//! Machines: they take in grains and items, and put out what their recipes make.
//!
//! Inputs stay whole inside a machine until the very tick in which the output leaves it, so one
//! that is blocked, emptied or removed has lost nothing.

mod cells;
mod flow;
mod load;
mod receiver;
mod recipes;
mod status;
mod surplus;

pub(super) use receiver::{Receiver, Receivers, as_goods};
pub use status::{Input, MachineState, MachineStatus};

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    ActorId, Block, Context, Event, Refusal, Structure, Structures, Tally,
    bucket::Buckets,
    chest::{self, Chests},
    world_item::WorldItems,
};
use crate::{
    data::{Data, Goods, RecipeId},
    inventory::Stack,
    scene::Area,
};

/// Each machine is known by the top left block of its structure.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Machines(BTreeMap<Block, Machine>);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Machine {
    /// With no recipe chosen, it makes whichever automatic recipe it can.
    chosen: Option<RecipeId>,
    contents: Tally,
    /// The batch under way, and the seconds of work done on it.
    batch: Option<(RecipeId, f32)>,
    /// The item that it last put out, which the next batch joins if it is still lying there.
    last_output: Option<ActorId>,
}

impl Machines {
    pub fn get(&self, block: Block) -> Option<&Machine> {
        self.0.get(&block)
    }

    pub fn contents(&self) -> impl Iterator<Item = &Tally> {
        self.0.values().map(|machine| &machine.contents)
    }

    /// Adds a machine that is set to a recipe. One that is already there stays as it is.
    pub fn add(&mut self, block: Block, chosen: Option<RecipeId>) {
        self.0.entry(block).or_insert(Machine {
            chosen,
            ..Machine::default()
        });
    }

    /// Hands back what it holds, and returns the recipe that it was set to.
    pub fn remove(
        &mut self,
        ctx: &mut Context,
        items: &mut WorldItems,
        structure: &Structure,
    ) -> Option<RecipeId> {
        let machine = self.0.remove(&structure.block)?;
        hand_back(ctx, items, machine.contents, structure.area());
        machine.chosen
    }

    pub fn reload(&mut self, data: &Data) {
        (self.0.values_mut()).for_each(|machine| machine.contents.apply_renames(data));
    }

    /// The machine whose top left block this is, for a command to act on.
    pub fn find<'a>(
        &mut self,
        structures: &'a Structures,
        block: Block,
    ) -> Result<(&mut Machine, &'a Structure), Refusal> {
        let found = self.0.get_mut(&block).zip(structures.covering(block));
        found.ok_or(Refusal::NoMachine)
    }

    pub fn tick(
        &mut self,
        ctx: &mut Context,
        structures: &Structures,
        buckets: &mut Buckets,
        chests: &mut Chests,
        items: &mut WorldItems,
    ) {
        let data = ctx.data.clone();
        for block in self.0.keys().copied().collect::<Vec<_>>() {
            let found = self.find(structures, block).ok();
            let Some((machine, structure)) = found.filter(|(_, it)| !ctx.terrain.is_ghost(it))
            else {
                continue;
            };
            machine.take_in_grains(ctx, structure);
            if machine.batch.is_none() && chest::is_time_to_unload(ctx) {
                machine.draw_from_chests(ctx, structures, chests, structure);
            }
            let Some(recipe) = machine.work(&data, structure) else {
                continue;
            };
            let port = surplus::port(structure, structure.facing);
            let output = Goods::Item(recipe.output.clone());
            let mut neighbours = Receivers {
                structures,
                machines: self,
                buckets,
                chests,
            };
            let passed_on = neighbours.feed_batch(ctx, port, &output, recipe.count);
            if let Some(machine) = self.0.get_mut(&block)
                && (passed_on || machine.drop_output(ctx, items, structure, recipe))
            {
                machine.finish_batch(ctx, structure, recipe);
            }
        }
    }

    fn room_for(&self, ctx: &Context, structure: &Structure, goods: &Goods) -> u32 {
        let is_built = !ctx.terrain.is_ghost(structure);
        let machine = self.get(structure.block).filter(|_| is_built);
        machine.map_or(0, |it| it.room_for(&ctx.data, &structure.item, goods))
    }

    fn feed(&mut self, ctx: &Context, structure: &Structure, goods: &Goods, count: u32) -> u32 {
        let taken = count.min(self.room_for(ctx, structure, goods));
        (self.0.entry(structure.block)).and_modify(|it| it.contents.add(goods, taken.into()));
        taken
    }
}

impl Machine {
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
        if self.contents == Tally::default() {
            return Err(Refusal::MachineEmpty);
        }
        self.batch = None;
        let contents = std::mem::take(&mut self.contents);
        hand_back(ctx, items, contents, structure.area());
        Ok(())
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
