//! Effects: what a trigger, a line, an item, a creature, a level or a status does.

use overburden_inventory::ModifierId;
use overburden_loader::defaults::{float, whole};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{BagSize, CreatureId, ItemId, MaterialId, MaterialOrAir, PicturePath, QualityId};

/// Something that happens. A list of effects happens whole or not at all.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub enum Effect {
    /// Gives the player items. What does not fit falls at their feet.
    Give {
        /// Which item.
        item: ItemId,
        /// How many.
        #[serde(default = "whole::<1>")]
        #[schemars(range(min = 1, max = 999))]
        count: u32,
        /// The quality of gear. Without it, that is the plain one.
        quality: Option<QualityId>,
        /// The affixes of gear.
        #[serde(default)]
        #[schemars(length(max = 4))]
        modifiers: Vec<ModifierId>,
    },
    /// Takes items from the bag, as a cost does. If they are not there, nothing of the list happens.
    Take {
        /// Which item.
        item: ItemId,
        /// How many.
        #[serde(default = "whole::<1>")]
        #[schemars(range(min = 1, max = 10_000))]
        count: u32,
    },
    /// Pays the player, or with a negative amount takes gold. If that is not there, nothing of the list happens.
    Gold {
        /// How much.
        amount: i32,
    },
    /// Sets a flag, which is saved with the game.
    Set {
        /// Any word.
        #[schemars(length(min = 1, max = 60))]
        flag: String,
    },
    /// Clears a flag.
    Clear {
        /// Its name.
        #[schemars(length(min = 1, max = 60))]
        flag: String,
    },
    /// Shows a line of text.
    Say {
        /// What it says.
        #[schemars(length(min = 1, max = 200))]
        text: String,
    },
    /// Makes a creature, which does not come back once it is killed.
    Spawn {
        /// Which kind.
        creature: CreatureId,
        /// The node at which it appears. Without it, that is where this happens.
        #[schemars(length(min = 1, max = 200))]
        at: Option<String>,
        /// None is made while so many of that kind that effects have made are alive.
        #[serde(default = "whole::<8>")]
        #[schemars(range(min = 1, max = 200))]
        max: u32,
    },
    /// Fills a node's area. Whoever is in a new solid is moved out, and if the player cannot be, nothing of the list happens.
    Fill {
        /// The name of a scene node.
        #[schemars(length(min = 1, max = 200))]
        node: String,
        /// With what.
        material: MaterialOrAir,
    },
    /// Puts the player at a node.
    Teleport {
        /// The name of a scene node.
        #[schemars(length(min = 1, max = 200))]
        node: String,
    },
    /// Restores health.
    Heal {
        /// How much.
        #[schemars(range(min = 1, max = 100_000))]
        amount: u32,
        /// Whose.
        #[serde(default)]
        to: Whom,
    },
    /// Wounds. The player's defence lessens it.
    Damage {
        /// How much.
        #[schemars(range(min = 1, max = 100_000))]
        amount: u32,
        /// Whom.
        #[serde(default)]
        to: Whom,
    },
    /// Puts a status on someone. One that is there already starts its time again.
    Apply {
        /// Which modifier.
        modifier: ModifierId,
        /// How long it lasts.
        #[schemars(range(min = 0.1, max = 86_400.0))]
        seconds: f32,
        /// On whom.
        #[serde(default)]
        to: Whom,
    },
    /// Fires projectiles. The player's go towards the cursor and hit creatures. All others go towards the player.
    Shoot {
        /// Cells a second.
        #[serde(default = "float::<200>")]
        #[schemars(range(min = 10, max = 2_000))]
        speed: f32,
        /// What happens where one hits someone, or the ground.
        #[schemars(length(max = 16))]
        on_hit: Vec<Effect>,
        /// How it looks, pointing up and to the right. Without it, that is the icon of what the item spends, or else its own.
        picture: Option<PicturePath>,
        /// The share of gravity that pulls it down.
        #[serde(default)]
        #[schemars(range(max = 4))]
        weight: f32,
        /// How far it flies, in cells.
        #[serde(default = "whole::<300>")]
        #[schemars(range(min = 1, max = 2_000))]
        range: u32,
        /// How many are fired.
        #[serde(default = "whole::<1>")]
        #[schemars(range(min = 1, max = 32))]
        count: u32,
        /// The degrees between two of them.
        #[serde(default = "float::<10>")]
        #[schemars(range(max = 180))]
        spread: f32,
    },
    /// Blasts solids into loose grains where this happens.
    Blast {
        /// In cells.
        #[serde(default = "whole::<18>")]
        #[schemars(range(min = 1, max = 128))]
        radius: u32,
        /// The greatest hardness that it breaks.
        #[serde(default = "whole::<3>")]
        #[schemars(range(max = 100))]
        power: u32,
        /// The damage to whoever is in it.
        #[serde(default = "whole::<30>")]
        #[schemars(range(max = 100_000))]
        damage: u32,
        /// What else happens to each of them.
        #[serde(default)]
        #[schemars(length(max = 16))]
        on_hit: Vec<Effect>,
    },
    /// Has effects happen later, at the same place. The wait goes on through a save and a death.
    After {
        /// Of play.
        #[schemars(range(min = 0.1, max = 86_400.0))]
        seconds: f32,
        /// What happens then.
        #[schemars(length(max = 32))]
        then: Vec<Effect>,
    },
    /// Makes loose grains where this happens.
    Pour {
        /// A powder, a liquid or a gas.
        material: MaterialId,
        /// How many. Without it, as many as pocket into one item.
        #[schemars(range(min = 1, max = 2_000))]
        grains: Option<u32>,
    },
    /// Unlocks a structure.
    Unlock {
        /// Which one.
        item: ItemId,
    },
    /// Adds rows to the bag. If it can have no more, nothing of the list happens.
    EnlargeBag {
        /// How many.
        #[serde(default = "whole::<1>")]
        #[schemars(range(min = 1, max = BagSize::MAX_ROWS))]
        rows: u32,
    },
    /// Repairs all of the player's gear. If none has any wear, nothing of the list happens.
    Repair,
    /// Plays a sound.
    Play {
        /// The name of a file in `sound/`, without its ending.
        #[schemars(length(min = 1, max = 60))]
        sound: String,
    },
}

