//! Items: everything that a hotbar slot can point at.

use std::sync::Arc;

use overburden_loader::{
    Id, PicturePath,
    check::Review,
    id::{name, optional_name},
    impl_entry,
    problem::one_of,
    read::id_advice,
    schema::{FieldDefault, Kind, OwnFields, Value, VocabularyValues},
    shorten,
    syntax::Syntax,
};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Category, CategoryId, Gear, ItemData, ItemId, KeptIn, Stat, Stats, WornSlotId};

/// Where an item's picture is, unless it names one.
pub(super) const ICONS: &str = "art/icons";

/// Anything that the player can hold, wear or trade.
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
    #[serde(default)]
    #[schemars(length(min = 1, max = 80))]
    pub short_name: String,
    /// Shown when it is hovered or selected.
    #[serde(default)]
    pub description: String,
    /// Shown while a tool is not collected, or an unlock is still locked.
    #[serde(default)]
    pub how_to_get: String,
    /// Its picture in slots, in the hand and on the ground. Slots are made for 16 by 16.
    #[serde(default)]
    pub icon: PicturePath,
    /// One of categories.ron, which settles where it is kept, whether it stacks and whether it is gear.
    #[serde(default, deserialize_with = "name")]
    pub category: CategoryId,
    /// Shown in place of the category, such as "Gem".
    #[serde(default)]
    #[schemars(length(max = 40))]
    pub label: String,
    /// Words of your own, written as ids are, by which a merchant's `buys` picks items out.
    #[serde(default)]
    #[schemars(length(max = 16))]
    pub tags: Vec<String>,
    /// How many fit in one cell of the bag.
    #[serde(default)]
    #[schemars(range(min = 1, max = 9_999))]
    pub stack: u32,
    /// What a merchant asks for one of the plain quality.
    #[serde(default)]
    #[schemars(range(max = 10_000_000))]
    pub price: u32,
    /// What it adds at the plain quality, while it is worn or wielded.
    #[serde(default)]
    pub stats: Stats,
    /// One of slots.ron: where it is worn, if its category is worn.
    #[serde(default, deserialize_with = "optional_name")]
    pub worn: Option<WornSlotId>,
    /// How many uses gear lasts for: blows and strokes in the hand, or hits taken while it is worn. It then does nothing until it is repaired. Without this it never wears.
    #[schemars(range(min = 1, max = 1_000_000))]
    pub durability: Option<u32>,
    /// The fields that the game has added with `Kind::with_fields`.
    #[serde(skip)]
    pub own: OwnFields,
    /// Its category. [`ItemData::new`] looks this up, so that an item alone can tell how it behaves.
    #[serde(skip)]
    pub behaves_as: Arc<Category>,
}

impl_entry!(Item, ItemId);

impl Item {
    /// The kind of `items.ron`.
    pub fn kind() -> Kind {
        Kind::list::<Self>("items")
            .with_default(
                "short_name",
                FieldDefault::Derived("its name", same_as_name),
            )
            .with_default("icon", FieldDefault::PictureIn(ICONS))
            .with_default("category", FieldDefault::Required)
            .with_default(
                "stack",
                FieldDefault::Derived("that of its category", by_category),
            )
    }

    /// Where the player has it.
    pub fn kept_in(&self) -> KeptIn {
        self.behaves_as.kept_in
    }

    /// Only what is kept in the bag is bought and sold.
    pub fn is_traded(&self) -> bool {
        self.kept_in() == KeptIn::Bag
    }

    /// Gear rolls a quality, and everything else has the plain one.
    pub fn is_gear(&self) -> bool {
        self.behaves_as.gear != Gear::No
    }

    /// Whether its stats count while it is in the hand.
    pub fn is_wielded(&self) -> bool {
        self.behaves_as.gear == Gear::Wielded
    }

    /// Whether the player is placing it while it is in the hand.
    pub fn is_placed(&self) -> bool {
        self.behaves_as.placed
    }

    /// Whether its category lets several share a cell.
    pub fn stacks(&self) -> bool {
        self.behaves_as.stacks()
    }

    /// Whether a new one takes the first empty hotbar slot.
    pub fn takes_empty_slot(&self) -> bool {
        !self.is_traded() || self.is_wielded() || self.behaves_as.takes_slot
    }
}

fn same_as_name(item: &Value, _: &VocabularyValues) -> Syntax {
    match item.field("name") {
        name if name.is_broken() => Syntax::Broken,
        name => Syntax::text(name.text()),
    }
}

fn by_category(item: &Value, known: &VocabularyValues) -> Syntax {
    let category = known.get(&(CategoryId::NOUN, item.field("category").text().to_owned()));
    let category = category.map(|(value, shape)| value.to_type::<Category>(shape));
    Syntax::Number(category.unwrap_or_default().stack_size().max(1).into())
}

pub(super) fn review(data: &ItemData, review: &mut Review) {
    for item in &data.items {
        let at = review.entry(&item.id);
        if review.is_valid(&item.category) {
            review_category(data, item, review);
        }
        Stat::review_values(&data.stats, at.field("stats"), review);
        let tags = at.field("tags").rows();
        review.repeats(tags, "these tags", "remove one");
        for (tag, help) in tags
            .iter()
            .filter_map(|tag| Some((tag, id_advice(tag.text())?)))
        {
            let message = format!("`{}` cannot be a tag", shorten(tag.text()));
            review
                .error(tag, message)
                .help(help.replace("an id", "a tag"));
        }
    }
}

fn review_category(data: &ItemData, item: &Item, review: &mut Review) {
    let at = review.entry(&item.id);
    let mut error = |field, reason: &str, help: &str| {
        let message = format!(
            "`{}` is in the category {}, {reason}",
            item.id,
            data.category_name(item)
        );
        review.error(at.field(field), message).help(help);
    };
    match (item.behaves_as.gear == Gear::Worn, item.worn.is_some()) {
        (true, false) => error(
            "worn",
            "but does not say where it is worn",
            "add one of slots.ron, such as `worn: Head`",
        ),
        (false, true) => {
            let worn = data.categories.iter().filter(|it| it.gear == Gear::Worn);
            let worn = Vec::from_iter(worn.map(|it| it.name.as_str()));
            let help = if worn.is_empty() {
                "remove `worn`".into()
            } else {
                format!("make it {}", one_of(worn))
            };
            error("worn", "which cannot be worn", &help);
        }
        _ => {}
    }
    if item.durability.is_some() && (!item.is_gear() || item.stack > 1) {
        error(
            "durability",
            "but only gear that does not stack can wear out",
            "remove `durability`",
        );
    }
    if item.stack > 1 && !item.stacks() {
        error("stack", "which does not stack", "remove `stack`");
    }
}
