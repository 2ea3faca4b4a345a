//! What a building costs: placing one takes it from the bag, and removing it gives it back.
//!
//! A placed building still counts as an item, so the ledger has nothing to record.

use std::collections::BTreeMap;

use overburden_data::Data;
use overburden_inventory::{ItemId, Stack};

use super::edit::Change;
use crate::play::{Entities, PlayContext, Refusal, Structure, Tally};

impl Entities {
    /// The buildings that stand in the world, as items.
    pub fn building_tally(&self) -> Tally {
        let mut tally = Tally::default();
        let counts = self.structures.counts().iter();
        for (item, &count) in counts.filter(|(item, _)| self.buildings.contains(*item)) {
            tally.add_items(item, count.into());
        }
        tally
    }

    /// Whether placing it costs an item. If the data has lost its item, the last known answer holds.
    pub fn is_building(&self, data: &Data, structure: &Structure) -> bool {
        match data.item(&structure.item) {
            Some(item) => item.is_placed() && item.is_traded(),
            None => self.buildings.contains(&structure.item),
        }
    }

    /// Refuses unless the bag has every building among these.
    pub(super) fn require_in_bag<'a>(
        &self,
        ctx: &PlayContext,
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
            Err(Refusal::NoneLeft(ctx.name_of(&item)))
        })
    }

    /// Makes changes, takes from the bag the buildings that they place, and gives back those that they
    /// remove. The caller has passed [`require_in_bag`](Self::require_in_bag).
    pub(super) fn replace_using_bag(&mut self, ctx: &mut PlayContext, changes: &mut [Change]) {
        // The bag pays first, since that may make the room for what comes back.
        for new in changes.iter().filter_map(Change::added) {
            if self.is_building(&ctx.data, new) {
                ctx.inventory
                    .use_up(&ctx.data, ctx.data.items.current(&new.item));
            }
        }
        for change in changes {
            self.replace(ctx, change);
            if let Some(old) = change
                .removed()
                .filter(|it| self.is_building(&ctx.data, it))
            {
                let stack = Stack::plain(&ctx.data, ctx.data.items.current(&old.item).clone(), 1);
                self.items.hand_to_player(ctx, stack, old.area().centre());
            }
        }
    }

    pub(super) fn note_category(&mut self, data: &Data, id: &ItemId) {
        match data.item(id) {
            Some(item) if item.is_placed() && item.is_traded() => {
                _ = self.buildings.insert(item.id.clone())
            }
            Some(item) => _ = self.buildings.remove(&item.id),
            None => {}
        }
    }
}
