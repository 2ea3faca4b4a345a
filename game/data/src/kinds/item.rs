//! Items: everything that a hotbar slot can point at.

use crate::{
    Category, Data, Home, Id, ItemId, Picture, Stats, Use, WornSlot,
    check::Review,
    schema::{Fallback, Kind, Shaped, Value, entry},
    syntax::Syntax,
};

entry! {
    /// Anything that the player can hold, wear, build or trade.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Item(ItemId) {
        /// Shown in the windows, as typed.
        name: String [1..=80],
        /// Shown under a hotbar slot, where there is room for about eight letters.
        short_name: String [1..=80] => Fallback::Derived("its name", same_as_name),
        /// Shown when it is hovered or selected.
        description: String = "",
        /// Shown while a tool is not collected, or a structure is locked.
        how_to_get: String = "",
        /// Its picture in slots, in the hand and on the ground. The shipped ones are 16 by 16.
        icon: Picture => Fallback::PictureIn("art/icons"),
        /// Settles where it lives, whether it stacks and whether it has a quality.
        category: Category,
        /// How many fit in one cell of the bag.
        stack: u32 [1..=9_999] => Fallback::Derived("99, or 1 for gear, tools and structures", by_category),
        /// What a merchant asks for one of the plain quality.
        price: u32 [0..=10_000_000] = 0,
        /// What it adds at the plain quality, while it is worn or wielded.
        stats: Stats = (),
        /// Where armour, a shield or an accessory is worn.
        worn: Option<WornSlot> = None,
        /// What it does in the hand.
        r#use: Option<Use> = None,
    }
}

pub(super) const KIND: Kind = Kind {
    noun: ItemId::NOUN,
    stem: "items",
    declared: Item::shape,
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
    Syntax::Number(
        Category::from_value(item.field("category"))
            .default_stack()
            .into(),
    )
}

fn review(data: &Data, review: &mut Review) {
    for item in &data.items {
        if review.entry(&item.id).field("category").is_sound() {
            suits_category(item, review);
        }
        let (id, at) = (&item.id, review.entry(&item.id).field("use"));
        match &item.r#use {
            Some(Use::Place { sheet, .. })
                if sheet.width().checked_rem(sheet.height()) != Some(0) =>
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
            Some(Use::Pour { material, .. }) => {
                let unpocketed = data
                    .material(material)
                    .is_some_and(|material| material.pocket.is_none());
                if unpocketed && review.entry_of("material", material).is_sound() {
                    review
                        .error(
                            at.field("material"),
                            format!(
                                "nothing says how many grains of `{material}` one `{id}` makes"
                            ),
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
            _ => {}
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
    let places = matches!(item.r#use, Some(Use::Place { .. }));
    let used_up = matches!(
        item.r#use,
        Some(Use::Heal { .. } | Use::Pour { .. } | Use::Blast { .. })
    );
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
