//! Reading all the library's kinds from a data folder, with `extends`, mods and messages.

use std::sync::{Arc, LazyLock};

use indexmap::IndexMap;
use overburden_loader::{
    Catalog, DataFolder, Id, Problems,
    check::{Analysis, Kinds},
    schema::Kind,
};

use super::{
    Category, CategoryId, HandRecipe, HandRecipeId, Item, ItemData, ItemId, ItemSettings, Loadout,
    Modifier, ModifierId, Pool, PoolId, Quality, QualityId, SetBonus, Stat, StatId, Theme,
    WornSlot, WornSlotId, hand_recipe, item, loadout, modifier, pool, quality, theme,
};

/// What the files of a data folder hold.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct InventoryFiles {
    /// The items, with their categories, qualities, stats and slots.
    pub items: ItemData,
    /// The merchants' pools.
    pub pools: Catalog<Pool>,
    /// Each `hotbar*.ron`, by file name.
    pub loadouts: IndexMap<String, Loadout>,
    /// How the windows look.
    pub theme: Theme,
    /// For each file that is a list, of any kind, the ids that it defines.
    pub ids_by_file: IndexMap<String, Vec<String>>,
}

impl InventoryFiles {
    /// Reads a folder with its mods, or returns every problem with it.
    pub fn load(folder: &DataFolder) -> Result<Arc<Self>, Problems> {
        static KINDS: LazyLock<Kinds> = LazyLock::new(|| InventoryFiles::kinds(Item::kind()));
        Analysis::of_folder(*KINDS, folder).valid_data()
    }

    /// The kinds of a game that has no others. `items` is [`Item::kind`], with any fields of the game's own.
    pub fn kinds(items: Kind) -> Kinds {
        let others = [
            Loadout::kind,
            Pool::kind,
            Quality::kind,
            Stat::kind,
            WornSlot::kind,
            Category::kind,
            Theme::kind,
            ItemSettings::kind,
            || Modifier::kind().with_fields::<SetBonus>(),
            HandRecipe::kind,
        ];
        let kinds = [items].into_iter().chain(others.map(|kind| kind()));
        Kinds::new(kinds.collect(), super::warning::ALL, |analysis| {
            let mut files =
                Self::read(analysis, analysis.entries_of("inventory settings").record());
            files.items.hand_recipes = analysis.entries_of(HandRecipeId::NOUN).entries();
            analysis.review(HandRecipeId::NOUN, |review| {
                hand_recipe::review(&files.items, review)
            });
            files
        })
    }

    /// Fills the types, and reports what is wrong with them. A game that has more kinds calls this
    /// from the function that it gives to [`Kinds::new`].
    pub fn read(analysis: &mut Analysis, settings: ItemSettings) -> Self {
        let of = |noun| analysis.entries_of(noun);
        let items = of(ItemId::NOUN).with_own_fields(|item, own| Item { own, ..item });
        let pools = of(PoolId::NOUN).with_own_fields(|pool, own| Pool { own, ..pool });
        let items = ItemData {
            qualities: of(QualityId::NOUN).entries(),
            stats: of(StatId::NOUN).entries(),
            worn_slots: of(WornSlotId::NOUN).entries(),
            modifiers: of(ModifierId::NOUN).with_own_fields(|it, own| Modifier { own, ..it }),
            pictures: analysis.pictures.clone(),
            settings,
            ..ItemData::new(items, of(CategoryId::NOUN).entries())
        };
        let loadouts = of(Loadout::NOUN).by_file_name();
        let theme = of("theme").record::<Theme>().with_tidy_paths();
        let mut ids_by_file = IndexMap::<_, Vec<_>>::new();
        let listed = analysis.entries.iter().filter(|it| it.row.is_some());
        for entry in listed.filter(|it| it.named) {
            let ids = ids_by_file.entry(analysis.sources[entry.file].name.clone());
            ids.or_default().push(entry.key.id.clone());
        }
        analysis.review("theme", |review| theme::review(&theme, review));
        analysis.review(ItemId::NOUN, |review| item::review(&items, review));
        analysis.review(Loadout::NOUN, |review| {
            loadout::review(&items, &loadouts, review)
        });
        analysis.review(PoolId::NOUN, |review| pool::review(&items, &pools, review));
        analysis.review(QualityId::NOUN, |review| quality::review(&items, review));
        analysis.review(ModifierId::NOUN, |review| modifier::review(&items, review));
        Self {
            items,
            pools,
            loadouts,
            theme,
            ids_by_file,
        }
    }
}
