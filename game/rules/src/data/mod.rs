//! Everything that a designer defines, as plain typed values.
//!
//! A [`Data`] is one consistent snapshot of the data folder: every reference in it resolves, and
//! every number is within its range. Ids that come from elsewhere (a save, a scene) may not
//! resolve, so lookups return an `Option`.

mod catalog;
mod colour;
mod id;
mod kinds;
mod picture;

pub use catalog::{Catalog, Entry};
pub use colour::Colour;
pub use id::{CreatureId, ItemId, MaterialId, PoolId, QualityId, RecipeId};
pub use kinds::*;
pub use picture::{Picture, PictureError};

/// The file that holds the loadout of a level that names no other.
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
    pub tuning: Tuning,
}

impl Data {
    pub fn item(&self, id: &ItemId) -> Option<&Item> {
        self.items.get(id)
    }

    pub fn quality(&self, id: &QualityId) -> Option<&Quality> {
        self.qualities.get(id)
    }

    pub fn material(&self, id: &MaterialId) -> Option<&Material> {
        self.materials.get(id)
    }

    pub fn pool(&self, id: &PoolId) -> Option<&Pool> {
        self.pools.get(id)
    }

    /// The loadout of a `hotbar*.ron` file. Folders in the name are ignored, and an empty name
    /// means [`DEFAULT_LOADOUT`].
    pub fn loadout(&self, file: &str) -> Option<&Loadout> {
        let name = file
            .rsplit(['/', '\\'])
            .next()
            .filter(|name| !name.is_empty());
        self.loadouts.get(name.unwrap_or(DEFAULT_LOADOUT))
    }
}
