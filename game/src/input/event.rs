//! Input as the router takes it. The window's events and a replay's steps both become this.

use fyrox::{
    core::algebra::Vector2,
    event::{ElementState, MouseButton, MouseScrollDelta, WindowEvent},
    keyboard::{KeyCode, NamedKey, PhysicalKey},
};
use overburden_rules::settings::{Button, Input, Key};

/// How far a trackpad scrolls for one notch of a wheel.
pub const PIXELS_PER_NOTCH: f32 = 40.0;

#[derive(Clone, Debug, PartialEq)]
pub enum InputEvent {
    Press(Input),
    Release(Input),
    /// To a position in the window, in pixels.
    Move(Vector2<f32>),
    /// Notches, or a part of one. Positive is up.
    Wheel(f32),
    /// What a key writes, for the console.
    Text(String),
    /// The window has lost the focus.
    Blur,
    Resize(Vector2<f32>),
}

impl InputEvent {
    /// What a window event means to the game: nothing, one event, or a key and its text.
    pub fn from_window(event: &WindowEvent) -> Vec<Self> {
        let edge = |state: ElementState, input| match state {
            ElementState::Pressed => Self::Press(input),
            ElementState::Released => Self::Release(input),
        };
        match *event {
            // Synthetic presses are keys that were down when the focus came, such as Alt+Tab's.
            WindowEvent::KeyboardInput {
                ref event,
                is_synthetic: false,
                ..
            } => {
                let key = match event.physical_key {
                    // The router repeats keys itself, so that a replay sees the same.
                    _ if event.repeat => None,
                    // Many people swap these two.
                    _ if event.logical_key == NamedKey::Escape => Some(Key::Escape),
                    _ if event.logical_key == NamedKey::CapsLock => Some(Key::CapsLock),
                    PhysicalKey::Code(code) => key_at(code, event.logical_key.to_text()),
                    _ => None,
                };
                let text = event.text.as_ref().filter(|_| event.state.is_pressed());
                let key = key.map(|key| edge(event.state, Input::Key(key)));
                let text = text.map(|text| Self::Text(text.to_string()));
                key.into_iter().chain(text).collect()
            }
            WindowEvent::MouseInput { state, button, .. } => {
                let button = match button {
                    MouseButton::Left => Button::Left,
                    MouseButton::Right => Button::Right,
                    MouseButton::Middle => Button::Middle,
                    MouseButton::Back => Button::Back,
                    MouseButton::Forward => Button::Forward,
                    MouseButton::Other(_) => return Vec::new(),
                };
                vec![edge(state, Input::Button(button))]
            }
            WindowEvent::CursorMoved { position, .. } => {
                vec![Self::Move(Vector2::new(position.x, position.y).cast())]
            }
            WindowEvent::MouseWheel { delta, .. } => vec![Self::Wheel(match delta {
                MouseScrollDelta::LineDelta(_, lines) => lines,
                MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_PER_NOTCH,
            })],
            WindowEvent::Focused(false) => vec![Self::Blur],
            WindowEvent::Resized(size) if size.width > 0 && size.height > 0 => {
                vec![Self::Resize(Vector2::new(size.width, size.height).cast())]
            }
            _ => Vec::new(),
        }
    }
}

/// Keys go by their place, but where a layout has swapped Y and Z, undo is still on the Z.
fn key_at(place: KeyCode, letter: Option<&str>) -> Option<Key> {
    match (place, letter) {
        (KeyCode::KeyY, Some("z" | "Z")) => Some(Key::KeyZ),
        (KeyCode::KeyZ, Some("y" | "Y")) => Some(Key::KeyY),
        _ => format!("{place:?}").parse().ok(),
    }
}

#[test]
fn keys_go_by_place_but_for_a_german_z_and_y() {
    assert_eq!(key_at(KeyCode::KeyY, Some("z")), Some(Key::KeyZ));
    assert_eq!(key_at(KeyCode::KeyZ, Some("y")), Some(Key::KeyY));
    assert_eq!(key_at(KeyCode::KeyW, Some("z")), Some(Key::KeyW));
}
