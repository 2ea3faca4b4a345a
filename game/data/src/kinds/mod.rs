//! The kinds of data, one to a file.

mod behaviour;
mod budget;
mod campaign;
mod condition;
mod creature;
mod data;
mod definition;
mod effect;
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
mod modifier;
mod occurrence;
mod person;
mod placement;
mod player_stats;
mod pool;
mod profit;
mod progression;
mod reaction;
mod recipe;
mod stratum;
mod structure_kind;
mod table;
mod trigger;
mod tuning;
mod variants;
mod world;
mod world_review;

pub(crate) use behaviour::written_options;
pub use behaviour::{EffectList, Owner, SOUND_FORMATS, sound_files};
pub use budget::Budget;
pub use campaign::Campaign;
pub use condition::Condition;
pub use creature::{Attack, Creature, Loot, Moves};
pub use data::{DEFAULT_LOADOUT, Data};
pub use definition::kinds;
pub(crate) use definition::{DEFINITIONS, Phrases};
pub use effect::{Effect, Whom};
pub use feel::{Behaviour, Handling, Knockback, Movement, Swimming};
pub use goods::{Amount, Goods};
pub use id::{
    CampaignId, CreatureId, MaterialId, PersonId, ReactionId, RecipeId, TriggerId, WorldId,
};
pub(crate) use item_sources::ItemSources;
pub use item_use::{Act, Use};
pub use look::{Look, Pattern};
pub use material::{Decay, Material, Phase, Pocket, Yield};
pub use modifier::ModifierTerms;
pub use occurrence::{Deposit, Occurrence};
pub use person::{Choice, Line, Person};
pub use placement::{Placeable, Placement, VeinField};
pub(crate) use placement::{Scope, split_place};
pub use player_stats::PlayerStats;
pub use pool::MerchantTerms;
pub use progression::{Hint, Progression, Stage};
pub use reaction::{MaterialOrAir, Reaction};
pub use recipe::Recipe;
pub use stratum::{Caves, Form, Inclusion, Lake, Lode, Near, Stratum};
pub use structure_kind::{
    DragShape, Intake, Store, StructureBody, StructureKind, StructureTraits, StructureWindow,
};
pub(crate) use table::Table;
pub use trigger::{Occasion, Trigger};
pub use tuning::Tuning;
pub use world::{Folds, Room, Surface, WorldRecipe};
