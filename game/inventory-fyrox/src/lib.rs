#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

#[cfg(feature = "editor")]
pub mod editor;
pub mod interaction;
pub mod layout;
pub mod resources;
pub mod screens;
pub mod theme;
pub mod widgets;

mod interface;
mod plugin;
mod scripts;

pub use interface::KeyMap;
pub use overburden_inventory as inventory;
pub use plugin::InventoryPlugin;
pub use scripts::{Carrier, Chest, Merchant, Pickup};
