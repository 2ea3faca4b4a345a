//! Items: everything that a hotbar slot can point at.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::{
    Category, Data, Home, Id, ItemId, Picture, Stats, Use, WornSlot,
    catalog::impl_entry,
    check::Review,
    schema::{FieldDefault, Kind, Shape, Value},
    syntax::Syntax,
};

/// Anything that the player can hold, wear, build or trade.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub struct Item {
    /// The name by which other files, scenes and saves refer to it.
    pub id: ItemId,
    /// Ids that it had before. Whatever still uses one finds this entry.
    #[serde(default)]
    pub was: Vec<ItemId>,
    /// Shown in the windows, as typed.
    #[schemars(length(min = 1, max = 80))]
    pub name: String,
    /// Shown under a hotbar slot, where there is room for about eight letters.
    #[schemars(length(min = 1, max = 80))]
    pub short_name: String,
    /// Shown when it is hovered or selected.
    #[serde(default)]
    pub description: String,
    /// Shown while a tool is not collected, or a structure is locked.
    #[serde(default)]
    pub how_to_get: String,
    /// Its picture in slots, in the hand and on the ground. The shipped ones are 16 by 16.
    pub icon: Picture,
    /// Settles where it lives, whether it stacks and whether it has a quality.
    pub category: Category,
    /// How many fit in one cell of the bag.
    #[schemars(range(min = 1, max = 9_999))]
    pub stack: u32,
    /// What a merchant asks for one of the plain quality.
    #[serde(default)]
    #[schemars(range(max = 10_000_000))]
    pub price: u32,
    /// What it adds at the plain quality, while it is worn or wielded.
    #[serde(default)]
    pub stats: Stats,
    /// Where armour, a shield or an accessory is worn.
    pub worn: Option<WornSlot>,
    /// What it does in the hand.
    pub r#use: Option<Use>,
}

impl_entry!(Item, ItemId);

pub(super) const KIND: Kind = Kind {
    noun: ItemId::NOUN,
    stem: "items",
    declared: Shape::of::<Item>,
    computed_defaults: &[
        (
            "short_name",
            FieldDefault::Derived("its name", same_as_name),
        ),
        ("icon", FieldDefault::PictureIn("art/icons")),
        (
            "stack",
            FieldDefault::Derived("99, or 1 for gear, tools and structures", by_category),
        ),
    ],
    store: |data, loaded| data.items = loaded.entries(),
    review,
    ..Kind::USUAL
};

fn same_as_name(item: &Value) -> Syntax {
    let name = item.field("name");
    if name.is_broken() {
        Syntax::Broken
    } else {
        Syntax::text(name.text())
    }
}

fn by_category(item: &Value) -> Syntax {
    let name = item.field("category").option().unwrap_or_default();
    let category: Category = name.parse().unwrap_or_default();
    Syntax::Number(category.default_stack().into())
}

fn review(data: &Data, review: &mut Review) {
    for item in &data.items {
        if review.entry(&item.id).field("category").is_valid() {
            suits_category(item, review);
        }
        let (id, at) = (&item.id, review.entry(&item.id).field("use"));
        if let Some(Use::Place { sheet, .. }) = &item.r#use
            && sheet.width().checked_rem(sheet.height()) != Some(0)
        {
            let message = format!(
                "the sheet of `{id}` is {} by {}, which is not a row of square frames",
                sheet.width(),
                sheet.height()
            );
            review
                .error(at.field("sheet"), message)
                .help("make its width a multiple of its height");
        }
        if let Some(Use::Pour { material, .. }) = &item.r#use {
            let unpocketed = data
                .material(material)
                .is_some_and(|material| material.pocket.is_none());
            if unpocketed && review.entry_of("material", material).is_valid() {
                review
                    .error(
                        at.field("material"),
                        format!("nothing says how many grains of `{material}` one `{id}` makes"),
                    )
                    .help("give that material a `pocket`");
            }
            let own = data
                .materials
                .iter()
                .find(|own| own.pocket.as_ref().is_some_and(|pocket| pocket.item == *id));
            let poured = data.material(material).and_then(|it| it.pocket.as_ref());
            if let Some(own) = own.filter(|_| poured.is_some_and(|pocket| pocket.item != *id)) {
                review
                    .warning(
                        at.field("material"),
                        format!(
                            "`{id}` is pocketed from `{}`, but pours `{material}`",
                            own.id
                        ),
                    )
                    .help(format!("write `use: Pour(material: \"{}\")`", own.id));
            }
        }
    }
}

fn suits_category(item: &Item, review: &mut Review) {
    let (at, category) = (review.entry(&item.id), item.category);
    let it = format!("`{}` is in the category {}", item.id, category.label());
    if category.is_worn() && item.worn.is_none() {
        review
            .error(
                at.field("worn"),
                format!("{it}, but does not say where it is worn"),
            )
            .help("add a slot, such as `worn: Head`");
    } else if !category.is_worn() && item.worn.is_some() {
        review
            .error(at.field("worn"), format!("{it}, which cannot be worn"))
            .help("make it Armour, a Shield or an Accessory");
    }
    if item.stack > 1 && category.default_stack() == 1 {
        review
            .error(at.field("stack"), format!("{it}, which does not stack"))
            .help("remove `stack`");
    }
    let (places, used_up) = match item.r#use {
        Some(Use::Place { .. }) => (true, false),
        Some(Use::Heal { .. } | Use::Pour { .. } | Use::Blast { .. }) => (false, true),
        Some(Use::Grab { .. } | Use::Dig { .. } | Use::Strike { .. }) | None => (false, false),
    };
    if category == Category::Structure && !places {
        review
            .error(at.field("use"), format!("{it}, but has nothing to place"))
            .help("add `use: Place(...)`, or extend a structure");
    } else if category != Category::Structure && places {
        review
            .error(at.field("use"), format!("{it}, which cannot be placed"))
            .help("make it a Structure");
    } else if used_up && category.home() != Home::Bag {
        review
            .error(at.field("use"), format!("{it}, which cannot be used up"))
            .help("make it a Consumable");
    } else if item.r#use.is_none() && category.takes_empty_slot() {
        review
            .warning(
                at.field("use"),
                format!("{it}, but does nothing in the hand"),
            )
            .help("give it a `use`, or extend an item that has one");
    }
}
