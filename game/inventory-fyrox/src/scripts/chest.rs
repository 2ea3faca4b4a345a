//! Somewhere to keep things.

use fyrox::{
    core::{
        reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
        visitor::prelude::*,
    },
    script::ScriptTrait,
};
use overburden_inventory::{Container, GRID_CELLS};

/// A chest, which a [`Carrier`](super::Carrier) who is near can open.
#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "7e1f6c30-94ab-4d0e-8a52-6b3c9d1e0004")]
#[visit(optional)]
pub struct Chest {
    /// The title of its window. The player can change it.
    pub name: InheritableVariable<String>,
    /// How many stacks it holds.
    #[reflect(min_value = 1.0, max_value = 120.0)]
    pub cells: InheritableVariable<u32>,
    /// How near a carrier must be to open it.
    pub range: InheritableVariable<f32>,
    /// What is in it. Save it with `serde`.
    #[visit(skip)]
    #[reflect(hidden)]
    pub contents: Container,
}

impl Chest {
    /// An empty chest with this title, and room for so many stacks.
    pub fn new(name: &str, cells: u32) -> Self {
        Self {
            name: name.to_owned().into(),
            cells: cells.into(),
            ..Self::default()
        }
    }
}

impl Default for Chest {
    fn default() -> Self {
        Self {
            name: Default::default(),
            cells: (GRID_CELLS as u32).into(),
            range: 1.5.into(),
            contents: Container::default(),
        }
    }
}

impl ScriptTrait for Chest {}
