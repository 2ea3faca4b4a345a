//! The kinds of data, one to a file.

mod bag;
mod budget;
mod buying;
mod campaign;
mod category;
mod creature;
mod defaults;
mod feel;
mod free_goods;
mod goods;
mod item;
mod item_use;
mod loadout;
mod look;
mod market;
mod material;
mod occurrence;
mod placement;
mod pool;
mod profit;
mod progression;
mod quality;
mod reaction;
mod recipe;
mod stats;
mod structure_kind;
mod theme;
mod tuning;

pub use bag::BagSize;
pub use budget::Budget;
pub use buying::BuyRule;
pub use campaign::Campaign;
pub use category::{Category, Home, WornSlot};
pub use creature::{Creature, Loot, Moves};
pub use feel::{Behaviour, Handling, Knockback, Movement, Swimming};
pub use goods::{Amount, Goods};
pub use item::Item;
pub use item_use::Use;
pub use loadout::{KitEntry, Loadout};
pub use look::{Look, Pattern};
pub use material::{Decay, Material, Phase, Pocket, Yield};
pub use occurrence::{Deposit, Occurrence};
pub use placement::{Placeable, Placement, VeinField};
pub(crate) use placement::{Scope, split_place};
pub use pool::{Offer, Pool, PoolEntry};
pub use progression::{Cue, Hint, Progression, Stage};
pub use quality::Quality;
pub use reaction::{MaterialOrAir, Reaction};
pub use recipe::Recipe;
pub use stats::{Stat, Stats};
pub use structure_kind::{
    DragShape, Intake, Store, StructureBody, StructureKind, StructureTraits, StructureWindow,
};
pub use theme::{Fonts, Spacing, TextColours, TextSizes, Theme, ThemeColours};
pub use tuning::Tuning;

use strum::{EnumIter, IntoEnumIterator};

use crate::definition::{Definition, kinds};

/// A kind of RON file, in the order in which files are read and shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumIter)]
#[non_exhaustive]
pub enum FileKind {
    Items,
    Hotbar,
    Merchants,
    Qualities,
    Materials,
    Recipes,
    Creatures,
    Progression,
    Tuning,
    Theme,
    Reactions,
    Campaigns,
    Levels,
}

impl FileKind {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::iter()
    }

    /// The kind of a file at the top of the data folder or of a mod.
    pub fn of(file_name: &str) -> Option<Self> {
        let noun = kinds().of_file(file_name)?.noun;
        Self::all().find(|kind| kind.noun() == noun)
    }

    /// The name of its main file without `.ron`, such as "merchants".
    pub fn stem(self) -> &'static str {
        self.definition().stem
    }

    /// What messages and the workbench call one of its entries, such as "pool".
    pub fn noun(self) -> &'static str {
        self.definition().noun
    }

    pub(crate) fn in_loader(self) -> &'static overburden_loader::schema::Kind {
        &kinds().0[self as usize]
    }

    pub(crate) fn definition(self) -> &'static Definition {
        match self {
            Self::Items => &item::KIND,
            Self::Hotbar => &loadout::KIND,
            Self::Merchants => &pool::KIND,
            Self::Qualities => &quality::KIND,
            Self::Materials => &material::KIND,
            Self::Recipes => &recipe::KIND,
            Self::Reactions => &reaction::KIND,
            Self::Creatures => &creature::KIND,
            Self::Progression => &progression::KIND,
            Self::Tuning => &tuning::KIND,
            Self::Theme => &theme::KIND,
            Self::Campaigns => &campaign::KIND,
            Self::Levels => &progression::LEVELS,
        }
    }
}
