//! When the engine may tick and draw.
//!
//! Left alone, its loop reads input, draws, waits for the monitor, and ticks, without end. So each
//! tick gets input that is a frame old, and a window that nobody sees is drawn all the same. Holding
//! the engine back after each frame gives the better order: wait, read input, tick, draw.

use std::time::Duration;
use web_time::Instant;

use fyrox::{
    engine::{ApplicationLoopController, GraphicsContext},
    event::WindowEvent,
    event_loop::ControlFlow,
    plugin::PluginContext,
    window::Window,
};

use super::workspace::Workspaces;
use crate::Platform;

/// Taken for a monitor that does not tell its own, in frames a second.
const USUAL_RATE: f32 = 60.0;
/// Frames are offered a little faster than the monitor takes them, so that vsync sets the pace.
const HEAD_START: f32 = 0.95;
/// How often the window is asked which monitor it is on, and whether it is minimised.
const LOOK_EVERY: Duration = Duration::from_millis(250);
/// Wayland does not say that a window is covered. It only stops asking for its frames.
const OVERDUE_AFTER: Duration = Duration::from_millis(250);

/// The frames a second of the window's monitor, if it tells.
pub fn refresh_rate(window: &Window) -> Option<f32> {
    let millihertz = window.current_monitor()?.refresh_rate_millihertz()?;
    // Windows gives 1 Hz for a monitor whose rate it does not know.
    (millihertz >= 20_000).then_some(millihertz as f32 / 1000.0)
}

pub struct FrameGate {
    rate: f32,
    /// Windows never reports this, so there a covered game plays on.
    is_covered: bool,
    /// It is minimised, or on another workspace.
    is_away: bool,
    workspaces: Workspaces,
    looked: Option<Instant>,
    /// When the engine was last let through.
    opened: Instant,
    /// Since when the engine has been asking for a frame that has not been drawn.
    asked: Option<Instant>,
    /// A frame has been drawn since input was last read.
    has_drawn: bool,
    /// When the engine last read its clock.
    clocked: Instant,
    /// What the engine gets back after a hold: its window, and the time that it has to tick for.
    held: Option<(GraphicsContext, f32)>,
}

impl FrameGate {
    pub fn new() -> Self {
        Self {
            rate: USUAL_RATE,
            is_covered: false,
            is_away: false,
            workspaces: Workspaces::new(),
            looked: None,
            opened: Instant::now(),
            asked: None,
            has_drawn: false,
            clocked: Instant::now(),
            held: None,
        }
    }

    pub fn on_window_event(&mut self, event: &WindowEvent) {
        match *event {
            WindowEvent::Occluded(is_covered) => {
                (self.is_covered, self.looked) = (is_covered, None)
            }
            WindowEvent::Focused(_) => self.looked = None,
            WindowEvent::RedrawRequested => (self.asked, self.has_drawn) = (None, true),
            _ => {}
        }
    }

    /// Call this once all input has been read. Unless a frame is due, it holds the engine back and
    /// has the window system wake it when one is. Frames come at least `least_interval` apart.
    pub fn before_update(&mut self, least_interval: Duration, context: &mut PluginContext) {
        let now = Instant::now();
        let elapsed = now - std::mem::replace(&mut self.clocked, now);
        if let GraphicsContext::Initialized(graphics) = context.graphics_context
            && self.looked.is_none_or(|at| now - at >= LOOK_EVERY)
        {
            self.looked = Some(now);
            self.rate = refresh_rate(&graphics.window).unwrap_or(USUAL_RATE);
            self.is_away = [
                graphics.window.is_minimized(),
                self.workspaces.hides(&graphics.window),
            ]
            .contains(&Some(true));
        }
        let has_drawn = std::mem::take(&mut self.has_drawn);
        let redraw_is_overdue = self.asked.is_some_and(|at| now - at > OVERDUE_AFTER);
        let frame = Duration::from_secs_f32(HEAD_START / self.rate).max(least_interval);
        let (due, poll_every) = (self.opened + frame, Platform::current().poll_every);
        if self.is_covered || self.is_away || redraw_is_overdue {
            self.hold(now + LOOK_EVERY, 0.0, context);
        } else if has_drawn || now < due {
            self.hold(
                due.min(now + poll_every),
                *context.lag + elapsed.as_secs_f32(),
                context,
            );
        } else {
            // Counting from when it was due keeps a timer that wakes late from slowing the frames.
            self.opened = if now < due + frame { due } else { now };
            self.asked.get_or_insert(now);
            wake_at(self.opened + frame.min(poll_every), context);
        }
    }

    /// Call this first for every event, since the engine needs its window back to handle one.
    pub fn release(&mut self, context: &mut PluginContext) {
        if let Some(held) = self.held.take() {
            (*context.graphics_context, *context.lag) = held;
        }
    }

    /// The engine has no switch for this. With no lag it does not tick, and with no window it asks
    /// for no frame.
    fn hold(&mut self, until: Instant, lag: f32, context: &mut PluginContext) {
        let none = GraphicsContext::Uninitialized(Default::default());
        self.held = Some((std::mem::replace(context.graphics_context, none), lag));
        *context.lag = f32::NEG_INFINITY;
        wake_at(until, context);
    }
}

fn wake_at(time: Instant, context: &PluginContext) {
    if let ApplicationLoopController::ActiveEventLoop(event_loop) = context.loop_controller {
        event_loop.set_control_flow(ControlFlow::WaitUntil(time));
    }
}
