//! Loading a machine from the bag or from chests. It takes inputs only in its recipe's proportions,
//! so one press never takes all the coal when there is no ore to go with it.

use overburden_data::{Amount, Data, Goods, Recipe};
use overburden_inventory::ItemId;
use overburden_sand::Block;

use super::{Machine, turn::Workplace};
use crate::play::{Event, PlayContext, Refusal, Structure};

/// An item that the next batch needs.
struct Shortfall {
    item: ItemId,
    missing: u32,
    /// How many of the missing ones the bag or the chests can give and the machine can take.
    loadable: u32,
}

fn completes(batch: &[Shortfall]) -> bool {
    batch.iter().all(|input| input.loadable == input.missing)
}

impl Machine {
    /// Moves from the bag what completes one more batch, or as much of that as the bag has. An
    /// automatic recipe is made in bulk, so more whole batches of it follow.
    pub fn load(&mut self, ctx: &mut PlayContext, structure: &Structure) -> Result<(), Refusal> {
        if ctx.terrain.is_ghost(structure) {
            return Err(Refusal::NotBuilt);
        }
        let data = ctx.data.clone();
        // This is the first recipe that the bag can complete, or else the first that it can add to.
        let (recipe, first) = (self.recipes(&structure.item, &data))
            .map(|recipe| {
                (
                    recipe,
                    self.next_batch(&data, recipe, |item| ctx.inventory.takeable(&data, item)),
                )
            })
            .filter(|(_, batch)| batch.iter().any(|input| input.loadable > 0))
            .min_by_key(|(_, batch)| !completes(batch))
            .ok_or(Refusal::NothingToLoad)?;
        self.load_batch(ctx, first);
        for _ in 1..data.tuning.load_batches {
            let batch = self.next_batch(&data, recipe, |item| ctx.inventory.takeable(&data, item));
            if !recipe.automatic || !completes(&batch) {
                break;
            }
            self.load_batch(ctx, batch);
        }
        ctx.events.push(Event::Fed);
        Ok(())
    }

    fn load_batch(&mut self, ctx: &mut PlayContext, batch: Vec<Shortfall>) {
        for Shortfall { item, loadable, .. } in batch {
            let taken = ctx.inventory.take(&ctx.data, &item, loadable);
            self.contents.add_items(&item, taken.into());
        }
    }

    /// Takes what completes one batch from some chests. Returns whether it took anything.
    pub(super) fn draw_from_chests(&mut self, here: &mut Workplace, near: &[Block]) -> bool {
        let (ctx, structure, structures) = (&mut *here.ctx, here.piece, here.others.structures);
        let (data, chests) = (&*ctx.data, &mut *here.others.chests);
        if near.is_empty()
            || self
                .recipes(&structure.item, data)
                .any(|it| self.can_make(it, data))
        {
            return false;
        }
        let on_offer = |item: &ItemId| {
            let near = near.iter().filter_map(|&block| chests.get(block));
            near.map(|chest| chest.contents.spare_count(data, item))
                .fold(0, u32::saturating_add)
        };
        let mut batches = self
            .recipes(&structure.item, data)
            .map(|it| self.next_batch(data, it, on_offer));
        let batch =
            batches.find(|batch| completes(batch) && batch.iter().any(|it| it.loadable > 0));
        let Some(batch) = batch else {
            return false;
        };
        for Shortfall {
            item, mut loadable, ..
        } in batch
        {
            for &block in near {
                let taken = chests
                    .open(&mut ctx.terrain, structures, block)
                    .map_or(0, |it| it.take_spare(data, &item, loadable));
                self.contents.add_items(&item, taken.into());
                loadable -= taken;
            }
        }
        true
    }

    /// Whether what it holds and what the bag could give make up a batch.
    pub fn could_make(&self, ctx: &PlayContext, recipe: &Recipe) -> bool {
        recipe.inputs.iter().all(|input| {
            let in_bag = ctx.takeable(&input.goods());
            self.stock(&input.goods(), &ctx.data).saturating_add(in_bag) >= input.count()
        })
    }

    fn next_batch(
        &self,
        data: &Data,
        recipe: &Recipe,
        on_offer: impl Fn(&ItemId) -> u32,
    ) -> Vec<Shortfall> {
        let stock = |input: &Amount| self.stock(&input.goods(), data);
        let batches_of = |input: &Amount| stock(input) / input.count().max(1);
        let batches = recipe.inputs.iter().map(batches_of).min().unwrap_or(0);
        let shortfall = |input: &Amount| {
            let Goods::Item(item) = input.goods() else {
                return None;
            };
            let needed = input.count().saturating_mul(batches + 1);
            let missing = needed.saturating_sub(stock(input));
            let room = self.room_for(data, recipe.machine.as_ref()?, &input.goods());
            let loadable = (missing.min(room)).min(on_offer(&item));
            Some(Shortfall {
                item,
                missing,
                loadable,
            })
        };
        recipe.inputs.iter().filter_map(shortfall).collect()
    }
}
