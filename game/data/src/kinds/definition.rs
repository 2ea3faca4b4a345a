//! The list of Overburden's kinds of data, and what each adds to a kind of file.

use std::sync::LazyLock;

use overburden_inventory::{InventoryFiles, ItemSettings, Theme};
use overburden_loader::{
    check::{Analysis, KindEntries, Kinds, Review},
    schema::Kind,
};

use super::{
    Amount, Data, ItemSources, Stage, Table, Tuning, behaviour, campaign, creature, item, material,
    modifier, person, pool, progression, reaction, recipe, trigger, tuning, variants, world,
};

/// To add a kind, write one of these beside its types, name it in [`DEFINITIONS`], and give it a
/// field in [`Data`].
pub(crate) struct Definition {
    pub kind: fn() -> Kind,
    /// Puts what was read into the data. The inventory library does that for its own kinds,
    /// and the tuning is read before those, since it has their settings.
    pub store: fn(&mut Data, KindEntries),
    /// Checks what the shape cannot say. It runs on faulty data too.
    pub review: fn(&Data, &mut Review),
    /// Names the items that the player can get through this kind.
    pub supply: fn(&Data, &mut ItemSources),
    /// Its part of the balance sheet.
    pub balance: fn(&Data, &Phrases) -> Vec<Table>,
}

/// How the balance sheet puts goods into words.
pub(crate) struct Phrases {
    pub amounts: fn(&Data, &[Amount]) -> String,
    pub wants: fn(&Data, &Stage) -> String,
}

impl Definition {
    /// One that adds nothing.
    pub const fn of(kind: fn() -> Kind) -> Self {
        Self {
            kind,
            store: |_, _| {},
            review: |_, _| {},
            supply: |_, _| {},
            balance: |_, _| Vec::new(),
        }
    }
}

/// In the order in which files are read and shown.
pub(crate) const DEFINITIONS: [Definition; 20] = [
    item::KIND,
    item::LOADOUTS,
    pool::KIND,
    item::QUALITIES,
    material::KIND,
    recipe::KIND,
    creature::KIND,
    progression::KIND,
    tuning::KIND,
    Definition::of(Theme::kind),
    reaction::KIND,
    campaign::KIND,
    progression::LEVELS,
    item::STATS,
    item::SLOTS,
    item::CATEGORIES,
    modifier::KIND,
    person::KIND,
    Definition {
        supply: behaviour::supply,
        ..trigger::KIND
    },
    world::KIND,
];

/// Overburden's kinds of data, as the loader takes them.
pub fn kinds() -> Kinds {
    static ALL: LazyLock<Kinds> = LazyLock::new(|| {
        let warnings = [overburden_inventory::warning::ALL, crate::warning::ALL].concat();
        Kinds::new(
            DEFINITIONS.iter().map(|it| (it.kind)()).collect(),
            &warnings,
            fill,
        )
    });
    *ALL
}

fn fill(analysis: &mut Analysis) -> Data {
    let tuning: Tuning = analysis.entries_of("tuning").record();
    let settings = ItemSettings {
        bare_hands: Some(tuning.bare_hands.clone()),
        plain_quality: tuning.plain_quality.clone(),
        gold_cap: tuning.gold_cap,
        held_opacity: tuning.held_opacity,
    };
    let files = InventoryFiles::read(analysis, settings);
    let mut data = Data {
        inventory: files.items,
        pools: files.pools,
        loadouts: files.loadouts,
        theme: files.theme,
        ids_by_file: files.ids_by_file,
        tuning,
        ..Data::default()
    };
    let all = || DEFINITIONS.iter().zip(kinds().iter().map(|kind| kind.noun));
    all().for_each(|(it, noun)| (it.store)(&mut data, analysis.entries_of(noun)));
    all().for_each(|(it, noun)| analysis.review(noun, |review| (it.review)(&data, review)));
    analysis.review("trigger", |review| behaviour::review(&data, review));
    variants::add(&mut data, analysis);
    data
}
