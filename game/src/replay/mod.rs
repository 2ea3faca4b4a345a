//! Plays a script of input through the same door as the window's, as fast as the game can tick.

mod beat;
mod order;
mod screenshot;
mod script;
mod state;
mod step;
mod words;

use std::{
    collections::VecDeque,
    io::{ErrorKind, Write},
    time::{Duration, Instant},
};

use beat::Beat;
use fyrox::{
    core::algebra::Vector2,
    dpi::PhysicalSize,
    engine::{GraphicsContext, executor::Executor},
    plugin::PluginContext,
};
pub use order::{ORDERS, Order};
use script::Next;
pub use script::Script;
use serde_json::{Value, json};
use step::{Place, Step};

use crate::{Failure, input::InputEvent, plugin::Flow, session::Session, widgets::Tags};

/// With a window, ticks stop this often to let a frame through.
const FRAME_EVERY: Duration = Duration::from_millis(100);

pub struct Replay {
    script: Script,
    windowed: bool,
    /// What is left of the current step.
    beats: VecDeque<Beat>,
    /// Whoever steers has had an answer or a pause, in which to change the data.
    their_turn: bool,
    shift: bool,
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
            beats: VecDeque::new(),
            their_turn: true,
            shift: false,
            pointer: Vector2::zeros(),
            drawn: Instant::now(),
        }
    }

    pub fn frame(&mut self) {
        self.drawn = Instant::now();
    }

    pub fn update(&mut self, session: &mut Session, context: &mut PluginContext) -> Flow {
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

    /// Runs the script up to and including its next tick.
    pub fn advance(
        &mut self,
        session: &mut Session,
        context: &mut PluginContext,
    ) -> Result<Pause, Failure> {
        loop {
            let outcome = match self.beats.pop_front() {
                Some(beat) => self.play(beat, session, context),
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
        let patience = if self.windowed {
            FRAME_EVERY
        } else {
            Duration::MAX
        };
        let mut next = self.script.next(Duration::ZERO)?;
        if let Next::NotYet = next {
            self.their_turn = true;
            next = self.script.next(patience)?;
        }
        match next {
            Next::Line(line) => {
                if let Some(step) = Step::parse(&line)? {
                    let look =
                        std::mem::take(&mut self.their_turn) || matches!(step, Step::Wait(_));
                    if look && self.script.is_steered() {
                        session.reload(context, None);
                    }
                    self.beats = beat::beats(step, &mut self.shift).into();
                }
                Ok(None)
            }
            Next::NotYet => Ok(Some(Pause::Waiting)),
            Next::End => Ok(Some(Pause::Ended)),
        }
    }

    fn play(
        &mut self,
        beat: Beat,
        session: &mut Session,
        context: &mut PluginContext,
    ) -> Result<Option<Pause>, String> {
        match beat {
            Beat::Ticks(0) => {}
            Beat::Ticks(count) => {
                self.beats.push_front(Beat::Ticks(count - 1));
                if !self.script.is_steered() {
                    session.reload(context, Some(Instant::now()));
                }
                session.tick(context);
                return Ok(Some(Pause::Ticked));
            }
            Beat::Input(event) => {
                if let (InputEvent::Resize(size), GraphicsContext::Initialized(graphics)) =
                    (&event, &context.graphics_context)
                {
                    _ = graphics
                        .window
                        .request_inner_size(PhysicalSize::new(size.x, size.y));
                }
                session.hear(event);
            }
            Beat::MoveTo(place) => {
                self.pointer = locate(&place, session, context)?;
                session.hear(InputEvent::Move(self.pointer));
            }
            Beat::Nudge(by) => session.hear(InputEvent::Move(self.pointer + by)),
            Beat::Order(order) => session.obey(order)?,
            Beat::Screenshot(file) => screenshot::take(session, context, &file)?,
            Beat::State => {
                self.their_turn = true;
                return print(state::of(session, context.user_interfaces.first()));
            }
            Beat::Messages => return print(json!({"messages": session.messages})),
        }
        Ok(None)
    }
}

/// A reader that has gone ends the replay, and is no failure.
fn print(line: Value) -> Result<Option<Pause>, String> {
    let mut out = std::io::stdout().lock();
    match writeln!(out, "{line}").and_then(|()| out.flush()) {
        Ok(()) => Ok(None),
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(Some(Pause::Ended)),
        Err(error) => Err(format!("cannot print: {error}")),
    }
}

/// The pixel that a place is at now. A row of a list is scrolled to, as a player would.
fn locate(
    place: &Place,
    session: &mut Session,
    context: &mut PluginContext,
) -> Result<Vector2<f32>, String> {
    match place {
        &Place::Screen(pixel) => Ok(pixel),
        &Place::World(offset) => Ok(session.shot().pixel(session.game.player().centre + offset)),
        Place::Widget(target, name) => {
            session.router.reveal_entry(target, session.game.data());
            session.router.reveal_recipe(target, &session.game);
            session.router.reveal_binding(target);
            session.refresh(context);
            let bounds = context.user_interfaces.first().bounds_of(target);
            Ok(bounds
                .ok_or_else(|| format!("\"{name}\" is not on the screen"))?
                .center())
        }
    }
}
