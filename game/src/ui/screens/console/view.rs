//! The console's lines, and the banner of errors below it.

use fyrox_ui::{brush::Brush, text::TextMessage, text_box::TextBox, widget::WidgetMessage};

use super::super::prelude::*;
use crate::{
    commands::COMMANDS,
    ui::{notifications::CONSOLE_LINES, theme::TextStyle},
};

/// More than this would hide the game. `overburden check` lists them all.
const ERRORS_SHOWN: usize = 4;

#[derive(Default)]
pub struct ConsoleView {
    pub line: Handle<TextBox>,
    console: Handle<UiNode>,
    help: Handle<Label>,
    log: Vec<Handle<Label>>,
    banner: Handle<UiNode>,
    errors: Handle<Label>,
}

impl ConsoleView {
    pub fn find(parts: &mut Parts) -> Self {
        Self {
            line: parts.find("line"),
            console: parts.find_any("console"),
            help: parts.find("help"),
            log: parts.repeat("log", 0..CONSOLE_LINES, |parts, _| parts.find("log")),
            banner: parts.find_any("banner"),
            errors: parts.find("errors"),
        }
    }

    pub fn show(&self, ui: &mut UserInterface, context: &UiContext) {
        ui.show_visible(self.console, context.interaction.typing);
        if context.interaction.typing {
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
            self.focus_line(ui);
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

    /// Gives the text box its caret, and the theme's font and colour.
    fn focus_line(&self, ui: &mut UserInterface) {
        if !ui[self.line].has_focus {
            let (style, brush) = (
                TextStyle::Strong,
                Brush::Solid(TextStyle::Badge.colour(Ink::Accent)),
            );
            *ui[self.line].caret_brush = brush.clone();
            ui.send_many(
                self.line,
                [
                    TextMessage::Font(style.font()),
                    TextMessage::FontSize(style.size().into()),
                ],
            );
            ui.send_many(
                self.line,
                [
                    WidgetMessage::Foreground(brush.into()),
                    WidgetMessage::Focus,
                ],
            );
        }
    }
}
