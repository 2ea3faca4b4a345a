//! How goods get into structures and buckets, and how they go on from there.
//!
//! A *piece* is one placed structure, and its *surplus* is what reaches it that it has no use for.
//! There is one rule for taking in, in `receiver`: each takes what it has room for. There is one
//! for passing on, in `outlet`: what a piece makes or has no use for goes through the pieces that
//! touch it, and comes out beyond the last. Neither asks what kind a structure is.

mod crossing;
mod items;
mod line;
mod outlet;
mod receiver;
mod supply;
mod surplus;

pub(super) use outlet::Outlet;
pub(super) use receiver::{Cargo, Neighbours, Receiver, Receivers};
pub(super) use supply::{is_time_to_unload, next_unloading};
