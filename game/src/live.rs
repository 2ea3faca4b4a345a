//! Play by hand: the window's input, the clock's pace, and the settings that the window obeys.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::sleep,
    time::{Duration, Instant},
};

use fyrox::{
    engine::{GraphicsContext, executor::Executor},
    event::{Event, WindowEvent},
    plugin::PluginContext,
    window::{Fullscreen, Window},
};
use overburden_rules::{play::Tone, settings::Settings};
use signal_hook::{
    consts::{SIGINT, SIGTERM},
    flag,
};

use crate::{input::InputEvent, plugin::Flow, session::Session};

const STEP: f32 = Executor::DEFAULT_TIME_STEP;
/// Past this a slow machine slows the game, and does not fall ever further behind.
const MOST_TICKS_A_FRAME: u32 = 4;
/// A paused game that has had no input for this long draws only once in `DOZE`.
const DOZE_AFTER: Duration = Duration::from_millis(700);
const DOZE: Duration = Duration::from_millis(100);

/// Keeps the engine from catching up without end.
#[derive(Default)]
pub struct Pace {
    ticks: u32,
}

impl Pace {
    pub fn tick(&mut self, lag: &mut f32) {
        self.ticks += 1;
        if self.ticks >= MOST_TICKS_A_FRAME {
            *lag = 0.0;
        }
    }

    pub fn frame(&mut self) {
        self.ticks = 0;
    }
}

pub struct Live {
    pub pace: Pace,
    file: Option<PathBuf>,
    /// As the file has them.
    stored: Settings,
    complaint: Option<String>,
    /// As the window was last told, or `None` before the first tick.
    fullscreen: Option<bool>,
    /// Minimised, or wholly behind other windows.
    pub hidden: bool,
    focused: bool,
    heard: Instant,
    woke: Instant,
    interrupted: Arc<AtomicBool>,
}

impl Live {
    /// Loads `settings` from their file.
    pub fn new(file: Option<PathBuf>, settings: &mut Settings) -> Self {
        let (stored, complaint) = file.as_deref().map(Settings::load).unwrap_or_default();
        *settings = stored.clone();
        Self {
            pace: Pace::default(),
            file,
            stored,
            complaint: complaint.map(|error| error.to_string()),
            fullscreen: None,
            hidden: false,
            focused: true,
            heard: Instant::now(),
            woke: Instant::now(),
            interrupted: catch_interrupts(),
        }
    }

    /// `lag` is how much of a tick the engine has in hand.
    pub fn hear(&mut self, event: &Event<()>, session: &mut Session, lag: f32) {
        match event {
            Event::WindowEvent {
                event: WindowEvent::Occluded(hidden),
                ..
            } => self.hidden = *hidden,
            Event::WindowEvent { event, .. } => {
                if let &WindowEvent::Focused(focused) = event {
                    self.focused = focused;
                    self.hidden &= !focused;
                }
                for event in InputEvent::from_window(event) {
                    self.heard = Instant::now();
                    session.hear(event);
                }
            }
            // The engine would draw the same frame again and again until the next tick is due.
            Event::AboutToWait => {
                let dozing =
                    self.hidden || session.is_paused() && self.heard.elapsed() > DOZE_AFTER;
                let due = if dozing {
                    DOZE
                } else {
                    Duration::from_secs_f32((STEP - lag).max(0.0))
                };
                sleep(due.saturating_sub(self.woke.elapsed()));
                self.woke = Instant::now();
            }
            _ => {}
        }
    }

    pub fn update(&mut self, session: &mut Session, context: &mut PluginContext) -> Flow {
        if self.interrupted.load(Ordering::Relaxed) {
            return Flow::Break(Ok(()));
        }
        if let GraphicsContext::Initialized(graphics) = context.graphics_context {
            self.mind_window(&graphics.window, session);
        }
        if self.hidden || session.is_paused() {
            *context.lag = 0.0;
        }
        if !self.hidden {
            session.reload(context, Some(Instant::now()));
            session.tick(context);
            self.pace.tick(context.lag);
        }
        if session.settings != self.stored {
            self.stored = session.settings.clone();
            let failed = self
                .file
                .as_deref()
                .and_then(|file| self.stored.store(file).err());
            self.complaint = failed.map(|error| error.to_string());
        }
        if let Some(complaint) = self.complaint.take() {
            eprintln!("warning: {complaint}");
            session.say(complaint, Tone::Bad);
        }
        Flow::Continue(())
    }

    fn mind_window(&mut self, window: &Window, session: &mut Session) {
        // Not every system says when a window is hidden, and asking costs a trip to the display.
        if (self.hidden || !self.focused)
            && let Some(minimised) = window.is_minimized()
        {
            self.hidden = minimised;
        }
        let wanted = session.settings.fullscreen;
        if self.fullscreen.replace(wanted) != Some(wanted) {
            window.set_fullscreen(wanted.then_some(Fullscreen::Borderless(None)));
            let size = window.inner_size();
            session.hear(InputEvent::Resize(
                [size.width as f32, size.height as f32].into(),
            ));
        }
    }
}

/// Has Ctrl+C in the terminal, or the system shutting down, quit and save. A second one kills.
fn catch_interrupts() -> Arc<AtomicBool> {
    let interrupted = Arc::<AtomicBool>::default();
    for signal in [SIGINT, SIGTERM] {
        _ = flag::register_conditional_default(signal, interrupted.clone())
            .and_then(|_| flag::register(signal, interrupted.clone()));
    }
    interrupted
}
