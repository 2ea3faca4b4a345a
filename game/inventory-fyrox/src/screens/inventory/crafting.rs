//! The rows of the inventory that make something by hand.

use overburden_inventory::{Amount, Cost};

use super::super::{Craftable, prelude::*};
use crate::widgets::{Detail, Highlight, ListRow};

/// The list of a [`Target::Row`] that stands for a recipe.
const LIST: &str = "recipe";

/// The id of the recipe whose row this is.
pub fn recipe_at(target: &Target) -> Option<String> {
    target.key_in(LIST)
}

/// Makes one batch, with Ctrl ten, and in a quick move as many as can be made.
pub fn make(id: String, is_quick: bool, host: &mut dyn Host) {
    let amount = match host.modifiers() {
        _ if is_quick => Amount::All,
        keys if keys.control => Amount::TEN,
        _ => Amount::One,
    };
    host.command(ItemCommand::Make(id, amount.of(u32::MAX)));
}

pub fn row(host: &dyn Host, recipe: &Craftable) -> Option<ListRow> {
    let (data, product) = (host.data(), recipe.products.first()?);
    let target = Target::row(LIST, &recipe.id);
    let highlight = match host.inventory().times_affordable(data, &recipe.costs) {
        Err(_) => Highlight::Unavailable,
        Ok(_) if recipe.lock.is_some() => Highlight::Unavailable,
        Ok(_) if host.interaction().hover == target => Highlight::Hovered,
        Ok(_) => Highlight::None,
    };
    Some(ListRow {
        icon: host.icons().icon(data, &product.item),
        name: product.name(data).into(),
        tag: if product.count > 1 {
            format!("×{}", product.count)
        } else {
            String::new()
        },
        below: (recipe.lock.clone())
            .unwrap_or_else(|| Cost::worded(&recipe.costs, data, host.messages())),
        highlight,
        focused: host.interaction().focus == target,
        target,
        form: Default::default(),
    })
}

/// Describes what a recipe's row makes.
pub fn detail(host: &dyn Host, target: &Target) -> Option<Detail> {
    let id = recipe_at(target)?;
    let recipe = host.craftables().into_iter().find(|it| it.id == id)?;
    let note = match host
        .inventory()
        .times_affordable(host.data(), &recipe.costs)
    {
        Ok(_) => host.with_key_names("inventory-make"),
        Err(why) => why.worded(host.messages()),
    };
    Some(Detail {
        note: recipe.lock.clone().unwrap_or(note),
        ..item_view::detail(host, recipe.products.first()?, true)
    })
}
