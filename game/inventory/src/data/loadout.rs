//! What a new game starts with.

use std::collections::HashSet;

use indexmap::IndexMap;
use overburden_loader::{
    check::Review,
    defaults::whole,
    schema::{Kind, Value},
};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{BagSize, ItemData, ItemId, KeptIn, QualityId, warning::EMPTY_SLOT};

/// The hotbar of a new game, and what the player starts with.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct Loadout {
    /// What each slot points at, or `None` for an empty one. Its length is the number of slots in a row.
    #[schemars(length(min = 1, max = 10))]
    pub layout: Vec<Option<ItemId>>,
    /// The rows after the first, which a key goes through. Each is filled up with empty slots, so `[]` is an empty row.
    #[serde(default)]
    #[schemars(length(max = 3))]
    pub more_rows: Vec<Vec<Option<ItemId>>>,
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

/// A tool collected, an unlock or something in the bag, from the start.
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

impl Loadout {
    /// What messages call one.
    pub const NOUN: &str = "loadout";

    /// What each slot of every row points at, row by row.
    pub fn slots(&self) -> Vec<Option<ItemId>> {
        let rows = [&self.layout].into_iter().chain(&self.more_rows);
        rows.flat_map(|row| (0..self.layout.len()).map(|at| row.get(at).cloned().flatten()))
            .collect()
    }

    /// The kind of `hotbar.ron`, and of the other files that are named after it.
    pub fn kind() -> Kind {
        Kind::record_each::<Self>(Self::NOUN, "hotbar")
            .or_built_in("(\n    layout: [None, None, None, None, None],\n)\n")
    }
}

/// Five empty slots, an empty bag and no gold.
impl Default for Loadout {
    fn default() -> Self {
        Self {
            layout: vec![None; 5],
            more_rows: Vec::new(),
            selected: 1,
            gold: 0,
            kit: Vec::new(),
            bag: BagSize::default(),
            slot_size: 60,
            slot_gap: 8,
            margin: 20,
        }
    }
}

pub(super) fn review(data: &ItemData, loadouts: &IndexMap<String, Loadout>, review: &mut Review) {
    for (file, loadout) in loadouts {
        let at = review.entry(file);
        let help = "an item can be on one slot only";
        review.repeats(written_slots(at), "the layout", help);
        for (row, written) in loadout.more_rows.iter().zip(at.field("more_rows").rows()) {
            if row.len() > loadout.layout.len() && at.field("layout").is_valid() {
                let message = format!(
                    "this row has {} slots, which is more than `layout`",
                    row.len()
                );
                review
                    .error(written, message)
                    .help("move some to another row");
            }
        }
        let (slots, selected) = (loadout.layout.len(), loadout.selected as usize);
        if at.field("layout").is_valid() && selected > slots {
            let message = format!("slot {selected} is selected, but the layout has {slots}");
            let help = format!("it must be from 1 to {slots}");
            review.error(at.field("selected"), message).help(help);
        }
        let cap = data.settings.gold_cap;
        if cap > 0 && loadout.gold > cap {
            let message = format!("this is more gold than the cap of {cap}");
            let help = "lower it, or raise `gold_cap`";
            review.error(at.field("gold"), message).help(help);
        }
        review_kit(data, loadout, at, review);
    }
}

/// The slots of all rows, as the file has them.
fn written_slots(loadout: &Value) -> impl Iterator<Item = &Value> {
    let rows = [loadout.field("layout")].into_iter();
    (rows.chain(loadout.field("more_rows").rows())).flat_map(Value::rows)
}

fn review_kit(data: &ItemData, loadout: &Loadout, at: &Value, review: &mut Review) {
    let mut stacks = 0;
    for (entry, row) in loadout.kit.iter().zip(at.field("kit").rows()) {
        let Some(item) = review.valid(&data.items, &entry.item) else {
            continue;
        };
        if item.kept_in() == KeptIn::Bag {
            stacks += u64::from(entry.count.div_ceil(item.stack));
        }
        let graded = entry.quality.iter().any(|it| it != data.plain_quality());
        if graded && !item.is_gear() {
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
    let ids = loadout
        .layout
        .iter()
        .chain(loadout.more_rows.iter().flatten());
    for (id, slot) in ids.zip(written_slots(at)) {
        if let Some(id) = id
            && review
                .valid(&data.items, id)
                .is_some_and(|item| item.is_traded())
            && !given.contains(id)
            && kit_is_valid
        {
            let message = format!("this slot starts empty, because the kit has no `{id}`");
            let help = format!("add `(item: \"{id}\")` to `kit`");
            review.warning(EMPTY_SLOT, slot, message).help(help);
        }
    }
}
