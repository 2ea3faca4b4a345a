//! What the player has chosen about display, sound and controls.
//!
//! Settings never change the rules of a game, so they live apart from saves.

mod action;
mod bindings;
mod file;
mod key;
mod keyboard;
mod pad;
mod preferences;

pub use action::{Context, fixed_action};
pub use bindings::{Bindings, Conflict, RebindRefusal};
pub use file::{SettingsError, Unusable};
pub use key::{Binding, Button, Input, Key};
pub use keyboard::Keyboard;
pub use pad::{Device, PadButton};
pub use preferences::{Settings, UiScale, WheelDirection, Zoom};
