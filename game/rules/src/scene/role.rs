//! What a scene node is to the game: one variant for each script, holding that script's fields.

use std::sync::LazyLock;

use overburden_data::{CreatureId, DEFAULT_LOADOUT, Data, PersonId};
use overburden_inventory::{ItemId, Loadout, PoolId, QualityId};
use overburden_loader::Colour;
use serde::{Deserialize, Serialize};

use super::StructureFields;

#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    Player(PlayerFields),
    Merchant(MerchantFields),
    Item(ItemFields),
    Bucket(BucketFields),
    Creature(CreatureId),
    Person(PersonId),
    Area(AreaFields),
    Sign(SignFields),
    Light(LightFields),
    Structure(StructureFields),
    /// Any other named node: a place for `goto`.
    Marker,
}

/// Distances are cells, and times are seconds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerFields {
    /// The hotbar's layout and the starting kit. Without one, they are those of `hotbar.ron`.
    #[serde(skip)]
    pub loadout: Option<Loadout>,
    pub walk_speed: f32,
    /// How high a jump goes while its key is held.
    pub jump_height: f32,
    /// The acceleration of everything that walks or is dropped, in cells a second each second.
    pub gravity: f32,
    /// The highest ledge that is walked up without a jump. At 8, that includes one block.
    pub step_height: u32,
    /// Health with nothing worn.
    pub health: u32,
    pub pickup_radius: f32,
    /// How far beyond the pickup radius a dropped item lands.
    pub drop_margin: f32,
    /// The radius of the player's light with no lamp.
    pub light: f32,
}

impl PlayerFields {
    pub fn loadout<'a>(&'a self, data: &'a Data) -> &'a Loadout {
        static EMPTY: LazyLock<Loadout> = LazyLock::new(Loadout::default);
        self.loadout
            .as_ref()
            .or(data.loadouts.get(DEFAULT_LOADOUT))
            .unwrap_or(&EMPTY)
    }
}

impl Default for PlayerFields {
    fn default() -> Self {
        Self {
            loadout: None,
            walk_speed: 72.0,
            jump_height: 26.0,
            gravity: 520.0,
            step_height: 8,
            health: 100,
            pickup_radius: 14.0,
            drop_margin: 10.0,
            light: 56.0,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct MerchantFields {
    /// The merchant's entry in `merchants.ron`.
    pub pool: PoolId,
    /// How near the player must stand to trade.
    pub range: f32,
}

impl MerchantFields {
    pub const DEFAULT_RANGE: f32 = 28.0;
}

#[derive(Clone, Debug, PartialEq)]
pub struct ItemFields {
    pub item: ItemId,
    pub count: u32,
    /// `None` is the ordinary quality.
    pub quality: Option<QualityId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BucketFields {
    /// The level in `progression.ron` that it is the goal of, counted from 1. With 0 it serves them all.
    pub level: u32,
    pub width: u32,
    pub height: u32,
}

impl Default for BucketFields {
    fn default() -> Self {
        Self {
            level: 1,
            width: 32,
            height: 32,
        }
    }
}

/// The size of a place that triggers and effects name, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AreaFields {
    pub width: u32,
    pub height: u32,
}

impl AreaFields {
    pub const MAX_SIDE: u32 = 2_048;
}

#[derive(Clone, Debug, PartialEq)]
pub struct SignFields {
    pub text: String,
    /// How near the player must stand to read it.
    pub range: f32,
}

impl SignFields {
    pub const DEFAULT_RANGE: f32 = 24.0;
}

/// A point light. It lights what daylight does not reach.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LightFields {
    /// Where its light has faded to nothing, in cells.
    pub radius: f32,
    pub colour: Colour,
    /// 1 lights its middle fully, and more widens the part that is fully lit.
    pub intensity: f32,
}
