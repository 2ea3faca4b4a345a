//! Machinery: machines that work through recipes, and every other piece that takes turns.
//!
//! Inputs stay whole inside a machine until the very tick in which the output leaves it, so one
//! that is blocked, emptied or removed has lost nothing. Each takes a turn in a tick only if
//! something has woken it, which `turn` explains. How goods get in and out is the same for all,
//! and is in `play::flow`.

mod cells;
mod choice;
mod chute;
mod drill;
mod fault;
mod gate;
mod load;
mod locks;
mod output;
mod pump;
mod recipes;
mod silo;
mod sink;
mod sorter;
mod status;
mod turn;

pub use choice::Choice;
pub use status::{MachineState, MachineStatus, RecipeInput};

use std::collections::BTreeMap;

use overburden_data::{Data, Goods, MaterialId, RecipeId};
use overburden_inventory::{ItemId, Stack};
use overburden_sand::Block;
use serde::{Deserialize, Serialize};

use super::{
    Event, PlayContext, Refusal, Setting, Structure, Tally, flow::Cargo, sleep::Sleepers,
    world_item::WorldItems,
};

/// Each machine is known by the top left block of its structure.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Machines {
    all: BTreeMap<Block, Machine>,
    /// Chests take their turns with the machines, and so are among these.
    #[serde(skip)]
    sleepers: Sleepers<Block>,
    #[serde(skip)]
    locked: locks::Locked,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Machine {
    #[serde(skip)]
    locked: locks::Locked,
    /// With no recipe chosen, it makes whichever automatic recipe it can.
    chosen: Option<RecipeId>,
    /// What a sieve lets through, or a sensor looks for.
    sifts: Option<MaterialId>,
    /// What a filter lets through.
    #[serde(default)]
    filters: Option<ItemId>,
    /// Whether a gate shuts when its sensor sees something.
    #[serde(default)]
    is_reversed: bool,
    /// Whether a sensor is on, a machine hot, a pump wet, a gate open, or a chute too level.
    #[serde(default)]
    is_tripped: bool,
    /// The tick at which it stops being tripped, once what tripped it has gone.
    #[serde(default)]
    lingers_until: Option<u64>,
    contents: Tally,
    /// The gear that a bin has yet to sell, which `contents` cannot hold because it is not plain.
    gear: Vec<Stack>,
    /// The further outputs of the last batch, which have yet to leave.
    outbox: Tally,
    batch: Option<Batch>,
    /// How many grains a drill, a silo or a pump has put out, which decides the next one.
    drawn: u32,
    /// A splitter alternates for each kind of goods. These are the kinds whose next one falls through.
    drops_next: Tally,
    /// The tick until which a bin is shown at work, or a machine waits to look at its front again.
    busy_until: u64,
    /// The tick in which its last batch went out. It is for drawing, and no rule reads it.
    #[serde(skip)]
    finished_at: Option<u64>,
}

/// The batch that a machine is making. Its progress follows from the tick, so the machine can sleep.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Batch {
    recipe: RecipeId,
    /// The seconds of work that had been done by `tick`.
    done: f32,
    tick: u64,
    /// The seconds of work that are done in each tick after that.
    rate: f32,
}

impl Machines {
    pub fn get(&self, block: Block) -> Option<&Machine> {
        self.all.get(&block)
    }

    pub fn get_mut(&mut self, block: Block) -> Option<&mut Machine> {
        self.all.get_mut(&block)
    }

    pub fn is_tripped(&self, block: Block) -> bool {
        self.get(block).is_some_and(|it| it.is_tripped)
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
        let machine = Machine {
            locked: self.locked.clone(),
            ..Machine::default()
        };
        let machine = self.all.entry(block).or_insert(machine);
        (machine.chosen, machine.sifts) = (setting.recipe.clone(), setting.material.clone());
        (machine.filters, machine.is_reversed) = (setting.item.clone(), setting.is_reversed);
    }

    /// Gives the machine or the chest whose top left block this is a turn in the next tick.
    pub fn wake(&mut self, block: Block) {
        self.sleepers.wake(block);
    }

    /// Hands back what it holds.
    pub fn remove(&mut self, ctx: &mut PlayContext, items: &mut WorldItems, structure: &Structure) {
        self.hand_back(ctx, items, structure);
        self.sleepers.forget(structure.block);
        self.all.remove(&structure.block);
    }

    /// Gives the player all that a machine holds. Ore comes as items, and other grains fall at
    /// their feet.
    pub fn hand_back(&mut self, ctx: &mut PlayContext, items: &mut WorldItems, from: &Structure) {
        let Some(machine) = self.get_mut(from.block) else {
            return;
        };
        machine.batch = None;
        let mut all = std::mem::take(&mut machine.contents);
        all.merge(&std::mem::take(&mut machine.outbox), 1);
        let mut stacks = std::mem::take(&mut machine.gear);
        let counted = all.items.iter();
        stacks.extend(
            counted.map(|(item, &count)| Stack::plain(&ctx.data, item.clone(), count as u32)),
        );
        for material in all.grains.clone().keys() {
            stacks.extend(ctx.pack(&mut all, material, u32::MAX));
        }
        for stack in stacks {
            items.hand_to_player(ctx, stack, from.area().centre());
        }
        for (material, count) in all.grains {
            ctx.terrain
                .put_material(ctx.player.centre(), &material, count as usize);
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
            machine.filters = (machine.filters.as_ref()).map(|id| data.items.current(id).clone());
            self.sleepers.wake(block);
        }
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
            item: self.filters.clone(),
            is_reversed: self.is_reversed,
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
        ctx: &mut PlayContext,
        structure: &Structure,
        recipe: Option<RecipeId>,
    ) -> Result<(), Refusal> {
        let maker = |id| ctx.data.recipes.get(id)?.machine.as_ref();
        if let Some(id) = recipe
            .as_ref()
            .filter(|&id| maker(id) != Some(&structure.item))
        {
            return Err(Refusal::NotItsRecipe(id.to_string()));
        }
        if recipe.as_ref().is_some_and(|id| self.is_locked(id)) {
            return Err(Refusal::NotNow);
        }
        self.chosen = recipe;
        ctx.events.push(Event::RecipeChosen);
        Ok(())
    }
}
