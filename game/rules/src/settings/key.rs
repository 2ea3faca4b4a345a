//! Keys and mouse buttons, named without the engine.
//!
//! A key is a physical position, so the number row selects slots on every keyboard layout.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoStaticStr};

use super::{Device, PadButton};

/// A position on the keyboard. It parses from, and prints as, the name of winit's key code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(EnumIter, EnumString, IntoStaticStr, strum::Display)]
#[rustfmt::skip]
pub enum Key {
    KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM,
    KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    Backquote, Backslash, BracketLeft, BracketRight, Comma, Equal, Minus, Period, Quote,
    Semicolon, Slash, IntlBackslash, IntlRo, IntlYen,
    AltLeft, AltRight, ControlLeft, ControlRight, ShiftLeft, ShiftRight, SuperLeft, SuperRight,
    Backspace, CapsLock, ContextMenu, Enter, Escape, Space, Tab,
    Delete, End, Home, Insert, PageDown, PageUp, Pause, PrintScreen, ScrollLock,
    ArrowDown, ArrowLeft, ArrowRight, ArrowUp,
    Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
    NumLock, NumpadAdd, NumpadComma, NumpadDecimal, NumpadDivide, NumpadEnter, NumpadEqual,
    NumpadMultiply, NumpadSubtract,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    F13, F14, F15, F16, F17, F18, F19, F20, F21, F22, F23, F24,
}

impl Key {
    /// Either Shift key.
    pub fn is_shift(self) -> bool {
        matches!(self, Self::ShiftLeft | Self::ShiftRight)
    }

    /// Either Ctrl key.
    pub fn is_ctrl(self) -> bool {
        matches!(self, Self::ControlLeft | Self::ControlRight)
    }

    pub(crate) fn is_numpad(self) -> bool {
        <&str>::from(self).starts_with("Numpad")
    }

    /// The letter, digit or sign on it on an American keyboard. A key that has none gives its code.
    pub(crate) fn printed(self) -> &'static str {
        match self {
            Self::Backquote => "`",
            Self::Backslash => "\\",
            Self::BracketLeft => "[",
            Self::BracketRight => "]",
            Self::Comma | Self::NumpadComma => ",",
            Self::Equal | Self::NumpadEqual => "=",
            Self::Minus | Self::NumpadSubtract => "-",
            Self::Period | Self::NumpadDecimal => ".",
            Self::Quote => "'",
            Self::Semicolon => ";",
            Self::Slash | Self::NumpadDivide => "/",
            Self::IntlBackslash => "<",
            Self::NumpadAdd => "+",
            Self::NumpadMultiply => "*",
            _ => ["Key", "Digit", "Numpad"]
                .into_iter()
                .fold(self.into(), str::trim_start_matches),
        }
    }

    /// The character on it, if it is on the main part of an American keyboard. A letter is a capital.
    pub fn character(self) -> Option<char> {
        self.printed().parse().ok().filter(|_| !self.is_numpad())
    }
}

/// A mouse button. It parses from, and prints as, `left`, `right`, `middle`, `back`, `forward`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    EnumIter,
    EnumString,
    strum::Display,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Button {
    Left,
    Right,
    Middle,
    Back,
    Forward,
}

/// Something that can be pressed and released.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "Binding", into = "Binding")]
pub enum Input {
    Key(Key),
    Button(Button),
    Pad(PadButton),
}

impl Input {
    pub fn device(self) -> Device {
        match self {
            Self::Key(_) | Self::Button(_) => Device::Keyboard,
            Self::Pad(_) => Device::Pad,
        }
    }

    /// Whether it always goes back or opens the menu, and so cannot be bound.
    pub fn is_escape(self) -> bool {
        matches!(
            self,
            Self::Key(Key::Escape) | Self::Pad(PadButton::East | PadButton::Start)
        )
    }
}

/// A key or button, alone or with Ctrl. In files: `"KeyA"`, `"Ctrl+KeyZ"`, `"Mouse:left"`, `"Pad:South"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Binding {
    pub input: Input,
    pub ctrl: bool,
}

impl Binding {
    /// The same key or button, with Ctrl held or not.
    pub fn with_ctrl(self, ctrl: bool) -> Self {
        Self { ctrl, ..self }
    }
}

const CTRL: &str = "Ctrl+";
const MOUSE: &str = "Mouse:";
const PAD: &str = "Pad:";

impl From<Input> for Binding {
    fn from(input: Input) -> Self {
        Self { input, ctrl: false }
    }
}

impl From<Binding> for Input {
    fn from(binding: Binding) -> Self {
        binding.input
    }
}

impl From<Key> for Binding {
    fn from(key: Key) -> Self {
        Input::Key(key).into()
    }
}

impl From<Button> for Binding {
    fn from(button: Button) -> Self {
        Input::Button(button).into()
    }
}

impl From<PadButton> for Binding {
    fn from(button: PadButton) -> Self {
        Input::Pad(button).into()
    }
}

impl fmt::Display for Binding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.ctrl {
            f.write_str(CTRL)?;
        }
        match self.input {
            Input::Key(key) => write!(f, "{key}"),
            Input::Button(button) => write!(f, "{MOUSE}{button}"),
            Input::Pad(button) => write!(f, "{PAD}{button}"),
        }
    }
}

impl TryFrom<String> for Binding {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        const FORMS: &str = r#""KeyA", "Ctrl+KeyZ", "Mouse:left" or "Pad:South""#;
        let unknown = |_| format!("\"{text}\" is not a key or button; write it like {FORMS}");
        let without_ctrl = text.strip_prefix(CTRL);
        let name = without_ctrl.unwrap_or(&text);
        let input = match (name.strip_prefix(MOUSE), name.strip_prefix(PAD)) {
            (Some(button), _) => button.parse().map(Input::Button),
            (_, Some(button)) => button.parse().map(Input::Pad),
            _ => name.parse().map(Input::Key),
        };
        Ok(Self {
            input: input.map_err(unknown)?,
            ctrl: without_ctrl.is_some(),
        })
    }
}

impl From<Binding> for String {
    fn from(binding: Binding) -> Self {
        binding.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use overburden_data::text::{Worded, Words};
    use strum::IntoEnumIterator;

    #[test]
    fn every_binding_parses_back_and_has_a_label_of_its_own() {
        let keys = Key::iter().map(Binding::from);
        let plain = keys.chain(Button::iter().map(Binding::from));
        let mut labels = std::collections::BTreeSet::new();
        for binding in plain.flat_map(|binding| [binding, binding.with_ctrl(true)]) {
            assert_eq!(binding.to_string().try_into(), Ok(binding));
            assert!(labels.insert(binding.worded(Words::english())), "{binding}");
        }
    }

    #[test]
    fn labels_are_what_is_printed_on_the_key() {
        assert_eq!(Key::KeyI.worded(Words::english()), "I");
        assert_eq!(Key::Digit2.worded(Words::english()), "2");
        assert_eq!(Key::Space.worded(Words::english()), "Space");
        assert_eq!(
            Binding::from(Key::KeyZ)
                .with_ctrl(true)
                .worded(Words::english()),
            "Ctrl+Z"
        );
    }
}
