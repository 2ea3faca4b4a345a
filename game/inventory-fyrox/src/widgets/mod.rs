//! The widgets, and the helpers that screens use on these and on the toolkit's.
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
mod quad;
mod sample;
mod screen_layout;
mod show;
mod slot;
mod tabs;
mod text;

pub use control::DrawnControl;
pub use detail_pane::{Detail, DetailPane, StatLine};
pub use drawing::{CutRect, Drawing, LastDrawing};
pub use find::{Find, TargetPlace};
use fyrox_ui::{
    constructor::WidgetConstructorContainer,
    widget::{WidgetBuilder, WidgetMaterial},
};

use crate::theme::PICTURE_MATERIAL;
pub use hotbar::{Hotbar, HotbarContents, RowSwitch};
pub use item_grid::{GridContents, GridScroll, ItemGrid};
pub use item_list::{ItemList, ListContents, ListRow, RowForm};
pub use label::{Label, LabelContents};
pub use overlay::Overlay;
pub use plate::Plate;
pub use quad::{Quad, QuadTexture, WHOLE_TEXTURE, corners, draw_quads};
pub use sample::{Sample, sample, set_samples};
pub use screen_layout::{DESIGN_SIZE, ScreenLayout};
pub use show::{ButtonLook, Show};
pub use slot::{Highlight, Slot, SlotContents, SlotItem, abbreviated};
pub use tabs::{Tab, Tabs, TabsContents};
pub use text::{DrawnText, Text};

/// What the file of a widget uses.
pub mod prelude {
    pub use fyrox::core::{
        algebra::Vector2, color::Color, math::Rect, reflect::prelude::*, type_traits::prelude::*,
        visitor::prelude::*,
    };
    pub use fyrox_ui::{UiNode, UserInterface, message::MessageData, widget::Widget};

    pub use super::{CutRect, Drawing, Text, control::DrawnControl, drawing::LastDrawing};
    pub use crate::drawn_control;
    pub use crate::theme::{self, Ink, Skin, TextStyle};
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
    constructors.add::<Tabs>();
}

/// It does not clip, so that outlines and the focus ring may reach past its edge.
pub fn named_widget(name: &str) -> WidgetBuilder {
    WidgetBuilder::new()
        .with_name(name)
        .with_clip_to_bounds(false)
        .with_material(WidgetMaterial(PICTURE_MATERIAL.resource()))
}
