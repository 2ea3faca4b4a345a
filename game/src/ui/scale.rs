//! How many screen pixels a unit of a layout takes.

use fyrox::core::algebra::Vector2;
use overburden_rules::settings::UiScale;

/// The room that the HUD needs, at a scale of 1.
const HUD_ROOM: Vector2<f32> = Vector2::new(1000.0, 600.0);
/// The window height at which the automatic scale is 1.
const USUAL_HEIGHT: f32 = 720.0;
/// Scales are multiples of this, since each one needs glyphs of its own.
const STEP: f32 = 1.0 / 32.0;
const LEAST: f32 = 0.25;

/// What the setting asks for, but never so much that the HUD would not fit.
pub fn of_hud(setting: UiScale, screen: Vector2<f32>) -> f32 {
    wanted(setting, screen).min(to_fit(HUD_ROOM, screen))
}

pub fn wanted(setting: UiScale, screen: Vector2<f32>) -> f32 {
    match setting {
        UiScale::Fixed(scale) => scale,
        // In halves, so that the frames' pixels stay square.
        UiScale::Auto => ((screen.y / USUAL_HEIGHT * 2.0).floor() / 2.0).max(1.0),
    }
}

/// The largest scale at which `size` fits in `pixels`.
pub fn to_fit(size: Vector2<f32>, pixels: Vector2<f32>) -> f32 {
    ((pixels.component_div(&size).min() / STEP).floor() * STEP).max(LEAST)
}
