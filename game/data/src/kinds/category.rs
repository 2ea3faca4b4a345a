//! What sort of thing an item is, which settles where it lives and how it behaves.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::EnumIter;
use strum::{EnumString, IntoStaticStr};

/// In the order in which the bag sorts.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    JsonSchema,
    EnumIter,
    EnumString,
    IntoStaticStr,
)]
pub enum Category {
    /// Collected once and never sold.
    Tool,
    /// Unlocked by progress, built for free and never sold.
    Structure,
    /// Gear that is wielded from the hotbar.
    Weapon,
    /// Gear that is wielded from the hotbar, to dig.
    Pickaxe,
    /// Gear that is worn.
    Armour,
    /// Gear that is worn, usually in the off-hand.
    Shield,
    /// Gear that is worn, such as a ring or a lamp.
    Accessory,
    /// Stacks in the bag, and takes an empty hotbar slot when new.
    Consumable,
    /// Stacks in the bag, and takes an empty hotbar slot when new. Placing uses one up, and removing gives it back.
    Building,
    /// Stacks in the bag.
    Ore,
    /// Stacks in the bag.
    Ingot,
    /// Stacks in the bag.
    #[default]
    Material,
}

/// The one owner of the fact that the player has an item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    Tools,
    Progression,
    /// The bag, or a worn slot.
    Bag,
}

impl Category {
    pub fn home(self) -> Home {
        match self {
            Self::Tool => Home::Tools,
            Self::Structure => Home::Progression,
            _ => Home::Bag,
        }
    }

    /// Only what lives in the bag is bought and sold.
    pub fn is_traded(self) -> bool {
        self.home() == Home::Bag
    }

    /// Its stats count while it is in the hand.
    pub fn is_wielded(self) -> bool {
        matches!(self, Self::Weapon | Self::Pickaxe)
    }

    /// Its stats count while it is in a worn slot.
    pub(crate) fn is_worn(self) -> bool {
        matches!(self, Self::Armour | Self::Shield | Self::Accessory)
    }

    /// Gear rolls a quality; everything else has the plain one.
    pub fn has_quality(self) -> bool {
        self.is_wielded() || self.is_worn()
    }

    /// The stack size of an item that gives none.
    pub fn default_stack(self) -> u32 {
        if self.is_traded() && !self.has_quality() {
            99
        } else {
            1
        }
    }

    /// Whether a new item of this sort takes the first empty hotbar slot.
    pub fn takes_empty_slot(self) -> bool {
        !self.is_traded() || self.is_wielded() || matches!(self, Self::Consumable | Self::Building)
    }

    /// Whether an item of this sort is placed in the world.
    pub fn is_placed(self) -> bool {
        matches!(self, Self::Structure | Self::Building)
    }
}

// Saves write `off_hand`, and the data files `OffHand`.
/// Where gear is worn.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
#[schemars(rename_all = "PascalCase")]
pub enum WornSlot {
    /// For a helmet.
    #[serde(alias = "Head")]
    Head,
    /// For a chestplate.
    #[serde(alias = "Chest")]
    Chest,
    /// For gauntlets.
    #[serde(alias = "Hands")]
    Hands,
    /// For leggings.
    #[serde(alias = "Legs")]
    Legs,
    /// For greaves.
    #[serde(alias = "Feet")]
    Feet,
    /// For a shield or a lamp.
    #[serde(alias = "OffHand")]
    OffHand,
    /// For a ring.
    #[serde(alias = "Ring")]
    Ring,
}

impl WornSlot {
    pub const ALL: [Self; 7] = [
        Self::Head,
        Self::Chest,
        Self::Hands,
        Self::Legs,
        Self::Feet,
        Self::OffHand,
        Self::Ring,
    ];

    /// Its name in saves and replays.
    pub fn key(self) -> &'static str {
        ["head", "chest", "hands", "legs", "feet", "off_hand", "ring"][self as usize]
    }
}
