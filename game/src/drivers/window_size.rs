//! The size of a player's window: it starts as it was left, and fits the desktop.

use std::time::{Duration, Instant};

use fyrox::{
    dpi::{LogicalSize, PhysicalSize},
    window::Window,
};
use overburden_rules::settings::Settings;

use crate::ui::widgets::DESIGN_SIZE;

/// A size is noted once the window has had it for this long, so that a drag writes one file.
const SETTLED: Duration = Duration::from_millis(400);
/// A window starts with at least this many units on a side, and at most that many.
const SIDES: (u16, u16) = (320, 8_192);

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
    resized: Option<Instant>,
}

impl WindowSize {
    pub fn note_resize(&mut self) {
        self.resized = Some(Instant::now());
    }

    pub fn update(&mut self, window: &Window, settings: &mut Settings) {
        if settings.fullscreen {
            return;
        }
        let fitted = *self.fitted.get_or_insert_with(|| fit_to_desktop(window));
        if self.resized.take_if(|at| at.elapsed() > SETTLED).is_some() && !window.is_maximized() {
            let size = window.inner_size().to_logical::<u16>(window.scale_factor());
            if window.inner_size() != fitted && size.width.min(size.height) >= SIDES.0 {
                settings.window = Some(size.into());
            }
        }
    }
}

/// Shrinks a window that is larger than its monitor, with its frame, and returns its new size.
fn fit_to_desktop(window: &Window) -> PhysicalSize<u32> {
    let Some(desktop) = window
        .current_monitor()
        .map(|it| it.size())
        .filter(|it| it.height > 0)
    else {
        return window.inner_size();
    };
    let (inner, outer) = (window.inner_size(), window.outer_size());
    let fit = |inner: u32, outer: u32, most: u32| inner.saturating_sub(outer.saturating_sub(most));
    let fitted = PhysicalSize::new(
        fit(inner.width, outer.width, desktop.width),
        fit(inner.height, outer.height, desktop.height),
    );
    if fitted != inner {
        _ = window.request_inner_size(fitted);
    }
    fitted
}
