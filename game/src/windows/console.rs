//! Across the top of the screen: the designer's console, and why the data was refused.

use fyrox::core::pool::Handle;
use fyrox_ui::{UiNode, UserInterface};

use super::Moment;
use crate::{
    input::{Console, Target},
    replay::ORDERS,
    widgets::{
        Builder, Label, Look, Placing, Show,
        theme::{self, GAP, WIDE},
        widget,
    },
};

/// More than this would hide the game. `overburden check` lists them all.
const ERRORS_SHOWN: usize = 4;

pub struct ConsolePanel {
    pub root: Handle<UiNode>,
    console: Handle<UiNode>,
    log: [Handle<Label>; Console::LOG_LINES],
    line: Handle<Label>,
    banner: Handle<UiNode>,
    errors: Handle<Label>,
}

impl ConsolePanel {
    pub fn build(b: &mut Builder) -> Self {
        let help = b.caption(widget(), theme::SMALL, &format!("Commands: {ORDERS}"));
        let log = [(); Console::LOG_LINES].map(|()| b.label(widget(), theme::BODY, ""));
        let line = b.label(widget(), theme::STRONG.inked(theme::GOLD), "");
        let lines = [help]
            .into_iter()
            .chain(log.map(Handle::to_base))
            .chain([line.to_base()]);
        let lines = b.column(widget().inset(WIDE, GAP), 2.0, lines);
        let place = widget().with_user_data_value(Target::Panel);
        let console = b.panel(place, Look::plain(theme::SHADE).faded(0.92), [lines]);

        let heading = "The data has errors. The game goes on with the last good data.";
        let heading = b.caption(widget(), theme::STRONG.inked(theme::BAD), heading);
        let errors = b.label(widget(), theme::BODY.sized(14.0).wrapped(), "");
        let lines = b.column(widget().inset(WIDE, GAP), 2.0, [heading, errors.to_base()]);
        let banner = b.panel(
            widget().with_user_data_value(Target::Panel),
            Look::plain(theme::SHADE).faded(0.92),
            [lines],
        );

        let root = b.column(widget().top(), 0.0, [console, banner]);
        Self {
            root,
            console,
            log,
            line,
            banner,
            errors,
        }
    }

    pub fn show(&self, ui: &UserInterface, now: Moment) {
        let console = &now.router.console;
        ui.show(self.console, console.open);
        for (number, &label) in self.log.iter().enumerate() {
            let (text, is_complaint) = console.log.get(number).cloned().unwrap_or_default();
            ui.show_line(
                label,
                &text,
                if is_complaint {
                    theme::BAD
                } else {
                    theme::CREAM
                },
            );
        }
        ui.show_text(self.line, &format!("> {}_", console.line));

        let errors = &now.news.data_errors;
        ui.show(self.banner, !errors.is_empty());
        let mut text = errors[..errors.len().min(ERRORS_SHOWN)].join("\n");
        if let more @ 1.. = errors.len().saturating_sub(ERRORS_SHOWN) {
            text += &format!("\n...and {more} more: run \"overburden check\"");
        }
        ui.show_text(self.errors, &text);
    }
}
