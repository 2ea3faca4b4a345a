//! Keeps two false warnings out of the log at the start of each drag from the Asset Browser.
//!
//! The engine copies the dragged widget as it reads the mouse, between two updates, and warns that
//! the copy's handles lead out of it. So warnings rest just then, while the pointer is on an asset.

use fyrox::{core::log::Log, graph::SceneGraph, gui::UserInterface};
use fyroxed_base::asset::item::AssetItem;

/// Call it at the end of an update.
pub fn pause(ui: &UserInterface) {
    let pointed = ui.hit_test(ui.cursor_position());
    let is_on_asset = ui.find_up(pointed, &mut |it| it.cast::<AssetItem>().is_some());
    Log::set_log_warning(is_on_asset.is_none());
}

/// Call it as soon as the next one has begun.
pub fn resume() {
    Log::set_log_warning(true);
}
