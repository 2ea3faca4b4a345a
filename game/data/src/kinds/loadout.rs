//! What a new game starts with.

use std::collections::HashSet;

use overburden_loader::{
    check::Review,
    schema::{FileLayout, Shape, Value},
};
use schemars::JsonSchema;
use serde::Deserialize;

use super::defaults::whole;
use crate::{
    BagSize, Data, Home, Item, ItemId, QualityId, check::ItemSources, definition::Definition,
};

/// The hotbar of a new game, and what the player starts with.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub struct Loadout {
    /// What each slot points at, or `None` for an empty one. Its length is the number of slots.
    #[schemars(length(min = 1, max = 10))]
    pub layout: Vec<Option<ItemId>>,
    /// The number of the slot that is selected at the start.
    #[serde(default = "whole::<1>")]
    #[schemars(range(min = 1, max = 10))]
    pub selected: u32,
    /// The gold at the start.
    #[serde(default)]
    #[schemars(range(max = 999_999_999))]
    pub gold: u32,
    /// What the player has at the start.
    #[serde(default)]
    pub kit: Vec<KitEntry>,
    /// The size of the bag, and how far it can be enlarged in play.
    #[serde(default)]
    #[schemars(extend("only_if_written" = true))]
    pub bag: BagSize,
    /// The side of a slot, in pixels at a UI scale of 1.
    #[serde(default = "whole::<60>")]
    #[schemars(range(min = 32, max = 96))]
    pub slot_size: u32,
    /// The pixels between two slots.
    #[serde(default = "whole::<8>")]
    #[schemars(range(max = 32))]
    pub slot_gap: u32,
    /// The pixels between the hotbar and the bottom edge.
    #[serde(default = "whole::<20>")]
    #[schemars(range(max = 200))]
    pub margin: u32,
}

/// A tool collected, a structure unlocked or something in the bag, from the start.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub struct KitEntry {
    /// What it is.
    pub item: ItemId,
    /// How many.
    #[serde(default = "whole::<1>")]
    #[schemars(range(min = 1, max = 100_000))]
    pub count: u32,
    /// The quality of gear. `None` is the plain one.
    pub quality: Option<QualityId>,
}

pub(super) const KIND: Definition = Definition {
    noun: "loadout",
    stem: "hotbar",
    files: FileLayout::RecordEach,
    declared: Shape::of::<Loadout>,
    store: |data, loaded| data.loadouts = loaded.by_file_name(),
    review,
    supply,
    ..Definition::USUAL
};

fn review(data: &Data, review: &mut Review) {
    for (file, loadout) in &data.loadouts {
        let at = review.entry(file);
        let help = "an item can be on one slot only";
        review.repeats(at.field("layout").rows(), "the layout", help);
        let (slots, selected) = (loadout.layout.len(), loadout.selected as usize);
        if at.field("layout").is_valid() && selected > slots {
            let message = format!("slot {selected} is selected, but the layout has {slots}");
            let help = format!("it must be from 1 to {slots}");
            review.error(at.field("selected"), message).help(help);
        }
        let cap = data.tuning.gold_cap;
        if cap > 0 && loadout.gold > cap {
            let message = format!("this is more gold than the cap of {cap}");
            let help = "lower it, or raise `gold_cap` in tuning.ron";
            review.error(at.field("gold"), message).help(help);
        }
        review_kit(data, loadout, at, review);
    }
}

fn review_kit(data: &Data, loadout: &Loadout, at: &Value, review: &mut Review) {
    let mut stacks = 0;
    for (entry, row) in loadout.kit.iter().zip(at.field("kit").rows()) {
        let Some(item) = review.valid(&data.items, &entry.item) else {
            continue;
        };
        if item.category.home() == Home::Bag {
            stacks += u64::from(entry.count.div_ceil(item.stack));
        }
        let graded = entry.quality.iter().any(|it| it != data.plain_quality());
        if graded && !item.category.has_quality() {
            let message = format!("`{}` is not gear, so it has no quality", item.id);
            let help = "remove `quality`";
            review.error(row.field("quality"), message).help(help);
        }
    }
    let cells = loadout.bag.cells();
    if stacks > cells as u64 && at.field("bag").is_valid() {
        let message = format!("the kit takes {stacks} cells, but the bag has {cells}");
        review.error(at.field("kit"), message).help("give less");
    }
    let given: HashSet<&ItemId> = loadout.kit.iter().map(|entry| &entry.item).collect();
    let kit_is_valid = at.field("kit").is_valid();
    for (id, slot) in loadout.layout.iter().zip(at.field("layout").rows()) {
        if let Some(Item { id, category, .. }) =
            id.as_ref().and_then(|id| review.valid(&data.items, id))
            && category.home() == Home::Bag
            && !given.contains(id)
            && kit_is_valid
        {
            let message = format!("this slot starts empty, because the kit has no `{id}`");
            let help = format!("add `(item: \"{id}\")` to `kit`");
            review.warning(slot, message).help(help);
        }
    }
}

fn supply(data: &Data, supply: &mut ItemSources) {
    for (file, loadout) in &data.loadouts {
        for entry in &loadout.kit {
            supply.add(&entry.item, format!("kit of {file}"));
        }
    }
}
