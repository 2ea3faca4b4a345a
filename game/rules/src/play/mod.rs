//! The running game, free of the engine.
//!
//! There is one way through it. [`Game::apply`] carries out a [`Command`] whole or refuses it,
//! [`Game::tick`] moves everything on by a sixtieth of a second under the [`Controls`], and
//! [`Game::take_events`] says what happened. All else only reads. The same level, seed and input
//! give the same game, and nothing is made or lost except as the [`Ledger`] records.

mod actor;
mod belongings;
mod body;
mod bucket;
mod building;
mod charge;
mod combat;
mod command;
mod console;
mod controls;
mod creature;
mod event;
mod game;
mod hand;
mod hints;
mod ledger;
mod machine;
mod merchant;
mod nodes;
mod notice;
mod player;
mod receiver;
mod refusal;
mod reload;
mod spare;
mod terrain;
#[cfg(test)]
mod tests;
mod world_item;

pub use actor::{Actor, ActorId, ActorKind, Facing, Health, Pose};
pub use bucket::Goal;
pub use building::{BLOCK, Block, Fit, Preview, Structure};
pub use charge::Blast;
pub use command::Command;
pub use controls::Controls;
pub use event::Event;
pub use game::Game;
pub use hand::{Cursor, Load};
pub use ledger::Tally;
use ledger::{Cause, Ledger};
pub use machine::{Input, MachineState, MachineStatus};
pub use notice::{Floater, Notice, Tone};
pub use refusal::Refusal;
pub use terrain::{Grain, bench_setup};

pub use crate::clock::TICKS_A_SECOND;
use crate::clock::{TICK, ticks};
