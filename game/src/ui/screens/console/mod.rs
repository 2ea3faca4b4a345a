//! Across the top of the screen: the designer's console, and why the data was refused.

mod view;

use overburden_rules::settings::{Input, Key};

use super::prelude::*;
use crate::ui::Request;

/// In letters.
const LONGEST_LINE: usize = 200;

#[derive(Default)]
pub struct ConsoleScreen {
    view: view::ConsoleView,
    line: TextField,
    history: Vec<String>,
    /// How many lines back the arrows have gone.
    recalled: usize,
}

impl Screen for ConsoleScreen {
    fn layout(&self) -> Layout {
        layout_file!("console")
    }

    fn find_parts(&mut self, parts: &mut Parts) {
        self.view = view::ConsoleView::find(parts);
        self.line.widget = parts.find("line");
    }

    fn show(&self, ui: &mut UserInterface, context: &UiContext) {
        self.view.show(ui, context);
        if context.input.typing {
            self.line.show(ui);
        }
    }

    fn handle(
        &mut self,
        event: ScreenEvent,
        ui: &mut UserInterface,
        context: &mut UiContext,
    ) -> bool {
        let input = &mut *context.input;
        match event {
            ScreenEvent::Press(_, actions) if actions.contains(&Action::Console) => {
                context.interaction.hold = None;
                input.keys.retain(|_, _| false);
                input.typing ^= true;
                input.skips_text = true;
            }
            ScreenEvent::Refresh => {
                self.line.read(ui);
                return false;
            }
            _ if !input.typing => return false,
            ScreenEvent::Escape => input.typing = false,
            // A window with fixed keys, such as the ending, has opened over it.
            ScreenEvent::Press(..) if context.bindings().is_none() => return false,
            ScreenEvent::Press(Input::Key(key), _) if self.press(key, context) => {}
            _ if event.type_into(&mut self.line, LONGEST_LINE, ui, context) => {}
            ScreenEvent::Press(..) | ScreenEvent::Wheel(_) => {}
            _ => return false,
        }
        true
    }
}

impl ConsoleScreen {
    /// Returns whether the key runs or recalls a line.
    fn press(&mut self, key: Key, context: &mut UiContext) -> bool {
        let line = self.line.text.clone();
        match key {
            Key::Enter | Key::NumpadEnter if !line.trim().is_empty() => {
                context
                    .notifications
                    .print_in_console(format!("> {line}"), false);
                context.requests.push(Request::RunCommand(line.clone()));
                self.history.push(line);
                self.recall(0);
            }
            Key::ArrowUp => self.recall(self.recalled + 1),
            Key::ArrowDown => self.recall(self.recalled.saturating_sub(1)),
            _ => return false,
        }
        true
    }

    /// Brings back the line from so many lines ago. With 0, that is an empty one.
    fn recall(&mut self, back: usize) {
        self.recalled = back.min(self.history.len());
        let line = self.history.get(self.history.len() - self.recalled);
        self.line.text = line.cloned().unwrap_or_default();
    }
}