/// Whom an effect acts on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Whom {
    /// Whoever was hit, or has the status. Anywhere else, the player.
    #[default]
    Target,
    /// The player or the creature that does it.
    Doer,
    /// The player.
    Player,
}

impl Effect {
    /// The effects of a list, and those within them.
    pub(crate) fn all_within(list: &[Self]) -> Vec<&Self> {
        let within = list.iter().flat_map(|effect| match effect {
            Self::Shoot { on_hit, .. } | Self::Blast { on_hit, .. } => Self::all_within(on_hit),
            Self::After { then, .. } => Self::all_within(then),
            _ => Vec::new(),
        });
        list.iter().chain(within).collect()
    }

    /// Whether the player can lack what it takes, so that its list does not happen.
    pub(crate) fn may_fail(&self) -> bool {
        matches!(
            self,
            Self::Take { .. } | Self::Gold { amount: ..0 } | Self::Repair | Self::EnlargeBag { .. }
        )
    }

    /// Whether `given` gives something, and neither it nor `before` takes anything or sets a flag that could stop a second time.
    pub(crate) fn is_free_gift(given: &[Self], before: &[Self]) -> bool {
        let gives = |it: &&Self| matches!(it, Self::Give { .. } | Self::Gold { amount: 1.. });
        let guards = |it: &Self| it.may_fail() || matches!(it, Self::Set { .. });
        Self::all_within(given).iter().any(gives) && !given.iter().chain(before).any(guards)
    }
}
