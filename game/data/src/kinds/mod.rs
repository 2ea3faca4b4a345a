//! The kinds of data, one to a file.

mod budget;
mod campaign;
mod creature;
mod data;
mod definition;
mod feel;
mod free_goods;
mod goods;
mod id;
mod item;
mod item_sources;
mod item_use;
mod look;
mod market;
mod material;
mod occurrence;
mod placement;
mod player_stats;
mod pool;
mod profit;
mod progression;
mod reaction;
mod recipe;
mod structure_kind;
mod table;
mod tuning;

pub use budget::Budget;
pub use campaign::Campaign;
pub use creature::{Creature, Loot, Moves};
pub use data::{DEFAULT_LOADOUT, Data};
pub use definition::kinds;
pub(crate) use definition::{DEFINITIONS, Phrases};
pub use feel::{Behaviour, Handling, Knockback, Movement, Swimming};
pub use goods::{Amount, Goods};
pub use id::{CampaignId, CreatureId, MaterialId, ReactionId, RecipeId};
pub(crate) use item_sources::ItemSources;
pub use item_use::Use;
pub use look::{Look, Pattern};
pub use material::{Decay, Material, Phase, Pocket, Yield};
pub use occurrence::{Deposit, Occurrence};
pub use placement::{Placeable, Placement, VeinField};
pub(crate) use placement::{Scope, split_place};
pub use player_stats::PlayerStats;
pub use pool::MerchantTerms;
pub use progression::{Cue, Hint, Progression, Stage};
pub use reaction::{MaterialOrAir, Reaction};
pub use recipe::Recipe;
pub use structure_kind::{
    DragShape, Intake, Store, StructureBody, StructureKind, StructureTraits, StructureWindow,
};
pub(crate) use table::Table;
pub use tuning::Tuning;
