//! A line that the player types into: the toolkit's text box, fed from a screen's events.

use fyrox::{core::pool::Handle, gui::copypasta::ClipboardProvider};
use fyrox_ui::{
    UserInterface,
    brush::Brush,
    message::{KeyCode, KeyboardModifiers, OsEvent},
    text::TextMessage,
    text_box::TextBox,
    widget::WidgetMessage,
};

use crate::{
    interaction::Event,
    theme::{Ink, TextStyle, cover_letters},
};

/// Backspace comes as text too, and so repeats as the system has it.
pub(super) const BACKSPACE: &str = "\u{8}";

/// A text box that always has the keyboard. It keeps its text when its layout is loaded again.
#[derive(Default)]
pub struct TextField {
    /// What has been typed. It can also be set.
    pub text: String,
    /// The part that shows it.
    pub widget: Handle<TextBox>,
    /// The text box has been sent a key, and so is ahead of `text`.
    is_edited: bool,
}

impl TextField {
    /// Takes text, up to `longest` letters in all, and the keys that move the caret, select, copy
    /// and paste. Returns whether the event was one of those.
    pub fn handle(
        &mut self,
        event: Event,
        modifiers: KeyboardModifiers,
        longest: usize,
        ui: &mut UserInterface,
    ) -> bool {
        match event {
            Event::Text(BACKSPACE) => {
                self.edit(WidgetMessage::KeyDown(KeyCode::Backspace), modifiers, ui)
            }
            Event::Text(text) if !modifiers.control => self.insert(text, longest, ui),
            Event::Text(_) | Event::Key(KeyCode::Backspace) => {}
            // The text box would paste past the limit.
            Event::Key(KeyCode::KeyV) if modifiers.control => {
                let copied = ui
                    .clipboard_mut()
                    .and_then(|mut it| it.get_contents().ok())
                    .unwrap_or_default();
                let line = copied.trim_end_matches(['\r', '\n']);
                self.insert(&line.replace(['\n', '\t'], " "), longest, ui);
            }
            Event::Key(key) => self.edit(WidgetMessage::KeyDown(key), modifiers, ui),
            _ => return false,
        }
        true
    }

    /// Catches up with the text box. Call it for each `Event::Refresh`. Returns whether the
    /// text has changed.
    pub fn read(&mut self, ui: &UserInterface) -> bool {
        std::mem::take(&mut self.is_edited)
            && std::mem::replace(&mut self.text, ui[self.widget].text()) != self.text
    }

    /// Gives the text box its text, its caret, and the theme's font and colour.
    pub fn show(&self, ui: &mut UserInterface) {
        if !ui[self.widget].has_focus {
            let (style, brush) = (
                TextStyle::Strong,
                Brush::Solid(TextStyle::Badge.colour(Ink::Accent)),
            );
            *ui[self.widget].caret_brush = brush.clone();
            ui.send_many(
                self.widget,
                [
                    TextMessage::Font(style.font()),
                    TextMessage::FontSize(style.size().into()),
                ],
            );
            ui.send(self.widget, WidgetMessage::Foreground(brush.into()));
            // A message for this would also select all, and the next letter would replace that.
            ui[self.widget].has_focus = true;
        }
        if !self.is_edited && ui[self.widget].text() != self.text {
            ui.process_os_event(&OsEvent::KeyboardModifiers(KeyboardModifiers::default()));
            cover_letters(&self.text);
            ui.send(self.widget, TextMessage::Text(self.text.clone()));
            ui.post(self.widget, WidgetMessage::KeyDown(KeyCode::End));
        }
    }

    fn insert(&mut self, text: &str, longest: usize, ui: &mut UserInterface) {
        let letters = text.chars().filter(|letter| !letter.is_control());
        let letters = String::from_iter(letters.take(longest.saturating_sub(self.unselected(ui))));
        cover_letters(&letters);
        if !letters.is_empty() {
            self.edit(
                WidgetMessage::Text(letters),
                KeyboardModifiers::default(),
                ui,
            );
        }
    }

    /// How many letters would stay if something were typed now.
    fn unselected(&self, ui: &UserInterface) -> usize {
        let text_box = &ui[self.widget];
        let selected = text_box.selection_range.map_or(0, |selection| {
            let text = text_box.formatted_text.borrow();
            text.position_range_to_char_index_range(selection.range())
                .len()
        });
        text_box.text().chars().count().saturating_sub(selected)
    }

    fn edit(
        &mut self,
        message: WidgetMessage,
        modifiers: KeyboardModifiers,
        ui: &mut UserInterface,
    ) {
        ui.process_os_event(&OsEvent::KeyboardModifiers(modifiers));
        ui.post(self.widget, message);
        self.is_edited = true;
    }
}
