//! The numbers that belong to no one item, merchant or level.

use overburden_loader::{
    check::Review,
    defaults::{float, hundredths, whole},
    schema::Kind,
};
use schemars::JsonSchema;
use serde::Deserialize;

use super::definition::Definition;
use crate::{Data, Day, Handling, ItemId, KeptIn, Knockback, Movement, QualityId, Swimming, Use};

/// What holds for the whole game.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub struct Tuning {
    /// The tool that is always available, and that an empty hand acts as.
    pub bare_hands: ItemId,
    /// The quality of everything that is not gear.
    pub plain_quality: QualityId,
    /// The most gold that the player can have.
    #[serde(default = "whole::<999_999_999>")]
    #[schemars(range(min = 1, max = 999_999_999))]
    pub gold_cap: u32,
    /// The opacity of an icon that follows the cursor.
    #[serde(default = "hundredths::<80>")]
    #[schemars(range(max = 1))]
    pub held_opacity: f32,
    /// The seconds of play between two automatic saves.
    #[serde(default = "whole::<120>")]
    #[schemars(range(min = 5, max = 86_400))]
    pub autosave_seconds: u32,
    /// The defence that halves damage. Twice as much leaves a third of it.
    #[serde(default = "float::<20>")]
    #[schemars(range(min = 1, max = 100_000))]
    pub half_damage_defence: f32,
    /// The seconds after a wound in which nothing else can hurt the player.
    #[serde(default = "hundredths::<80>")]
    #[schemars(range(max = 60))]
    pub safe_seconds: f32,
    /// The seconds after a wound until health starts to come back.
    #[serde(default = "float::<8>")]
    #[schemars(range(max = 3_600))]
    pub recovery_delay: f32,
    /// The health that then comes back each second.
    #[serde(default = "hundredths::<50>")]
    #[schemars(range(max = 100_000))]
    pub recovery: f32,
    /// How many batches' worth of each input a machine holds.
    #[serde(default = "whole::<50>")]
    #[schemars(range(min = 1, max = 10_000))]
    pub machine_batches: u32,
    /// How many batches' worth of an input a machine takes before it shares that with the machines further along its line.
    #[serde(default = "whole::<2>")]
    #[schemars(range(min = 1, max = 10_000))]
    pub own_batches: u32,
    /// How many batches of an automatic recipe a machine's window loads from the bag at once. Of any other it loads one.
    #[serde(default = "whole::<10>")]
    #[schemars(range(min = 1, max = 1_000))]
    pub load_batches: u32,
    /// How the player runs and jumps.
    #[serde(default)]
    pub movement: Movement,
    /// How things move in a liquid.
    #[serde(default)]
    pub swimming: Swimming,
    /// How hard blows throw things back.
    #[serde(default)]
    pub knockback: Knockback,
    /// How fast the hand repeats its work.
    #[serde(default)]
    pub handling: Handling,
    /// How long a day is, and how dark its night.
    #[serde(default)]
    pub day: Day,
}

pub(super) const KIND: Definition = Definition {
    review,
    supply: |data, supply| supply.add(&data.tuning.bare_hands, "bare hands"),
    ..Definition::of(|| Kind::record::<Tuning>("tuning", "tuning"))
};

fn review(data: &Data, review: &mut Review) {
    let hands = data
        .item(&data.tuning.bare_hands)
        .filter(|hands| review.entry_of("item", &hands.id).is_valid());
    if let Some(hands) = hands.filter(|hands| {
        hands.kept_in() != KeptIn::Tools
            || !matches!(Use::of(hands), Some(Use::Grab { .. } | Use::Dig { .. }))
    }) {
        review
            .error(
                review.entry("tuning.ron").field("bare_hands"),
                format!("`{}` cannot be bare hands", hands.id),
            )
            .help("name a Tool that grabs or digs");
    }
}
