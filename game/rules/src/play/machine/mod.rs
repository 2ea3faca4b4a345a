//! Machines: they take in grains and items, and put out what their recipes make.
//!
//! Inputs stay whole inside a machine until the very tick in which the output leaves it, so one
//! that is blocked, emptied or removed has lost nothing.

mod flow;
mod load;
mod status;

pub use status::{Input, MachineState, MachineStatus};

use serde::{Deserialize, Serialize};

use super::{ActorId, Block, Cause, Event, Game, Refusal, Structure, TICK, Tally};
use crate::{
    data::{Data, Goods, ItemId, MaterialId, Recipe, RecipeId, Use},
    scene::{Area, Point},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Machine {
    /// With none, it makes whichever automatic recipe it can.
    chosen: Option<RecipeId>,
    contents: Tally,
    /// The batch under way, and the seconds of work done on it.
    batch: Option<(RecipeId, f32)>,
    /// What it last put out, which the next batch joins if it is still lying there.
    last_output: Option<ActorId>,
}

impl Machine {
    pub fn contents(&self) -> &Tally {
        &self.contents
    }

    pub fn contents_mut(&mut self) -> &mut Tally {
        &mut self.contents
    }

    /// Takes out everything.
    pub fn empty(&mut self) -> Tally {
        self.batch = None;
        std::mem::take(&mut self.contents)
    }

    /// The recipes that it is set to make.
    fn recipes<'a>(
        &self,
        item: &'a ItemId,
        data: &'a Data,
    ) -> impl Iterator<Item = &'a Recipe> + use<'a> {
        let chosen = self.chosen_recipe(item, data).map(|recipe| &recipe.id);
        data.recipes_of(item)
            .filter(move |recipe| chosen.map_or(recipe.automatic, |id| *id == recipe.id))
    }

    fn chosen_recipe<'a>(&self, item: &ItemId, data: &'a Data) -> Option<&'a Recipe> {
        data.recipes
            .get(self.chosen.as_ref()?)
            .filter(|recipe| recipe.machine == *item)
    }

    /// How many it has, counting grains as the whole items that they would pocket into.
    fn stock(&self, goods: &Goods, data: &Data) -> u32 {
        let packed: i64 = loose_forms(goods, data)
            .map(|(material, each)| {
                self.contents
                    .grains
                    .get(material)
                    .map_or(0, |count| count / i64::from(each))
            })
            .sum();
        u32::try_from(self.contents.count(goods) + packed).unwrap_or(0)
    }

    fn can_make(&self, recipe: &Recipe, data: &Data) -> bool {
        recipe
            .inputs
            .iter()
            .all(|input| self.stock(&input.goods(), data) >= input.count())
    }

    /// Takes out one batch's inputs, items before grains, and returns them.
    fn use_up(&mut self, recipe: &Recipe, data: &Data) -> Tally {
        let mut used = Tally::default();
        for input in &recipe.inputs {
            let (goods, mut missing) = (input.goods(), i64::from(input.count()));
            let loose = loose_forms(&goods, data)
                .map(|(id, each)| (Goods::Grains(id.clone()), i64::from(each)));
            for (form, each) in [(goods.clone(), 1)].into_iter().chain(loose) {
                let taken = missing.min(self.contents.count(&form) / each);
                self.contents.add(&form, -taken * each);
                used.add(&form, taken * each);
                missing -= taken;
            }
        }
        used
    }
}

/// The materials that pocket into an item, and how many grains of each make one.
fn loose_forms<'a>(
    goods: &'a Goods,
    data: &'a Data,
) -> impl Iterator<Item = (&'a MaterialId, u32)> {
    data.materials.iter().filter_map(move |material| {
        let pocket = material.pocket.as_ref()?;
        matches!(goods, Goods::Item(item) if *item == pocket.item)
            .then_some((&material.id, pocket.grains.max(1)))
    })
}

impl Game {
    fn machine_at(&self, block: Block) -> Option<(&Structure, &Machine)> {
        Some((self.structures.covering(block)?, self.machines.get(&block)?))
    }

    /// The most of some goods that a machine holds: nothing, unless it is set to use them.
    fn capacity(&self, block: Block, goods: &Goods) -> u32 {
        let Some((structure, machine)) = self.machine_at(block) else {
            return 0;
        };
        let inputs = machine
            .recipes(&structure.item, &self.data)
            .flat_map(|recipe| &recipe.inputs);
        let batch = inputs.filter_map(|input| {
            let wanted = input.goods();
            let each = match goods {
                _ if *goods == wanted => 1,
                Goods::Grains(id) => {
                    loose_forms(&wanted, &self.data)
                        .find(|(form, _)| *form == id)?
                        .1
                }
                Goods::Item(_) => return None,
            };
            Some(input.count().saturating_mul(each))
        });
        batch
            .max()
            .unwrap_or(0)
            .saturating_mul(self.data.tuning.machine_batches)
    }

