//! What a new game starts with.

use std::collections::HashSet;

use schemars::JsonSchema;
use serde::Deserialize;

use super::defaults::whole;
use crate::GRID_CELLS;
use crate::{
    Data, Home, ItemId, QualityId,
    check::{ItemSources, Review},
    schema::{FileLayout, Kind, Shape, Value},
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

pub(super) const KIND: Kind = Kind {
    noun: "loadout",
    stem: "hotbar",
    files: FileLayout::RecordEach,
    declared: Shape::of::<Loadout>,
    store: |data, loaded| data.loadouts = loaded.by_file_name(),
    review,
    supply,
    ..Kind::USUAL
};

fn review(data: &Data, review: &mut Review) {
    for (file, loadout) in &data.loadouts {
        let at = review.entry(file);
        review.repeats(
            at.field("layout").rows(),
            "the layout",
            "an item can be on one slot only",
        );
        let slots = loadout.layout.len();
        if at.field("layout").is_valid() && loadout.selected as usize > slots {
            let message = format!(
                "slot {} is selected, but the layout has {slots}",
                loadout.selected
            );
            review
                .error(at.field("selected"), message)
                .help(format!("it must be from 1 to {slots}"));
        }
        let cap = data.tuning.gold_cap;
        if cap > 0 && loadout.gold > cap {
            review
                .error(
                    at.field("gold"),
                    format!("this is more gold than the cap of {cap}"),
                )
                .help("lower it, or raise `gold_cap` in tuning.ron");
        }
        review_kit(data, loadout, at, review);
    }
}

fn review_kit(data: &Data, loadout: &Loadout, at: &Value, review: &mut Review) {
    let valid = |id: &ItemId, review: &Review| {
        data.item(id)
            .filter(|_| review.entry_of("item", id).is_valid())
    };
    let mut stacks = 0;
    for (entry, at) in loadout.kit.iter().zip(at.field("kit").rows()) {
        let Some(item) = valid(&entry.item, review) else {
            continue;
        };
        if item.category.home() == Home::Bag {
            stacks += u64::from(entry.count.div_ceil(item.stack));
        }
        if !item.category.has_quality()
            && entry
                .quality
                .as_ref()
                .is_some_and(|quality| quality != data.plain_quality())
        {
            review
                .error(
                    at.field("quality"),
                    format!("`{}` is not gear, so it has no quality", item.id),
                )
                .help("remove `quality`");
        }
    }
    if stacks > GRID_CELLS as u64 {
        review
            .error(
                at.field("kit"),
                format!("the kit takes {stacks} cells, but the bag has {GRID_CELLS}"),
            )
            .help("give less");
    }
    let given: HashSet<&ItemId> = loadout.kit.iter().map(|entry| &entry.item).collect();
    for (slot, id) in loadout.layout.iter().enumerate() {
        let Some(item) = id.as_ref().and_then(|id| valid(id, review)) else {
            continue;
        };
        if item.category.home() == Home::Bag
            && !given.contains(&item.id)
            && at.field("kit").is_valid()
        {
            review
                .warning(
                    at.field("layout").row(slot),
                    format!(
                        "this slot starts empty, because the kit has no `{}`",
                        item.id
                    ),
                )
                .help(format!("add `(item: \"{}\")` to `kit`", item.id));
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
