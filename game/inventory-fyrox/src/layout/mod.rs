//! The `.ui` files that screens are made from: reading them, finding their parts, and fitting them to the screen.

mod parts;
mod read;
mod scale;

use fyrox::graph::SceneGraph;
use fyrox_ui::UserInterface;

pub use parts::Parts;
pub use read::{instantiate, without_file};
pub use scale::{automatic_scale, fit_to_editor, fit_to_screen, hud_scale};

use crate::widgets::Label;

/// Makes each label that names a message say it. One whose message is not there keeps its own text.
pub fn translate_labels(ui: &mut UserInterface, message: impl Fn(&str) -> String) {
    for label in ui
        .linear_iter_mut()
        .filter_map(|widget| widget.cast_mut::<Label>())
    {
        let (key, text) = (label.message.trim(), message(label.message.trim()));
        if text != key && text != label.text {
            label.text = text;
            label.invalidate_layout();
        }
    }
}
