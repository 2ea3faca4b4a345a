//! Across the top of the screen: the designer's console, and why the data was refused.

mod view;

use fyrox_ui::{
    message::{KeyCode, KeyboardModifiers, OsEvent},
    text::TextMessage,
    widget::WidgetMessage,
};
use overburden_rules::settings::{Input, Key};

use super::prelude::*;
use crate::ui::Request;

/// In letters.
const LONGEST_LINE: usize = 200;
const BACKSPACE: &str = "\u{8}";

#[derive(Default)]
pub struct ConsoleScreen {
    view: view::ConsoleView,
    history: Vec<String>,
    /// How many lines back the arrows have gone.
    recalled: usize,
    /// The key that opened it is about to write its letter, which is not wanted.
    just_opened: bool,
}

impl Screen for ConsoleScreen {
    fn layout(&self) -> Layout {
        layout_file!("console")
    }

    fn find_parts(&mut self, parts: &mut Parts) {
        self.view = view::ConsoleView::find(parts);
    }

    fn show(&self, ui: &mut UserInterface, context: &UiContext) {
        self.view.show(ui, context);
    }

    fn handle(
        &mut self,
        event: ScreenEvent,
        ui: &mut UserInterface,
        context: &mut UiContext,
    ) -> bool {
        let interaction = &mut *context.interaction;
        let just_opened =
            !matches!(event, ScreenEvent::Refresh) && std::mem::take(&mut self.just_opened);
        match event {
            ScreenEvent::Press(_, actions) if actions.contains(&Action::Console) => {
                interaction.hold = None;
                interaction.keys.retain(|_, _| false);
                interaction.typing ^= true;
                self.just_opened = interaction.typing;
            }
            _ if !interaction.typing => return false,
            ScreenEvent::Escape => interaction.typing = false,
            // A window with fixed keys, such as the ending, has opened over it.
            ScreenEvent::Press(..) if context.bindings().is_none() => return false,
            ScreenEvent::Press(Input::Key(key), _) => self.press(key, ui, context),
            ScreenEvent::Text(text) if !just_opened => self.write(text, ui, context),
            ScreenEvent::Press(..) | ScreenEvent::Wheel(_) => {}
            _ => return false,
        }
        true
    }
}

impl ConsoleScreen {
    fn write(&self, text: &str, ui: &mut UserInterface, context: &UiContext) {
        // Backspace comes as text too, and so repeats as the system has it.
        let message = if text == BACKSPACE {
            WidgetMessage::KeyDown(KeyCode::Backspace)
        } else {
            let room = LONGEST_LINE.saturating_sub(ui[self.view.line].text().chars().count());
            WidgetMessage::Text(text.chars().take(room).collect())
        };
        self.edit(message, ui, context);
    }

    fn press(&mut self, key: Key, ui: &mut UserInterface, context: &mut UiContext) {
        let line = ui[self.view.line].text();
        match key {
            Key::Enter | Key::NumpadEnter if !line.trim().is_empty() => {
                context
                    .notifications
                    .print_in_console(format!("> {line}"), false);
                context.requests.push(Request::RunCommand(line.clone()));
                self.history.push(line);
                self.recall(0, ui);
            }
            Key::ArrowUp => self.recall(self.recalled + 1, ui),
            Key::ArrowDown => self.recall(self.recalled.saturating_sub(1), ui),
            Key::Backspace => {}
            // The text box moves its caret, selects, copies and pastes.
            _ => {
                let code = format!("{key:?}").parse().unwrap_or_default();
                self.edit(WidgetMessage::KeyDown(code), ui, context);
                context.interaction.keys.repeat(Input::Key(key));
            }
        }
    }

    fn edit(&self, message: WidgetMessage, ui: &mut UserInterface, context: &UiContext) {
        let keys = &context.interaction.keys;
        let modifiers = KeyboardModifiers {
            shift: keys.shift(),
            control: keys.ctrl(),
            ..Default::default()
        };
        ui.process_os_event(&OsEvent::KeyboardModifiers(modifiers));
        ui.post(self.view.line, message);
    }

    /// Puts the line from so many lines back into the text box. With 0, that is an empty one.
    fn recall(&mut self, back: usize, ui: &mut UserInterface) {
        self.recalled = back.min(self.history.len());
        let line = self.history.get(self.history.len() - self.recalled);
        ui.process_os_event(&OsEvent::KeyboardModifiers(KeyboardModifiers::default()));
        ui.send(
            self.view.line,
            TextMessage::Text(line.cloned().unwrap_or_default()),
        );
        ui.post(self.view.line, WidgetMessage::KeyDown(KeyCode::End));
    }
}