    pub(super) fn machine_appetite(&self, block: Block, goods: &Goods) -> u32 {
        let built = self
            .machine_at(block)
            .filter(|(structure, _)| !self.is_ghost(structure));
        built.map_or(0, |(_, machine)| {
            self.capacity(block, goods)
                .saturating_sub(machine.contents.count(goods) as u32)
        })
    }

    pub(super) fn fill_machine(&mut self, block: Block, goods: &Goods, count: u32) {
        if let Some(machine) = self.machines.get_mut(&block) {
            machine.contents.add(goods, count.into());
        }
    }

    pub(super) fn tick_machines(&mut self) {
        for block in self.machines.keys().copied().collect::<Vec<_>>() {
            if let Some(structure) = self
                .structures
                .covering(block)
                .filter(|found| !self.is_ghost(found))
                .cloned()
            {
                self.take_in_grains(&structure);
                self.work_on_batch(&structure);
            }
        }
    }

    fn work_on_batch(&mut self, structure: &Structure) {
        let data = self.data.clone();
        let Some(machine) = self
            .machines
            .get_mut(&structure.block)
            .filter(|machine| machine.batch.is_some() || machine.contents != Tally::default())
        else {
            return;
        };
        let possible = || {
            machine
                .recipes(&structure.item, &data)
                .filter(|recipe| machine.can_make(recipe, &data))
        };
        let under_way = machine
            .batch
            .as_ref()
            .and_then(|(id, done)| Some((possible().find(|recipe| recipe.id == *id)?, *done)));
        let Some((recipe, done)) = under_way.or_else(|| Some((possible().next()?, 0.0))) else {
            machine.batch = None;
            return;
        };
        let speed = match data
            .item(&structure.item)
            .and_then(|item| item.r#use.as_ref())
        {
            Some(&Use::Place { speed, .. }) => speed,
            _ => 0.0,
        };
        let done = (done + speed * TICK).min(recipe.seconds);
        machine.batch = Some((recipe.id.clone(), done));
        if done < recipe.seconds || !self.put_out(structure, recipe) {
            return;
        }
        if let Some(machine) = self.machines.get_mut(&structure.block) {
            machine.batch = None;
            let entry = self.ledger.of(Cause::Recipe);
            entry.merge(&machine.use_up(recipe, &data), -1);
            entry.add_items(&recipe.output, recipe.count.into());
        }
        let (item, count, at) = (
            recipe.output.clone(),
            recipe.count,
            structure.area().centre(),
        );
        self.events.push(Event::Crafted { item, count, at });
    }

    pub(super) fn choose_recipe(
        &mut self,
        block: Block,
        recipe: Option<RecipeId>,
    ) -> Result<(), Refusal> {
        let (structure, _) = self.machine_at(block).ok_or(Refusal::NoMachine)?;
        let known = |id: &RecipeId| {
            self.data
                .recipes
                .get(id)
                .is_some_and(|recipe| recipe.machine == structure.item)
        };
        if let Some(unknown) = recipe.as_ref().filter(|id| !known(id)) {
            return Err(Refusal::NotItsRecipe(unknown.to_string()));
        }
        if let Some(machine) = self.machines.get_mut(&block) {
            machine.chosen = recipe;
        }
        self.events.push(Event::RecipeChosen);
        Ok(())
    }

    pub(super) fn empty_machine(&mut self, block: Block) -> Result<(), Refusal> {
        let area = self.machine_at(block).ok_or(Refusal::NoMachine)?.0.area();
        let machine = self
            .machines
            .get_mut(&block)
            .filter(|machine| machine.contents != Tally::default());
        let contents = machine.ok_or(Refusal::MachineEmpty)?.empty();
        self.hand_back(contents, area);
        Ok(())
    }

    /// Gives a machine's contents to the player. What the bag cannot take falls at their feet.
    pub(super) fn hand_back(&mut self, mut contents: Tally, from: Area) {
        let feet = self.player.centre();
        for (item, &count) in &contents.items {
            let mut stack = self.plain_stack(item, count as u32);
            stack.count -= self.receive(&stack, from.centre());
            if stack.count > 0 {
                self.spawn_item(stack, feet, Point::default());
            }
        }
        self.pocket(&mut contents);
        for (material, count) in contents.grains {
            let grains = self
                .terrain
                .grain_of(&material)
                .map(|grain| std::iter::repeat_n(grain, count as usize));
            self.terrain.put(feet, grains.into_iter().flatten());
        }
    }
}
