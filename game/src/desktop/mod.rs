//! The player's own computer: its keyboard, mouse, gamepads, monitor and window system.
//!
//! All that differs between Linux, Windows, macOS and a browser while the game runs is here. Replays use none of it.

mod frames;
mod gamepads;
mod keyboard_layout;
mod keys;
mod scrolling;
mod toolkit;
mod window_input;
mod window_size;
mod workspace;

pub use frames::{FrameGate, refresh_rate};
pub use gamepads::Gamepads;
pub use keyboard_layout::ask_for_layout;
pub use window_input::WindowInput;
pub use window_size::{WindowSize, first_size};

/// Whose habits input follows. It is a value, so that the tests try both on any computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum System {
    Mac,
    Other,
}

impl Default for System {
    fn default() -> Self {
        match cfg!(target_os = "macos") {
            true => Self::Mac,
            false => Self::Other,
        }
    }
}
