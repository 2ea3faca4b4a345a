//! The places where gear is worn.

use overburden_loader::{PicturePath, impl_entry, schema::Kind};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Item, WornSlotId};

/// A place where one piece of gear is worn.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub struct WornSlot {
    /// The name by which other files, scenes and saves refer to it.
    pub id: WornSlotId,
    /// Ids that it had before. Whatever still uses one finds this entry.
    #[serde(default)]
    pub was: Vec<WornSlotId>,
    /// Shown while it is empty.
    #[schemars(length(min = 1, max = 40))]
    pub name: String,
    /// Other slots whose gear it takes too. With `["ring"]` it is a second place for a ring.
    #[serde(default)]
    #[schemars(length(max = 64))]
    pub takes: Vec<WornSlotId>,
    /// Its picture while it is empty. Without one, it has the skin's for its id, or else shows its name.
    pub icon: Option<PicturePath>,
}

impl_entry!(WornSlot, WornSlotId);

impl WornSlot {
    /// The kind of `slots.ron`.
    pub fn kind() -> Kind {
        Kind::list::<Self>("slots")
            .vocabulary()
            .or_built_in(include_str!("../../defaults/slots.ron"))
    }

    /// Whether the item can be worn here.
    pub fn fits(&self, item: &Item) -> bool {
        item.worn
            .as_ref()
            .is_some_and(|own| *own == self.id || self.takes.contains(own))
    }
}
