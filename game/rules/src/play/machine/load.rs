//! Loading a machine from the bag. It takes only what its recipe can use in proportion, so one
//! press never empties the bag of coal for want of ore.

use super::Machine;
use crate::{
    data::{Amount, Goods, ItemId, Recipe},
    play::{Block, Event, Game, Refusal},
};

/// An item that a further batch needs.
struct Lack {
    item: ItemId,
    missing: u32,
    /// How many of those the bag can give and the machine take.
    spare: u32,
}

fn helps(batch: &[Lack]) -> bool {
    batch.iter().any(|lack| lack.spare > 0)
}

fn completes(batch: &[Lack]) -> bool {
    batch.iter().all(|lack| lack.spare == lack.missing)
}

impl Game {
    /// Moves from the bag what completes one more batch, or as much of that as the bag has. An
    /// automatic recipe is made in bulk, so more whole batches of it follow.
    pub(in crate::play) fn load_machine(&mut self, block: Block) -> Result<(), Refusal> {
        let data = self.data.clone();
        let (structure, machine) = self.machine_at(block).ok_or(Refusal::NoMachine)?;
        if self.is_ghost(structure) {
            return Err(Refusal::NotBuilt);
        }
        let item = structure.item.clone();
        // The first recipe that the bag can complete, or else the first that it can add to.
        let (recipe, first) = machine
            .recipes(&item, &data)
            .map(|recipe| (recipe, self.next_batch(block, machine, recipe)))
            .filter(|(_, batch)| helps(batch))
            .min_by_key(|(_, batch)| !completes(batch))
            .ok_or(Refusal::NothingToLoad)?;
        self.load_batch(block, first);

        let batches = if recipe.automatic {
            data.tuning.load_batches
        } else {
            1
        };
        for _ in 1..batches {
            let next = self
                .machines
                .get(&block)
                .map(|machine| self.next_batch(block, machine, recipe));
            match next {
                Some(batch) if completes(&batch) => self.load_batch(block, batch),
                _ => break,
            }
        }
        self.events.push(Event::Fed);
        Ok(())
    }

    fn load_batch(&mut self, block: Block, batch: Vec<Lack>) {
        for Lack { item, spare, .. } in batch {
            let taken = self.inventory.take(&self.data, &item, spare);
            self.fill_machine(block, &Goods::Item(item), taken);
        }
    }

    fn next_batch(&self, block: Block, machine: &Machine, recipe: &Recipe) -> Vec<Lack> {
        let stock = |input: &Amount| machine.stock(&input.goods(), &self.data);
        let batches = recipe
            .inputs
            .iter()
            .map(|input| stock(input) / input.count().max(1))
            .min()
            .unwrap_or(0);
        let lack = |input: &Amount| {
            let Goods::Item(item) = input.goods() else {
                return None;
            };
            let missing = input
                .count()
                .saturating_mul(batches + 1)
                .saturating_sub(stock(input));
            let spare = missing
                .min(self.inventory.takeable(&self.data, &item))
                .min(self.machine_appetite(block, &input.goods()));
            Some(Lack {
                item,
                missing,
                spare,
            })
        };
        recipe.inputs.iter().filter_map(lack).collect()
    }
}
