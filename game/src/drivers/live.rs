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
use fyrox_ui::UserInterface;
use overburden_rules::{
    play::Tone,
    settings::{Settings, SettingsError},
    text::Worded,
};
use signal_hook::{
    consts::{SIGINT, SIGTERM},
    flag,
};

use super::{Driver, Flow, pace::Pace, window_size::WindowSize};
use crate::{input::InputEvent, session::Session};

const STEP: f32 = Executor::DEFAULT_TIME_STEP;
/// A paused game that has had no input for this long draws only once in `IDLE_FRAME`.
const IDLE_AFTER: Duration = Duration::from_millis(700);
const IDLE_FRAME: Duration = Duration::from_millis(100);

pub struct Live {
    pace: Pace,
    size: WindowSize,
    file: Option<PathBuf>,
    /// The settings as the file has them.
    stored: Settings,
    warning: Option<SettingsError>,
    /// What the window was last told, or `None` before the first tick.
    fullscreen: Option<bool>,
    /// Minimised, or wholly behind other windows.
    hidden: bool,
    focused: bool,
    last_input: Instant,
    last_wake: Instant,
    interrupted: Arc<AtomicBool>,
}

impl Live {
    /// Loads `settings` from their file.
    pub fn new(file: Option<PathBuf>, settings: &mut Settings) -> Self {
        let (stored, warning) = file.as_deref().map(Settings::load).unwrap_or_default();
        *settings = stored.clone();
        Self {
            pace: Pace::default(),
            size: WindowSize::default(),
            file,
            stored,
            warning,
            fullscreen: None,
            hidden: false,
            focused: true,
            last_input: Instant::now(),
            last_wake: Instant::now(),
            interrupted: catch_interrupts(),
        }
    }

    fn sync_window(&mut self, window: &Window, session: &mut Session) {
        // Not every system says when a window is hidden, and asking costs a trip to the display.
        if (self.hidden || !self.focused)
            && let Some(minimised) = window.is_minimized()
        {
            self.hidden = minimised;
        }
        self.size.update(window, &mut session.settings);
        let wanted = session.settings.fullscreen;
        if self.fullscreen.replace(wanted) != Some(wanted) {
            window.set_fullscreen(wanted.then_some(Fullscreen::Borderless(None)));
            let size = window.inner_size();
            session.queue_input(InputEvent::Resize(
                [size.width as f32, size.height as f32].into(),
            ));
        }
    }
}

impl Driver for Live {
    fn on_os_event(&mut self, event: &Event<()>, session: &mut Session, lag: f32) {
        match event {
            Event::WindowEvent {
                event: WindowEvent::Occluded(hidden),
                ..
            } => self.hidden = *hidden,
            Event::WindowEvent { event, .. } => {
                if let &WindowEvent::Focused(focused) = event {
                    // A system that shuts down may take the focus and give no other warning.
                    if self.focused && !focused {
                        session.save_in_background();
                    }
                    self.focused = focused;
                    self.hidden &= !focused;
                }
                if let WindowEvent::Resized(_) = event {
                    self.size.note_resize();
                }
                for event in InputEvent::from_window(event) {
                    self.last_input = Instant::now();
                    session.queue_input(event);
                }
            }
            // The engine would draw the same frame again and again until the next tick is due.
            Event::AboutToWait => {
                let is_idle =
                    self.hidden || session.is_paused() && self.last_input.elapsed() > IDLE_AFTER;
                let due = if is_idle {
                    IDLE_FRAME
                } else {
                    Duration::from_secs_f32((STEP - lag).max(0.0))
                };
                sleep(due.saturating_sub(self.last_wake.elapsed()));
                self.last_wake = Instant::now();
            }
            _ => {}
        }
    }

    fn update(&mut self, session: &mut Session, context: &mut PluginContext) -> Flow {
        if self.interrupted.load(Ordering::Relaxed) {
            return Flow::Break(Ok(()));
        }
        if let GraphicsContext::Initialized(graphics) = context.graphics_context {
            self.sync_window(&graphics.window, session);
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
            self.warning = failed;
        }
        if let Some(warning) = self.warning.take() {
            eprintln!("warning: {warning}");
            session
                .notifications
                .say(warning.worded(&session.words), Tone::Bad);
        }
        Flow::Continue(())
    }

    fn before_frame(&mut self, ui: &mut UserInterface, _: bool) {
        self.pace.frame();
        if self.hidden {
            ui.drawing_context.clear();
        }
    }
}

/// Makes Ctrl+C, a terminal that closes or a system that shuts down save and quit. A second Ctrl+C
/// or request to end kills.
fn catch_interrupts() -> Arc<AtomicBool> {
    let interrupted = Arc::<AtomicBool>::default();
    for signal in [SIGINT, SIGTERM] {
        _ = flag::register_conditional_default(signal, interrupted.clone())
            .and_then(|_| flag::register(signal, interrupted.clone()));
    }
    // A closing terminal may send this twice, so it never kills.
    #[cfg(unix)]
    flag::register(signal_hook::consts::SIGHUP, interrupted.clone()).ok();
    interrupted
}
