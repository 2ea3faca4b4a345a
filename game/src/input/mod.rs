//! Keys, the mouse and the gamepad, in the game's own terms.
//!
//! Nothing here knows a widget. The interface's router decides which screen owns each event.

mod event;
mod keys;
mod pad;
mod state;

pub use event::{InputEvent, PIXELS_PER_NOTCH};
pub use keys::{Keys, direction, item_action};
pub use pad::{Pad, Stick};
pub use state::InputState;
