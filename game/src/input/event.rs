//! Input as the router takes it. The window's events and a replay's steps both become this.

use fyrox::core::algebra::Vector2;
use overburden_rules::settings::Input;

use super::Stick;

/// How far a trackpad scrolls for one notch of a wheel, in the desktop's own units.
pub const PIXELS_PER_NOTCH: f32 = 40.0;

#[derive(Clone, Debug, PartialEq)]
pub enum InputEvent {
    Press(Input),
    Release(Input),
    /// To a position in the window, in pixels.
    Move(Vector2<f32>),
    /// Notches, or a part of one. Positive is up.
    Wheel(f32),
    /// Both axes run from -1 to 1, and y is upwards.
    Stick(Stick, Vector2<f32>),
    /// The gamepad has gone, with whatever was held on it.
    Unplugged,
    /// What a key writes, for a text field.
    Text(String),
    /// The window has lost the focus.
    Blur,
    Resize(Vector2<f32>),
}
