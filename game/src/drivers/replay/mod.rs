//! Plays a script of input the same way as a window's events, as fast as the game can tick.

mod operation;
mod screenshot;
mod script;
mod state;
mod step;

use std::{
    io::ErrorKind,
    sync::mpsc::RecvTimeoutError::{Disconnected, Timeout},
    time::Duration,
};
use web_time::Instant;

use fyrox::{
    core::algebra::Vector2,
    dpi::PhysicalSize,
    engine::{GraphicsContext, executor::Executor},
    plugin::PluginContext,
};
use fyrox_ui::UserInterface;
use operation::{Operation, Operations, Place};
use overburden_inventory_fyrox::widgets::Find;
use overburden_loader::Location;
use serde_json::{Value, json};

use super::{Driver, Flow};
use crate::{Failure, Platform, input::InputEvent, session::Session};

pub use script::Script;

/// With a window, ticks stop this often to let a frame through.
const FRAME_EVERY: Duration = Duration::from_millis(100);

pub struct Replay {
    script: Script,
    windowed: bool,
    operations: Operations,
    /// The program that writes the script has had an answer or a pause, and may have changed the data.
    data_may_have_changed: bool,
    pointer: Vector2<f32>,
    drawn: Instant,
}

/// Why a replay hands control back to the engine.
pub enum Pause {
    Ticked,
    /// No line has arrived yet.
    Waiting,
    Ended,
}

impl Replay {
    pub fn new(script: Script, windowed: bool) -> Self {
        Self {
            script,
            windowed,
            operations: Operations::default(),
            data_may_have_changed: true,
            pointer: Vector2::zeros(),
            drawn: Instant::now(),
        }
    }
}

impl Driver for Replay {
    fn before_frame(&mut self, _: &mut UserInterface, _: bool) {
        self.drawn = Instant::now();
    }

    fn update(&mut self, session: &mut Session, context: &mut PluginContext) -> Flow {
        let pause = self.advance(session, context);
        // The engine ticks again at once for as long as it thinks that it is behind.
        let hurry = matches!(pause, Ok(Pause::Ticked))
            && (!self.windowed || self.drawn.elapsed() < FRAME_EVERY);
        *context.lag = if hurry {
            2.5 * Executor::DEFAULT_TIME_STEP
        } else {
            0.0
        };
        match pause {
            Ok(Pause::Ticked | Pause::Waiting) => Flow::Continue(()),
            Ok(Pause::Ended) => Flow::Break(Ok(())),
            Err(failure) => Flow::Break(Err(failure)),
        }
    }
}

impl Replay {
    /// Runs the script up to and including its next tick.
    pub fn advance(
        &mut self,
        session: &mut Session,
        context: &mut PluginContext,
    ) -> Result<Pause, Failure> {
        loop {
            let outcome = match self.operations.left.pop_front() {
                Some(operation) => self.play(operation, session, context),
                None => self.read(session, context),
            };
            match outcome {
                Ok(Some(pause)) => return Ok(pause),
                Ok(None) => {}
                Err(why) => return Err(Failure::new(format!("{}: {why}", self.script.place()))),
            }
        }
    }

    fn read(
        &mut self,
        session: &mut Session,
        context: &mut PluginContext,
    ) -> Result<Option<Pause>, String> {
        // A window must go on answering its system while no line comes.
        let timeout = if self.windowed {
            FRAME_EVERY
        } else {
            Duration::MAX
        };
        let next = self.script.next(Duration::ZERO).or_else(|_| {
            self.data_may_have_changed = true;
            self.script.next(timeout)
        });
        let line = match next {
            Ok(line) => line.map_err(|error| error.to_string())?,
            Err(Timeout) => return Ok(Some(Pause::Waiting)),
            Err(Disconnected) => return Ok(Some(Pause::Ended)),
        };
        step::read(&line, &mut self.operations)?;
        if let Some(first) = self.operations.left.front() {
            let is_wait = matches!(first, Operation::Ticks(_));
            let may_have_changed = std::mem::take(&mut self.data_may_have_changed);
            let check = is_wait || may_have_changed && !self.script.reloads_only_on_wait;
            if check && self.script.is_interactive() {
                session.reload_now(context);
            }
        }
        Ok(None)
    }

    fn play(
        &mut self,
        operation: Operation,
        session: &mut Session,
        context: &mut PluginContext,
    ) -> Result<Option<Pause>, String> {
        match operation {
            Operation::Ticks(0) => {}
            Operation::Ticks(count) => {
                self.operations.left.push_front(Operation::Ticks(count - 1));
                if !self.script.is_interactive() {
                    session.poll_files(context);
                }
                session.tick(context);
                return Ok(Some(Pause::Ticked));
            }
            Operation::Input(event) => {
                if let (InputEvent::Resize(size), GraphicsContext::Initialized(graphics)) =
                    (&event, &context.graphics_context)
                {
                    _ = graphics
                        .window
                        .request_inner_size(PhysicalSize::new(size.x, size.y));
                }
                session.screens.queue_input(event);
            }
            Operation::MoveTo(place) => {
                self.pointer = locate(&place, session)?;
                session.screens.queue_input(InputEvent::Move(self.pointer));
            }
            Operation::Nudge(by) => session
                .screens
                .queue_input(InputEvent::Move(self.pointer + by)),
            Operation::Command(command) => session.run_command(command)?,
            Operation::Screenshot(file) => screenshot::take(session, context, &file)?,
            Operation::Drop(file) => {
                session.install_mod(Location::on_disk(file));
                session.go_on_loading(context);
            }
            Operation::State => {
                self.data_may_have_changed = true;
                session.lay_out();
                return print(state::of(session));
            }
            Operation::Messages => {
                return print(json!({"messages": session.screens.interface.messages}));
            }
            Operation::Layout => {
                session.lay_out();
                return print(state::layout(session));
            }
        }
        Ok(None)
    }
}

/// A reader that has gone ends the replay, and is no failure.
fn print(mut line: Value) -> Result<Option<Pause>, String> {
    line.sort_all_objects();
    match (Platform::current().print)(&line.to_string()) {
        Ok(()) => Ok(None),
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(Some(Pause::Ended)),
        Err(error) => Err(format!("cannot print: {error}")),
    }
}

/// The pixel that a place is at now. A row of a list is scrolled to, as a player would.
fn locate(place: &Place, session: &mut Session) -> Result<Vector2<f32>, String> {
    match place {
        &Place::Screen(pixel) => Ok(pixel),
        &Place::World(offset) => Ok(session
            .viewport()
            .pixel(session.game.player().centre + offset)),

        Place::Widget(target, name) => {
            session.refresh();
            session.screens.interface.ui.scroll_to(target);
            session.refresh();
            let bounds = session.screens.interface.ui.bounds_of(target);
            Ok(bounds
                .ok_or_else(|| format!("\"{name}\" is not on the screen"))?
                .center())
        }
    }
}
