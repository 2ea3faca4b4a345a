//! Everything that a designer defines, as plain typed values.
//!
//! A [`Data`] is one consistent snapshot of the data folder: every reference in it resolves, and
//! every number is within its range. Ids that come from elsewhere (a save, a scene) may not
//! resolve, so lookups return an `Option`.

pub mod guide;

pub mod text;

mod action;
mod balance;
mod check;
mod definition;
mod id;
mod kinds;
#[cfg(test)]
mod tests;
mod watch;
pub mod workbench;

pub use action::{Action, KeyNames};
pub use balance::{balance, stock_odds};
pub use check::{Mention, Report, Scene, check, load};
pub use definition::kinds;
pub use id::{CampaignId, CreatureId, ItemId, MaterialId, PoolId, QualityId, ReactionId, RecipeId};
pub use kinds::*;
use overburden_loader::split_mod;
pub use overburden_loader::{
    Between, Catalog, Colour, DataFolder, Entry, Id, Picture, Problem, Problems, Severity,
    did_you_mean,
};
pub use watch::{Reload, Watch};

/// A merchant's stock is a square grid with this side, and so is a bag of the default [`BagSize`].
pub const GRID_SIDE: usize = 5;
pub const GRID_CELLS: usize = GRID_SIDE * GRID_SIDE;

/// The file that holds the loadout of a scene that names no other.
pub const DEFAULT_LOADOUT: &str = "hotbar.ron";

/// All the data, checked together.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Data {
    pub items: Catalog<Item>,
    pub qualities: Catalog<Quality>,
    pub materials: Catalog<Material>,
    pub pools: Catalog<Pool>,
    /// Each `hotbar*.ron`, by file name.
    pub loadouts: indexmap::IndexMap<String, Loadout>,
    pub recipes: Catalog<Recipe>,
    pub reactions: Catalog<Reaction>,
    pub creatures: Catalog<Creature>,
    /// The levels that are played: those of `progression.ron`, unless [`Data::for_campaign`] made this.
    pub progression: Progression,
    pub campaigns: Catalog<Campaign>,
    /// Each `levels*.ron`, by file name.
    pub levels: indexmap::IndexMap<String, Progression>,
    pub tuning: Tuning,
    pub theme: Theme,
}

impl Data {
    /// The ids of the entries that a file such as `items_iron.ron` or `mods/iron/items.ron`
    /// defines, in its order. It is empty for a file that is one record.
    pub fn ids_in(&self, file_name: &str) -> Vec<&str> {
        match FileKind::of(split_mod(file_name).1) {
            Some(FileKind::Items) => self.items.ids_in(file_name),
            Some(FileKind::Merchants) => self.pools.ids_in(file_name),
            Some(FileKind::Qualities) => self.qualities.ids_in(file_name),
            Some(FileKind::Materials) => self.materials.ids_in(file_name),
            Some(FileKind::Recipes) => self.recipes.ids_in(file_name),
            Some(FileKind::Reactions) => self.reactions.ids_in(file_name),
            Some(FileKind::Creatures) => self.creatures.ids_in(file_name),
            Some(FileKind::Campaigns) => self.campaigns.ids_in(file_name),
            Some(
                FileKind::Levels
                | FileKind::Hotbar
                | FileKind::Progression
                | FileKind::Tuning
                | FileKind::Theme,
            )
            | None => Vec::new(),
        }
    }

    pub fn item(&self, id: &ItemId) -> Option<&Item> {
        self.items.get(id)
    }

    pub fn quality(&self, id: &QualityId) -> Option<&Quality> {
        self.qualities.get(id)
    }

    pub fn material(&self, id: &MaterialId) -> Option<&Material> {
        self.materials.get(id)
    }

    /// The item that a material's grains are pocketed as, if any.
    pub fn pocket_of(&self, material: &MaterialId) -> Option<&Pocket> {
        self.material(material)?.pocket.as_ref()
    }

    /// The material that an item pours out as, and what that is pocketed as.
    pub(crate) fn poured<'a>(&'a self, item: &'a Item) -> Option<(&'a MaterialId, &'a Pocket)> {
        match &item.r#use {
            Some(Use::Pour { material, .. }) => Some((material, self.pocket_of(material)?)),
            _ => None,
        }
    }

    pub fn pool(&self, id: &PoolId) -> Option<&Pool> {
        self.pools.get(id)
    }

    /// The loadout of a `hotbar*.ron` file. Folders in the name are ignored, and an empty name
    /// means [`DEFAULT_LOADOUT`].
    pub fn loadout(&self, file: &str) -> Option<&Loadout> {
        self.loadouts.get(loadout_name(file))
    }

    /// As [`loadout`](Self::loadout), but a file that has gone gives the default one.
    pub fn loadout_or_default(&self, file: &str) -> Option<&Loadout> {
        self.loadout(file).or(self.loadout(DEFAULT_LOADOUT))
    }
}

/// The key in [`Data::loadouts`] for a path that a scene names.
fn loadout_name(path: &str) -> &str {
    match file_name(path) {
        "" => DEFAULT_LOADOUT,
        name => name,
    }
}

/// The last part of a path that has either kind of slash.
fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}
