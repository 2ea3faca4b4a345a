//! The console's lines, and the banner of errors below it.

use super::super::prelude::*;
use crate::{commands::COMMANDS, ui::notifications::CONSOLE_LINES};

/// More than this would hide the game. `overburden check` lists them all.
const ERRORS_SHOWN: usize = 4;

#[derive(Default)]
pub struct ConsoleView {
    console: Handle<UiNode>,
    help: Handle<Label>,
    log: Vec<Handle<Label>>,
    banner: Handle<UiNode>,
    errors: Handle<Label>,
}

impl ConsoleView {
    pub fn find(parts: &mut Parts) -> Self {
        Self {
            console: parts.find_any("console"),
            help: parts.find("help"),
            log: parts.repeat("log", 0..CONSOLE_LINES, |parts, _| parts.find("log")),
            banner: parts.find_any("banner"),
            errors: parts.find("errors"),
        }
    }

    pub fn show(&self, ui: &mut UserInterface, context: &UiContext) {
        ui.show_visible(self.console, context.input.typing);
        if context.input.typing {
            ui.show_text(
                self.help,
                context
                    .words
                    .format("console-help", &[("commands", COMMANDS.into())]),
            );
            let mut log = context.notifications.console_log();
            for &label in &self.log {
                let (text, is_error) = log.next().cloned().unwrap_or_default();
                ui.show_inked(label, text, if is_error { Ink::Bad } else { Ink::Plain });
            }
        }

        let mut errors = context.notifications.errors();
        let mut lines: Vec<_> = errors
            .by_ref()
            .take(ERRORS_SHOWN)
            .map(str::to_owned)
            .collect();
        if let more @ 1.. = errors.count() {
            lines.push(
                context
                    .words
                    .format("errors-more", &[("count", more.into())]),
            );
        }
        ui.show_visible(self.banner, !lines.is_empty());
        ui.show_text(self.errors, lines.join("\n"));
    }
}
