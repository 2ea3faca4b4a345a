//! Our own widgets, and the helpers that screens use on these and on the toolkit's.
//!
//! No widget holds game state. A screen tells it what to show through [`Show`], which sends a
//! message only when that differs, so an idle frame sends none.

mod control;
mod detail_pane;
mod drawing;
mod find;
mod hotbar;
mod item_grid;
mod item_list;
mod label;
mod overlay;
mod plate;
mod sample;
mod screen_layout;
mod show;
mod slot;
mod text;
mod toasts;

pub use detail_pane::{Detail, DetailPane, StatLine};
pub use drawing::{CutRect, Drawing};
pub use find::Find;
use fyrox_ui::{
    constructor::WidgetConstructorContainer,
    widget::{WidgetBuilder, WidgetMaterial},
};
pub use hotbar::{Hotbar, HotbarContents};
pub use item_grid::{GridContents, GridScroll, ItemGrid};
pub use item_list::{ItemList, ListContents, ListRow};
pub use label::Label;
pub use overlay::Overlay;
pub use plate::Plate;
pub use sample::set_samples;
pub use screen_layout::{DESIGN_SIZE, ScreenLayout};
pub use show::{ButtonLook, Show};
pub use slot::{Highlight, Slot, SlotContents, SlotItem, abbreviated};
pub use text::{DrawnText, Text};
pub use toasts::{Toast, ToastContents, Toasts};

use crate::render::PICTURE_MATERIAL;

/// What the files of our widgets all use.
mod prelude {
    pub use fyrox::core::{
        algebra::Vector2, color::Color, math::Rect, reflect::prelude::*, type_traits::prelude::*,
        visitor::prelude::*,
    };
    pub use fyrox_ui::{UiNode, UserInterface, message::MessageData, widget::Widget};

    pub(super) use super::control::drawn_control;
    pub use super::{CutRect, Drawing, Text, control::DrawnControl, drawing::LastDrawing};
    pub(crate) use crate::ui::theme::{self, Ink, Skin, TextStyle};
}

/// Lets `.ui` files hold our widgets, and puts them in the editor's Create menu.
pub fn register(constructors: &WidgetConstructorContainer) {
    constructors.add::<DetailPane>();
    constructors.add::<Hotbar>();
    constructors.add::<ItemGrid>();
    constructors.add::<ItemList>();
    constructors.add::<Label>();
    constructors.add::<Plate>();
    constructors.add::<ScreenLayout>();
    constructors.add::<Slot>();
    constructors.add::<Toasts>();
}

/// It does not clip, so that outlines and the focus ring may reach past its edge.
pub fn named_widget(name: &str) -> WidgetBuilder {
    WidgetBuilder::new()
        .with_name(name)
        .with_clip_to_bounds(false)
        .with_material(WidgetMaterial(PICTURE_MATERIAL.resource()))
}
