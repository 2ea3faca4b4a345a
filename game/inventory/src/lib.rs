#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod data;
mod inventory;
mod messages;
mod trade;

pub use data::*;
pub use inventory::*;
pub use messages::{Arg, Messages, PlainMessages};
pub use trade::*;
