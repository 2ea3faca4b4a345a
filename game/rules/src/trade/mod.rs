//! A merchant's stock, and buying and selling.
//!
//! A cell never moves, so what the player points at is what is traded. Prices are asked of the
//! data each time; only a buy-back remembers its own. A refused trade changes nothing.

mod deal;
mod quote;
mod shop;

pub use crate::inventory::{Amount, StockIndex};
pub use deal::{Receipt, Refusal, Trade};
pub use quote::Wanted;
pub use shop::{Shop, Ware};
