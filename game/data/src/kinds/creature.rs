//! The kinds of creature: how each moves and fights, and what it leaves behind.

use overburden_loader::{
    check::Review,
    defaults::{exactly, float, whole},
    impl_entry,
    schema::Kind,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{ItemSources, Table, definition::Definition, goods::review_bag_item, market::Market};
use crate::{Behaviour, Between, Condition, CreatureId, Data, Effect, ItemId, PicturePath};

/// A kind of creature. A scene places them.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct Creature {
    /// The name by which other files, scenes and saves refer to it.
    pub id: CreatureId,
    /// Ids that it had before. Whatever still uses one finds this entry.
    #[serde(default)]
    pub was: Vec<CreatureId>,
    /// What the player calls it.
    #[schemars(length(min = 1, max = 60))]
    pub name: String,
    /// Its picture, facing right, at one pixel to a cell. It has four rows of frames: standing, walking, in the air and acting. Without it, the creature looks as its prefab does.
    pub sheet: Option<PicturePath>,
    /// How many frames each row of the sheet has.
    #[serde(default = "whole::<6>")]
    #[schemars(range(min = 1, max = 64))]
    pub frames: u32,
    /// Names of scene nodes. A scene gets one of these creatures at each of them that it has.
    #[serde(default)]
    #[schemars(length(max = 200))]
    pub stands_at: Vec<String>,
    /// The width of its body, in cells.
    #[schemars(range(min = 2, max = 64))]
    pub width: u32,
    /// The height of its body, in cells.
    #[schemars(range(min = 2, max = 64))]
    pub height: u32,
    /// The damage that kills it.
    #[schemars(range(min = 1, max = 1_000_000))]
    pub health: u32,
    /// How it gets about.
    #[serde(default)]
    pub moves: Moves,
    /// Cells a second. Its behaviour's `hurry` multiplies that when it chases or flees.
    #[serde(default = "float::<16>")]
    #[schemars(range(max = 240))]
    pub speed: f32,
    /// How high it hops, in cells.
    #[serde(default = "float::<12>")]
    #[schemars(range(max = 200))]
    pub hop_height: f32,
    /// How far from its place it wanders, in cells.
    #[serde(default = "whole::<48>")]
    #[schemars(range(max = 2_000))]
    pub roam: u32,
    /// The damage of its touch. With 0 and no `attacks` it is peaceful, and flees when it is hit.
    #[serde(default)]
    #[schemars(range(max = 100_000))]
    pub damage: u32,
    /// How far off it sees the player and gives chase, in cells.
    #[serde(default = "whole::<70>")]
    #[schemars(range(max = 1_000))]
    pub sight: u32,
    /// The gold for killing it, before the gold find stat.
    #[serde(default)]
    pub gold: Between,
    /// The items that it leaves.
    #[serde(default)]
    #[schemars(length(max = 8))]
    pub drops: Vec<Loot>,
    /// Seconds from its death until another takes its place. With `None`, none does.
    #[serde(default = "a_minute")]
    #[schemars(range(min = 1, max = 86_400))]
    pub respawn_seconds: Option<u32>,
    /// What it does while it sees the player. With any, it is hostile.
    #[serde(default)]
    #[schemars(length(max = 8))]
    pub attacks: Vec<Attack>,
    /// What else happens to a player whom its touch wounds.
    #[serde(default)]
    #[schemars(length(max = 16))]
    pub on_hit: Vec<Effect>,
    /// Whether the materials that hurt the player, such as fire and lava, hurt it too.
    #[serde(default)]
    pub burns: bool,
    /// Whether its name and health show above the hotbar while it fights.
    #[serde(default)]
    pub boss: bool,
    /// The timing of its moods, and the ground that it can cross.
    #[serde(default)]
    pub behaviour: Behaviour,
}

impl_entry!(Creature, CreatureId);

fn a_minute() -> Option<u32> {
    Some(60)
}

/// Something that a creature does again and again while it sees the player.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct Attack {
    /// Seconds between two turns.
    #[schemars(range(min = 0.1, max = 3_600.0))]
    pub every: f32,
    /// It waits until the creature has no more than this share of its health.
    #[serde(default = "float::<1>")]
    #[schemars(range(max = 1))]
    pub below_health: f32,
    /// A turn is passed over unless all of these hold.
    #[serde(default)]
    #[schemars(length(max = 8))]
    pub when: Vec<Condition>,
    /// What happens, where the creature is.
    #[schemars(length(min = 1, max = 16))]
    pub then: Vec<Effect>,
}

