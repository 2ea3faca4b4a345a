//! The guide: where everything comes from, and what it is used in.
//!
//! It is worked out from the data when it is asked for, so a mod's items are in it by themselves.

mod factory;
mod knowledge;
mod links;

use overburden_loader::Search;
use serde::{Deserialize, Serialize};

use crate::{CreatureId, Data, Goods, Item, ItemId, Material, MaterialId, PoolId, text::Words};

pub use knowledge::Knowledge;
pub use links::Link;

/// What a page of the guide is about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Subject {
    Item(ItemId),
    Material(MaterialId),
    Merchant(PoolId),
    Creature(CreatureId),
}

impl From<Goods> for Subject {
    fn from(goods: Goods) -> Self {
        match goods {
            Goods::Item(id) => Self::Item(id),
            Goods::Grains(id) => Self::Material(id),
        }
    }
}

impl Subject {
    /// The page that tells of it. Loose coal is on that of the item Coal.
    pub fn page(self, data: &Data) -> Self {
        let item = match &self {
            Self::Material(id) => data.material(id).and_then(|it| data.item_form_of(it)),
            _ => None,
        };
        item.map_or(self, |it| Self::Item(it.id.clone()))
    }

    /// `None` if the data no longer has it.
    pub fn name<'a>(&self, data: &'a Data) -> Option<&'a str> {
        Some(match self {
            Self::Item(id) => &data.item(id)?.name,
            Self::Material(id) => &data.material(id)?.name,
            Self::Merchant(id) => &data.pool(id)?.name,
            Self::Creature(id) => &data.creatures.get(id)?.name,
        })
    }

    /// What sort of thing it is, such as "Weapon" or "Terrain".
    pub fn label(&self, data: &Data, words: &Words) -> String {
        match self {
            Self::Item(id) => data
                .item(id)
                .map(|item| data.label_of(item).to_owned())
                .unwrap_or_default(),
            Self::Material(_) => words.get("guide-kind-material"),
            Self::Merchant(_) => words.get("guide-kind-merchant"),
            Self::Creature(_) => words.get("guide-kind-creature"),
        }
    }

    /// What there is to say of it in numbers.
    pub fn facts(&self, data: &Data, words: &Words) -> Vec<String> {
        let count = |key, value: u32| words.format(key, &[("number", value.into())]);
        let facts = match self {
            Self::Item(id) => data.item(id).map(|item| data.facts_of(item, words)),
            Self::Material(id) => data.material(id).map(|it| {
                let is_worked = it.dug_into.is_some() || !it.yields.is_empty();
                let hardness = is_worked.then(|| count("fact-hardness", it.hardness));
                let damage = (it.damage > 0).then(|| count("fact-damage", it.damage));
                hardness.into_iter().chain(damage).collect()
            }),
            Self::Creature(id) => (data.creatures.get(id)).map(|it| {
                vec![
                    count("fact-health", it.health),
                    count("fact-damage", it.damage),
                ]
            }),
            Self::Merchant(id) => data
                .pool(id)
                .map(|it| vec![count("fact-restock", it.restock_seconds)]),
        };
        facts.unwrap_or_default()
    }
}

/// The pages that the player knows of, whose name or label has every word of `text`. They are in the
/// order of the categories, with the materials last.
pub fn search(data: &Data, known: &Knowledge, text: &str, words: &Words) -> Vec<Subject> {
    let (search, label) = (Search::new(text), words.get("guide-kind-material"));
    let is_found = |item: &&Item| search.finds(&[&item.name, data.label_of(item)]);
    let mut items = Vec::from_iter(data.items.iter().filter(is_found));
    items.sort_by_key(|item| data.categories.position(&item.category));
    let materials = (data.materials.iter())
        .filter(|it| data.item_form_of(it).is_none() && search.finds(&[&it.name, &label]));
    (items.into_iter().map(|item| Subject::Item(item.id.clone())))
        .chain(materials.map(|material| Subject::Material(material.id.clone())))
        .filter(|page| known.has_met(page, data))
        .collect()
}

impl Data {
    /// The item that a material is pocketed into, if the two have one name and so share a page.
    fn item_form_of(&self, material: &Material) -> Option<&Item> {
        let item = self.item(&material.pocket.as_ref()?.item)?;
        (item.name == material.name).then_some(item)
    }

    /// The materials that share an item's page.
    fn loose_forms_of<'a>(&'a self, item: &'a ItemId) -> impl Iterator<Item = &'a Material> {
        let is_its_form =
            move |it: &&Material| self.item_form_of(it).is_some_and(|form| form.id == *item);
        self.materials.iter().filter(is_its_form)
    }
}
