//! What a recipe or a bucket asks for.

use overburden_loader::{check::Review, defaults::whole, schema::Value};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{Data, ItemId, MaterialId, Phase};

/// So many of something.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
pub enum Amount {
    /// Items that go in the bag. A machine also takes the grains that would pocket into them.
    Items {
        /// Which item.
        item: ItemId,
        /// How many.
        #[serde(default = "whole::<1>")]
        #[schemars(range(min = 1, max = 10_000))]
        count: u32,
    },
    /// Loose grains.
    Grains {
        /// A powder or a liquid. In a recipe it may also be a gas.
        material: MaterialId,
        /// How many.
        #[schemars(range(min = 1, max = 1_000_000))]
        count: u32,
    },
}

/// What an [`Amount`] is of.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Goods {
    Item(ItemId),
    Grains(MaterialId),
}

impl Amount {
    pub fn goods(&self) -> Goods {
        match self {
            Self::Items { item, .. } => Goods::Item(item.clone()),
            Self::Grains { material, .. } => Goods::Grains(material.clone()),
        }
    }

    pub fn count(&self) -> u32 {
        let (Self::Items { count, .. } | Self::Grains { count, .. }) = *self;
        count
    }

    /// `None` for grains.
    pub(super) fn item(&self) -> Option<&ItemId> {
        match self {
            Self::Items { item, .. } => Some(item),
            Self::Grains { .. } => None,
        }
    }

    /// Reports goods that nobody could ever bring.
    pub(super) fn review(&self, data: &Data, at: &Value, review: &mut Review) {
        match self {
            Self::Items { item, .. } => review_bag_item(data, item, at.field("item"), review),
            Self::Grains { material, .. } => {
                let phase = data.material(material).map(|found| found.phase);
                if matches!(phase, Some(Phase::Solid | Phase::Gas)) && review.is_valid(material) {
                    let message = format!("`{material}` cannot be carried");
                    let help = "name a powder or a liquid";
                    review.error(at.field("material"), message).help(help);
                }
            }
        }
    }
}

pub(super) fn review_bag_item(data: &Data, id: &ItemId, at: &Value, review: &mut Review) {
    if review.is_valid(id) && data.item(id).is_some_and(|item| !item.is_traded()) {
        let finding = review.error(at, format!("`{id}` does not go in the bag"));
        finding.help("name an item that is neither a Tool nor a Structure");
    }
}

impl Data {
    /// What the player calls them. Goods that the data has lost go by their id.
    pub fn name_of<'a>(&'a self, goods: &'a Goods) -> &'a str {
        match goods {
            Goods::Item(id) => self.item(id).map_or(id.as_str(), |item| &item.name),
            Goods::Grains(id) => self
                .material(id)
                .map_or(id.as_str(), |material| &material.name),
        }
    }
}
