//! All the data together, and the lookups that no one kind owns.

use std::{ops::Deref, sync::Arc};

use overburden_inventory::InventoryFiles;

use crate::{
    Campaign, CampaignId, Catalog, Creature, Item, ItemData, Loadout, Material, MaterialId, Person,
    Pocket, Pool, PoolId, Progression, Reaction, Recipe, Theme, Trigger, Tuning, Use, WorldRecipe,
};

/// The file that holds the loadout of a scene that names no other.
pub const DEFAULT_LOADOUT: &str = "hotbar.ron";

/// All the data, checked together.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Data {
    /// The items, with their categories, qualities, stats and slots, and all pictures.
    pub inventory: ItemData,
    pub materials: Catalog<Material>,
    pub pools: Catalog<Pool>,
    /// Each `hotbar*.ron`, by file name.
    pub loadouts: indexmap::IndexMap<String, Loadout>,
    pub recipes: Catalog<Recipe>,
    pub reactions: Catalog<Reaction>,
    pub creatures: Catalog<Creature>,
    pub people: Catalog<Person>,
    pub triggers: Catalog<Trigger>,
    /// The levels that are played: those of `progression.ron`, unless [`Data::for_campaign`] made this.
    pub progression: Progression,
    pub campaigns: Catalog<Campaign>,
    /// Each `levels*.ron`, by file name.
    pub levels: indexmap::IndexMap<String, Progression>,
    pub worlds: Catalog<WorldRecipe>,
    pub tuning: Tuning,
    pub theme: Theme,
    /// If a mod that is on has `only_in`, the data of each campaign that some mod is left out of. `None`
    /// stands for a scene that is in no campaign.
    pub variants: Vec<(Vec<Option<CampaignId>>, Arc<Data>)>,
    /// For each file that is a list, the ids that it defines.
    pub ids_by_file: indexmap::IndexMap<String, Vec<String>>,
}

impl Data {
    /// The part that the inventory library's resources hold.
    pub fn inventory_files(&self) -> InventoryFiles {
        InventoryFiles {
            items: self.inventory.clone(),
            pools: self.pools.clone(),
            loadouts: self.loadouts.clone(),
            theme: self.theme.clone(),
            ids_by_file: self.ids_by_file.clone(),
        }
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
        match Use::of(item) {
            Some(Use::Pour { material, .. }) => Some((material, self.pocket_of(material)?)),
            _ => None,
        }
    }

    pub fn pool(&self, id: &PoolId) -> Option<&Pool> {
        self.pools.get(id)
    }
}

/// The last part of a path that has either kind of slash.
pub(super) fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// The items are looked up so often that `data.item(id)` stands for `data.inventory.item(id)`.
impl Deref for Data {
    type Target = ItemData;

    fn deref(&self) -> &ItemData {
        &self.inventory
    }
}
