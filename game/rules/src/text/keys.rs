//! The names of keys and buttons, and what the settings say about binding them.

use overburden_data::text::{Worded, Words};

use crate::settings::{
    Binding, Bindings, Button, Conflict, Input, Key, Keyboard, PadButton, RebindRefusal,
};

impl Keyboard {
    /// What a prompt calls a binding on this keyboard.
    pub fn name_of(&self, binding: Binding, words: &Words) -> String {
        let name = match (self.letter_of(binding), binding.input) {
            // The capital of ß is two letters, and is not what is printed on its key.
            (Some(letter), _) if letter.to_uppercase().len() > 1 => letter.to_string(),
            (Some(letter), _) => letter.to_uppercase().to_string(),
            (None, Input::Key(key)) => key.worded(words),
            (None, Input::Button(button)) => button.worded(words),
            (None, Input::Pad(button)) => button.worded(words),
        };
        match binding.ctrl {
            true => words.format("key-with-ctrl", &[("key", name.into())]),
            false => name,
        }
    }

    /// Says which two actions share a key of this keyboard.
    pub fn describe(&self, conflict: &Conflict, words: &Words) -> String {
        let [first, second] = conflict.actions.map(|action| action.worded(words).into());
        let key = self.name_of(conflict.binding, words).into();
        let args = [("key", key), ("first", first), ("second", second)];
        words.format("binding-conflict", &args)
    }
}

impl Worded for Key {
    fn worded(&self, words: &Words) -> String {
        let printed = self.printed();
        match message(*self) {
            Some(key) => words.get(key),
            None if self.is_numpad() => words.format("key-numpad", &[("key", printed.into())]),
            None => printed.to_owned(),
        }
    }
}

/// The message that names a key, if its name is a word.
fn message(key: Key) -> Option<&'static str> {
    Some(match key {
        Key::AltLeft => "key-alt",
        Key::AltRight => "key-right-alt",
        Key::ControlLeft => "key-ctrl",
        Key::ControlRight => "key-right-ctrl",
        Key::ShiftLeft => "key-shift",
        Key::ShiftRight => "key-right-shift",
        Key::SuperLeft => "key-super",
        Key::SuperRight => "key-right-super",
        Key::Backspace => "key-backspace",
        Key::CapsLock => "key-caps-lock",
        Key::ContextMenu => "key-menu",
        Key::Enter => "key-enter",
        Key::Escape => "key-escape",
        Key::Space => "key-space",
        Key::Tab => "key-tab",
        Key::Delete => "key-delete",
        Key::End => "key-end",
        Key::Home => "key-home",
        Key::Insert => "key-insert",
        Key::PageDown => "key-page-down",
        Key::PageUp => "key-page-up",
        Key::Pause => "key-pause",
        Key::PrintScreen => "key-print-screen",
        Key::ScrollLock => "key-scroll-lock",
        Key::ArrowDown => "key-down",
        Key::ArrowLeft => "key-left",
        Key::ArrowRight => "key-right",
        Key::ArrowUp => "key-up",
        Key::IntlRo => "key-ro",
        Key::IntlYen => "key-yen",
        Key::NumLock => "key-num-lock",
        Key::NumpadEnter => "key-numpad-enter",
        _ => return None,
    })
}

impl Worded for PadButton {
    fn worded(&self, words: &Words) -> String {
        words.get(&format!("pad-{}", self.to_string().to_lowercase()))
    }
}

impl Worded for Button {
    fn worded(&self, words: &Words) -> String {
        words.get(match self {
            Self::Left => "mouse-left",
            Self::Right => "mouse-right",
            Self::Middle => "mouse-middle",
            Self::Back => "mouse-back",
            Self::Forward => "mouse-forward",
        })
    }
}

impl Button {
    /// Its name inside a sentence, such as "Hold the left mouse button".
    pub fn in_sentence(self, words: &Words) -> String {
        match self {
            Self::Left => words.get("mouse-left-in-sentence"),
            Self::Right => words.get("mouse-right-in-sentence"),
            Self::Middle => words.get("mouse-middle-in-sentence"),
            Self::Back | Self::Forward => self.worded(words),
        }
    }
}

impl Worded for Binding {
    fn worded(&self, words: &Words) -> String {
        Keyboard::default().name_of(*self, words)
    }
}

impl Worded for Conflict {
    fn worded(&self, words: &Words) -> String {
        Keyboard::default().describe(self, words)
    }
}

impl Worded for RebindRefusal {
    fn worded(&self, words: &Words) -> String {
        match self {
            Self::Escape => words.get("binding-escape"),
            Self::TooMany => words.format(
                "binding-too-many",
                &[("count", Bindings::PER_ACTION.into())],
            ),
        }
    }
}
