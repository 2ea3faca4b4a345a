//! Turns the window's events into the game's input.

use web_time::Instant;

use fyrox::{
    core::algebra::Vector2,
    event::{ElementState, Ime, KeyEvent, MouseButton, WindowEvent},
    keyboard::{Key as Meaning, PhysicalKey},
    window::Window,
};
use overburden_data::Action;
use overburden_rules::settings::{Bindings, Button, Input, Key, Keyboard};

use super::{
    System, ask_for_layout,
    keys::{key_at, letter_of},
    scrolling::Scrolling,
    toolkit::meaning_alone,
};
use crate::input::InputEvent;

/// The actions whose keys open a text field.
const STARTS_TYPING: [Action; 4] = [
    Action::Console,
    Action::Rename,
    Action::Guide,
    Action::Filter,
];

#[derive(Default)]
pub struct WindowInput {
    scrolling: Scrolling,
}

impl WindowInput {
    /// What a window event means to the game: nothing, one event, or a key and its text. It keeps
    /// `keyboard` up to date with the player's layout.
    pub fn translate(
        &mut self,
        event: &WindowEvent,
        window: &Window,
        keyboard: &mut Keyboard,
        bindings: &Bindings,
    ) -> Vec<InputEvent> {
        let meant = match *event {
            // Synthetic presses are keys that were down when the focus came, such as Alt+Tab's.
            WindowEvent::KeyboardInput {
                ref event,
                is_synthetic: false,
                ..
            } => {
                let key = identify(event, keyboard);
                // On a German keyboard the console's key is an accent, which would join the first letter typed.
                if matches!(event.logical_key, Meaning::Dead(_))
                    && let Some(key) = key
                    && STARTS_TYPING
                        .iter()
                        .any(|&action| bindings.of(action).contains(&key.into()))
                {
                    window.reset_dead_keys();
                }
                // The router repeats keys itself, so that a replay sees the same.
                let key = key
                    .filter(|_| !event.repeat)
                    .map(|key| edge(event.state, Input::Key(key)));
                let text = event.text.as_ref().filter(|_| event.state.is_pressed());
                let text = text.map(|text| InputEvent::Text(text.to_string()));
                return key.into_iter().chain(text).collect();
            }
            WindowEvent::Ime(Ime::Commit(ref text)) => Some(InputEvent::Text(text.clone())),
            WindowEvent::ModifiersChanged(modifiers) => {
                self.scrolling.shift = modifiers.state().shift_key();
                None
            }
            WindowEvent::MouseInput { state, button, .. } => {
                button_of(button).map(|button| edge(state, Input::Button(button)))
            }
            WindowEvent::CursorMoved { position, .. } => Some(InputEvent::Move(
                Vector2::new(position.x, position.y).cast(),
            )),
            WindowEvent::MouseWheel { delta, phase, .. } => {
                self.scrolling.scale_factor = window.scale_factor();
                Some(InputEvent::Wheel(self.scrolling.notches(
                    delta,
                    phase,
                    Instant::now(),
                )))
            }
            WindowEvent::Focused(true) => {
                ask_for_layout(keyboard);
                None
            }
            WindowEvent::Focused(false) => Some(InputEvent::Blur),
            WindowEvent::Resized(size) if size.width > 0 && size.height > 0 => Some(
                InputEvent::Resize(Vector2::new(size.width, size.height).cast()),
            ),
            _ => None,
        };
        meant.into_iter().collect()
    }
}

/// Finds which key an event is about. One that writes an unexpected letter means another layout.
fn identify(event: &KeyEvent, keyboard: &mut Keyboard) -> Option<Key> {
    let PhysicalKey::Code(place) = event.physical_key else {
        return None;
    };
    let meaning = meaning_alone(event);
    let key = key_at(place, &meaning, System::default())?;
    if let Some(letter) = letter_of(&meaning)
        && keyboard.learn(key, letter)
    {
        ask_for_layout(keyboard);
        // Under Wayland, the X server may not have heard of the change yet.
        keyboard.learn(key, letter);
    }
    Some(key)
}

fn edge(state: ElementState, input: Input) -> InputEvent {
    match state {
        ElementState::Pressed => InputEvent::Press(input),
        ElementState::Released => InputEvent::Release(input),
    }
}

fn button_of(button: MouseButton) -> Option<Button> {
    match button {
        MouseButton::Left => Some(Button::Left),
        MouseButton::Right => Some(Button::Right),
        MouseButton::Middle => Some(Button::Middle),
        MouseButton::Back => Some(Button::Back),
        MouseButton::Forward => Some(Button::Forward),
        MouseButton::Other(_) => None,
    }
}
