//! What the pieces of an outline mean, by the shapes of the game's kinds.
//!
//! The checker can say that only of a file that parses, and only once it has run. This needs
//! neither, and so it reports no problem.

mod mention;
mod slot;
mod view;

pub use mention::Mention;
pub use slot::{FieldSlot, Slot};
pub use view::{Definition, View};
