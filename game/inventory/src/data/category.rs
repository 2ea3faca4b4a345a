//! What sort of thing an item is, which settles where it is kept and how it behaves.

use overburden_loader::{defaults::whole, impl_entry, schema::Kind};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::CategoryId;

/// A sort of item. The bag sorts in the order of the categories.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct Category {
    /// The name by which other files, scenes and saves refer to it.
    pub id: CategoryId,
    /// Ids that it had before. Whatever still uses one finds this entry.
    #[serde(default)]
    pub was: Vec<CategoryId>,
    /// Shown below an item's name.
    #[schemars(length(min = 1, max = 40))]
    pub name: String,
    /// Where the player has such items.
    #[serde(default)]
    pub kept_in: KeptIn,
    /// Whether such items are gear, which has a quality and stats, and does not stack.
    #[serde(default)]
    pub gear: Gear,
    /// How many fit in one cell of the bag, unless they are gear or the item says otherwise.
    #[serde(default = "whole::<99>")]
    #[schemars(range(min = 1, max = 9_999))]
    pub stack: u32,
    /// Whether a new one takes the first empty hotbar slot. Tools, unlocks and wielded gear always do.
    #[serde(default)]
    pub takes_slot: bool,
    /// Whether the player is placing something in the world while one is in the hand.
    #[serde(default)]
    pub placed: bool,
}

impl_entry!(Category, CategoryId);

/// Where the player has an item.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum KeptIn {
    /// In the bag, or worn. Only these are bought and sold.
    #[default]
    Bag,
    /// In the list of tools. Each is collected once, and can be dropped.
    Tools,
    /// In the list of unlocks. Each is unlocked once, and for good.
    Unlocks,
}

/// When an item's stats count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Gear {
    /// Never: it is not gear.
    #[default]
    No,
    /// While it is in the hand.
    Wielded,
    /// While it is in a worn slot.
    Worn,
}

impl Category {
    /// The kind of `categories.ron`.
    pub fn kind() -> Kind {
        Kind::list::<Self>("categories")
            .vocabulary()
            .or_built_in(include_str!("../../defaults/categories.ron"))
    }

    /// Whether several can share a cell of the bag.
    pub fn stacks(&self) -> bool {
        self.kept_in == KeptIn::Bag && self.gear == Gear::No
    }

    /// The stack size of an item that gives none.
    pub fn stack_size(&self) -> u32 {
        if self.stacks() { self.stack } else { 1 }
    }
}

/// What an item with no known category counts as.
impl Default for Category {
    fn default() -> Self {
        Self {
            id: CategoryId::default(),
            was: Vec::new(),
            name: String::new(),
            kept_in: KeptIn::Bag,
            gear: Gear::No,
            stack: 99,
            takes_slot: false,
            placed: false,
        }
    }
}
