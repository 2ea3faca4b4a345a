//! Runs the binary as a user would, with nothing of the user's within its reach.

mod data;
mod game;
mod home;
mod screen;
mod state;

pub use data::{DataCopy, shipped_data};
pub use game::{Game, Launch};
pub use home::{Home, Outcome};
pub use screen::{Program, Screen, eventually};
pub use state::State;
