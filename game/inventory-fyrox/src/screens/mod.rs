//! The hotbar, the three windows, and what is drawn over them. Each finds its widgets in a layout
//! by name, shows what its [`Host`] has, and turns events into commands for it.

pub mod grids;
pub mod groups;
pub mod item_view;

mod chest;
mod held;
mod holding;
mod host;
mod hotbar;
mod inventory;
mod shop;
mod text_field;
mod tooltip;
mod window_parts;

pub use chest::ChestScreen;
use fyrox_ui::UserInterface;
pub use held::HeldScreen;
pub use host::{Craftable, Host, Preferences, WindowMode};
pub use hotbar::HotbarScreen;
pub use inventory::InventoryScreen;
use serde_json::Value;
pub use shop::ShopScreen;
pub use text_field::TextField;
pub use tooltip::TooltipScreen;
pub use window_parts::{CLOSE, WindowParts};

use crate::{interaction::Event, layout::Parts};

/// A part of the interface with its own widgets, state and input.
pub trait ItemScreen {
    /// Finds its widgets by name. Call it again whenever its layout is loaded again.
    fn find_parts(&mut self, parts: &mut Parts);

    /// Brings its widgets up to date after input, or a change in the game or the data.
    fn show(&self, _ui: &mut UserInterface, _host: &dyn Host) {}

    /// Shows what changes by itself. Call it once a tick, and after [`show`](Self::show).
    fn animate(&self, _ui: &mut UserInterface, _host: &dyn Host) {}

    /// Returns whether it takes the event, which should then go to no screen behind it.
    fn handle(&mut self, _event: Event, _ui: &mut UserInterface, _host: &mut dyn Host) -> bool {
        false
    }

    /// Its own state, for a game that saves with a window open.
    fn save(&self) -> Value {
        Value::Null
    }

    /// Takes back what [`save`](Self::save) gave.
    fn restore(&mut self, _saved: &Value) {}
}

/// What the files of every screen use.
mod prelude {
    pub use fyrox::core::pool::Handle;
    pub use fyrox_ui::{UiNode, UserInterface};

    pub use super::{Host, ItemScreen, WindowParts, item_view};
    pub use crate::{
        interaction::{Action, Event, Grip, ItemCommand, MouseButton, Target},
        layout::Parts,
        theme::{self, Ink},
        widgets::{Find, Label, Show},
    };
}
