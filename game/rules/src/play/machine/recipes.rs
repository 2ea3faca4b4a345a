//! What one machine can make from what it holds, and its work on a batch.

use overburden_data::{Amount, Data, Goods, MaterialId, Recipe};
use overburden_inventory::ItemId;

use super::{Batch, Machine, sink};
use crate::{
    clock::TICK,
    play::{Cause, Event, PlayContext, Structure, flow::Cargo},
};

impl Machine {
    /// The recipes that it is set to make. `item` is the kind of machine that it is.
    pub(super) fn recipes<'a>(
        &self,
        item: &'a ItemId,
        data: &'a Data,
    ) -> impl Iterator<Item = &'a Recipe> + use<'a> {
        let chosen = self.chosen_recipe(item, data).map(|recipe| &recipe.id);
        let locked = self.locked.clone();
        data.recipes_of(item)
            .filter(move |recipe| chosen.map_or(recipe.automatic, |id| *id == recipe.id))
            .filter(move |recipe| !locked.contains(&recipe.id))
    }

    pub(super) fn chosen_recipe<'a>(&self, item: &ItemId, data: &'a Data) -> Option<&'a Recipe> {
        let recipe = data.recipes.get(self.chosen.as_ref()?);
        recipe.filter(|recipe| recipe.is_made_by(item))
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
        let of_recipes =
            || (self.batch_size(data, item, goods)).saturating_mul(data.tuning.machine_batches);
        let of_store =
            sink::capacity(data, item, goods).or_else(|| self.silo_capacity(data, item, goods));
        of_store.unwrap_or_else(of_recipes)
    }

    /// Whether it would take some goods if it had the room.
    pub fn uses(&self, data: &Data, item: &ItemId, goods: &Goods) -> bool {
        self.capacity(data, item, goods) > 0
    }

    /// The most of some goods that one batch of what it is set to make takes.
    pub fn batch_size(&self, data: &Data, item: &ItemId, goods: &Goods) -> u32 {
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
        batch.max().unwrap_or(0)
    }

    pub(super) fn room_for(&self, data: &Data, item: &ItemId, goods: &Goods) -> u32 {
        self.capacity(data, item, goods)
            .saturating_sub(self.count(goods))
    }

    pub fn room_for_cargo(&self, data: &Data, item: &ItemId, cargo: Cargo) -> u32 {
        match (cargo.plain(data), cargo) {
            (Some(goods), _) => self.room_for(data, item, &goods),
            (None, Cargo::Items(gear)) => sink::room_for_gear(data, item, gear),
            (None, Cargo::Grains(_)) => 0,
        }
    }

    /// Whether it would do no more with these goods than pack them into items.
    pub fn only_packs(&self, data: &Data, item: &ItemId, goods: &Goods) -> bool {
        let Goods::Grains(material) = goods else {
            return false;
        };
        let packed = data.pocket_of(material).map(|it| &it.item);
        packed.is_some()
            && self
                .recipes(item, data)
                .any(|it| it.output.as_ref() == packed)
    }

    /// Whether these are goods that it makes itself, and could use only with something that it has
    /// none of. Otherwise one furnace would fill up with the ingots of the one before it.
    pub fn would_only_hoard(&self, data: &Data, item: &ItemId, goods: &Goods) -> bool {
        let could_use = |recipe: &Recipe| {
            let inputs = || recipe.inputs.iter().map(Amount::goods);
            inputs().any(|it| it == *goods)
                && inputs().all(|it| it == *goods || self.stock(&it, data) > 0)
        };
        self.chosen_recipe(item, data).is_none()
            && matches!(goods, Goods::Item(made) if data.makes(item, made))
            && !self.recipes(item, data).any(could_use)
    }

    /// Does one tick of work, and returns the recipe if a batch of it is ready to go out.
    pub(super) fn work<'a>(
        &mut self,
        data: &'a Data,
        structure: &'a Structure,
        tick: u64,
        is_stopped: bool,
    ) -> Option<&'a Recipe> {
        if self.batch.is_none() && self.contents.is_empty() {
            return None;
        }
        let step = if is_stopped {
            0.0
        } else {
            structure.speed(data) * TICK
        };
        let possible =
            || (self.recipes(&structure.item, data)).filter(|it| self.can_make(it, data));
        let begun = self.batch(data, tick.saturating_sub(1));
        let begun = begun.filter(|(recipe, _)| possible().any(|it| it.id == recipe.id));
        let Some((recipe, before)) = begun.or_else(|| Some((possible().next()?, 0.0))) else {
            self.batch = None;
            return None;
        };
        let batch = |done, tick, rate| Batch {
            recipe: recipe.id.clone(),
            done,
            tick,
            rate,
        };
        // While the speed stays the same, nothing is written, so that a needless turn changes nothing.
        if begun.is_none() || self.batch.as_ref()?.rate != step {
            self.batch = Some(batch(before + step, tick, step));
        }
        if self.batch(data, tick)?.1 < recipe.seconds {
            return None;
        }
        self.batch = Some(batch(recipe.seconds, 0, 0.0));
        (!is_stopped).then_some(recipe)
    }

    /// A tick before which the batch under way is sure not to be ready.
    pub(super) fn batch_due(&self, data: &Data, tick: u64) -> Option<u64> {
        let ((recipe, done), step) = (self.batch(data, tick)?, self.batch.as_ref()?.rate);
        // It wakes a tick early, in case of rounding.
        let ticks = ((recipe.seconds - done) / step) as u64;
        (step > 0.0).then(|| tick.saturating_add(ticks.saturating_sub(1).max(1)))
    }

    /// The batch under way, and the seconds of work that have been done on it by a tick.
    pub(super) fn batch<'a>(&self, data: &'a Data, tick: u64) -> Option<(&'a Recipe, f32)> {
        let batch = self.batch.as_ref()?;
        let done = batch.done + tick.saturating_sub(batch.tick) as f32 * batch.rate;
        Some((data.recipes.get(&batch.recipe)?, done))
    }

    /// Uses up the inputs of a batch that has gone out, taking items before grains.
    pub(super) fn finish_batch(
        &mut self,
        ctx: &mut PlayContext,
        structure: &Structure,
        recipe: &Recipe,
    ) {
        (self.batch, self.finished_at) = (None, Some(ctx.tick));
        let data = ctx.data.clone();
        for input in &recipe.inputs {
            let (goods, mut missing) = (input.goods(), i64::from(input.count()));
            let loose = loose_forms(&goods, &data)
                .map(|(id, each)| (Goods::Grains(id.clone()), i64::from(each)));
            for (form, each) in [(goods.clone(), 1)].into_iter().chain(loose) {
                let taken = missing.min(self.contents.count(&form) / each);
                self.contents.add(&form, -taken * each);
                ctx.record(Cause::Recipe, &form, -taken * each);
                missing -= taken;
            }
        }
        for (goods, count) in recipe.products() {
            ctx.record(Cause::Recipe, &goods, count.into());
        }
        for output in &recipe.outputs {
            self.outbox.add(&output.goods(), output.count().into());
        }
        if let Some((Goods::Item(item), count)) = recipe.product() {
            let at = structure.area().centre();
            ctx.events.push(Event::Crafted { item, count, at });
        }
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
