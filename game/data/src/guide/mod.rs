//! The guide: where everything comes from, and what it is used in.
//!
//! It is worked out from the data when it is asked for, so a mod's items are in it by themselves.

mod factory;
mod links;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::{CreatureId, Data, Goods, ItemId, MaterialId, PoolId, text::Words};

pub use links::{Link, MOST_LINKS};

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

/// The items and then the materials that have every word of `text` in their name or their label,
/// in any case and with or without accents. Each keeps the order of the data.
pub fn search(data: &Data, text: &str, words: &Words) -> Vec<Subject> {
    let text = plain_letters(text);
    let wanted = Vec::from_iter(text.split_whitespace());
    let matches = |name: &str, label: &str| {
        wanted.is_empty() || {
            let both = plain_letters(&format!("{name} {label}"));
            wanted.iter().all(|word| both.contains(word))
        }
    };
    let items = data
        .items
        .iter()
        .filter(|item| matches(&item.name, data.label_of(item)));
    let label = words.get("guide-kind-material");
    let materials = data.materials.iter().filter(|it| matches(&it.name, &label));
    (items.map(|item| Subject::Item(item.id.clone())))
        .chain(materials.map(|material| Subject::Material(material.id.clone())))
        .collect()
}

/// A text as someone might type it in a hurry: "Förderstraße" gives "forderstrasse".
fn plain_letters(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    // The way through upper case turns ß into ss. The marks left out are the accents of alphabets.
    let lower = text.to_uppercase().to_lowercase();
    let letters = lower
        .nfkd()
        .filter(|mark| !('\u{300}'..='\u{36f}').contains(mark));
    letters.collect()
}
