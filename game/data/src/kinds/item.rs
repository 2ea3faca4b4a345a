//! Items: everything that a hotbar slot can point at.

use overburden_loader::{
    check::{Review, id_advice},
    impl_entry,
    problem::shorten,
    schema::{FieldDefault, Shape, Value},
    syntax::Syntax,
};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::{
    Category, Data, Home, Id, ItemId, Material, MaterialId, Picture, Stats, StructureKind, Use,
    WornSlot, definition::Definition,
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
    /// Shown in place of the category, such as "Gem".
    #[serde(default)]
    #[schemars(length(max = 40))]
    #[schemars(extend("only_if_written" = true))]
    pub label: String,
    /// Words of your own, written as ids are, by which a merchant's `buys` picks items out.
    #[serde(default)]
    #[schemars(length(max = 16))]
    #[schemars(extend("only_if_written" = true))]
    pub tags: Vec<String>,
    /// How many fit in one cell of the bag.
    #[schemars(range(min = 1, max = 9_999))]
    pub stack: u32,
    /// What a merchant asks for one of the plain quality.
    #[serde(default)]
    #[schemars(range(max = 10_000_000))]
    pub price: u32,
    /// What it adds at the plain quality, while it is worn or wielded. What is placed shines as far as its `light`, up to 256 cells.
    #[serde(default)]
    pub stats: Stats,
    /// Where armour, a shield or an accessory is worn.
    pub worn: Option<WornSlot>,
    /// What it does in the hand.
    pub r#use: Option<Use>,
}

impl_entry!(Item, ItemId);

impl Item {
    /// The painter looks this far outside the view for what shines into it.
    pub const MAX_LIGHT_RADIUS: i32 = 256;

    /// How far it shines once it is placed, in cells.
    pub fn light_radius(&self) -> i32 {
        self.stats.light.clamp(0, Self::MAX_LIGHT_RADIUS)
    }
}

pub(super) const KIND: Definition = Definition {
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
    ..Definition::USUAL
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
        let at = review.entry(&item.id);
        if at.field("category").is_valid() {
            review_category(item, review);
        }
        if let Some(Use::Place { sheet, .. }) = &item.r#use {
            let (id, width, height) = (&item.id, sheet.width(), sheet.height());
            if width.checked_rem(height) != Some(0) {
                let message = format!(
                    "the sheet of `{id}` is {width} by {height}, which is not a row of square frames"
                );
                let at = at.field("use").field("sheet");
                let help = "make its width a multiple of its height";
                review.error(at, message).help(help);
            }
        }
        if let Some(Use::Place {
            structure: StructureKind::Bin,
            pool: None,
            ..
        }) = &item.r#use
            && at.field("use").is_valid()
        {
            let message = format!("the bin `{}` does not say who buys from it", item.id);
            review
                .error(at.field("use"), message)
                .help("give it a merchant's `pool`");
        }
        if let Some(Use::Pour { material, .. }) = &item.r#use {
            review_pouring(data, &item.id, material, review);
        }
        if let Some(Use::Boost { stats, .. }) = &item.r#use
            && *stats == Stats::default()
            && at.field("use").is_valid()
        {
            let message = format!("the boost of `{}` changes no stat", item.id);
            let finding = review.warning(at.field("use").field("stats"), message);
            finding.help("give it one, such as `stats: (speed: 50)`");
        }
        review_tags(at.field("tags").rows(), review);
    }
}

fn review_tags<'a>(tags: &'a [Value], review: &mut Review<'a>) {
    review.repeats(tags, "these tags", "remove one");
    for tag in tags {
        if let Some(help) = id_advice(tag.text()) {
            let message = format!("`{}` cannot be a tag", shorten(tag.text()));
            review
                .error(tag, message)
                .help(help.replace("an id", "a tag"));
        }
    }
}

fn review_pouring(data: &Data, id: &ItemId, material: &MaterialId, review: &mut Review) {
    let at = review.entry(id).field("use").field("material");
    let pockets_into_it = |it: &&Material| it.pocket.iter().any(|pocket| pocket.item == *id);
    let Some(poured) = data.material(material) else {
        return;
    };
    if poured.pocket.is_none() && review.is_valid(material) {
        let message = format!("nothing says how many grains of `{material}` one `{id}` makes");
        let help = "give that material a `pocket`";
        review.error(at, message).help(help);
    } else if poured.pocket.iter().any(|pocket| pocket.item != *id)
        && let Some(Material { id: own, .. }) = data.materials.iter().find(pockets_into_it)
    {
        let message = format!("`{id}` is pocketed from `{own}`, but pours `{material}`");
        let help = format!("write `use: Pour(material: \"{own}\")`");
        review.warning(at, message).help(help);
    }
}

fn review_category(item: &Item, review: &mut Review) {
    let (at, category) = (review.entry(&item.id), item.category);
    let it = format!("`{}` is in the category {}", item.id, category.label());
    let mut error = |field, reason: &str, help: &str| {
        let message = format!("{it}, {reason}");
        review.error(at.field(field), message).help(help);
    };
    if category.is_worn() && item.worn.is_none() {
        let help = "add a slot, such as `worn: Head`";
        error("worn", "but does not say where it is worn", help);
    } else if !category.is_worn() && item.worn.is_some() {
        let help = "make it Armour, a Shield or an Accessory";
        error("worn", "which cannot be worn", help);
    }
    if item.stack > 1 && category.default_stack() == 1 {
        error("stack", "which does not stack", "remove `stack`");
    }
    let places = matches!(item.r#use, Some(Use::Place { .. }));
    if category.is_placed() && !places {
        let help = "add `use: Place(...)`, or extend a structure";
        error("use", "but has nothing to place", help);
    } else if !category.is_placed() && places {
        error(
            "use",
            "which cannot be placed",
            "make it a Structure or a Building",
        );
    } else if item.r#use.iter().any(Use::uses_up_the_item) && category.home() != Home::Bag {
        error("use", "which cannot be used up", "make it a Consumable");
    } else if item.r#use.iter().any(Use::uses_up_the_item) && category.default_stack() == 1 {
        let message = format!("{it}, but its first use uses it up");
        review
            .warning(at.field("use"), message)
            .help("make it a Consumable, if that is meant");
    } else if item.r#use.is_none() && category.takes_empty_slot() {
        let message = format!("{it}, but does nothing in the hand");
        let help = "give it a `use`, or extend an item that has one";
        review.warning(at.field("use"), message).help(help);
    }
}
