//! What one machine can make from what it holds, and its work on a batch.

use super::Machine;
use crate::{
    clock::TICK,
    data::{Amount, Data, Goods, ItemId, MaterialId, Recipe},
    play::{Cause, Context, Event, Structure, Tally},
};

impl Machine {
    /// The recipes that it is set to make. `item` is the kind of machine that it is.
    pub(super) fn recipes<'a>(
        &self,
        item: &'a ItemId,
        data: &'a Data,
    ) -> impl Iterator<Item = &'a Recipe> + use<'a> {
        let chosen = self.chosen_recipe(item, data).map(|recipe| &recipe.id);
        data.recipes_of(item)
            .filter(move |recipe| chosen.map_or(recipe.automatic, |id| *id == recipe.id))
    }

    pub(super) fn chosen_recipe<'a>(&self, item: &ItemId, data: &'a Data) -> Option<&'a Recipe> {
        let recipe = data.recipes.get(self.chosen.as_ref()?);
        recipe.filter(|recipe| recipe.machine == *item)
    }

    /// How many it has, counting grains as the whole items that they would pocket into.
    pub(super) fn stock(&self, goods: &Goods, data: &Data) -> u32 {
        let grains = |id| self.contents.grains.get(id).copied().unwrap_or(0);
        let packed = loose_forms(goods, data).map(|(id, each)| grains(id) / i64::from(each));
        u32::try_from(self.contents.count(goods) + packed.sum::<i64>()).unwrap_or(0)
    }

    pub(super) fn can_make(&self, recipe: &Recipe, data: &Data) -> bool {
        let has = |input: &Amount| self.stock(&input.goods(), data) >= input.count();
        recipe.inputs.iter().all(has)
    }

    /// The most of some goods that it holds, which is 0 unless it is set to use them.
    pub(super) fn capacity(&self, data: &Data, item: &ItemId, goods: &Goods) -> u32 {
        let inputs = self.recipes(item, data).flat_map(|recipe| &recipe.inputs);
        let batch = inputs.filter_map(|input| {
            let wanted = input.goods();
            let each = match goods {
                _ if *goods == wanted => 1,
                Goods::Grains(id) => loose_forms(&wanted, data).find(|(form, _)| *form == id)?.1,
                Goods::Item(_) => return None,
            };
            Some(input.count().saturating_mul(each))
        });
        (batch.max().unwrap_or(0)).saturating_mul(data.tuning.machine_batches)
    }

    pub(super) fn room_for(&self, data: &Data, item: &ItemId, goods: &Goods) -> u32 {
        let held = self.contents.count(goods) as u32;
        self.capacity(data, item, goods).saturating_sub(held)
    }

    /// Does one tick of work, and returns the recipe if a batch of it is ready to go out.
    pub(super) fn work<'a>(
        &mut self,
        data: &'a Data,
        structure: &'a Structure,
    ) -> Option<&'a Recipe> {
        let batch = self.batch.take();
        if batch.is_none() && self.contents == Tally::default() {
            return None;
        }
        let possible =
            || (self.recipes(&structure.item, data)).filter(|it| self.can_make(it, data));
        let begun = batch.and_then(|(id, done)| Some((possible().find(|it| it.id == id)?, done)));
        let (recipe, done) = begun.or_else(|| Some((possible().next()?, 0.0)))?;
        let done = (done + structure.speed(data) * TICK).min(recipe.seconds);
        self.batch = Some((recipe.id.clone(), done));
        (done >= recipe.seconds).then_some(recipe)
    }

    /// Uses up the inputs of a batch that has gone out, taking items before grains.
    pub(super) fn finish_batch(
        &mut self,
        ctx: &mut Context,
        structure: &Structure,
        recipe: &Recipe,
    ) {
        self.batch = None;
        let entry = ctx.ledger.of(Cause::Recipe);
        for input in &recipe.inputs {
            let (goods, mut missing) = (input.goods(), i64::from(input.count()));
            let loose = loose_forms(&goods, &ctx.data)
                .map(|(id, each)| (Goods::Grains(id.clone()), i64::from(each)));
            for (form, each) in [(goods.clone(), 1)].into_iter().chain(loose) {
                let taken = missing.min(self.contents.count(&form) / each);
                self.contents.add(&form, -taken * each);
                entry.add(&form, -taken * each);
                missing -= taken;
            }
        }
        let (item, count, at) = (
            recipe.output.clone(),
            recipe.count,
            structure.area().centre(),
        );
        entry.add_items(&item, count.into());
        ctx.events.push(Event::Crafted { item, count, at });
    }
}

/// The materials that pocket into an item, and how many grains of each make one.
pub(super) fn loose_forms<'a>(
    goods: &'a Goods,
    data: &'a Data,
) -> impl Iterator<Item = (&'a MaterialId, u32)> {
    data.materials.iter().filter_map(move |material| {
        let pocket = material.pocket.as_ref()?;
        matches!(goods, Goods::Item(item) if *item == pocket.item)
            .then_some((&material.id, pocket.grains.max(1)))
    })
}
