//! What the player makes in the inventory.

use overburden_loader::{check::Review, defaults::whole, impl_entry, schema::Kind};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Cost, HandRecipeId, ItemData, ItemId};

/// Something that the player makes from what is in the bag and the purse.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub struct HandRecipe {
    /// The name by which other files refer to it.
    pub id: HandRecipeId,
    /// Ids that it had before. Whatever still uses one finds this entry.
    #[serde(default)]
    pub was: Vec<HandRecipeId>,
    /// What one batch uses up.
    #[schemars(length(min = 1, max = 4))]
    pub inputs: Vec<Cost>,
    /// The item that it makes.
    pub output: ItemId,
    /// How many of that.
    #[serde(default = "whole::<1>")]
    #[schemars(range(min = 1, max = 999))]
    pub count: u32,
}

impl_entry!(HandRecipe, HandRecipeId);

impl HandRecipe {
    /// The kind of `recipes.ron`, in a game that has no recipes of its own.
    pub fn kind() -> Kind {
        Kind::list::<Self>("recipes").optional()
    }
}

pub(super) fn review(data: &ItemData, review: &mut Review) {
    for recipe in &data.hand_recipes {
        Cost::review_list(data, review.entry(&recipe.id).field("inputs"), review);
    }
}
