//! A line that the player types into: the toolkit's text box, fed from the router's events.

use fyrox::core::pool::Handle;
use fyrox_ui::{
    UserInterface,
    brush::Brush,
    copypasta::ClipboardProvider,
    message::{KeyCode, KeyboardModifiers, OsEvent},
    text::TextMessage,
    text_box::TextBox,
    widget::WidgetMessage,
};
use overburden_rules::settings::{Input, Key};

use super::{Ink, TextStyle, UiContext};
use crate::assets::cover_letters;

pub const BACKSPACE: &str = "\u{8}";

/// It keeps its text when its layout is loaded again.
#[derive(Default)]
pub struct TextField {
    pub text: String,
    pub widget: Handle<TextBox>,
    /// The text box has been sent a key, and so is ahead of `text`.
    is_edited: bool,
}

impl TextField {
    /// Takes what a key wrote, up to `longest` letters in all.
    pub fn write(
        &mut self,
        text: &str,
        longest: usize,
        ui: &mut UserInterface,
        context: &UiContext,
    ) {
        // Backspace comes as text too, and so repeats as the system has it.
        if text == BACKSPACE {
            self.send_key(KeyCode::Backspace, ui, context);
        } else if !context.interaction.keys.ctrl() {
            self.insert(text, longest, ui);
        }
    }

    fn insert(&mut self, text: &str, longest: usize, ui: &mut UserInterface) {
        let letters = text.chars().filter(|letter| !letter.is_control());
        let letters = String::from_iter(letters.take(longest.saturating_sub(self.unselected(ui))));
        cover_letters(letters.chars());
        if !letters.is_empty() {
            self.edit(
                WidgetMessage::Text(letters),
                KeyboardModifiers::default(),
                ui,
            );
        }
    }

    /// Has the text box move its caret, select, copy or paste.
    pub fn press(
        &mut self,
        key: Key,
        longest: usize,
        ui: &mut UserInterface,
        context: &mut UiContext,
    ) {
        let meant = context.binding_of(Input::Key(key)).with_ctrl(false);
        match meant.to_string().parse().unwrap_or_default() {
            _ if key == Key::Backspace => return,
            // The text box would paste past the limit.
            KeyCode::KeyV if context.interaction.keys.ctrl() => {
                let copied = ui
                    .clipboard_mut()
                    .and_then(|mut it| it.get_contents().ok())
                    .unwrap_or_default();
                let line = copied.trim_end_matches(['\r', '\n']);
                self.insert(&line.replace(['\n', '\t'], " "), longest, ui);
            }
            code => self.send_key(code, ui, context),
        }
        context.interaction.keys.repeat(Input::Key(key));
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

    /// Catches up with the text box. Call it for each `ScreenEvent::Refresh`. Returns whether the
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
            cover_letters(self.text.chars());
            ui.send(self.widget, TextMessage::Text(self.text.clone()));
            ui.post(self.widget, WidgetMessage::KeyDown(KeyCode::End));
        }
    }

    fn send_key(&mut self, key: KeyCode, ui: &mut UserInterface, context: &UiContext) {
        let keys = &context.interaction.keys;
        let modifiers = KeyboardModifiers {
            shift: keys.shift(),
            control: keys.ctrl(),
            ..Default::default()
        };
        self.edit(WidgetMessage::KeyDown(key), modifiers, ui);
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
