//! Loading a machine from the bag. It takes inputs only in its recipe's proportions, so one press
//! never takes all the coal when there is no ore to go with it.

use super::Machine;
use crate::{
    data::{Amount, Goods, ItemId, Recipe},
    play::{Context, Event, Refusal, Structure},
};

/// An item that the next batch needs.
struct Shortfall {
    item: ItemId,
    missing: u32,
    /// How many of the missing ones the bag can give and the machine can take.
    loadable: u32,
}

fn completes(batch: &[Shortfall]) -> bool {
    batch.iter().all(|input| input.loadable == input.missing)
}

impl Machine {
    /// Moves from the bag what completes one more batch, or as much of that as the bag has. An
    /// automatic recipe is made in bulk, so more whole batches of it follow.
    pub fn load(&mut self, ctx: &mut Context, structure: &Structure) -> Result<(), Refusal> {
        if ctx.terrain.is_ghost(structure) {
            return Err(Refusal::NotBuilt);
        }
        let data = ctx.data.clone();
        // This is the first recipe that the bag can complete, or else the first that it can add to.
        let (recipe, first) = (self.recipes(&structure.item, &data))
            .map(|recipe| (recipe, self.next_batch(ctx, recipe)))
            .filter(|(_, batch)| batch.iter().any(|input| input.loadable > 0))
            .min_by_key(|(_, batch)| !completes(batch))
            .ok_or(Refusal::NothingToLoad)?;
        self.load_batch(ctx, first);
        for _ in 1..data.tuning.load_batches {
            let batch = self.next_batch(ctx, recipe);
            if !recipe.automatic || !completes(&batch) {
                break;
            }
            self.load_batch(ctx, batch);
        }
        ctx.events.push(Event::Fed);
        Ok(())
    }

    fn load_batch(&mut self, ctx: &mut Context, batch: Vec<Shortfall>) {
        for Shortfall { item, loadable, .. } in batch {
            let taken = ctx.inventory.take(&ctx.data, &item, loadable);
            self.contents.add_items(&item, taken.into());
        }
    }

    fn next_batch(&self, ctx: &Context, recipe: &Recipe) -> Vec<Shortfall> {
        let stock = |input: &Amount| self.stock(&input.goods(), &ctx.data);
        let batches_of = |input: &Amount| stock(input) / input.count().max(1);
        let batches = recipe.inputs.iter().map(batches_of).min().unwrap_or(0);
        let shortfall = |input: &Amount| {
            let Goods::Item(item) = input.goods() else {
                return None;
            };
            let needed = input.count().saturating_mul(batches + 1);
            let missing = needed.saturating_sub(stock(input));
            let room = self.room_for(&ctx.data, &recipe.machine, &input.goods());
            let loadable = (missing.min(room)).min(ctx.inventory.takeable(&ctx.data, &item));
            Some(Shortfall {
                item,
                missing,
                loadable,
            })
        };
        recipe.inputs.iter().filter_map(shortfall).collect()
    }
}
