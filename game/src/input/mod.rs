//! Keys and the mouse, in the game's own terms, and what the player is doing with them.
//!
//! Nothing here knows a widget. The interface's router decides which screen owns each event.

mod event;
mod hold;
mod interaction;
mod keys;
mod target;
mod wheel;

pub use event::{InputEvent, PIXELS_PER_NOTCH};
pub use hold::{Grip, Hold};
pub use interaction::Interaction;
pub use keys::{Keys, direction};
pub use target::{Target, item_at};
