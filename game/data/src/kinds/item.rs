//! What Overburden adds to the inventory library's items: their `use`, and its own lists.

use overburden_loader::{PicturePath, check::Review, schema::Value};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{ItemSources, Table, definition::Definition};
use crate::{
    Category, Data, Effect, Item, ItemId, Loadout, Material, MaterialId, Phase, Quality, Stat,
    Stats, StructureKind, Use, WornSlot,
    warning::{NO_EFFECT, ODD_USE},
};

#[derive(Debug, PartialEq, Deserialize, JsonSchema)]
struct OwnFields {
    /// What it does in the hand.
    r#use: Option<Use>,
    /// What happens to each creature that it strikes.
    #[serde(default)]
    #[schemars(length(max = 16))]
    on_hit: Vec<Effect>,
    /// How it looks while it is worn: a picture that is laid over the player's sheet, frame for frame.
    on_body: Option<PicturePath>,
}

impl Use {
    /// What happens to each creature that an item strikes.
    pub fn on_hit_of(item: &Item) -> &[Effect] {
        item.own.get::<OwnFields>().map_or(&[], |it| &it.on_hit)
    }

    /// The picture that an item lays over whoever wears it.
    pub fn on_body_of(item: &Item) -> Option<&PicturePath> {
        item.own.get::<OwnFields>()?.on_body.as_ref()
    }

    /// What an item does in the hand, if anything.
    pub fn of(item: &Item) -> Option<&Self> {
        item.own.get::<OwnFields>()?.r#use.as_ref()
    }
}

pub(super) const KIND: Definition = Definition {
    review,
    supply: |data, supply| {
        data.brushes()
            .for_each(|it| supply.add(&it.id, "a sandbox"))
    },
    ..Definition::of(|| Item::kind().with_fields::<OwnFields>())
};

pub(super) const LOADOUTS: Definition = Definition {
    supply: supply_kits,
    ..Definition::of(|| Loadout::kind().or_built_in(None))
};

pub(super) const QUALITIES: Definition = Definition {
    balance: |data, _| quality_table(data),
    ..Definition::of(|| Quality::kind().or_built_in(None))
};

// A data folder that lacks one of these three files gets the game's own.
pub(super) const STATS: Definition =
    Definition::of(|| Stat::kind().or_built_in(include_str!("../../../../data/stats.ron")));
pub(super) const SLOTS: Definition =
    Definition::of(|| WornSlot::kind().or_built_in(include_str!("../../../../data/slots.ron")));
pub(super) const CATEGORIES: Definition = Definition::of(|| {
    Category::kind().or_built_in(include_str!("../../../../data/categories.ron"))
});

fn review(data: &Data, review: &mut Review) {
    for item in &data.items {
        let (id, at) = (&item.id, review.entry(&item.id).field("use"));
        if review.is_valid(&item.category) {
            review_use_of_category(data, item, review);
        }
        match Use::of(item) {
            Some(Use::Place {
                sheet,
                behind,
                structure,
                pool,
                ..
            }) => {
                review_frames(data, id, sheet, at.field("sheet"), review);
                if let Some(behind) = behind {
                    review_behind(data, id, behind, at.field("behind"), review);
                }
                if *structure == StructureKind::Bin && pool.is_none() && at.is_valid() {
                    let message = format!("the bin `{id}` does not say who buys from it");
                    review
                        .error(at, message)
                        .help("give it a merchant's `pool`");
                }
            }
            Some(Use::Dig { crushes, .. }) => {
                for (spoil, at) in crushes.iter().zip(at.field("crushes").rows()) {
                    let solid = data.material(spoil).filter(|it| it.phase == Phase::Solid);
                    if solid.is_some() && review.is_valid(spoil) {
                        review
                            .error(at, format!("`{spoil}` is a solid, and so is not spoil"))
                            .help("name what it is `dug_into`");
                    }
                }
            }
            Some(Use::Pour { material, .. }) => review_pouring(data, id, material, review),
            Some(Use::Boost { stats, .. }) if *stats == Stats::default() && at.is_valid() => {
                let message = format!("the boost of `{id}` changes no stat");
                review
                    .warning(NO_EFFECT, at.field("stats"), message)
                    .help("give it one, such as `stats: (speed: 50)`");
            }
            _ => Stat::review_values(&data.stats, at.field("stats"), review),
        }
    }
}

fn review_frames(data: &Data, id: &ItemId, sheet: &PicturePath, at: &Value, review: &mut Review) {
    let picture = data.pictures.get(sheet);
    let (width, height) = (picture.width(), picture.height());
    if width.checked_rem(height) != Some(0) {
        let message = format!(
            "the sheet of `{id}` is {width} by {height}, which is not a row of square frames"
        );
        review
            .error(at, message)
            .help("make its width a multiple of its height");
    }
}

fn review_behind(data: &Data, id: &ItemId, sheet: &PicturePath, at: &Value, review: &mut Review) {
    review_frames(data, id, sheet, at, review);
    let (height, most) = (data.pictures.get(sheet).height(), Use::LARGEST_BEHIND);
    if height > most {
        let message = format!("the picture behind `{id}` is {height} high, and may be {most}");
        review
            .error(at, message)
            .help("draw it at one pixel a cell");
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
        review.warning(ODD_USE, at, message).help(help);
    }
}

fn review_use_of_category(data: &Data, item: &Item, review: &mut Review) {
    let (at, usage) = (review.entry(&item.id).field("use"), Use::of(item));
    let it = |reason| {
        format!(
            "`{}` is in the category {}, {reason}",
            item.id,
            data.category_name(item)
        )
    };
    let (places, is_used_up) = (
        matches!(usage, Some(Use::Place { .. })),
        usage.is_some_and(Use::uses_up_the_item),
    );
    if item.is_placed() && !places {
        review
            .error(at, it("but has nothing to place"))
            .help("add `use: Place(...)`, or extend a structure");
    } else if !item.is_placed() && places {
        review
            .error(at, it("which cannot be placed"))
            .help("make it a Structure or a Building");
    } else if is_used_up && !item.is_traded() {
        review
            .error(at, it("which cannot be used up"))
            .help("make it a Consumable");
    } else if is_used_up && !item.stacks() {
        review
            .warning(ODD_USE, at, it("but its first use uses it up"))
            .help("make it a Consumable, if that is meant");
    } else if usage.is_none() && item.takes_empty_slot() {
        review
            .warning(ODD_USE, at, it("but does nothing in the hand"))
            .help("give it a `use`, or extend an item that has one");
    }
}

fn supply_kits(data: &Data, supply: &mut ItemSources) {
    for (file, loadout) in &data.loadouts {
        for entry in &loadout.kit {
            supply.add(&entry.item, format!("kit of {file}"));
        }
    }
}

fn quality_table(data: &Data) -> Vec<Table> {
    let total: f32 = data.qualities.iter().map(|quality| quality.odds).sum();
    let mut table = Table::new("Qualities", ["quality", "odds", "stats", "price"]);
    for quality in &data.qualities {
        table.row([
            quality.id.to_string(),
            format!("{:.1}%", 100.0 * quality.odds / total),
            format!("{:.2}x", quality.stat_factor),
            format!("{:.2}x", quality.price_factor),
        ]);
    }
    vec![table]
}