impl Creature {
    /// Whether it goes for the player. Any other flees when it is hit.
    pub fn is_hostile(&self) -> bool {
        self.damage > 0 || !self.attacks.is_empty()
    }

    /// A sheet has one row for each pose.
    pub const SHEET_ROWS: u32 = 4;
}

/// How a creature gets about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Moves {
    /// It ambles, stops to graze, and turns back from a drop.
    #[default]
    Walk,
    /// It crouches, and then leaps.
    Hop,
    /// It flies, and nothing pulls it down.
    Fly,
}

/// An item that a creature leaves.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
pub struct Loot {
    /// Which item. Gear rolls its quality.
    pub item: ItemId,
    /// How many. A range may start at 0.
    #[serde(default = "exactly::<1>")]
    #[schemars(range(max = 999))]
    pub count: Between,
    /// How likely it is to be left at all. 0.02 is one time in fifty.
    #[serde(default = "float::<1>")]
    #[schemars(range(max = 1))]
    pub chance: f32,
}

impl Default for Loot {
    fn default() -> Self {
        Self {
            item: ItemId::default(),
            count: Between::default(),
            chance: 1.0,
        }
    }
}

pub(super) const KIND: Definition = Definition {
    store: |data, loaded| data.creatures = loaded.entries(),
    review,
    supply,
    balance: |data, _| balance(data),
    ..Definition::of(|| Kind::list::<Creature>("creatures"))
};

fn review(data: &Data, review: &mut Review) {
    for creature in &data.creatures {
        if let Some(sheet) = &creature.sheet {
            review_sheet(creature.id.as_str(), sheet, creature.frames, review);
        }
        let nodes = review.entry(&creature.id).field("stands_at").rows();
        review.repeats(
            nodes,
            "`stands_at`",
            "a node is the place of one creature of a kind",
        );
        let rows = review.entry(&creature.id).field("drops").rows();
        for (loot, at) in creature.drops.iter().zip(rows) {
            review_bag_item(data, &loot.item, at.field("item"), review);
        }
    }
}

pub(super) fn review_sheet(id: &str, sheet: &PicturePath, frames: u32, review: &mut Review) {
    let sheet = review.analysis.pictures.get(sheet);
    let (at, width, height) = (review.entry(id), sheet.width(), sheet.height());
    let divides = width.is_multiple_of(frames) && height.is_multiple_of(Creature::SHEET_ROWS);
    if !divides && at.field("frames").is_valid() {
        let message = format!(
            "the sheet of `{id}` is {width} by {height}, which is not 4 rows of {frames} equal frames"
        );
        let help = "make its height a multiple of 4 and its width a multiple of `frames`";
        review.error(at.field("sheet"), message).help(help);
    }
}

fn supply(data: &Data, supply: &mut ItemSources) {
    for creature in &data.creatures {
        let can_drop = |loot: &&Loot| loot.count.max > 0 && loot.chance > 0.0;
        for loot in creature.drops.iter().filter(can_drop) {
            let mut words = format!("dropped by {}", creature.id);
            if loot.chance < 1.0 {
                let percent = (f64::from(loot.chance) * 1e6).round() / 1e4;
                words += &format!(" ({percent}%)");
            }
            supply.add(&loot.item, words);
        }
    }
}

fn balance(data: &Data) -> Vec<Table> {
    let mean = |range: Between| f64::from(range.min + range.max) / 2.0;
    let market = Market::of(data);
    let sells = |loot: &Loot| market.worth(&loot.item) * mean(loot.count) * f64::from(loot.chance);
    let heading = [
        "creature",
        "health",
        "damage",
        "mean gold",
        "drops sell",
        "respawn seconds",
    ];
    let mut table = Table::new("Creatures", heading);
    for creature in &data.creatures {
        table.row([
            creature.id.to_string(),
            creature.health.to_string(),
            creature.damage.to_string(),
            format!("{:.1}", mean(creature.gold)),
            format!(
                "{:.1}",
                creature
                    .drops
                    .iter()
                    .map(sells)
                    .fold(0.0, |sum, gold| sum + gold)
            ),
            creature
                .respawn_seconds
                .map_or("never".into(), |it| it.to_string()),
        ]);
    }
    vec![table]
}
