//! The scripts that give a scene's nodes their items. Distances are in the scene's units.

mod carrier;
mod chest;
mod merchant;
mod pickup;

pub(crate) use carrier::Belongings;
pub use carrier::Carrier;
pub use chest::Chest;
pub use merchant::Merchant;
pub use pickup::Pickup;
