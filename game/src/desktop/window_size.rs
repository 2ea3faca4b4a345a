//! The size of a player's window: it starts as it was left, and fits the desktop.

use std::time::Duration;
use web_time::Instant;

use fyrox::{
    dpi::{LogicalSize, PhysicalSize},
    window::Window,
};
use overburden_inventory_fyrox::widgets::DESIGN_SIZE;
use overburden_rules::settings::Settings;

/// A size is noted once the window has had it for this long, so that a drag writes one file.
const SETTLED: Duration = Duration::from_millis(400);
/// A window starts with at least this many units on a side, and at most that many.
const SIDES: (u16, u16) = (320, 8_192);
/// How much of a monitor's height the desktop's panels may take, in its own units.
const PANELS: f64 = 96.0;

/// The size at which to open the window. The desktop's scale factor multiplies it.
pub fn first_size(settings: &Settings) -> LogicalSize<u16> {
    let (width, height) = settings
        .window
        .unwrap_or((DESIGN_SIZE.x as u16, DESIGN_SIZE.y as u16));
    let [width, height] = [width, height].map(|side| side.clamp(SIDES.0, SIDES.1));
    LogicalSize::new(width, height)
}

#[derive(Default)]
pub struct WindowSize {
    /// The size that the game itself gave it, which is not worth remembering.
    fitted: Option<PhysicalSize<u32>>,
    was_maximised_to_fit: bool,
    resized: Option<Instant>,
}

impl WindowSize {
    pub fn note_resize(&mut self) {
        self.resized = Some(Instant::now());
    }

    pub fn update(&mut self, window: &Window, settings: &mut Settings) {
        if settings.fullscreen || window.fullscreen().is_some() {
            return;
        }
        // Wayland tells of the monitor only once the window is on it.
        if self.fitted.is_none() {
            self.fitted = self.fit_to_desktop(window, settings);
        }
        if self.resized.take_if(|at| at.elapsed() > SETTLED).is_some() {
            let size = window.inner_size().to_logical::<u16>(window.scale_factor());
            let is_chosen =
                Some(window.inner_size()) != self.fitted && size.width.min(size.height) >= SIDES.0;
            let is_maximised = window.is_maximized();
            self.was_maximised_to_fit &= is_maximised;
            settings.maximised = is_maximised && !self.was_maximised_to_fit;
            if is_chosen && !is_maximised {
                settings.window = Some(size.into());
            }
        }
    }

    /// Shrinks a window that is too large for its monitor. It is maximised as well, because only the
    /// desktop knows how much room its panels leave.
    fn fit_to_desktop(
        &mut self,
        window: &Window,
        settings: &Settings,
    ) -> Option<PhysicalSize<u32>> {
        let monitor = window.current_monitor()?.size();
        let (inner, outer) = (window.inner_size(), window.outer_size());
        let fit =
            |inner: u32, outer: u32, most: u32| inner.saturating_sub(outer.saturating_sub(most));
        let fitted = PhysicalSize::new(
            fit(inner.width, outer.width, monitor.width),
            fit(inner.height, outer.height, monitor.height),
        );
        // A size that the player chose has had room before.
        let panels = if settings.window.is_some() {
            0.0
        } else {
            PANELS * window.scale_factor()
        };
        let is_tight = fitted != inner || outer.height + panels as u32 > monitor.height;
        if !is_tight || monitor.height == 0 || settings.maximised {
            return Some(inner);
        }
        _ = window.request_inner_size(fitted);
        window.set_maximized(true);
        self.was_maximised_to_fit = true;
        Some(fitted)
    }
}
