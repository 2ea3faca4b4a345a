//! The HUD and the windows.
//!
//! Each [`screens`] folder holds one screen's state, input and view, behind the `Screen` trait. Its
//! widgets come from a `.ui` file that a designer edits, and its words from Fluent. The `Interface`
//! holds them all, and its router gives each event to one. The widgets, the theme, the hotbar and
//! the windows of the bag, the shop and the chest are the inventory library's.

mod context;
mod host;
mod interface;
mod layout;
mod notifications;
mod router;
mod screen;
pub(crate) mod screens;
mod toolkit_mouse;

pub(crate) use context::{GameEntry, Request, SHORT_SEEDS, Start, TITLE, UiContext, WorldChoice};
use fyrox_ui::constructor::WidgetConstructorContainer;
pub(crate) use interface::Interface;
pub(crate) use layout::Layouts;
pub(crate) use notifications::Notifications;
pub(crate) use screen::ScreenEvent;

/// Teaches the engine what a `.ui` file of ours may hold.
pub(crate) fn register(constructors: &WidgetConstructorContainer) {
    overburden_inventory_fyrox::widgets::register(constructors);
    constructors.add::<screens::Toasts>();
}
