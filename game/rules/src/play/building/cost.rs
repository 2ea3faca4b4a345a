//! What a building costs: placing one takes it from the bag, and removing it gives it back.
//!
//! A placed building still counts as an item, so the ledger has nothing to record.

use std::collections::BTreeMap;

use super::{Building, Site, edit::Change};
use crate::{
    data::{Category, Data, Goods, ItemId},
    inventory::Stack,
    play::{Block, Context, Event, Refusal, Structure, Tally},
};

impl Building {
    /// The buildings that stand in the world, as items.
    pub fn tally(&self) -> Tally {
        let mut tally = Tally::default();
        let counts = self.structures.counts().iter();
        for (item, &count) in counts.filter(|(item, _)| self.buildings.contains(*item)) {
            tally.add_items(item, count.into());
        }
        tally
    }

    /// One whose item the data has lost is a building if it last was.
    pub fn is_building(&self, data: &Data, structure: &Structure) -> bool {
        match data.item(&structure.item) {
            Some(item) => item.category == Category::Building,
            None => self.buildings.contains(&structure.item),
        }
    }

    /// Removes the structure that covers a block, whatever is in the hand. It can be undone.
    pub fn take_down(
        &mut self,
        ctx: &mut Context,
        site: &mut Site,
        block: Block,
    ) -> Result<(), Refusal> {
        let old = self
            .structures
            .covering(block)
            .ok_or(Refusal::NothingToPick)?
            .clone();
        let at = old.area().centre();
        if !ctx.is_near(old.area()) {
            return Err(Refusal::OutOfReach);
        }
        let mut changes = vec![Change::new(Some(old), None)];
        self.edit(ctx, site, &mut changes)?;
        self.history.record(changes);
        ctx.events.push(Event::Removed { at });
        Ok(())
    }

    /// Refuses unless the bag has every building among these.
    pub(super) fn require_in_bag<'a>(
        &self,
        ctx: &Context,
        wanted: impl IntoIterator<Item = &'a Structure>,
    ) -> Result<(), Refusal> {
        let mut counts = BTreeMap::<ItemId, u32>::new();
        for structure in wanted
            .into_iter()
            .filter(|it| self.is_building(&ctx.data, it))
        {
            *counts
                .entry(structure.clone().renamed(&ctx.data).item)
                .or_default() += 1;
        }
        let short = counts
            .into_iter()
            .find(|(item, count)| ctx.inventory.count_of(item) < *count);
        short.map_or(Ok(()), |(item, _)| {
            Err(Refusal::NoneLeft(
                ctx.data.name_of(&Goods::Item(item)).to_owned(),
            ))
        })
    }

    /// Makes changes, takes from the bag the buildings that they place, and gives back those that they
    /// remove. The caller has passed [`require_in_bag`](Self::require_in_bag).
    pub(super) fn replace_using_bag(
        &mut self,
        ctx: &mut Context,
        site: &mut Site,
        changes: &mut [Change],
    ) {
        // The bag pays first, since that may make the room for what comes back.
        for new in changes.iter().filter_map(Change::added) {
            if self.is_building(&ctx.data, new) {
                ctx.inventory
                    .use_up(&ctx.data, ctx.data.items.current(&new.item));
            }
        }
        for change in changes {
            self.replace(ctx, site, change);
            if let Some(old) = change
                .removed()
                .filter(|it| self.is_building(&ctx.data, it))
            {
                let stack = Stack::plain(&ctx.data, ctx.data.items.current(&old.item).clone(), 1);
                site.items.hand_to_player(ctx, stack, old.area().centre());
            }
        }
    }

    pub(super) fn note_category(&mut self, data: &Data, id: &ItemId) {
        match data.item(id) {
            Some(item) if item.category == Category::Building => {
                _ = self.buildings.insert(item.id.clone())
            }
            Some(item) => _ = self.buildings.remove(&item.id),
            None => {}
        }
    }
}
