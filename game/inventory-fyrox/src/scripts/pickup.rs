//! An item that lies in the world.

use fyrox::{
    core::{
        reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
        visitor::prelude::*,
    },
    script::ScriptTrait,
};
use overburden_inventory::{ItemData, Stack};

/// An item that a [`Carrier`](super::Carrier) collects by coming near. If its node is a 2D rectangle, that shows the item's icon.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "7e1f6c30-94ab-4d0e-8a52-6b3c9d1e0003")]
#[visit(optional)]
pub struct Pickup {
    /// The id of an item.
    pub item: InheritableVariable<String>,
    /// How many lie here.
    #[reflect(min_value = 1.0)]
    pub count: InheritableVariable<u32>,
    /// The id of a quality, for gear. With none, it is the plain one.
    pub quality: InheritableVariable<String>,
    /// It is not collected until the carrier has been out of range.
    #[visit(skip)]
    #[reflect(hidden)]
    pub(super) waits: bool,
    /// The engine works out where a new node is only after the scripts have run once.
    #[visit(skip)]
    #[reflect(hidden)]
    pub(super) has_its_place: bool,
}

impl Pickup {
    /// So many of an item, of the plain quality.
    pub fn new(item: &str, count: u32) -> Self {
        Self {
            item: item.to_owned().into(),
            count: count.into(),
            quality: Default::default(),
            waits: false,
            has_its_place: false,
        }
    }

    pub(super) fn stack(&self, data: &ItemData) -> Stack {
        let quality = if self.quality.is_empty() {
            data.plain_quality().as_str()
        } else {
            &self.quality
        };
        Stack::new(self.item.as_str().into(), *self.count, quality.into())
    }
}

impl Default for Pickup {
    fn default() -> Self {
        Self::new("", 1)
    }
}

impl ScriptTrait for Pickup {}
