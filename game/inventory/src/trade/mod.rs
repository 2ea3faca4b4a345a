//! A merchant's stock, and buying and selling.
//!
//! A cell never moves, so what the player points at is what is traded. Prices are asked of the
//! data each time; only a buy-back remembers its own. A refused trade changes nothing.

mod deal;
mod draw;
mod quote;
mod shop;

pub use deal::{Receipt, Trade, TradeRefusal};
pub use shop::{Shop, Ware};
