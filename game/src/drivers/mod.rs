//! What feeds a session its input and sets its pace: a player, a script, or the benchmark.
//!
//! Nothing else differs between them, which is why a replay is the real game.

mod bench;
mod live;
mod pace;
mod replay;

use std::ops::ControlFlow;

pub use bench::{FrameBench, TickBench};
use fyrox::{event::Event, plugin::PluginContext};
use fyrox_ui::UserInterface;
pub use live::Live;
pub use replay::{Replay, Script};

use crate::{Failure, session::Session};

/// Whether a driver goes on, or how it ended.
pub type Flow = ControlFlow<Result<(), Failure>>;

pub trait Driver {
    /// Called for each of the engine's updates.
    fn update(&mut self, session: &mut Session, context: &mut PluginContext) -> Flow;

    /// Called before each frame is drawn. The interface is the engine's, which the window shows.
    fn before_frame(&mut self, _ui: &mut UserInterface, _session_has_started: bool) {}

    /// Called for each event of the window system, before the engine handles it.
    fn on_os_event(
        &mut self,
        _event: &Event<()>,
        _session: &mut Session,
        _context: &mut PluginContext,
    ) {
    }

    /// While this is false, the session is neither started, updated nor drawn.
    fn wants_session(&self) -> bool {
        true
    }
}
