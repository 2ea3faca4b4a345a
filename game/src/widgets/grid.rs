//! The one item grid: five by five slots.

use fyrox::core::pool::Handle;
use fyrox_ui::{UiNode, UserInterface};

use super::{Builder, Slot, SlotLook, theme::TIGHT, widget};
use crate::{assets::Skin, input::Target};

pub struct ItemGrid {
    pub root: Handle<UiNode>,
    slots: Vec<Slot>,
}

impl ItemGrid {
    /// Slots along each edge.
    pub const ACROSS: usize = 5;
    pub const SLOT: f32 = 56.0;
    /// Its width and its height.
    pub const SIDE: f32 = Self::ACROSS as f32 * (Self::SLOT + TIGHT) - TIGHT;

    /// `target` names each cell, counted row by row.
    pub fn build(b: &mut Builder, target: fn(usize) -> Target) -> Self {
        let slots: Vec<_> = (0..Self::ACROSS * Self::ACROSS)
            .map(|cell| Slot::build(b, Self::SLOT, target(cell)))
            .collect();
        let rows: Vec<_> = slots
            .chunks(Self::ACROSS)
            .map(|row| b.row(widget(), TIGHT, row.iter().map(|slot| slot.root)))
            .collect();
        let root = b.column(widget(), TIGHT, rows);
        Self { root, slots }
    }

    pub fn show(&self, ui: &UserInterface, skin: &Skin, look: impl Fn(usize) -> SlotLook) {
        for (cell, slot) in self.slots.iter().enumerate() {
            slot.show(ui, skin, look(cell));
        }
    }
}
