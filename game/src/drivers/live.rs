//! Play by hand: the window's input, the clock's pace, and the settings that the window obeys.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};
use web_time::Instant;

use fyrox::{
    core::log::Log,
    engine::{GraphicsContext, executor::Executor},
    event::{Event, WindowEvent},
    plugin::PluginContext,
    window::{Fullscreen, Window},
};
use fyrox_ui::UserInterface;
use overburden_loader::Location;
use overburden_rules::settings::{Keyboard, Settings, SettingsError};

use super::{Driver, Flow, pace::Pace};
use crate::{
    Platform,
    desktop::{FrameGate, Gamepads, WindowInput, WindowSize, ask_for_layout},
    input::InputEvent,
    session::Session,
};

/// A game at rest that has had no input for this long draws only once in `IDLE_FRAME`.
const IDLE_AFTER: Duration = Duration::from_millis(700);
const IDLE_FRAME: Duration = Duration::from_secs(2);

pub struct Live {
    pace: Pace,
    frames: FrameGate,
    input: WindowInput,
    gamepads: Gamepads,
    keyboard: Keyboard,
    size: WindowSize,
    file: Option<Location>,
    /// The settings as the file has them.
    stored: Settings,
    warning: Option<SettingsError>,
    /// What the window was last told, or `None` before the first tick.
    fullscreen: Option<bool>,
    focused: bool,
    /// Whether the window lets an input method write.
    allows_ime: bool,
    last_input: Instant,
    interrupted: Arc<AtomicBool>,
    report_frame: Option<fn(Duration)>,
    last_picture: Instant,
}

impl Live {
    /// Loads `settings` from their file. The game saves and ends once `interrupted` is set.
    pub fn new(
        file: Option<Location>,
        settings: &mut Settings,
        interrupted: Arc<AtomicBool>,
        report_frame: Option<fn(Duration)>,
    ) -> Self {
        let (stored, warning) = file.as_ref().map(Settings::load).unwrap_or_default();
        *settings = stored.clone();
        let mut keyboard = Keyboard::default();
        ask_for_layout(&mut keyboard);
        Self {
            pace: Pace::default(),
            frames: FrameGate::new(),
            input: WindowInput::default(),
            gamepads: Gamepads::new(),
            keyboard,
            size: WindowSize::default(),
            file,
            stored,
            warning,
            fullscreen: None,
            focused: true,
            allows_ime: false,
            last_input: Instant::now(),
            interrupted,
            report_frame,
            last_picture: Instant::now(),
        }
    }

    fn on_window_event(&mut self, event: &WindowEvent, window: &Window, session: &mut Session) {
        match event {
            // A system that shuts down may take the focus and give no other warning.
            WindowEvent::Focused(false) if self.focused => session.save_in_background(),
            // A browser may end a hidden page, and give no other warning either.
            WindowEvent::Occluded(true) if self.focused => session.save_in_background(),
            // The player may have been away to put a save in the folder.
            WindowEvent::Focused(true) if !self.focused => session.list_games_if_shown(),
            WindowEvent::DroppedFile(file) => session.install_mod(Location::on_disk(file)),
            WindowEvent::Resized(_) => self.size.note_resize(),
            _ => {}
        }
        if let &WindowEvent::Focused(focused) = event {
            self.focused = focused;
        }
        self.frames.on_window_event(event);
        let bindings = &session.settings.bindings;
        for event in self
            .input
            .translate(event, window, &mut self.keyboard, bindings)
        {
            self.last_input = Instant::now();
            session.screens.queue_input(event);
        }
    }

    fn is_idle(&self, session: &Session) -> bool {
        session.is_at_rest() && self.last_input.elapsed() > IDLE_AFTER
    }

    /// Takes in what the window system does not report: gamepads and files.
    fn poll(&mut self, session: &mut Session, context: &mut PluginContext) {
        // A gamepad speaks to every program at once, and is meant for the one that has the focus.
        for event in self.gamepads.poll().into_iter().filter(|_| self.focused) {
            self.last_input = Instant::now();
            session.screens.queue_input(event);
        }
        if session.screens.input.is_held_on_a_pad() {
            self.last_input = Instant::now();
        }
        if let Some(file) = (Platform::current().dropped_file)() {
            session.install_mod(file);
        }
        session.poll_files(context);
    }

    fn sync_window(&mut self, window: &Window, session: &mut Session) {
        session.screens.set_keyboard(&self.keyboard);
        self.size.update(window, &mut session.settings);
        // An input method would take the keys that walk, so it is allowed only in a text field.
        if std::mem::replace(&mut self.allows_ime, session.screens.takes_text) != self.allows_ime {
            window.set_ime_allowed(self.allows_ime);
        }
        let wanted = session.settings.fullscreen;
        if self.fullscreen.replace(wanted) != Some(wanted) {
            // A browser reports an error if it is told to leave a fullscreen that it is not in.
            if window.fullscreen().is_some() != wanted {
                window.set_fullscreen(wanted.then_some(Fullscreen::Borderless(None)));
            }
            let size = window.inner_size();
            session.screens.queue_input(InputEvent::Resize(
                [size.width as f32, size.height as f32].into(),
            ));
        }
    }
}

impl Driver for Live {
    fn on_os_event(
        &mut self,
        event: &Event<()>,
        session: &mut Session,
        context: &mut PluginContext,
    ) {
        self.frames.release(context);
        match (event, &*context.graphics_context) {
            (Event::WindowEvent { event, .. }, GraphicsContext::Initialized(graphics)) => {
                self.on_window_event(event, &graphics.window, session);
            }
            (Event::AboutToWait, _) if !self.interrupted.load(Ordering::Relaxed) => {
                if self.is_idle(session) {
                    self.poll(session, context);
                }
                let interval = if self.is_idle(session) {
                    IDLE_FRAME
                } else {
                    Duration::ZERO
                };
                self.frames.before_update(interval, context);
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
        if session.stands_still() {
            // An idle menu has no ticks to catch up on.
            *context.lag %= Executor::DEFAULT_TIME_STEP;
        }
        self.poll(session, context);
        if !session.is_loading() {
            session.tick_in_real_time(context);
        }
        self.pace.tick(context.lag);
        if session.settings != self.stored {
            self.stored = session.settings.clone();
            let failed = self
                .file
                .as_ref()
                .and_then(|file| self.stored.store(file).err());
            self.warning = failed;
        }
        if let Some(warning) = self.warning.take() {
            Log::warn(warning.to_string());
            session.screens.show_error(&warning);
        }
        Flow::Continue(())
    }

    fn before_frame(&mut self, _: &mut UserInterface, is_new_picture: bool) {
        self.pace.frame();
        if let Some(report) = self.report_frame.filter(|_| is_new_picture) {
            report(std::mem::replace(&mut self.last_picture, Instant::now()).elapsed());
        }
    }
}
