//! Runs the binary as a user would, but in temporary folders and on a display of its own.

mod bot;
mod data;
mod game;
mod home;
mod layout;
mod live;
mod pad;
pub mod screen;
mod state;

pub use bot::{Bot, Point, WEAPONS};
pub use data::{DataCopy, files_in, in_repository, test_data, write_file};
pub use game::{Game, Launch};
pub use home::{Home, Outcome};
pub use layout::Layout;
pub use live::LiveGame;
pub use screen::{Screen, eventually};
pub use state::State;
