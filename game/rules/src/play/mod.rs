//! The running game, free of the engine.
//!
//! There is one way through it. [`Game::apply`] carries out a [`Command`] whole or refuses it,
//! [`Game::tick`] moves everything on by a sixtieth of a second under the [`Controls`], and
//! [`Game::take_events`] says what happened. All else only reads. The same scene, seed and input
//! give the same game, and nothing is made or lost except as the ledger records.
//!
//! Start reading at `game`, which wires the parts together. No part imports it.

mod abilities;
mod actor;
mod behaviour;
mod body;
mod bucket;
mod building;
mod charge;
mod chest;
mod command;
mod console;
mod context;
mod controls;
mod creature;
mod entities;
mod event;
mod flow;
mod game;
mod hand;
mod hand_craft;
mod hints;
mod ledger;
mod lost_tool;
mod machine;
mod merchant;
mod node_match;
mod nodes;
mod notice;
mod person;
mod player;
mod production;
mod reach;
mod refusal;
mod shot;
mod sleep;
mod storage;
mod structure;
mod terrain;
mod travel;
mod vein_fields;
mod world_item;

pub use crate::clock::TICKS_A_SECOND;
pub use actor::{Actor, ActorId, ActorKind, Health, Pose};
pub use behaviour::{Dialogue, Heard, Speaker, Status, StatusSource};
pub use bucket::{Flow, Goal, Want};
pub use building::{Preview, Stoppage, StoppageCause};
pub use charge::Blast;
pub use chest::Chest;
pub use command::Command;
pub use controls::Controls;
pub use event::Event;
pub use game::{Ambience, FactoryLoad, Game, Nearby, NearbyKind, Soundscape};
pub use hand::{CopyMode, Cursor, Load};
pub use ledger::Tally;
pub use machine::{Choice, MachineState, MachineStatus, RecipeInput};
pub use notice::{Floater, Notice, Tone};
pub use production::Throughput;
pub use refusal::{IdKind, Obstacle, Refusal};
pub use shot::{Shot, ShotLook};
pub use structure::Structure;
pub use terrain::{bench_fuel, bench_setup};
pub use travel::Seen;

// Every part may use these. A part that needs another part imports it by its module's name.
use body::{Body, Gait};
use context::PlayContext;
use entities::Entities;
use ledger::{Cause, Ledger};
use structure::{Setting, Structures};
use terrain::Terrain;
