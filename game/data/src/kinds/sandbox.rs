//! The data as a sandbox is played with it. The rules need to know little of a sandbox, because
//! here it has no goals, no locked recipes and no building that costs anything.

use overburden_inventory::ItemData;

use crate::{Data, Item, KeptIn, Progression, Use};

impl Data {
    /// Call this on what [`for_campaign`](Self::for_campaign) gives.
    pub fn for_sandbox(mut self) -> Self {
        self.progression = Progression {
            spare_seconds: self.progression.spare_seconds,
            ..Progression::default()
        };
        for recipe in self.recipes.entries_mut() {
            recipe.when.clear();
        }
        let inventory = &mut self.inventory;
        for category in inventory.categories.entries_mut() {
            if category.placed {
                category.kept_in = KeptIn::Unlocks;
            }
        }
        let items = std::mem::take(&mut inventory.items);
        inventory.items = ItemData::new(items, inventory.categories.clone()).items;
        self
    }

    /// The tools that paint materials.
    pub fn brushes(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(|it| {
            it.kept_in() == KeptIn::Tools && matches!(Use::of(it), Some(Use::Paint { .. }))
        })
    }
}
