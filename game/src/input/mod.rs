//! From keys and the mouse to commands.
//!
//! Every event has exactly one owner, the first of these that is there: the console, the menu,
//! whatever is held, the open window, the hotbar, the world. The [`Router`] keeps what the
//! interface is doing (which window, what is held, where the focus is) and no game state.

mod console;
mod event;
mod hold;
mod inventory;
mod keys;
mod machine;
mod menu;
mod merchant;
mod options;
mod router;
mod scroll;
mod target;
mod turn;
mod wheel;
mod world;

pub use console::Console;
pub use event::{InputEvent, PIXELS_PER_NOTCH};
pub use hold::{Grip, Hold, item_at};
pub use inventory::listed;
pub use machine::recipe_rows;
pub use menu::{Menu, Page};
pub use router::{Router, Window};
pub use scroll::Scroll;
pub use target::{Choice, List, Press, Setting, Target};
pub use turn::{Ask, Turn};
