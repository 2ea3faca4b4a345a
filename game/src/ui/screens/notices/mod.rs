//! The notices that come and go: what was unlocked, collected or refused.

mod toasts;

pub use toasts::{Toast, ToastContents, Toasts};

use super::{ink_of, prelude::*};

#[derive(Default)]
pub struct NoticesScreen {
    toasts: Handle<Toasts>,
}

impl Screen for NoticesScreen {
    fn layout(&self) -> Layout {
        layout_file!("notices")
    }

    fn find_parts(&mut self, parts: &mut Parts) {
        self.toasts = parts.find("notices");
        parts.ignore_pointer();
    }

    fn animate(&self, ui: &mut UserInterface, context: &UiContext) {
        let notices = context.notifications.notices();
        // Beside an open window there is room for the newest only.
        let older = if context.window.is_some() {
            notices.len().saturating_sub(1)
        } else {
            0
        };
        let toasts = notices.skip(older).map(|(notice, opacity)| Toast {
            icon: notice
                .item
                .as_ref()
                .map(|item| context.icons.icon(context.game.data(), item)),
            text: notice.text.clone(),
            ink: ink_of(notice.tone),
            opacity,
        });
        ui.show(self.toasts, ToastContents(toasts.collect()));
    }
}
