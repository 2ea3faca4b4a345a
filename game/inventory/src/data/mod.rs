//! What a designer defines, one kind to a file. Each type also reads with plain `ron::from_str`.

mod bag;
mod buying;
mod category;
mod cost;
mod files;
mod hand_recipe;
mod item;
mod item_data;
mod loadout;
mod modifier;
mod odds;
mod pool;
mod quality;
mod stat;
mod theme;
pub mod warning;
mod worn_slot;

pub use bag::{BagSize, GRID_CELLS, GRID_SIDE};
pub use buying::BuyRule;
pub use category::{Category, Gear, KeptIn};
pub use cost::Cost;
pub use files::InventoryFiles;
pub use hand_recipe::HandRecipe;
pub use item::Item;
pub use item_data::{ItemData, ItemSettings};
pub use loadout::{KitEntry, Loadout};
pub use modifier::Modifier;
pub(crate) use modifier::{SetBonus, SetCondition};
pub use pool::{Pool, PoolEntry};
pub use quality::Quality;
pub(crate) use quality::scaled_price;
pub use stat::{Stat, Stats};
pub use theme::{Fonts, Spacing, TextColours, TextSizes, Theme, ThemeColours};
pub use worn_slot::WornSlot;

overburden_loader::ids! {
    /// Names an item.
    ItemId: "item", "id";
    /// Names a quality of gear.
    QualityId: "quality", "id";
    /// Names a merchant's pool.
    PoolId: "pool", "id";
    /// Names an affix, a set bonus or a status.
    ModifierId: "modifier", "id";
    /// Names something that is made by hand.
HandRecipeId: "hand recipe", "id";
    /// Names a stat.
    StatId: "stat", "name";
    /// Names a place where gear is worn.
    WornSlotId: "worn slot", "name";
    /// Names a category of items.
    CategoryId: "category", "name";
}
