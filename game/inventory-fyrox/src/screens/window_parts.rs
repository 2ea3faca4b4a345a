//! What every window has: a title, an X, and a last line for keys and refusals.

use fyrox_ui::button::Button;

use super::prelude::*;

/// The name of every window's X.
pub const CLOSE: &str = "close";

/// The parts `title`, `close` and `footer`.
#[derive(Default)]
pub struct WindowParts {
    /// Its title.
    pub title: Handle<Label>,
    /// Its X.
    pub close: Handle<Button>,
    footer: Handle<Label>,
}

impl WindowParts {
    /// Finds all three.
    pub fn find(parts: &mut Parts) -> Self {
        Self {
            title: parts.find("title"),
            close: parts.find(CLOSE),
            footer: parts.find("footer"),
        }
    }

    /// The last line shows `keys`, unless something has just been refused.
    pub fn show(&self, ui: &mut UserInterface, host: &dyn Host, keys: String) {
        ui.show_hover(self.close, &host.interaction().hover, true, None);
        match host.refusal() {
            Some(why) => ui.show_inked(self.footer, why, Ink::Bad),
            None => ui.show_text(self.footer, keys),
        }
    }
}

/// Closes the window for Escape and for its X. Returns whether the event was one of those.
pub fn close_if_asked(event: Event, host: &mut dyn Host) -> bool {
    let is_asked = matches!(event, Event::Escape | Event::Button(CLOSE));
    if is_asked {
        host.close_window();
    }
    is_asked
}
