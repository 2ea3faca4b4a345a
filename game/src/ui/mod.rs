//! The HUD and the windows.
//!
//! Each [`screens`] folder holds one screen's state, input and view, behind the `Screen` trait. Its
//! widgets come from a `.ui` file that a designer edits (`layout`), its look from the [`theme`], and
//! its words from Fluent. The `Interface` holds them all, and its router gives each event to one.

mod context;
mod holding;
mod interface;
mod layout;
mod notifications;
mod router;
mod scale;
mod screen;
pub(crate) mod screens;
mod text_field;
pub(crate) mod theme;
mod toolkit_mouse;
pub(crate) mod widgets;

pub(crate) use context::{GameEntry, Request, Start, TITLE, UiContext};
use fyrox::plugin::PluginRegistrationContext;
pub(crate) use interface::Interface;
pub(crate) use layout::Layouts;
pub use layout::{preview, translate_labels};
pub(crate) use notifications::Notifications;
pub(crate) use screen::ScreenEvent;
pub use theme::{Ink, TextStyle, install as install_theme};
pub use widgets::set_samples;

/// Teaches the engine what a `.ui` file of ours may hold.
pub(crate) fn register(context: &PluginRegistrationContext) {
    theme::register(context.resource_manager);
    widgets::register(context.widget_constructors);
}
