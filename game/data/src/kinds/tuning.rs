//! The numbers that belong to no one item, merchant or level.

use crate::{
    Category, Data, ItemId, QualityId, Use,
    check::Review,
    schema::{Files, Kind, Shaped, record},
};

record! {
    /// What holds for the whole game.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Tuning {
        /// The tool that is always available, and that an empty hand acts as.
        bare_hands: ItemId,
        /// The quality of everything that is not gear.
        plain_quality: QualityId,
        /// The most gold that the player can have.
        gold_cap: u32 [1..=999_999_999] = 999_999_999,
        /// The opacity of an icon that follows the cursor.
        held_opacity: f32 [0..=1] = 0.8,
        /// The seconds of play between two automatic saves.
        autosave_seconds: u32 [5..=86_400] = 120,
        /// The defence that halves damage. Twice as much leaves a third of it.
        half_damage_defence: f32 [1..=100_000] = 20,
        /// The seconds after a wound in which nothing else can hurt the player.
        safe_seconds: f32 [0..=60] = 0.8,
        /// The seconds after a wound until health starts to come back.
        recovery_delay: f32 [0..=3_600] = 8,
        /// The health that then comes back each second.
        recovery: f32 [0..=100_000] = 0.5,
        /// How many batches' worth of each input a machine holds.
        machine_batches: u32 [1..=10_000] = 50,
        /// How many batches of an automatic recipe a machine's window loads from the bag at once. Of any other it loads one.
        load_batches: u32 [1..=1_000] = 10,
    }
}

pub(super) const KIND: Kind = Kind {
    noun: "tuning",
    stem: "tuning",
    files: Files::OneRecord,
    declared: Tuning::shape,
    store: |data, loaded| data.tuning = loaded.record(),
    review,
    supply: |data, supply| supply.add(&data.tuning.bare_hands, "bare hands"),
    ..Kind::USUAL
};

fn review(data: &Data, review: &mut Review) {
    let hands = data
        .item(&data.tuning.bare_hands)
        .filter(|hands| review.entry_of("item", &hands.id).is_sound());
    if let Some(hands) = hands.filter(|hands| {
        hands.category != Category::Tool
            || !matches!(hands.r#use, Some(Use::Grab { .. } | Use::Dig { .. }))
    }) {
        review
            .error(
                review.entry(KIND.main_file()).field("bare_hands"),
                format!("`{}` cannot be bare hands", hands.id),
            )
            .help("name a Tool that grabs or digs");
    }
}
