//! The names that earlier releases gave to public items, kept so that old programs compile.

#[doc(hidden)]
pub use crate::{Area as Rect, BLOCK as TILE, Block as Tile, Facing as Side};
