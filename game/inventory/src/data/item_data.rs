//! The items, with all that is needed to tell how they behave.

use std::{collections::HashMap, sync::Arc};

use overburden_loader::{
    Catalog, PicturePath, PictureSet,
    defaults::{hundredths, whole},
    schema::Kind,
};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    Category, HandRecipe, Item, ItemId, Modifier, Quality, QualityId, Stat, Stats, WornSlot,
    item::ICONS,
};

/// One snapshot of the definitions that an inventory and a shop go by. An id that comes from
/// elsewhere, such as a save, may not be in it, so each lookup returns an `Option`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ItemData {
    /// Every item, in the order of the files.
    pub items: Catalog<Item>,
    /// The sorts of item.
    pub categories: Catalog<Category>,
    /// The grades of gear, from the worst.
    pub qualities: Catalog<Quality>,
    /// The stats, in the order in which they are shown.
    pub stats: Catalog<Stat>,
    /// The places where gear is worn.
    pub worn_slots: Catalog<WornSlot>,
    /// The affixes and set bonuses.
    pub modifiers: Catalog<Modifier>,
    /// What can be made by hand.
    pub hand_recipes: Catalog<HandRecipe>,
    /// What holds for all items.
    pub settings: ItemSettings,
    /// The pictures that the files name, if the loader has read them.
    pub pictures: PictureSet,
}

/// What holds for all items. The file, and any field of it, may be left out.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct ItemSettings {
    /// The tool that is always available, and that an empty hand acts as.
    pub bare_hands: Option<ItemId>,
    /// The quality of everything that is not gear.
    #[serde(default = "normal")]
    pub plain_quality: QualityId,
    /// The most gold that the player can have.
    #[serde(default = "whole::<999_999_999>")]
    #[schemars(range(min = 1, max = 999_999_999))]
    pub gold_cap: u32,
    /// The opacity of an icon that follows the cursor.
    #[serde(default = "hundredths::<80>")]
    #[schemars(range(max = 1))]
    pub held_opacity: f32,
}

fn normal() -> QualityId {
    "normal".into()
}

impl Default for ItemSettings {
    fn default() -> Self {
        Self {
            bare_hands: None,
            plain_quality: normal(),
            gold_cap: 999_999_999,
            held_opacity: 0.8,
        }
    }
}

impl ItemSettings {
    /// The kind of `inventory.ron`.
    pub fn kind() -> Kind {
        Kind::record::<Self>("inventory settings", "inventory").optional()
    }
}

impl ItemData {
    /// Gives each item its category's behaviour, and the defaults that `serde` alone leaves empty.
    /// The other fields can be set afterwards.
    pub fn new(mut items: Catalog<Item>, categories: Catalog<Category>) -> Self {
        let shared =
            HashMap::<_, _>::from_iter(categories.iter().map(|it| (&it.id, Arc::new(it.clone()))));
        for item in items.entries_mut() {
            item.behaves_as = shared
                .get(categories.current(&item.category))
                .cloned()
                .unwrap_or_default();
            if item.short_name.is_empty() {
                item.short_name.clone_from(&item.name);
            }
            if item.icon.0.is_empty() {
                item.icon = PicturePath(format!("{ICONS}/{}.png", item.id));
            }
            if item.stack == 0 {
                item.stack = item.behaves_as.stack_size();
            }
        }
        Self {
            items,
            categories,
            ..Self::default()
        }
    }

    /// The item that has this id, or had it.
    pub fn item(&self, id: &ItemId) -> Option<&Item> {
        self.items.get(id)
    }

    /// The quality that has this id, or had it.
    pub fn quality(&self, id: &QualityId) -> Option<&Quality> {
        self.qualities.get(id)
    }

    /// The name of an item's category.
    pub fn category_name<'a>(&'a self, item: &'a Item) -> &'a str {
        self.categories
            .get(&item.category)
            .map_or(item.category.as_str(), |it| &it.name)
    }

    /// What sort of thing the player is told that an item is: its `label`, or else its category.
    pub fn label_of<'a>(&'a self, item: &'a Item) -> &'a str {
        Some(item.label.trim())
            .filter(|label| !label.is_empty())
            .unwrap_or(self.category_name(item))
    }

    /// The stats that are not 0, in the order in which they are shown.
    pub fn listed<'a>(&'a self, stats: &'a Stats) -> impl Iterator<Item = (&'a Stat, i32)> {
        self.stats
            .iter()
            .map(|stat| (stat, stats.get(stat.id.as_str())))
            .filter(|&(_, value)| value != 0)
    }

    pub(crate) fn is_bare_hands(&self, id: &ItemId) -> bool {
        self.settings.bare_hands.as_ref() == Some(id)
    }
}
