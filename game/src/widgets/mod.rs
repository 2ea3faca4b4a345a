//! The widgets that every window is made of.
//!
//! They hold no game state and answer no input: a window tells them what to show through
//! [`Show`], and the router finds them through [`Tags`]. All of them draw with the small shaders of
//! [`Shading`], because the stock widget shader is too slow without a GPU.

mod art;
mod button;
mod detail;
mod grid;
mod label;
mod layout;
mod meter;
mod shader;
mod show;
mod slot;
mod tag;
pub mod theme;

pub use art::{Art, Look, corners, push_quad};
pub use button::{Button, Emphasis};
pub use detail::{Detail, DetailPane, Shape, StatLine};
pub use grid::ItemGrid;
pub use label::Label;
pub use layout::{Builder, Placing, margins, sized, widget};
pub use meter::{Meter, ScrollBar};
pub use shader::Shading;
pub use show::Show;
pub use slot::{Contents, Highlight, Slot, SlotLook, short};
pub use tag::Tags;
