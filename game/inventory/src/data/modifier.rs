//! Modifiers: the affixes that roll on gear, the bonuses of sets, and whatever else a game makes of them.

use std::borrow::Cow;

use overburden_loader::{
    PicturePath,
    check::Review,
    defaults::{float, whole},
    did_you_mean, impl_entry,
    schema::{Kind, OwnFields},
    shorten,
};
use rand::Rng;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Item, ItemData, ModifierId, Stat, Stats, warning::UNKNOWN_TAG};

/// In an affix's name, this stands for the name of the item.
const ITEM: &str = "{item}";

/// Stats with a name. It is an affix if it rolls on gear.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub struct Modifier {
    /// The name by which other files and saves refer to it.
    pub id: ModifierId,
    /// Ids that it had before. Whatever still uses one finds this entry.
    #[serde(default)]
    pub was: Vec<ModifierId>,
    /// What the player calls it. An affix writes `{item}` for the item's name, as in "{item} of the Bear".
    #[schemars(length(min = 1, max = 60))]
    pub name: String,
    /// What it adds.
    #[serde(default)]
    pub stats: Stats,
    /// Ids of categories, and tags. Gear that has one of them may get this affix when it is stocked or dropped.
    #[serde(default)]
    #[schemars(length(max = 16))]
    pub rolls_on: Vec<String>,
    /// How likely that is. A piece gets at most one affix before its name, and one after it.
    #[serde(default = "float::<1>")]
    #[schemars(range(max = 1))]
    pub chance: f32,
    /// What the price of gear with this affix is multiplied by.
    #[serde(default = "float::<1>")]
    #[schemars(range(min = 0.01, max = 100.0))]
    pub price_factor: f32,
    /// Its picture, while it acts on the player.
    pub icon: Option<PicturePath>,
    /// The fields that the game has added with `Kind::with_fields`.
    #[serde(skip)]
    pub own: OwnFields,
}

impl_entry!(Modifier, ModifierId);

/// The `when` of a game that has no conditions of its own.
#[derive(Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) struct SetBonus {
    /// Its stats count while all of these hold.
    #[serde(default)]
    pub when: Vec<SetCondition>,
}

/// What a set bonus asks for.
#[derive(Debug, PartialEq, Deserialize, JsonSchema)]
pub(crate) enum SetCondition {
    /// So many pieces with this tag are worn or wielded.
    Wearing {
        /// One of their `tags`.
        tag: String,
        /// How many.
        #[serde(default = "whole::<1>")]
        count: u32,
    },
}

impl Modifier {
    /// The kind of `modifiers.ron`.
    pub fn kind() -> Kind {
        Kind::list::<Self>("modifiers").at_most(1_000).optional()
    }

    /// Whether it can roll on this item.
    pub fn fits(&self, item: &Item) -> bool {
        item.is_gear()
            && self
                .rolls_on
                .iter()
                .any(|it| item.category == it.as_str() || item.tags.contains(it))
    }

    fn follows_the_name(&self) -> bool {
        self.name.starts_with(ITEM)
    }
}

impl ItemData {
    /// The affixes of a piece that is stocked or dropped. It takes no roll for an item that none fits.
    pub fn roll_affixes(&self, item: &Item, rng: &mut impl Rng) -> Vec<ModifierId> {
        let mut rolled: Vec<&Modifier> = Vec::new();
        for affix in self.modifiers.iter().filter(|it| it.fits(item)) {
            let has_room = rolled
                .iter()
                .all(|it| it.follows_the_name() != affix.follows_the_name());
            if has_room && rng.r#gen::<f32>() < affix.chance {
                rolled.push(affix);
            }
        }
        rolled.into_iter().map(|it| it.id.clone()).collect()
    }

    /// Those of the modifiers that the data has. One that it has lost does nothing until it is back.
    pub fn known_modifiers<'a>(
        &'a self,
        ids: &'a [ModifierId],
    ) -> impl Iterator<Item = &'a Modifier> {
        ids.iter().filter_map(|id| self.modifiers.get(id))
    }

    pub(crate) fn name_with_affixes<'a>(
        &self,
        name: &'a str,
        affixes: &[ModifierId],
    ) -> Cow<'a, str> {
        self.known_modifiers(affixes)
            .fold(name.into(), |name, affix| match affix.name.contains(ITEM) {
                true => affix.name.replacen(ITEM, &name, 1).into(),
                false => format!("{} {name}", affix.name).into(),
            })
    }
}

pub(super) fn review(data: &ItemData, review: &mut Review) {
    let gear = data.items.iter().filter(|item| item.is_gear());
    let words = gear.flat_map(|it| {
        it.tags
            .iter()
            .map(String::as_str)
            .chain([it.category.as_str()])
    });
    let known = std::collections::BTreeSet::from_iter(words);
    for modifier in &data.modifiers {
        let at = review.entry(&modifier.id);
        Stat::review_values(&data.stats, at.field("stats"), review);
        for word in at
            .field("rolls_on")
            .rows()
            .iter()
            .filter(|it| !known.contains(it.text()))
        {
            review
                .warning(UNKNOWN_TAG, word, format!("no gear has the category or tag `{}`", shorten(word.text())))
                .help("write a category's id in small letters, such as `weapon`, or one of an item's `tags`")
                .suggest(did_you_mean(word.text(), known.iter().copied()));
        }
    }
}
